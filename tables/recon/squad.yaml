# The fight sheet. Its men are rolled in figures.yaml, and its blocks are in fight-sheet.yaml.
aids:
  squad:
    title: Fight sheet
    about: One or more units, and the players if you like, in acting order with wound and shock tracks.
    inputs:
      unit: {keys_of: units, about: Which unit; an NVA squad if no unit is named}
      size: {range: 1-200, about: How many figures; by default the unit's usual number}
      villain: {type: text, from_cast: true, about: "Adds a leader with the highest CUF there is: his name, or true to roll one"}
      rounds: {range: 1-8, about: "With initiative plus-d6, the rounds that get a column; by default as many as fit"}
    inputs_from: {_orders: [figures, units, enemies], record-sheet: [from]}
    items: [unit._men, _enemies, unit._villain]
    figures:
      - {for: man in present(_npcs), number: $(man._number), name: $(man.name), icon: $(man._look.icon), side: $(man._side)}
      - {for: man in present(_players.figure), name: $(man.name), icon: $(man._look.icon), player: true}
    steps:
      _asked: {use: _orders, pass: inputs}
      # The referee's own enemies. A unit's tables fill their blanks.
      _enemies:
        for: row in each_of(enemies)
        figure: >-
          record(row, weapon=join([row.weapon, row.hits_for], ' '),
          cuf=row.cuf or (tables.grades[row.grade].cuf if row.grade else none))
        steps:
          _unit: row.unit or first(_asked.orders).unit or 'nva-squad'
          _roles: find_all(tables.roles, _unit, 'unit')
          _role: {look_up: roles, key: "(find(_roles, row.role, 'role') or last(_roles)).key"}
          # Only one of the unit's own kind gets its rank, role and weapon. A dog or a farmer does not.
          _soldier: find(_roles, row.role, 'role') if row.role else not (row.weapon or row.hits_for)
          _nth: row._nth
          _called: row._kind or ('' if _soldier else row.role)
          _name: {when: not _called, draw: "$(_role.names or tables.units[_unit].names)"}
          name: join([_called, _nth] if _called else [_role.rank if _soldier else '', _name], ' ')
          role: _role.role if _soldier and not _known else ''
          weapon: _role.weapon if _soldier and not _known else ''
          _grade: {when: options.npc_cuf == 'graded', roll: grade-mix, column: _role.grades}
          _rolled: {when: not _grade, use: npc-cuf, with: {elite: "tables.units[_unit].elite"}}
          cuf: _rolled or tables.grades[_grade].cuf
          _agility: {roll: agility}
          agility: _agility
          roll_off: {roll: $(values.roll_off_die)}
          notes: row.notes
      sides:
        for: order in _asked.orders
        use: _side
        with: {_order: order, _orders: _asked.orders, _nth: number, _listed: _enemies}

      # Villains count last, as in `items`, so the number on the sheet is the one for `edit`, `keep` and `reroll`.
      _all: with_cast(sort(flatten(sides.figures), '_villain'), 'wounds', 'damage', 'dead')
      _harm:
        for: man in _all._item
        steps: {wounds: "_all[number].wounds", damage: "_all[number].damage", dead: "_all[number].dead"}
      _npcs: {for: man in _all, value: "record(man, _harm[number], _number=number)"}
      _players:
        for: pc in roster
        steps:
          roll_off: {roll: $(values.roll_off_die)}
          figure: record(pc, id='', player=true, roll_off=roll_off, _look=find_or_other(tables.unit_looks, 'player'))

      # The living act by their CUF as it is now, then by Agility, then by the roll-off.
      order: >-
        rank([record(man, now=rules.condition(cuf=man.cuf, unhealed=man.wounds, damage=man.damage).current)
        for man in present(_npcs + _players.figure)], 'now', 'agility', 'roll_off')
      dead: find_all(_npcs + roster, true, 'dead').name
    next: {cast: _npcs}
    parts:
      - title: $(join(unique(sides.name), ', ', ' and '))
        icon: $(first(sides)._look.icon)
        fillable: true
        blocks: [include: fight-sheet]
