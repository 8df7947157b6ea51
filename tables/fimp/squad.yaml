aids:
  squad:
    title: Force sheet
    about: One side, with its chain of command as a tree, its units' losses and markers, and a card for each leader.
    inputs:
      unit: {keys_of: units, about: Which force; a US platoon if none is named}
      name: {type: text, about: The side's name on cards and records}
      size: {range: 1-12, about: "How many squads or cells, besides headquarters and support; by default as usual"}
      attach: {keys_of: elements, many: true, about: More leaders with their teams}
      quality: {keys_of: qualities, about: "The whole force's quality; with a roster, that of rows which give none"}
      irregular: {type: flag, about: Whether the force is irregular; by default as its unit is}
      leaders:
        about: Fix a leader's name or quality, by his number on the sheet
        as: fixes
        columns:
          number: 1-99
          name: text
          quality: {keys_of: qualities}
      from:
        about: Your own order of battle, with a row for each leader or unit
        as: roster
        columns:
          unit: {type: text, also: [name, unit name, team, element]}
          under: {type: text, also: [reports to, superior, parent]}
          leader: {type: text, also: [leader name, commander]}
          role: {type: text, also: [post]}
          dice: {type: flag, also: [gives dice, generates dice]}
          quality: {keys_of: qualities, also: [troop quality, tq]}
          figures: {range: 0-20, also: [size, men, strength]}
          arms: {type: text, also: [weapons, weapon]}
          state: {keys_of: states, default: clear, also: [status]}
      cards: {type: flag, default: true, about: Print the leaders' cards after the sheet}
    items: _elements
    steps:
      _no_clash:
        require: not (roster and (size or attach))
        say: a roster lists the whole force; remove `size` and `attach`, or remove `from`
      _force: tables.units[unit or ('taliban-cells' if irregular else 'us-platoon')]
      _irregular: either(irregular, _force.irregular)
      _parts: as_list(_force.parts)
      _keys: >-
        as_list(_force.head or none)
        + [_parts[(n - 1) % count(_parts) + 1] for n in range(1, size or count(_parts))]
        + as_list(_force.support or none) + attach
      _elements:
        for: key in ([] if roster else _keys)
        use: element
        with:
          element: key
          nth: count([k for k in take(_keys, number) if k == key]) if count([k for k in _keys if k == key]) > 1 else 0
      _rolled:
        for: element in _elements
        steps:
          _at: number + count(flatten(take(_elements, number - 1).teams))
          rows: >-
            [record(element.head, boss=1 if _force.head and number > 1 else 0)]
            + [record(team, boss=_at) for team in element.teams]
      _usual: {look_up: elements, key: first(_parts)}
      _typed:
        when: roster
        use: _roster
        with: {typed: roster, irregular: _irregular, names: _usual.names}
      _borrowed:
        when: roster and not unit and _typed.rows.row.leader != [row.leader or '' for row in roster]
        note: Leaders' names that you left blank are those of $(_force.name); `unit` chooses another force.
      _chain:
        use: _chain
        with:
          listed: >-
            _typed.rows.row if roster else [overlay(row, record(quality=quality)) for row in flatten(_rolled.rows)]
          quality: quality or _usual.quality
          fixes: fixes
      side: >-
        record(name=name or (_force.name if unit or not roster else 'Irregulars' if _irregular else 'Regulars'),
        irregular=_irregular, pool=_chain.pool, figures=_chain.figures, leaders=_chain.leaders, units=_chain.units)
    parts:
      - title: $(side.name)
        let:
          house: ('' if roster else mark('elements'))
          anyone: side.irregular and options.irregular_command == 'any-unit'
        blocks:
          - figures:
              Command dice: $(rules._pool_words(pool=side.pool))
              Average successes: $(decimal(average(rules.mixed_successes(pool=side.pool))))
              Units: $(count(side.units))
              Figures: {when: all(side.units.figures), text: $(side.figures)}
          - heading: Chain of command$(house)
            let:
              top: >-
                _chain._tree[1] if count(_chain._tree) == 1
                else record(text=side.name, sub='No overall leader', children=_chain._tree)
              # Six branches fit across a page, so a wider force is drawn in tiers.
              tiers: max(1, ceil(count(top.children) / 6))
              across: ceil(count(top.children) / tiers)
            tree: >-
              [record(top, sub=top.sub if n == 1 else 'continued',
              children=take(drop(top.children, (n - 1) * across), across)) for n in range(1, tiers)]
          - text: >-
              $('Any leader may order any unit on this side.' if anyone
              else 'A leader orders any unit beneath him, and the one he is in.')[^chain]
              It costs **$(values.voice_cost) within $(options.command_radius) inches** and
              **$(values.radio_cost) by radio**, and he spends no more in a turn than he has dice.
          - roster: team in side.units
            blank: 2 if count(side.units) < 6 else 0
            columns:
              Unit: {text: $(team.unit), style: strong}
              Die[^qualities]: {text: d$(team.die), style: strong, align: centre}
              Orders from: "$('Any leader' if anyone and side.leaders else join(team.orders_from) or 'No leader')"
              Arms$('' if roster else mark('teams')): $(team.arms)
              Figures:
                track: {boxes: team.figures or 0, style: "$('heavy' if box == 1 and team.dice else 'plain')"}
                blank: 4
              Pinned:
                track: {boxes: 1, style: round, ticked: team.state == 'pinned'}
                blank: &ring {boxes: 1, style: round}
                align: centre
              Suppressed:
                track: {boxes: 1, style: round, ticked: team.state == 'suppressed'}
                blank: *ring
                align: centre
              Overwatch: {track: *ring, align: centre}
          - let: {apart: "[man for man in side.leaders if not man.is_unit]"}
            track:
              label: Leaders who are a figure apart, and go with any of their units
              boxes: count(apart)
              style: heavy
              caption: $(apart[box].id)
          - when: side.leaders
            style: note
            text: Cross off losses. A heavy box $(box('heavy')) is a leader; when he is lost, so are his dice.
          - side_by_side:
              - - {heading: Pin markers, include: pins}
              - - {heading: Fire and orders, include: limits}
                - {when: side.irregular, include: authority}
          - notes: Notes
      - &card
        layout: card
        for: man in (side.leaders if cards else [])
        kicker: $(side.name) · $(man.role)
        title: $(man.leader)
        label: $(man.id)
        foot: Shot at? Fire back free, unless suppressed.[^return-fire]
        blocks:
          - include: leader-card

  leader-cards:
    title: Leader cards
    about: The leaders of several forces on one sheet of cards; with no forces, blank cards to fill in.
    inputs:
      sides: {aid: squad, many: true, about: "The ids of the forces, which then want `cards: false`"}
      blanks: {range: 0-99, about: Blank cards; a sheet of them if there are no forces}
    steps:
      _men: flatten([[record(man=man, side=force.side) for man in force.side.leaders] for force in sides])
      leaders: "[one.man.leader for one in _men]"
    parts:
      - <<: *card
        for: one in _men
        let: {man: one.man, side: one.side}
      - <<: *card
        for: blank in range(1, either(blanks, 0 if _men else 9))
        kicker: Command dice
        title: Leader
        label: ""
        blocks:
          - entries: {Name: "", Die: ""}
            across: 2
          - entries: {Units: ""}
            across: 1
          - let: {allowance: rules.allowance()}
            include: slots
          - include: buys-in-brief
          - text: >-
              Each costs **$(values.voice_cost) within $(options.command_radius) inches**, or
              **$(values.radio_cost) by radio**.[^radio]

blocks:
  leader-card:
    - figures:
        Rolls[^qualities]: $(man.allowance)d$(man.die)
        Cost to $(options.command_radius) in: $(values.voice_cost)
        By radio: $(values.radio_cost)
    - let: {allowance: man.allowance}
      include: slots
    - let:
        # A long list gives way to the names of the next level down, and then to a count.
        groups: as_list(man.unit if man.is_unit else none) + man.next.unit
        listed: >-
          join(man.units) if count(join(man.units)) <= 75
          else f'Any unit in {join(groups, ", ", " or ")}' if count(join(groups)) <= 75
          else f'All {count(man.units)} units beneath him'
      fields:
        Orders: >-
          $(bold('Any unit on his side') if side.irregular and options.irregular_command == 'any-unit'
          else bold(listed) or 'No units')
        Leaderless:
          when: side.irregular and options.authority_check
          text: >-
            Obey him on **$(tables.authority[man.quality])+**[^authority]
            $(quiet(chance(rules.authority_test(quality=man.quality))))
    - {heading: What a die buys, include: buys-in-brief}
