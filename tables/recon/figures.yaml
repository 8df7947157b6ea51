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
      _changes: {for: row in _fixed, value: "record(row, number=either(row.number, number))"}
      _for_villain: find(_changes, _size + 1, 'number') if villain else none
      _men:
        times: _size
        edits: "[row for row in _changes if row != _for_villain] if _for_villain else _fixed"
        steps:
          _role: {look_up: roles, key: "nearest(_roles, number)"}
          _name: {draw: $(_role.names or _unit.names)}
          _rolled_name: join([_role.rank, _name], ' ')
          name: _rolled_name
          # Given the name of someone in the cast, he is that man.
          _named: name != _rolled_name
          _known: find(options.cast, name, 'name') if _named else none
          role: _known.role if _known else _role.role
          weapon: _known.weapon if _known else _role.weapon
          # His CUF comes from a grade or from a roll, as the option `npc-cuf` says.
          _grade: {when: options.npc_cuf == 'graded', roll: grade-mix, column: _role.grades}
          _rolled: {when: not _grade, use: npc-cuf, with: {elite: _unit.elite}}
          cuf: _known and _known.cuf or _rolled or tables.grades[_grade].cuf
          agility: {when: not _known or _known.agility == none, roll: agility, else: _known.agility}
          roll_off: {roll: $(values.roll_off_die)}
      _villain:
        when: villain
        edits: "[overlay(record(name=_villain_name), _for_villain, record(number=1))]"
        steps:
          name: {draw: $(_unit.names)}
          _named: true
          _known: find(options.cast, name, 'name')
          role: _known.role if _known else _unit.chief
          weapon: _known.weapon if _known else _unit.sidearm
          cuf: _known and _known.cuf or values.ceiling
          agility: {when: not _known or _known.agility == none, roll: agility, else: _known.agility}
          roll_off: {roll: $(values.roll_off_die)}
      name: _unit.name
      figures: _men + as_list(_villain)

  _enemy:
    about: One of the referee's own list. What his row leaves blank comes from the cast, or else is rolled
    source: house
    inputs:
      _row: any
      _unit: {keys_of: units, default: nva-squad}
      _nth: {type: any, about: Which he is of a row that stands for several}
      _alone: {type: flag, about: No other on the list has his name}
    steps:
      _roles: "[row for row in rows(tables.roles) if row.unit == _unit]"
      _typed_role: find(_roles, _row.role, 'role')
      _role: {look_up: roles, key: (_typed_role or last(_roles)).key}
      _attack: join([_row.weapon, _row.hits_for], ' ')
      # Only one of the unit's own kind gets its rank, role and weapon. A dog or a farmer does not.
      _soldier: _typed_role if _row.role else not _attack
      _called: _row.name or ('' if _soldier else _row.role)
      _name: {when: not _called, draw: "$(_role.names or tables.units[_unit].names)"}
      _usual_name: join([_called, _nth] if _called else [_role.rank if _soldier else '', _name], ' ')
      name: _usual_name
      _named: _alone or name != _usual_name
      _known: find(options.cast, name, 'name') if _named else none
      _stranger:
        when: options.cast and _named and not (_known or _attack or _row.role or _row.cuf or _row.grade)
        note: the cast has nobody called $(name), so he is rolled as a new man
      _post: _role if _soldier else record(role='', weapon='')
      _base: _known or record(_post, cuf=none, agility=none)
      role: _row.role or _base.role
      weapon: _attack or _base.weapon
      _grade: {when: options.npc_cuf == 'graded', roll: grade-mix, column: _role.grades}
      _rolled: {when: not _grade, use: npc-cuf, with: {elite: "tables.units[_unit].elite"}}
      cuf: _row.cuf or _row.grade and tables.grades[_row.grade].cuf or _base.cuf or _rolled or tables.grades[_grade].cuf
      _agility: {roll: agility}
      agility: either(_row.agility, _base.agility, _agility)
      roll_off: {roll: $(values.roll_off_die)}
      notes: _row.notes

  _character:
    about: A player character. What his roster row leaves blank hangs on his name, so it holds from week to week
    inputs: {row: any}
    steps:
      _cuf: {use: cuf, with: {method: options.player_cuf}, seeded_by: row.name}
      _agility: {roll: agility, seeded_by: row.name}
      character: record(row, cuf=either(row.cuf, _cuf), agility=either(row.agility, _agility))
