records:
  unit:
    about: A unit's figures, each with a name, a role, a weapon and his ratings
    source: house
    inputs:
      unit: {keys_of: units, default: nva-squad}
      size: 1-200
      led: {type: flag, default: true}
      villain: {type: flag, default: false}
    steps:
      _unit: tables.units[unit]
      # The first role is the leader's, and a larger unit repeats the last.
      _roles: drop([row.key for row in rows(tables.roles) if row.unit == unit], 0 if led else 1)
      _has_roles:
        require: _roles
        say: the table `roles` has no rows for the unit `$(unit)`; add some
      _men:
        times: either(size, _unit.size)
        steps:
          _role: {look_up: roles, key: "nearest(_roles, number)"}
          _name: {draw: $(_role.names or _unit.names)}
          name: join([_role.rank, _name], ' ')
          role: _role.role
          weapon: _role.weapon
          # His CUF comes from a grade or from a roll, as the option `npc-cuf` says.
          _grade: {when: options.npc_cuf == 'graded', roll: grade-mix, column: _role.grades}
          _rolled: {when: not _grade, use: npc-cuf, with: {elite: _unit.elite}}
          cuf: _rolled or tables.grades[_grade].cuf
          agility: {roll: agility}
          roll_off: {roll: $(values.roll_off_die)}
      _villain:
        when: villain
        steps:
          name: {draw: $(_unit.names)}
          role: _unit.chief
          weapon: _unit.sidearm
          cuf: values.ceiling
          agility: {roll: agility}
          roll_off: {roll: $(values.roll_off_die)}
      name: _unit.name
      figures: _men + as_list(_villain)

  _character:
    about: A player character. What his roster row leaves blank hangs on his name, so it holds from week to week
    inputs: {row: any}
    steps:
      _cuf: {use: cuf, with: {method: options.player_cuf}, seeded_by: row.name}
      _agility: {roll: agility, seeded_by: row.name}
      character: record(row, cuf=either(row.cuf, _cuf), agility=either(row.agility, _agility))
