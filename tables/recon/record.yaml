blocks:
  record:
    - when: pc.name
      entries: {Player: $(pc.player), Role: $(pc.role), Weapon: $(pc.weapon)}
      across: 3
    - when: not pc.name
      entries: [Character, Player, Role, Weapon]
    - when: pc.cuf
      let:
        state: rules.condition(cuf=pc.cuf, unhealed=pc.wounds, damage=pc.damage) if pc.cuf else none
      figures:
        CUF: $(pc.cuf)
        CUF while wounded: {when: state.current != pc.cuf, text: $(state.current)}
        Agility[^agility]: $(pc.agility)
        Shake off shock: $(chance(rules.shock(cuf=state.target)))
        Next improvement: {when: options.improvement == 'roll', text: $(chance(rules.improve(cuf=pc.cuf)))}
    - when: not pc.cuf
      entries: [CUF, Agility]
    - when: not pc.cuf
      let: {way: "tables.methods[options.player_cuf]"}
      text: To start, roll **$(way.dice)** for CUF, $(way.note).
    - when: options.wound_penalty != 'none'
      entries:
        Unhealed wounds: $(pc.wounds or '')
        Damage: $(pc.damage or '')
        CUF now: ""
      across: 3

    - side_by_side:
        - - heading: Wounds and shock, this fight
            let:
              marked: pc.cuf and not (options.wound_penalty == 'per-damage' and options.penalty_affects != 'order')
            blocks:
              - track:
                  boxes: values.ceiling + 3
                  style: $(rules._wound_box(cuf=pc.cuf, wounds=box, unhealed=pc.wounds) if marked else 'plain')
                  caption: $(box)
              - track: {label: Shocked now, boxes: 1, style: round}
              - text: >-
                  The wound $(f"that ticks the heavy box {box('heavy')}" if marked
                  else f'whose number reaches your {rules._shock_rating()}')
                  shocks you, and so does every one after it. Do nothing until you roll
                  **your $(rules._shock_rating()) or less on a $(values.shock_die)**, one try a round.[^shock-timing]
                  Rub these out when the fight ends.[^shock-tally]
          - include: wound-penalty
        - - heading: Firefights
            let:
              # A tally past the boxes is a career total, whose full tallies have had their improvement.
              ticks: pc.firefights % options.firefights if pc.firefights > options.firefights else pc.firefights
            blocks:
              - track:
                  boxes: options.firefights
                  ticked: ticks
                  style: $('heavy' if box == options.firefights else 'plain')
                  caption: $(box)
              - when: pc.firefights > ticks
                text: $(plural(pc.firefights, 'firefight')) in all; the boxes show those since the tally last filled.
                style: note
              - text: Tick one for each fight in which you could have been killed.
              - include: improving

    - heading: Your chances at each CUF
      roster: row in ['shock'] + (['improve'] if options.improvement == 'roll' else [])
      columns:
        CUF:
          text: $('Shake off shock' if row == 'shock' else 'Improve on a full tally')
          style: strong
        $(cuf):
          for: cuf in range(values.lowest, values.ceiling)
          text: $(chance(rules.shock(cuf=cuf)) if row == 'shock' else chance(rules.improve(cuf=cuf)))
          shade: cuf == pc.cuf
          align: centre
    - heading: Log of fights$(' and awards' if options.bravery else '')
      roster: award in as_list(pc.awards or none)
      columns:
        Date: {width: 13}
        Where, and against whom: {}
        Counts: {track: 1, align: centre, width: 8}
        Roll or award: {head: "$('Improvement or award' if options.bravery else 'Improvement')", text: $(award), width: 27}
        CUF after: {align: centre, width: 10}
      blank: 10 if options.wound_penalty == 'none' else 7
    - notes: Notes
