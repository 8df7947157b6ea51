# A force is a list of rows: its leaders, and then the teams under them. A row's number is its place in
# that list, and its `boss` is the number of the row above it, or 0. `edit` sets the steps without a `_`.
rules:
  _swapped:
    about: A force's own table of names, or its own weapon, in place of this one
    inputs: {word: any, swaps: any}
    steps:
      own: swaps[word] if swaps and word in keys(swaps) else word

records:
  _plan:
    about: The elements to roll, which are the headquarters, squads or cells, support and attachments. A roster has none
    inputs: {force: any, size: any, attach: any, roster: any}
    steps:
      parts: as_list(force.parts)
      squads: "[cycle(parts, n) for n in range(1, size or count(parts))]"
      elements: "[] if roster else as_list(force.head or none) + squads + as_list(force.support or none) + attach"
      # Several of one kind are numbered: 1st Squad, 2nd Squad.
      nths:
        for: key in elements
        value: count(find_all(take(elements, number), key)) if count(find_all(elements, key)) > 1 else 0
      names: unique([rules._swapped(word=tables.elements[key].names, swaps=force.swaps) for key in elements])

  element:
    about: One leader, with the team that he is one of, and the other teams under him
    source: house
    inputs:
      element: {keys_of: elements, default: us-squad}
      _nth: {range: 0-30, default: 0, about: Its number among several of the kind}
      _quality: {keys_of: qualities, about: In place of the usual one}
      _boss: {range: 0-99, default: 0}
      _force: {keys_of: units, about: Whose it is; by default the theatre's irregulars'}
    steps:
      _kind: {look_up: elements, key: element}
      _whose: _force or (tables.theatres[options.theatre].irregulars if options.theatre else none)
      _swaps: tables.units[_whose].swaps if _whose else none
      _names: rules._swapped(word=_kind.names, swaps=_swaps)
      _name: {draw: $(_names)}
      # The team that the leader is one of comes first, if there is one.
      _own_team: as_list(_kind.with or none)
      _teams:
        for: key in _own_team + as_list(_kind.teams or none)
        steps:
          _team: {look_up: teams, key: key}
          row: >-
            record(unit=join([rules._swapped(word=one, swaps=_swaps) for one in words(_team.name)] + [_nth or ''], ' '), quality=_quality or _kind.quality, figures=_team.figures,
            state=_team.state, rifle=rules._swapped(word=_team.rifle, swaps=_swaps),
            special=[rules._swapped(word=one, swaps=_swaps) for one in as_list(_team.special or none)])
      _post: find(tables.posts, _kind.role)
      # The leader shares his own team's row. Without one, he has a row with no figures.
      _head: >-
        record(first(_teams.row) if _own_team else record(figures=0),
        unit=join([ordinal(_nth) if _nth else '', _kind.name], ' '), leader=join([_kind.rank, _name], ' '),
        role=_kind.role, quality=_quality or _kind.quality, dice=_post.result if _post else true, boss=_boss)
      head: {use: _row, with: {_given: _head}}
      _under_him: drop(_teams.row, count(_own_team))

  _row:
    about: A leader, a team, or a leader and the team that he is one of
    inputs: {_given: any}
    steps:
      _row: >-
        fill_blanks(_given, leader='', role='', dice=false, boss=0, quality='', figures=none, arms='', state='clear',
        rifle='', special=[])
      # A leader goes by his own name, and a team by its unit's.
      name: _row.leader if _row.dice else _row.unit
      leader: name if _row.dice else _row.leader
      unit: name if not _row.dice or _row.unit == _row.leader else _row.unit
      role: _row.role
      dice: _row.dice
      boss: _row.boss
      quality: _row.quality
      _known_quality: tables.qualities[quality]
      figures: _row.figures
      state: _row.state
      # Those who have no special weapon have the rifle.
      _special: take(_row.special, figures or 0)
      arms: tally(repeat(_row.rifle, figures - count(_special)) + _special) if _row.rifle else _row.arms
