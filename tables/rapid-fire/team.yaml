# One fire team. The steps without a `_` are what `edit` can set. The tables are in units.yaml.
records:
  team:
    about: A fire team. What its row leaves blank is rolled; with a `_seed`, from that alone, so it holds from week to week
    source: house
    inputs:
      unit: {keys_of: units}
      _given: any
      _seed: {type: text, default: ""}
    steps:
      _row: >-
        fill_blanks(_given, type=values.usual_team, name=none, quality=none, figures=none, leader=none, weapon='',
        support=none, crew=none, markers=0)
      _unit: tables.units[unit]
      _army: tables.armies[_unit.army]
      type: _row.type
      _type: {look_up: teams, key: type, seeded_by: _seed}
      _quality: {roll: quality-mix, column: _unit.troops, seeded_by: _seed}
      _leader: {when: not _seed, draw: $(_army.names)}
      _usual_quality: tables.qualities[_quality]
      _usual_leader: f'{_army[_type.rank]} {_leader}' if _leader else ''
      _usual_support: _army[_type.support] if _type.support else ''

      name: _row.name or _type.name
      quality: tables.qualities[_row.quality or _usual_quality]
      leader: _row.leader or _usual_leader
      markers: _row.markers
      # `weapon` and `crew` are blank where they are the usual ones for the type.
      weapon: _row.weapon
      support: _row.support or _usual_support
      crew: _row.crew
      _usual_figures: max(_type.figures, crew or 0)
      figures: _row.figures or _usual_figures
      _kit: record(leader=_army[_type.leads_with], others=_army[_type.weapon], crew=_type.crew)

      # What neither its row nor an edit has set, which the pages mark as ours.
      _as_usual: >-
        record(quality=lower(quality) == lower(_usual_quality), figures=figures == _usual_figures,
        leader=leader == _usual_leader, weapon=not weapon, support=support == _usual_support)
      _rolled: "[field for field in keys(_as_usual) if _as_usual[field] and not _row[field]]"

  _lists:
    about: The teams that a referee may type
    inputs:
      teams:
        about: Fix anything about a team, by its number on the cards
        not_with: from
        columns:
          number: 1-200
          name: text
          <<: &team
            type: {keys_of: teams, also: [kind]}
            quality: {keys_of: qualities, also: [grade, class]}
            figures: {range: 1-$(values.most_figures), also: [size, men, strength]}
            leader: text
            weapon: {type: text, also: [weapons]}
            support: {type: text, also: [support weapon]}
            crew: {range: 1-$(values.most_figures), default: ""}
            markers: {range: 0-$(values.most_markers), default: 0, also: [confusion]}
      from:
        about: A roster of your own teams, in place of the force's
        as: roster
        captions: true
        columns:
          name: {type: text, required: true, also: [team, team name, fire team]}
          <<: *team
          lost: {range: 0-$(values.most_figures), default: 0, about: Of its figures, also: [losses, casualties]}
          leader-dead: {type: flag, default: false}
          fallen: {type: text, about: Its earlier leaders who died}
    steps: {}

  _plan:
    about: The types of team in a force with no roster. A larger force goes round them again, less the first
    inputs: {plan: text, size: any}
    steps:
      types: "[row.team for row in rows(tables.organisation) if row.plan in [plan, 'any']]"
      _has_types:
        require: types
        say: the table `organisation` has no rows for the plan `$(plan)`; add some
      teams:
        times: size or count(types)
        value: record(type=first(types) if number == 1 else cycle(drop(types, 1) or types, number - 1))

  # Apart from the rolls, so that losses reach a team that has been kept. One kept before it had a roster has no `_cells`.
  _losses:
    about: A force's teams after their losses
    inputs: {items: any, roster: any}
    steps:
      left:
        for: item in items
        use: _survivors
        with: {_team: item.made, _losses: "item._cells or (roster[number] if roster else none)"}
      teams: {times: count(items), value: "record(items[number].made, left[number])"}

  _survivors:
    about: What is left of a team, and who carries what
    inputs: {_team: any, _losses: any}
    steps:
      _was: _losses or record(lost=0, leader_dead=false, fallen='')
      lost: _was.lost
      leader_dead: _was.leader_dead
      fallen: _was.fallen or ''
      _caption: caption(_losses)
      _crew_fits:
        require: not _team.crew or (_team.support and _team.crew <= _team.figures)
        say: $(_team.name) has a `crew` of $(_team.crew), so it needs a `support` weapon and at least that many `figures`

      # Survivors keep the support weapon in action. The leader comes first, unless he is needed in its crew.
      _left: max(0, _team.figures - lost)
      _crew: min(_team.crew or _team._kit.crew or 1, _left) if _team.support else 0
      _men:
        deal: _left
        kit:
          job: {leader: 1 if _left > _crew else 0, crew: _crew, others: rest}
      _weapon_for: >-
        record(
          leader=_team.weapon or _team._kit.leader,
          crew=f'{_team.support} crew' if _crew > 1 else _team.support,
          others=_team.weapon or _team._kit.others)
      arms: counts([_weapon_for[man.job] for man in _men])

  _roster-row:
    about: A team as next week's roster has it. A typed one keeps its typed name, whatever `edit` calls it
    inputs: {team: any, number: number}
    steps:
      row: >-
        record(team, number=number, name=team._seed or team.name, quality=lower(team.quality), markers=none,
        support=none if 'support' in team._rolled else team.support)

  _borrowed:
    about: Says so if a force of the referee's own has taken arms or names from the default `unit`
    inputs: {unit: any, is_own: any, teams: any, drew_name: any}
    steps:
      took: drew_name or any(['weapon' in team._rolled or (team.leader and 'leader' in team._rolled) for team in teams])
      note:
        when: is_own and took and not given('unit') and not options.theatre
        note: Names and kit that you left blank are those of $(unit.name); `unit` chooses another force.
