# The force sheet. Its rows are rolled in forces.yaml or typed in roster.yaml, and linked in chain.yaml.
aids:
  squad:
    title: Force sheet
    about: One side, with its chain of command as a tree, its units' losses and markers, and a card for each leader.
    inputs:
      unit: {keys_of: units, about: "Which force; if none is named, the theatre's or else a US platoon"}
      name: {type: text, about: The side's name on cards and records}
      size: {range: 1-12, not_with: from, about: "How many squads or cells, besides headquarters and support; by default as usual"}
      attach: {keys_of: elements, many: true, not_with: from, about: More leaders with their teams}
      quality: {keys_of: qualities, about: "The whole force's quality; with a roster, that of rows which give none"}
      irregular: {type: flag, about: Whether the force is irregular; by default as its unit is}
      leaders:
        about: Fix a leader's name or quality, by his number on the sheet
        columns: {number: 1-99, name: text, quality: {keys_of: qualities}}
      log: {about: The force's earlier fights, columns: {date: text, fight: text, result: text}}
      cards: {type: flag, default: true, about: Print the leaders' cards after the sheet}
    inputs_from: {_roster: [from]}
    items: [_elements, _typed_leaders, _teams]
    figures:
      - for: row in side.units + side._apart
        number: $(row.id or row.number)
        name: $(row.unit if row.is_unit else row.leader)
        icon: $(find_or_other(tables.fighter_icons, row.role).result if row.dice else 'account-group')
        style: $(side.style)
    steps:
      _identity: {use: _identity, pass: inputs}
      _markings: {use: _markings, with: {identity: _identity}}
      letters: _markings.letters

      # A force is rolled as elements: each is a leader with his teams, under the headquarters, which is number 1.
      _plan: {use: _plan, pass: inputs, with: {force: _identity.force}}
      _elements:
        for: key in _plan.elements
        edits: "[] if roster else leaders"
        use: element
        with: {element: key, _force: _identity.key, _nth: "_plan.nths[number]", _quality: quality, _boss: 1 if _plan.force.head and number > 1 else 0}
      _rolled_teams:
        for: n in range(1, count(_elements))
        value: "[record(team, boss=n) for team in _elements[n]._under_him]"

      # Or it is typed. Blank names and qualities are then those of the force's first squad or cell.
      _usual: {look_up: elements, key: first(_plan.parts)}
      _typed: {use: _roster, pass: inputs, with: {identity: _identity, usual: _usual}}
      _typed_leaders: {for: row in _typed.leaders, edits: "leaders if roster else []", use: _row, with: {_given: row}}

      _teams: {for: row in _typed.teams + flatten(_rolled_teams), use: _row, with: {_given: row}}
      side:
        use: _chain
        with: {_items: _elements + _typed_leaders + _teams, _plan: _plan, _typed: _typed, _identity: _identity, _markings: _markings}
    next:
      from:
        rows: side._roll._on_roll
        whole: true
        starts: {size: none, attach: none, leaders: none, edit: none, name: name, unit: unit or _plan.force.key}
      log: {}
    parts:
      - title: $(side.name)
        icon: $('account-group' if side.irregular else 'shield-star')
        fillable: true
        blocks: [include: force-sheet]
      - &card
        layout: card
        for: man in (side.leaders if cards else [])
        kicker: $(side.name) · $(man.role)
        title: $(man.leader)$(join([mark(one) for one in side.names], ''))
        icon: $(find_or_other(tables.fighter_icons, man.role).result)
        band: $(side.style)
        label: $(man.id)
        foot: Shot at? Fire back free, unless suppressed.[^return-fire]
        blocks: [include: leader-card]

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
