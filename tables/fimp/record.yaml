aids:
  record-sheet:
    title: Turn record
    about: Each turn's dice, successes and initiative; for two forces, also their chances to keep or take it.
    inputs:
      sides: {aid: squad, many: true, about: The ids of the two forces}
      holder: {aid: squad, about: The force that holds the initiative at the start; by default the regulars}
      turns: {range: 1-40, default: 10, about: How many turns}
      unpins: {range: 1-6, default: 4, about: The most dice spent on un-pinning that the chances go up to}
    steps:
      _two:
        require: count(sides) in [0, 2]
        say: "`sides` needs the ids of two forces, as in [platoon, ambush]; or leave it out for a blank record"
      _among:
        require: not holder or holder in sides
        say: "`holder` must be one of the two `sides`"
      _swapped: sides and (holder != sides[1] if holder else sides[1].side.irregular and not sides[2].side.irregular)
      _ordered: (reverse(sides) if _swapped else sides).side
      forces:
        for: side in _ordered
        steps:
          letters: side.letters if count(unique(_ordered.letters)) == 2 else letter(number)
          name: side.name if count(unique(_ordered.name)) == 2 else f'{side.name} {letters}'
          pool: side.pool
          style: side.style
          # Every way to spend one die. After that, the smallest dice go first.
          _spends: >-
            [[]] + [[size] for size in unique(pool)] + [take(pool, n) for n in range(2, min(unpins, count(pool)))]
          choices:
            for: spent in _spends
            steps:
              _at: position(pool, first(spent))
              dice: spent
              words: rules._pool_words(pool=spent) if spent else 'None'
              left: take(pool, _at - 1) + drop(pool, _at - 1 + count(spent)) if spent else pool
    parts:
      - title: Turn record
        icon: flag
        fillable: true
        handout: true
        let:
          # The sides go by their leaders' letters.
          named: forces.letters or ['A', 'B']
          stacked: forces and count(forces[2].choices) > 7
          lines: turns + (count(forces[1].choices) * (2 if stacked else 1) if forces else 0)
        blocks:
          - when: not forces
            entries: {Side A: "", A's dice: "", Side B: "", B's dice: ""}
            across: 4
          - when: forces
            side_by_side:
              - - &pool
                  let: {force: first(forces)}
                  style: $(force.style)
                  figures: {"$(force.letters) · $(force.name)": "$(rules._pool_words(pool=force.pool))"}
              - - {<<: *pool, let: {force: last(forces)}}
          - text: >-
              Un-pin, then roll the rest: **$(values.success) or more** succeeds.[^success] More successes take
              the initiative, and **the holder keeps it on a tie**.[^ties]
              $(bold(f'{named[1]} starts with it.') if forces
              else 'The regulars hold it at the start, unless the scenario says otherwise.')
          - roster: turn in range(1, turns)
            columns:
              Turn: {text: $(turn), style: big, align: centre, width: 6}
              $(named[1]) un-pins: &write {align: centre, width: 9}
              $(named[1]) rolls: *write
              $(named[1]) successes: {align: centre, width: 11}
              $(named[2]) un-pins: *write
              $(named[2]) rolls: *write
              $(named[2]) successes: {align: centre, width: 11}
              Initiative: {track: {boxes: 2, style: round, text: "$(named[box])"}, align: centre, width: 10}
              Losses and events: {}
          - when: forces
            let: {a: "first(forces)", b: "last(forces)"}
            blocks:
              - when: not stacked
                side_by_side:
                  - - &keeps {heading: $(a.letters) holds it and keeps it, let: {holding: true}, include: chances}
                  - - &takes
                      heading: $(b.letters) holds it and $(a.letters) takes it
                      let: {holding: false}
                      include: chances
              - when: stacked
                blocks: [*keeps, *takes]
              - style: note
                text: >-
                  The chances are for **$(a.name)**, after each side has spent dice on un-pinning; the rest is for
                  $(b.name). Each leader rolls his own die,[^qualities] and a lost leader's dice count as spent.
                  $('Where several are spent, they are the smallest; spending larger ones costs a little more.'
                  if any([count(unique(force.pool)) > 1 for force in forces]) else '')
          - when: lines <= 18  # a reminder, where it takes no second page
            side_by_side:
              - - {heading: What a success buys, icon: bullhorn, include: buys}
              - - {heading: What it costs, icon: radio-handheld, include: costs}
          - notes: Notes

  counters:
    title: Counters
    about: Initiative, overwatch, pinned, suppressed and activated counters to cut out, and one for each leader.
    audience: players
    inputs:
      sides: {aid: squad, many: true, about: The ids of the forces whose leaders get a counter each}
      initiative: {range: 0-9, default: 1, about: How many initiative counters}
      overwatch: {range: 0-200, default: 13, about: How many overwatch counters}
      pinned: {range: 0-200, default: 21, about: How many pinned counters}
      suppressed: {range: 0-200, default: 14, about: How many suppressed counters}
      activated: {range: 0-200, default: 14, about: How many counters for units that have had their activation}
    steps:
      _some:
        require: initiative + overwatch + pinned + suppressed + activated or sides
        say: every count is 0; ask for at least one counter
    parts:
      - title: Counters
        icon: content-cut
        handout: true
        blocks:
          - text: >-
              Pinned and suppressed counters stay until a leader pays to lift them.[^unpin] Pick up the activated
              counters when the turn ends.[^once] A suppressed unit does not fire back.[^return-fire]
          - size: 25
            counters:
              - for: man in flatten([[record(man, style=side.style) for man in side.leaders] for side in sides.side])
                icon: $(find_or_other(tables.fighter_icons, man.role).result)
                text: $(man.id)
                sub: "$(man.leader)\n$(man.allowance)d$(man.die)"
                style: $(man.style)
              - {icon: flag, text: Initiative, sub: keeps ties, count: initiative, style: solid}
              - {icon: eye, text: Overwatch, count: overwatch, style: outline}
              - {icon: pin, text: Pinned, sub: fires back, count: pinned, style: tint}
              - {icon: cancel, text: Suppressed, sub: no return fire, count: suppressed, style: solid}
              - {icon: check-bold, text: Activated, sub: this turn, count: activated, style: outline}

blocks:
  chances:
    - roster: ours in a.choices
      columns:
        Ours: {head: "$(b.letters) spends →\n$(a.letters) spends ↓", text: $(ours.words), style: strong}
        Theirs:
          head: "$(theirs.words)"
          for: theirs in b.choices
          text: >-
            $(chance(rules.mixed_initiative(holder_pool=ours.left, rival_pool=theirs.left)) if holding
            else chance(rules.mixed_initiative(holder_pool=theirs.left, rival_pool=ours.left), not holder_keeps))
          shade: not ours.dice and not theirs.dice
          align: centre
