# The fight sheet. Its figures are rolled in forces.yaml, and its blocks are in fight-sheet.yaml.
aids:
  squad:
    title: Fight sheet
    about: An enemy unit or your own list, and the players if you like, with their tracks and a column for each round.
    inputs:
      unit: {keys_of: units, default: patrol, about: Which unit}
      size: {range: 1-200, about: How many figures; by default the unit's usual number}
      danger: {keys_of: dangers, not_with: [size, enemies], about: "Chooses the size, by the players' chance to win"}
      grade: {keys_of: grades, about: One grade for every figure; by default the unit's own}
    inputs_from: {_lists: [figures, enemies, allies, team], record-sheet: [from]}
    items: unit.figures
    figures:
      - {for: man in _foes, number: $(man.number), name: $(man.name), icon: $(_icon)}
      - {for: man in _helpers, number: $(count(enemies) + man.number), name: $(man.name), icon: handshake, side: allies}
      - {for: pc in _players, name: $(pc.name), icon: parachute, player: true}
    steps:
      _players: "[record(pc, player=true) for pc in present(roster)]"
      _fit: any([pc.stamina - pc.stamina_lost > values.out_at for pc in _players])
      _for_whom:
        require: _fit or not danger
        say: "`danger` needs `players` or a `team`, with a character who can fight"

      # The allies are rolled first, as a `danger` sizes the enemy to them too.
      _help: {when: _allies, use: unit, with: {unit: unit, listed: _allies}, else: "record(figures=[])"}
      _sizing:
        when: danger
        use: _sized
        pass: inputs
        with: {friends: "_players + [record(man, player=false, stamina_lost=0) for man in _help.figures]"}
        else: record(size=size, rated=none)
      side: {use: unit, pass: inputs, with: {listed: _enemies, fixes: figures, size: _sizing.size, rated: _sizing.rated}}
      _icon: find_or_other(tables.unit_looks, 'other' if _enemies and not given('unit') else unit).icon

      _all: with_cast(side.figures + _help.figures, 'stamina_lost', 'dead')
      enemies:
        for: man in side.figures
        steps:
          _now: {use: _in-play, with: {man: "_all[number]", blade: side.blade}}
          figure: &numbered record(_now.figure, number=number, player=false)
      allies:
        for: man in _help.figures
        steps:
          _now: {use: _in-play, with: {man: "_all[count(enemies) + number]", blade: side.blade}}
          figure: *numbered
      _foes: present(enemies.figure)
      _helpers: present(allies.figure)

      _foreseen: _fit and _foes and count(_players + _helpers + _foes) <= values.most_in_forecast
      _ours: {when: _foreseen, for: man in _players + _helpers, use: _fighter, with: {man: man}}
      _theirs: {when: _foreseen, for: man in _foes, use: _fighter, with: {man: man}}
    next: {cast: "[record(man, man._for_cast) for man in enemies.figure + allies.figure]"}
    parts:
      - title: $('Enemies' if _enemies and not given('unit') else side.name)
        icon: $(_icon)
        fillable: true
        blocks: [include: fight-sheet]
