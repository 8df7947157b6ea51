records:
  element:
    about: One leader and his teams, as rows of an order of battle
    source: house
    inputs:
      element: {keys_of: elements, default: us-squad}
      nth: {range: 0-30, default: 0, about: Its number among several of the kind}
    steps:
      _kind: {look_up: elements, key: element}
      _name: {draw: $(_kind.names)}
      _teams:
        for: key in as_list(_kind['with'] or none) + as_list(_kind.teams or none)
        steps:
          _team: {look_up: teams, key: key}
          _special: take(as_list(_team.special or none), _team.figures)
          row: >-
            record(unit=join([_team.name, nth or ''], ' '), leader='', role='', dice=false, quality=_kind.quality,
            figures=_team.figures, state=_team.state,
            arms=tally(repeat(_team.rifle, _team.figures - count(_special)) + _special))
      head: >-
        record(first(_teams.row) if _kind['with'] else record(figures=0, arms='', state='clear'),
        unit=join([ordinal(nth) if nth else '', _kind.name], ' '), leader=join([_kind.rank, _name], ' '),
        role=_kind.role, quality=_kind.quality,
        dice=first([post.result for post in rows(tables.posts) if lower(post.key) == lower(_kind.role)] + [true]))
      teams: drop(_teams.row, 1 if _kind['with'] else 0)

  _roster:
    about: A referee's own order of battle, with its blanks filled in and each `under` found
    inputs: {typed: any, irregular: flag, names: text}
    steps:
      _linked:
        for: row in typed
        steps:
          _own: number
          _over: >-
            [n for n in range(1, count(typed))
            if n != _own and lower(row.under) in [lower(typed[n].unit), lower(typed[n].leader)]] if row.under else []
          _named:
            require: row.unit or row.leader
            say: row $(number) of the roster has neither a `unit` nor a `leader`; give it one
          _found:
            require: not row.under or count(_over) == 1
            say: >-
              `$(row.unit or row.leader)` is under `$(row.under)`, but
              $('several rows have that name; tell them apart' if _over
              else 'no other row has that unit or leader; check the spelling')
          boss: first(_over) or 0
      rows:
        for: row in typed
        steps:
          _boss: _linked[number].boss
          _commands: number in _linked.boss
          _led: row.leader or row.role or row.dice or _commands
          _post: first([post.result for post in rows(tables.posts) if lower(post.key) == lower(row.role)])
          # With no flag and no known post, a regular at the foot of a chain leads a fire team.
          _dice: true if either(row.dice, _post, _led and (irregular or _commands or not _boss)) else false
          _name: {when: _dice and not row.leader, draw: $(names), else: "row.leader or ''"}
          row: >-
            record(unit=row.unit or row.leader, leader=_name, dice=_dice, boss=_boss, quality=row.quality,
            role=row.role or ('' if not _led else 'Leader' if _dice else 'Team leader'),
            figures=either(row.figures, 0 if _commands and not row.arms or not row.unit else none),
            arms=row.arms or '', state=row.state)

  _chain:
    about: Who may order whom. Each row's `boss` is the number of the row above it, or 0
    inputs: {listed: any, quality: any, fixes: any}
    steps:
      _lines:
        for: row in listed
        steps:
          _second: listed[row.boss].boss if row.boss else 0
          _third: listed[_second].boss if _second else 0
          _ends:
            require: not _third or not listed[_third].boss
            say: >-
              the chain of command above `$(row.unit)` goes round in a circle or has over four levels;
              leave `under` blank for whoever is at the top
          above: "[n for n in [row.boss, _second, _third] if n]"
      _givers: "[n for n in range(1, count(listed)) if listed[n].dice]"
      _fixes: {for: fix in fixes, value: "record(fix, number=either(fix.number, number))"}
      _fixes_fit:
        require: max(_fixes.number, 0) <= count(_givers) and count(unique(_fixes.number)) == count(_fixes)
        say: under `leaders`, give each a different number from 1 to $(count(_givers)), the leaders in this force
      _rows:
        for: row in listed
        steps:
          _own: number
          _above: _lines[number].above
          _fix: first([fix for fix in _fixes if fix.number == position(_givers, _own)])
          _quality: >-
            (_fix and _fix.quality)
            or first([listed[n].quality for n in [_own] + _above if listed[n].quality]) or quality
          _senior: any([_own in _lines[n].above for n in _givers])
          # Two teams of one name are told apart by their leaders.
          _twin: not row.dice and count([other for other in listed if other.unit == row.unit]) > 1
          _chief: first([position(_givers, n) for n in _above if n in _givers])
          row: >-
            record(row, unit=f'{row.unit} (L{_chief})' if _twin and _chief else row.unit,
            number=_own, above=_above, quality=_quality, die=tables.qualities[_quality],
            leader=(_fix and _fix.name) or row.leader, id=f'L{position(_givers, _own)}' if row.dice else '',
            allowance=rules.allowance(senior=_senior) if row.dice else 0, is_unit=row.figures != 0)
      _all: _rows.row
      leaders:
        for: man in [row for row in _all if row.dice]
        value: >-
          record(man, units=[row.unit for row in _all if row.is_unit and man.number in [row.number] + row.above],
          next=[row for row in _all if row.boss == man.number])
      units:
        for: row in [row for row in _all if row.is_unit]
        value: record(row, orders_from=[_all[n].id for n in [row.number] + row.above if _all[n].dice])
      pool: sort(flatten([repeat(man.die, man.allowance) for man in leaders]))
      figures: sum([row.figures or (0 if row.is_unit else 1) for row in _all])
      _boxes:
        for: row in _all
        value: >-
          record(number=row.number, boss=row.boss, strong=row.dice,
          text=f'{row.id} {row.leader}' if row.dice else row.unit,
          sub=join([row.unit if row.unit != row.leader else row.role, f'{row.allowance}d{row.die}'] if row.dice
          else [row.leader, plural(row.figures, 'figure') if row.figures else ''], ' · '))
      _two: "[record(box, children=[b for b in _boxes if b.boss == box.number]) for box in _boxes]"
      _three: "[record(box, children=[b for b in _two if b.boss == box.number]) for box in _boxes]"
      _tree: "[record(box, children=[b for b in _three if b.boss == box.number]) for box in _boxes if not box.boss]"
