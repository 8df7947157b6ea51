# A force that the referee has typed, made into the same rows as a rolled one.
records:
  _roster:
    about: A referee's own order of battle, with its blanks filled in and each `under` found
    inputs: {typed: any, irregular: flag, names: text, quality: text}
    steps:
      _numbered: {for: row in typed, value: "record(row, number=number)"}
      # `under` names a unit or a leader. `boss` is the number of that row, or 0 at the top.
      _linked:
        for: row in typed
        steps:
          _named:
            require: row.unit or row.leader
            say: row $(number) of the roster has neither a `unit` nor a `leader`; give it one
          _matches: find_all(_numbered, row.under, 'unit', 'leader')
          _others: "[n for n in _matches.number if n != number]"
          _found:
            require: not row.under or count(_others) == 1
            say: >-
              `$(row.unit or row.leader)` is under `$(row.under)`, but
              $('several rows have that name; tell them apart' if _others
              else 'no other row has that unit or leader; check the spelling')
          boss: first(_others) or 0

      rows:
        for: row in typed
        steps:
          _boss: _linked[number].boss
          _commands: number in _linked.boss
          _has_leader: row.leader or row.role or row.dice or _commands

          # Does he give dice? The `dice` column decides, then his post, then his place in the chain:
          # a regular at the foot of one leads a fire team, and gives none.
          _post: find(tables.posts, row.role)
          _by_post: _post.result if _post else none
          _by_place: _has_leader and (irregular or _commands or not _boss)
          _dice: true if either(row.dice, _by_post, _by_place) else false

          _name: {when: _dice and not row.leader, draw: $(names), else: "row.leader or ''"}
          _usual_role: ('Leader' if _dice else 'Team leader') if _has_leader else ''
          _on_his_own: not row.unit or (_commands and not row.arms)
          # A row with no quality takes that of the nearest row above it, or else the force's.
          _qualities: "[typed[n].quality for n in [number] + ancestors(_linked, number, 'boss') if typed[n].quality]"
          _unit: row.unit or row.leader
          made: >-
            record(unit=_unit, leader=_name, role=row.role or _usual_role, dice=_dice, boss=_boss,
            quality=first(_qualities) or quality, figures=either(row.figures, 0 if _on_his_own else none),
            arms=row.arms, state=row.state, _place=number, _who=row._who)

      # The leaders are numbered first, so each `boss` takes his new number.
      _order: "[row._place for row in rows.made if row.dice] + [row._place for row in rows.made if not row.dice]"
      _renumbered: "[record(rows[n].made, boss=position(_order, rows[n].made.boss)) for n in _order]"
      leaders: "[row for row in _renumbered if row.dice]"
      teams: drop(_renumbered, count(leaders))
