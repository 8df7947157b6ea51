# The chain of command of any force, rolled or typed. Rows are known by their numbers, from 1.
records:
  _chain:
    about: Who may order whom. Each row's `boss` is the number of the row above it, or 0
    inputs: {listed: any, quality: any, fixes: any, letters: text}
    steps:
      # `above` is every row over this one, the nearest first.
      _lines:
        for: row in listed
        steps:
          above: ancestors(listed, number, 'boss')
          _top: listed[last(above) or number]
          _ends:
            require: not _top.boss and count(above) < values.tree_levels
            say: >-
              the chain of command above `$(row.unit)` goes round in a circle or has over
              $(values.tree_levels) levels; leave `under` blank for whoever is at the top

      # The rows whose leaders give dice. On the sheet they have the side's letter and a number, such as U1.
      _givers: "[n for n in range(1, count(listed)) if listed[n].dice]"
      _seniors: flatten([_lines[n].above for n in _givers])
      # A fix with no number is for the leader at its own place in the list.
      _fixes: {for: fix in fixes, value: "record(fix, number=either(fix.number, number))"}
      _fixes_fit:
        require: max(_fixes.number, 0) <= count(_givers) and count(unique(_fixes.number)) == count(_fixes)
        say: under `leaders`, give each a different number from 1 to $(count(_givers)), the leaders in this force

      _rows:
        for: row in listed
        steps:
          _above: _lines[number].above
          _leader_number: position(_givers, number)
          _fix: find(_fixes, _leader_number, 'number') or record(name=none, quality=none)
          # A row with no quality takes that of the nearest row above it, or else the force's.
          _qualities: "[listed[n].quality for n in [number] + _above if listed[n].quality]"
          _quality: _fix.quality or first(_qualities) or quality
          # Two teams of one name are told apart by their leaders, as in “Alpha (U2)”.
          _twin: not row.dice and count([name for name in listed.unit if name == row.unit]) > 1
          _chiefs: "[position(_givers, n) for n in _above if n in _givers] if _twin else []"
          row: >-
            record(row,
            unit=f'{row.unit} ({letters}{first(_chiefs)})' if _chiefs else row.unit,
            number=number,
            above=_above,
            quality=_quality,
            die=tables.qualities[_quality],
            leader=_fix.name or row.leader,
            id=f'{letters}{_leader_number}' if row.dice else '',
            allowance=rules.allowance(senior=number in _seniors) if row.dice else 0,
            is_unit=row.figures != 0)
      _all: _rows.row
      _units: "[row for row in _all if row.is_unit]"

      # A leader orders the unit that he is in, and every unit beneath him.
      leaders:
        for: man in [row for row in _all if row.dice]
        value: >-
          record(man,
          units=[row.unit for row in _units if man.number in [row.number] + row.above],
          next=[row for row in _all if row.boss == man.number])
      units:
        for: row in _units
        value: record(row, orders_from=[_all[n].id for n in [row.number] + row.above if n in _givers])
      pool: sort(flatten([repeat(man.die, man.allowance) for man in leaders]))
      # A leader who is in no unit is one more figure.
      figures: sum([row.figures or 0 for row in _units]) + count(_all) - count(_units)

      # A box for each row, to draw as a tree. A leader's has his dice, and a team's its size.
      _boxes:
        for: row in _all
        steps:
          _command: row.role if row.unit == row.leader else row.unit
          _size: plural(row.figures, 'figure') if row.figures else ''
          boss: row.boss
          strong: row.dice
          text: f'{row.id} {row.leader}' if row.dice else row.unit
          sub: join([_command, f'{row.allowance}d{row.die}'] if row.dice else [row.leader, _size], ' · ')
      _tree: tree(_boxes, 'boss')
