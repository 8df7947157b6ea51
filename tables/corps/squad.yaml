aids:
  squad:
    title: Fight sheet
    about: An enemy unit or your own list, and the players if you like, with their tracks and a column for each round.
    inputs:
      unit: {keys_of: units, default: patrol, about: Which unit}
      size: {range: 1-200, about: How many figures; by default the unit's usual number}
      danger: {keys_of: dangers, about: "Chooses the size, by the players' chance to win"}
      grade: {keys_of: grades, about: One grade for every figure; by default the unit's own}
      figures:
        about: Fix anything about a figure, by its number on the sheet
        columns:
          number: 1-200
          name: {type: text, from_cast: true}
          role: text
          weapon: text
          damage: text
          combat: &rating 1-$(values.most_rating)
          hand_to_hand: *rating
          stamina: *rating
      enemies:
        about: Your own enemies, in place of the unit's. Whatever is blank is rolled, or comes from the cast
        as: _enemies
        columns: &listed
          name: {type: text, also: [enemy, npc], from_cast: true}
          count: {range: 1-200, default: 1, also: [qty, quantity, how many]}
          role: text
          level: {keys_of: grades, also: [grade]}
          combat: *rating
          hand_to_hand: {range: *rating, also: [hth, h2h]}
          stamina: *rating
          weapon: {type: text, also: [weapons, attack]}
          damage: {type: text, also: [weapon damage]}
          melee: {type: text, also: [melee weapon]}
      allies: {about: "Others on the players' side, listed as enemies are", as: _allies, columns: *listed}
      team: {aid: record-sheet, about: "The players' record sheets, if they are not the pack's `players`"}
    inputs_from: {record-sheet: [from]}
    items: unit.figures
    figures:
      - {for: man in _foes, number: $(man.number), name: $(man.name), icon: $(_icon)}
      - for: man in present(allies.figure)
        number: $(count(enemies) + man.number)
        name: $(man.name)
        icon: handshake
        side: allies
      - {for: pc in _players, name: $(pc.name), icon: parachute, player: true}
    steps:
      _one_list:
        require: not (_enemies and figures)
        say: give `enemies` or `figures`, and not both; `edit` changes a figure of either kind
      _players: "[record(pc, player=true) for pc in present(roster)]"
      _fit: any([pc.stamina - pc.stamina_lost > values.out_at for pc in _players])
      _one_size:
        require: not (danger and (size or _enemies))
        say: "`danger` chooses the size of a rolled unit; leave out $('`size`' if size else '`enemies`'), or `danger`"
      _for_whom:
        require: _fit or not danger
        say: "`danger` needs `players` or a `team`, with a character who can fight"
      _help: {when: _allies, use: unit, with: {unit: unit, listed: _allies}}
      _sizing:
        when: danger
        use: _sized
        pass: inputs
        with: {friends: "_players + [record(man, player=false, stamina_lost=0) for man in (_help.figures if _help else [])]"}
      side:
        use: unit
        pass: inputs
        with: {listed: _enemies, fixes: figures, size: _sizing.size if danger else size, rated: _sizing.rated if danger else none}
      _all: with_cast(side.figures + (_help.figures if _help else []), 'stamina_lost', 'dead')
      enemies:
        for: man in side.figures
        steps:
          _now: {use: _in-play, with: {man: "_all[number]", blade: side.blade}}
          figure: &numbered record(_now.figure, number=number, player=false)
      allies:
        for: man in (_help.figures if _help else [])
        steps:
          _now: {use: _in-play, with: {man: "_all[count(enemies) + number]", blade: side.blade}}
          figure: *numbered
      _icon: rules._unit_look(unit='other' if _enemies and not given('unit') else unit).icon
      _others: enemies.figure + allies.figure
      _foes: present(enemies.figure)
      _friends: _players + present(allies.figure)
      _foreseen: _fit and _foes and count(_friends + _foes) <= values.most_in_forecast
      _ours: {when: _foreseen, for: man in _friends, use: _fighter, with: {man: man}}
      _theirs: {when: _foreseen, for: man in _foes, use: _fighter, with: {man: man}}
    next: {cast: "[record(man, man._for_cast) for man in _others]"}
    parts:
      - title: $('Enemies' if _enemies and not given('unit') else side.name)
        icon: $(_icon)
        fillable: true
        let:
          foes: _foes
          friends: _players + [record(man, number=f'{count(enemies) + man.number} · Ally') for man in present(allies.figure)]
          fallen: find_all(_others + roster, true, 'dead').name
          named: count(keys(tables.rounds))  # the rounds that have a name
        blocks:
          - include: round-boxes
          - include: fight-roster
          - side_by_side:
              - - {heading: Each round, icon: account-group, include: groups}
                - {heading: "Who wins a round, at full strength", icon: scale-balance, include: fight-odds}
              - - {heading: Esprit de Corps, icon: shield-star, include: fight-esprit}
                - {when: _foreseen, include: fight-forecast}
          - notes: Notes
