# A force that the referee has typed, made into the same rows as a rolled one.
records:
  _roster:
    about: A referee's own order of battle, with its blanks filled in and each `under` found
    inputs:
      from:
        about: Your own order of battle, with a row for each leader or unit
        as: roster
        captions: true
        columns:
          unit: {type: text, also: [name, unit name, team, element]}
          under: {type: text, also: [reports to, superior, parent]}
          leader: {type: text, also: [leader name, commander]}
          role: {type: text, also: [post]}
          dice: {type: flag, also: [gives dice, generates dice]}
          quality: {keys_of: qualities, also: [troop quality, tq]}
          figures: {range: 0-20, also: [size, men, strength]}
          arms: {type: text, also: [weapons, weapon]}
          state: {keys_of: states, default: clear, also: [status]}
          lost: {range: 0-20, default: 0, about: Of its figures besides the leader, also: [losses, casualties]}
          dead: {title: Leader dead, type: flag, default: false, about: Its leader is lost}
      unit: any
      quality: any
      identity: any
      usual: any
    steps:
      names: rules._swapped(word=usual.names, swaps=identity.force.swaps)
      numbered: {for: row in roster, value: "record(row, number=number)"}
      # `under` names a unit or a leader. `boss` is the number of that row, or 0 at the top.
      linked:
        for: row in roster
        steps:
          is_named:
            require: row.unit or row.leader
            say: row $(number) of the roster has neither a `unit` nor a `leader`; give it one
          others: "[n for n in find_all(numbered, row.under, 'unit', 'leader').number if n != number]"
          is_found:
            require: not row.under or count(others) == 1
            say: >-
              `$(row.unit or row.leader)` is under `$(row.under)`, but
              $('several rows have that name; tell them apart' if others
              else 'no other row has that unit or leader; check the spelling')
          boss: first(others) or 0

      rows:
        for: row in roster
        steps:
          boss: linked[number].boss
          commands: number in linked.boss
          has_leader: row.leader or row.role or row.dice or commands

          # Does he give dice? The `dice` column decides, then his post, then his place in the chain:
          # a regular at the foot of one leads a fire team, and gives none.
          post: find(tables.posts, row.role)
          by_place: has_leader and (identity.is_irregular or commands or not boss)
          gives: true if either(row.dice, post.result if post else none, by_place) else false

          _name: {when: gives and not row.leader, draw: $(names), else: "row.leader or ''"}
          usual_role: ('Leader' if gives else 'Team leader') if has_leader else ''
          on_his_own: not row.unit or (commands and not row.arms)
          # A row with no quality takes that of the nearest row above it, or else the force's.
          qualities: "[roster[n].quality for n in [number] + ancestors(linked, number, 'boss') if roster[n].quality]"
          made: >-
            record(unit=row.unit or row.leader, leader=_name, role=row.role or usual_role, dice=gives, boss=boss,
            quality=first(qualities) or quality or usual.quality, figures=either(row.figures, 0 if on_his_own else none),
            arms=row.arms, state=row.state, _place=number, _who=row._who)
      has_drawn: rows.made.leader != [row.leader or '' for row in roster]
      borrowed:
        when: has_drawn and not unit and not options.theatre
        note: Leaders' names that you left blank are those of $(identity.force.name); `unit` chooses another force.

      # The leaders are numbered first, so each `boss` takes his new number.
      order: "[row._place for row in rows.made if row.dice] + [row._place for row in rows.made if not row.dice]"
      renumbered: "[record(rows[n].made, boss=position(order, rows[n].made.boss)) for n in order]"
      leaders: "[row for row in renumbered if row.dice]"
      teams: drop(renumbered, count(leaders))
