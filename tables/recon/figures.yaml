records:
  unit:
    about: A unit's figures, each with a name, a role, a weapon and his ratings
    source: house
    inputs:
      unit: {keys_of: units, default: nva-squad}
      size: 0-200
      led: {type: flag, default: true}
      villain: {type: flag, default: false}
      _villain_name: text
      _fixed:
        about: What the referee has fixed about some figures. The villain's number is the last
        columns: {number: 1-201, name: text, role: text, weapon: text, cuf: number, agility: number}
    steps:
      _unit: tables.units[unit]
      # The first role is the leader's, and a larger unit repeats the last.
      _roles: drop([row.key for row in rows(tables.roles) if row.unit == unit], 0 if led else 1)
      _has_roles:
        require: _roles
        say: the table `roles` has no rows for the unit `$(unit)`; add some
      _size: either(size, _unit.size)
      _changes: {for: row in _fixed, value: "fill_blanks(row, number=number)"}
      _for_villain: find(_changes, _size + 1, 'number') if villain else none
      _men:
        times: _size
        edits: "[row for row in _changes if row != _for_villain] if _for_villain else _fixed"
        figure: record()
        steps:
          _role: {look_up: roles, key: "nearest(_roles, number)"}
          _name: {draw: $(_role.names or _unit.names)}
          name: join([_role.rank, _name], ' ')
          # Somebody from the cast brings his own role and weapon, even if they are blank.
          role: "'' if _known else _role.role"
          weapon: "'' if _known else _role.weapon"
          # His CUF comes from a grade or from a roll, as the option `npc-cuf` says.
          _grade: {when: options.npc_cuf == 'graded', roll: grade-mix, column: _role.grades}
          _rolled: {when: not _grade, use: npc-cuf, with: {elite: _unit.elite}}
          cuf: _rolled or tables.grades[_grade].cuf
          agility: {roll: agility}
          roll_off: {roll: $(values.roll_off_die)}
      _villain:
        when: villain
        edits: "[overlay(record(name=_villain_name), _for_villain, record(number=1))]"
        figure: record(_named=true)
        steps:
          name: {draw: $(_unit.names)}
          role: "'' if _known else _unit.chief"
          weapon: "'' if _known else _unit.sidearm"
          cuf: values.ceiling
          agility: {roll: agility}
          roll_off: {roll: $(values.roll_off_die)}
      name: _unit.name
      figures: _men + as_list(_villain)

  _orders:
    about: The units that a fight sheet's keys ask for, each as the inputs of `unit`
    inputs:
      unit: any
      size: any
      villain: any
      figures:
        about: Fix anything about a figure, by its number in the unit
        columns: &fixes
          number: 1-201
          name: {type: text, from_cast: true}
          role: text
          weapon: text
          cuf: 1-$(values.ceiling)
          agility: number
      units:
        about: More units on the same sheet
        columns:
          unit: {keys_of: units, required: true}
          size: 1-200
          name: text
          villain: {type: text, from_cast: true}
          figures: {columns: *fixes}
      enemies:
        about: Your own list, and anyone from the cast by name. Only what is blank is rolled
        columns:
          name: {type: text, also: [enemy], from_cast: true}
          count: {range: 1-200, default: 1, also: [qty, quantity, copies]}
          role: {type: text, also: [type]}
          weapon: {type: text, also: [weapons, attack, arms]}
          hits-for: {type: text, also: [damage, dmg], about: What the weapon does}
          cuf: {range: 1-$(values.ceiling), also: [coolness, coolness under fire]}
          grade: {keys_of: grades, about: Sets a CUF that is blank}
          agility: {type: number, also: [agi, agl]}
          unit: {keys_of: units, about: Whose tables fill the blanks; by default the first unit's}
          notes: {type: text, also: [note]}
    steps:
      # The unit named by `unit` comes first. It is left out if `units` or `enemies` is given alone.
      main: record(unit=unit, size=none, name='', villain='', figures=[])
      rolled: ([main] if unit or not units and (size or figures or not enemies) else []) + units
      # The referee's own enemies stand in a unit with no rolled men.
      asked: rolled + ([record(main, size=0, name='Others' if rolled else 'Enemies')] if enemies else [])
      # The keys outside `units` are for the first unit, wherever it is named. `villain` is a name, a yes or a no.
      orders:
        for: one in [overlay(first(asked), record(size=size, villain=villain, figures=figures or none))] + drop(asked, 1)
        value: >-
          record(one, _fixed=one.figures, villain=true if one.villain and not find(['false', 'no'], one.villain) else false,
          _villain_name='' if find(['true', 'yes', 'false', 'no'], one.villain) else one.villain)

  _side:
    about: One unit on a fight sheet, with its letter and its look. The one of no size has the referee's own enemies
    inputs: {_order: any, _orders: any, _nth: number, _listed: any}
    steps:
      _unit: {use: unit, pass: _order}
      _members: (_listed if _order.size == 0 else []) + _unit.figures
      name: either(_order.name, _unit.name)
      _look: find_or_other(tables.unit_looks, 'other' if _order.size == 0 else _unit.unit)
      letter: letter(_nth) if count(_orders) > 1 else ''
      figures: >-
        [record(_members[n], id=f'{letter}{n}', player=false, _item=_members[n], _side=name, _letter=letter,
        _look=_look, _is_graded=_order.size != 0, _villain=_order.villain and n == count(_members))
        for n in range(1, count(_members))]

  _character:
    about: A player character. What his roster row leaves blank hangs on his name, so it holds from week to week
    inputs: {row: any}
    steps:
      _cuf: {use: cuf, with: {method: options.player_cuf}, seeded_by: row._listed_as or row.name}
      _agility: {roll: agility, seeded_by: row._listed_as or row.name}
      character: fill_blanks(row, cuf=_cuf, agility=_agility)
