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
    inputs: {unit: any, size: any, figures: any, villain: any, units: any, enemies: any}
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

  _character:
    about: A player character. What his roster row leaves blank hangs on his name, so it holds from week to week
    inputs: {row: any}
    steps:
      _cuf: {use: cuf, with: {method: options.player_cuf}, seeded_by: row._listed_as or row.name}
      _agility: {roll: agility, seeded_by: row._listed_as or row.name}
      character: fill_blanks(row, cuf=_cuf, agility=_agility)
