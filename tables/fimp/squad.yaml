aids:
  squad:
    title: Force sheet
    about: One side, with its chain of command as a tree, its units' losses and markers, and a card for each leader.
    inputs:
      unit: {keys_of: units, about: "Which force; if none is named, the theatre's or else a US platoon"}
      name: {type: text, about: The side's name on cards and records}
      size: {range: 1-12, about: "How many squads or cells, besides headquarters and support; by default as usual"}
      attach: {keys_of: elements, many: true, about: More leaders with their teams}
      quality: {keys_of: qualities, about: "The whole force's quality; with a roster, that of rows which give none"}
      irregular: {type: flag, about: Whether the force is irregular; by default as its unit is}
      leaders:
        about: Fix a leader's name or quality, by his number on the sheet
        columns:
          number: 1-99
          name: text
          quality: {keys_of: qualities}
      from:
        about: Your own order of battle, with a row for each leader or unit
        as: roster
        captions: true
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
          lost: {range: 0-20, default: 0, about: Of its figures besides the leader, also: [losses, casualties]}
          dead: {title: Leader dead, type: flag, default: false, about: Its leader is lost}
      log: {about: The force's earlier fights, columns: {date: text, fight: text, result: text}}
      cards: {type: flag, default: true, about: Print the leaders' cards after the sheet}
    items: [_elements, _typed_leaders, _teams]
    figures:
      - for: team in side.units
        number: $(team.id or team.number)
        name: $(team.unit)
        icon: $(rules._icon(kind=team.role) if team.dice else 'account-group')
        style: $(side.style)
      - for: man in side.leaders
        when: not man.is_unit
        number: $(man.id)
        name: $(man.leader)
        icon: $(rules._icon(kind=man.role))
        style: $(side.style)
    steps:
      _no_clash:
        require: not (roster and (size or attach))
        say: a roster lists the whole force; remove `size` and `attach`, or remove `from`
      _identity: {use: _identity, pass: inputs}
      _markings: {use: _markings, with: {identity: _identity}}
      letters: _markings.letters
      _plan: {use: _plan, pass: inputs, with: {force: _identity.force}}
      # Leaders are under the headquarters, which is number 1.
      _elements:
        for: key in ([] if roster else _plan.elements)
        edits: "[] if roster else leaders"
        use: element
        with: {element: key, _force: _identity.key, _nth: "_plan.nths[number]", _quality: quality, _boss: 1 if _plan.force.head and number > 1 else 0}
      _rolled_teams:
        for: n in range(1, count(_elements))
        value: "[record(team, boss=n) for team in _elements[n]._under_him]"

      # A roster's blank names and qualities are those of the force's first squad or cell.
      _usual: {look_up: elements, key: first(_plan.parts)}
      _names: rules._swapped(word=_usual.names, swaps=_plan.force.swaps)
      _typed:
        when: roster
        use: _roster
        with: {typed: roster, irregular: _identity.is_irregular, names: _names, quality: quality or _usual.quality}
      _named_for_them: roster and _typed.rows.made.leader != [row.leader or '' for row in roster]
      _borrowed:
        when: _named_for_them and not unit and not options.theatre
        note: Leaders' names that you left blank are those of $(_plan.force.name); `unit` chooses another force.

      _typed_leaders:
        for: row in (_typed.leaders if roster else [])
        edits: leaders if roster else []
        use: _row
        with: {_given: row}
      _teams: {for: row in (_typed.teams if roster else flatten(_rolled_teams)), use: _row, with: {_given: row}}

      # Losses are a step apart, so that they reach an item that has been kept.
      _sources: _typed.leaders + _typed.teams if roster else []
      _losses:
        for: item in _elements + _typed_leaders + _teams
        steps:
          _cells: roster[_sources[number]._place] if roster else record(lost=0, dead=false)
          lost: _cells.lost
          dead: _cells.dead
      _chain:
        use: _chain
        with: {made: _elements.head + _typed_leaders + _teams, heads: count(_elements), losses: _losses, sources: _sources, letters: letters}
      side:
        steps:
          name: _identity.title
          letters: _chain.letters
          style: _markings.style
          irregular: _identity.is_irregular
          # The tables that its leaders' names come from.
          names: "[_names] if _named_for_them else [] if roster else _plan.names"
          pool: _chain.pool
          figures: _chain.figures
          leaders: _chain.leaders
          units: _chain.units
    next:
      from:
        rows: _chain.roll._on_roll
        whole: true
        starts: {size: none, attach: none, leaders: none, edit: none, name: name, unit: unit or _plan.force.key}
      log: {}
    parts:
      - title: $(side.name)
        icon: $('account-group' if side.irregular else 'shield-star')
        fillable: true
        let:
          anyone: side.irregular and options.irregular_command == 'any-unit'
        blocks:
          - style: $(side.style)
            figures:
              Command dice[^who-rolls]: $(rules._pool_words(pool=side.pool))
              Average successes[^success]:
                {text: "$(decimal(average(rules.mixed_successes(pool=side.pool))))", icon: check-bold}
              Units: {text: $(count(side.units)), icon: sitemap}
              Figures: {when: all(side.units.left), text: $(side.figures), icon: account-group}
          - include: command-tree
          - text: >-
              $('Any leader may order any unit on this side.' if anyone
              else 'A leader orders any unit beneath him, and the one he is in.')[^chain]
              It costs **$(values.voice_cost) within $(options.command_radius) inches** and
              **$(values.radio_cost) by radio**,[^radio] and he spends no more in a turn than he has dice.[^shared-pool]
          - include: units-and-losses
          - side_by_side:
              - - {heading: Pin markers, icon: pin, include: pins}
              - - {heading: Fire and orders, icon: pistol, include: limits}
                - {when: side.irregular, include: authority}
          - include: log
          - notes: Notes
      - &card
        layout: card
        for: man in (side.leaders if cards else [])
        kicker: $(side.name) · $(man.role)
        title: $(man.leader)$(join([mark(one) for one in side.names], ''))
        icon: $(rules._icon(kind=man.role))
        band: $(side.style)
        label: $(man.id)
        foot: Shot at? Fire back free, unless suppressed.[^return-fire]
        blocks:
          - include: leader-card

  leader-cards:
    title: Leader cards
    about: The leaders of several forces on one sheet of cards; with no forces, blank cards to fill in.
    inputs:
      sides: {aid: squad, many: true, about: "The ids of the forces, whose own `cards` are then best turned off"}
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
        icon: account-star
        band: plain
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
