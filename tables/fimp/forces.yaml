# A rolled force. Each element becomes rows of an order of battle: its leader's, then one for each team.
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
      # The team that the leader is one of comes first, if there is one.
      _own_team: as_list(_kind.with or none)
      _teams:
        for: key in _own_team + as_list(_kind.teams or none)
        steps:
          _team: {look_up: teams, key: key}
          _special: take(as_list(_team.special or none), _team.figures)
          _rifles: repeat(_team.rifle, _team.figures - count(_special))
          row: >-
            record(unit=join([_team.name, nth or ''], ' '), leader='', role='', dice=false, quality=_kind.quality,
            figures=_team.figures, state=_team.state, arms=tally(_rifles + _special))

      _post: find(tables.posts, _kind.role)
      _leader:
        steps:
          unit: join([ordinal(nth) if nth else '', _kind.name], ' ')
          leader: join([_kind.rank, _name], ' ')
          role: _kind.role
          quality: _kind.quality
          dice: _post.result if _post else true
      # The leader shares his own team's row. Without one, he has a row with no figures.
      head: record(first(_teams.row) if _own_team else record(figures=0, arms='', state='clear'), _leader)
      teams: drop(_teams.row, count(_own_team))
