# The chain of command of any force, rolled or typed. Rows are known by their numbers, from 1.
records:
  _chain:
    about: Who may order whom. Each row's `boss` is the number of the row above it, or 0
    inputs: {made: any, heads: number, losses: any, sources: any, letters: text}
    steps:
      # `place` is a row's order on the sheet, and `_typed_as` its row of the roster.
      listed:
        for: row in made
        value: >-
          record(row, losses[number], _typed_as=sources[number] if sources else none,
          place=sources[number]._place if sources else number if number <= heads else row.boss)
      # `above` is every row over this one, the nearest first.
      _lines:
        times: count(listed)
        steps:
          above: ancestors(listed, number, 'boss')
          _top: listed[last(above) or number]
          _ends:
            require: not _top.boss and count(above) < values.tree_levels
            say: >-
              the chain of command above `$(listed[number].unit)` goes round in a circle or has over
              $(values.tree_levels) levels; leave `under` blank for whoever is at the top

      # The rows whose leaders give dice. On the sheet they have the side's letter and their number, such as U1.
      _givers: "[n for n in range(1, count(listed)) if listed[n].dice and not listed[n].dead]"
      _seniors: flatten([_lines[n].above for n in _givers])

      _rows:
        times: count(listed)
        steps:
          _it: listed[number]
          _above: _lines[number].above
          _gives: number in _givers
          # Two teams of one name are told apart by their leaders, as in “Alpha (U2)”.
          _twin: not _it.dice and count([name for name in listed.unit if name == _it.unit]) > 1
          _chiefs: "[n for n in _above if listed[n].dice] if _twin else []"
          _losses_fit:
            require: not _it.lost or _it.lost + (_it.dice or _it.dead) <= (_it.figures or 0)
            say: "`$(_it.unit)` has `lost` $(_it.lost), too many for its `figures`; leave out a leader, who has `dead`"
          _left: max(0, _it.figures - _it.lost - _it.dead) if _it.figures else _it.figures
          # Its row in next week's roster. A typed one lacks only what was worked out for it.
          _boss: listed[_it.boss] if _it.boss else record(unit='')
          _under: _boss.leader if count(find_all(listed.unit, _boss.unit)) > 1 else _boss.unit
          _on_roll: >-
            record(unit=_it._typed_as.unit, _who=_it._typed_as._who, leader=_it.leader, figures=0 if _it.figures == 0 else none)
            if _it._typed_as else record(_it, under=_under, state=none)
          made: >-
            record(_it,
            label=f'{_it.unit} ({letters}{first(_chiefs)})' if _chiefs else _it.unit,
            number=number,
            _on_roll=_on_roll,
            above=_above,
            die=tables.qualities[_it.quality],
            dice=_gives,
            id=f'{letters}{number}' if _gives else '',
            allowance=rules.allowance(senior=number in _seniors) if _gives else 0,
            left=_left,
            is_unit=_left != 0)
      _all: _rows.made
      roll: sort(_all, 'place', 'number')
      _present: "[row.number for row in roll if row.is_unit or (row.figures == 0 and not row.dead)]"
      _units: "[record(row, unit=row.label) for row in roll if row.is_unit]"

      # A leader orders the unit that he is in, and every unit beneath him.
      leaders:
        for: man in [row for row in _all if row.dice]
        value: >-
          record(man,
          units=[row.unit for row in _units if man.number in [row.number] + row.above],
          next=[record(row, unit=row.label) for row in roll if row.boss == man.number and row.number in _present])
      units:
        for: row in _units
        value: record(row, orders_from=[_all[n].id for n in [row.number] + row.above if n in _givers])
      pool: sort(flatten([repeat(man.die, man.allowance) for man in leaders]))
      # A leader who is in no unit is one more figure.
      figures: sum([row.left or 0 for row in _units]) + count([row for row in _all if row.figures == 0 and not row.dead])

      # A box for each row that is still in the fight, to draw as a tree. A leader's has his dice, and a team's its size.
      _boxes:
        for: row in [_all[n] for n in _present]
        steps:
          _command: row.role if row.unit == row.leader else row.unit
          _size: plural(row.left, 'figure') if row.left else ''
          boss: position(_present, first([n for n in row.above if n in _present]))
          strong: row.dice
          text: f'{row.id} {row.leader}' if row.dice else row.label
          _team_leader: ('' if row.dead else row.leader)
          sub: join([_command, f'{row.allowance}d{row.die}'] if row.dice else [_team_leader, _size], ' · ')
      _tree: tree(_boxes, 'boss')
