# The chain of command of any force, rolled or typed. Rows are known by their numbers, from 1.
records:
  _chain:
    about: A side after its losses, and who may order whom. Each row's `boss` is the number of the row above it, or 0
    inputs: {_items: any, _plan: any, _typed: any, _identity: any, _markings: any}
    steps:
      name: _identity.title
      letters: _markings.letters
      style: _markings.style
      irregular: _identity.is_irregular
      # The tables that its leaders' names come from.
      names: "[_typed.names] if _typed.has_drawn else _plan.names"
      _anyone: irregular and options.irregular_command == 'any-unit'

      # Losses are a step apart, so that they reach an item that has been kept. `place` is a row's order on the sheet.
      _losses:
        for: item in _items
        steps:
          _source: _typed.renumbered[number] if _typed.roster else none
          _is_head: number <= count(_plan.elements)
          lost: _typed.roster[_source._place].lost if _source else 0
          dead: _typed.roster[_source._place].dead if _source else false
          place: _source._place if _source else number if _is_head else item.boss
          _made: record(item.head if _is_head else item, lost=lost, dead=dead, place=place, _typed_as=_source)
      _listed: _losses._made
      # `above` is every row over this one, the nearest first.
      _lines:
        for: row in _listed
        steps:
          above: ancestors(_listed, number, 'boss')
          ends:
            require: not _listed[last(above) or number].boss and count(above) < values.tree_levels
            say: >-
              the chain of command above `$(row.unit)` goes round in a circle or has over
              $(values.tree_levels) levels; leave `under` blank for whoever is at the top

      # The rows whose leaders give dice. On the sheet they have the side's letter and their number, such as U1.
      _givers: "[n for n in range(1, count(_listed)) if _listed[n].dice and not _listed[n].dead]"
      _seniors: flatten([_lines[n].above for n in _givers])

      _rows:
        for: row in _listed
        steps:
          above: _lines[number].above
          gives: number in _givers
          # Two teams of one name are told apart by their leaders, as in “Alpha (U2)”.
          is_twin: not row.dice and count([unit for unit in _listed.unit if unit == row.unit]) > 1
          chiefs: "[n for n in above if _listed[n].dice] if is_twin else []"
          losses_fit:
            require: not row.lost or row.lost + (row.dice or row.dead) <= (row.figures or 0)
            say: "`$(row.unit)` has `lost` $(row.lost), too many for its `figures`; leave out a leader, who has `dead`"
          left: max(0, row.figures - row.lost - row.dead) if row.figures else row.figures
          # Its row in next week's roster. A typed one lacks only what was worked out for it.
          boss: _listed[row.boss] if row.boss else record(unit='')
          under: boss.leader if count(find_all(_listed.unit, boss.unit)) > 1 else boss.unit
          on_roll: >-
            record(unit=row._typed_as.unit, _who=row._typed_as._who, leader=row.leader, figures=0 if row.figures == 0 else none)
            if row._typed_as else record(row, under=under, state=none)
          made: >-
            record(row,
            label=f'{row.unit} ({letters}{first(chiefs)})' if chiefs else row.unit,
            number=number,
            _on_roll=on_roll,
            above=above,
            die=tables.qualities[row.quality],
            dice=gives,
            id=f'{letters}{number}' if gives else '',
            allowance=rules.allowance(senior=number in _seniors) if gives else 0,
            left=left,
            is_unit=left != 0)
      _all: _rows.made
      _roll: sort(_all, 'place', 'number')
      _present: "[row.number for row in _roll if row.is_unit or (row.figures == 0 and not row.dead)]"
      _units: "[record(row, unit=row.label) for row in _roll if row.is_unit]"

      # A leader orders the unit that he is in, and every unit beneath him.
      leaders:
        for: man in [row for row in _all if row.dice]
        value: >-
          record(man,
          units=[row.unit for row in _units if man.number in [row.number] + row.above],
          next=[record(row, unit=row.label) for row in _roll if row.boss == man.number and row.number in _present])
      units:
        for: row in _units
        value: record(row, orders_from=[_all[n].id for n in [row.number] + row.above if n in _givers])
      _apart: "[man for man in leaders if not man.is_unit]"
      pool: sort(flatten([repeat(man.die, man.allowance) for man in leaders]))
      # A leader who is in no unit is one more figure.
      figures: sum([row.left or 0 for row in _units]) + count([row for row in _all if row.figures == 0 and not row.dead])

      # A box for each row that is still in the fight, to draw as a tree. A leader's has his dice, and a team's its size.
      _boxes:
        for: row in [_all[n] for n in _present]
        steps:
          command: row.role if row.unit == row.leader else row.unit
          size: plural(row.left, 'figure') if row.left else ''
          boss: position(_present, first([n for n in row.above if n in _present]))
          strong: row.dice
          text: f'{row.id} {row.leader}' if row.dice else row.label
          team_leader: ('' if row.dead else row.leader)
          sub: join([command, f'{row.allowance}d{row.die}'] if row.dice else [team_leader, size], ' · ')
      _tree: tree(_boxes, 'boss')
