aids:
  squad:
    title: Team cards
    about: A force, as a card for each fire team and one for its commander.
    inputs:
      unit: &unit {keys_of: units, default: british-infantry, about: "Which force: it sets names, weapons and qualities"}
      size: {range: 1-200, about: How many teams; by default the force's usual number}
      quality: {keys_of: qualities, about: One quality for every team that has none of its own; by default rolled}
      name: {type: text, about: "The force's name, printed on every card"}
      commander: {type: text, about: "The overall commander's name, or false for no commander's card; by default rolled"}
      teams:
        about: Fix anything about a team, by its number on the cards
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
            crew: 1-$(values.most_figures)
            markers: {range: 0-$(values.most_markers), also: [confusion]}
      from:
        about: A roster of your own teams, in place of the force's
        as: roster
        columns: &roster
          name: {type: text, required: true, also: [team, team name, fire team]}
          <<: *team
    items: _teams
    steps:
      _one_source:
        require: not (roster and (size or teams))
        say: "`from` lists the teams itself, so leave out `size` and `teams`"
      _unit: tables.units[unit]
      _army: tables.armies[_unit.army]
      # The types of team in the force. A larger force goes round them again, less the first.
      _plan: "[row.team for row in rows(tables.organisation) if row.plan in [_unit.plan, 'any']]"
      _has_plan:
        require: roster or _plan
        say: the table `organisation` has no rows for the plan `$(_unit.plan)`; add some
      _round: drop(_plan, 1) or _plan
      _size: count(roster) or size or count(_plan)

      # A fix with no number is for the team at its own place in the list.
      _fixes: {for: fix in teams, value: "record(fix, number=either(fix.number, number))"}
      _fixes_fit:
        require: max(_fixes.number, 0) <= _size and count(unique(_fixes.number)) == count(_fixes)
        say: under `teams`, give each a different number from 1 to $(_size), the size of the force

      _blank: >-
        record(name=none, quality=quality, figures=none, leader=none, weapon=none, support=none, crew=none, markers=0)
      _teams:
        times: _size
        steps:
          type: >-
            values.usual_team if roster
            else first(_plan) if number == 1
            else cycle(_round, number - 1)
          given: roster[number] if roster else find(_fixes, number, 'number')
          made:
            use: team
            pass: inputs
            with:
              row: overlay(_blank, record(type=type), given)
              steady: count(roster) > 0

      # `commander` is a name, a yes or a no. Left out, it is a yes.
      _chief: {draw: $(_army.names)}
      _no_commander: find(['false', 'no', 'none'], commander)
      _roll_commander: not commander or find(['true', 'yes'], commander)
      _commander: >-
        '' if _no_commander
        else f'{_army.commander} {_chief}' if _roll_commander
        else commander
      force: record(name=name or _unit.name, teams=_teams.made.team, commander=_commander)

      # Say so if a force of the referee's own has borrowed from the default `unit`.
      _own_force: not given('unit') and (roster or teams or name)
      _rolled_arms: any(['weapon' in team.rolled for team in force.teams])
      _rolled_names: _roll_commander or any([team.leader and 'leader' in team.rolled for team in force.teams])
      _borrowed:
        when: _own_force and (_rolled_arms or _rolled_names)
        note: &borrowed >-
          Names and kit that you left blank are those of $(tables.units[unit].name); `unit` chooses another force.
    parts:
      - layout: card
        for: team in force.teams
        let:
          rolled_mark: mark('quality-mix') if 'quality' in team.rolled else ''
          armed_as: f'as {_unit.name}{mark("units")}' if _borrowed and force.name != _unit.name else ''
        kicker: $(team.quality)$(rolled_mark) · $(join([force.name, armed_as], ' · '))
        title: $(team.name)
        blocks:
          - include: team-card
      - layout: card
        when: force.commander
        kicker: Commander · $(force.name)
        title: $(force.commander)
        label: ""
        foot: $(plural(count(force.teams), 'team')), $(plural(sum(force.teams.figures), 'figure')).
        blocks:
          - include: commander-card

  record-sheet:
    title: Force roster
    about: A whole force on one sheet, with figures and markers to tick. Blank, from a roster, or matching a squad's cards.
    inputs:
      force: {aid: squad, about: The id of a squad in this pack; the roster then matches its cards}
      from: {about: A roster of your own teams, as: roster, columns: *roster}
      unit: {<<: *unit, about: "With `from`, the force that supplies what the roster leaves blank"}
      turns: {range: 1-16, default: 12, about: Turns on the commander's track}
    steps:
      _one_source:
        require: not (force and roster)
        say: give `force` or `from`, not both
      _own:
        for: row in roster
        use: team
        pass: inputs
        with:
          row: record(row, type=row.type or values.usual_team)
          steady: true
      teams: force.force.teams if force else _own.team
      _borrowed: {when: "not given('unit') and 'weapon' in flatten(_own.team.rolled)", note: *borrowed}
    parts:
      - title: $(force.force.name if force else 'Force roster')
        fillable: true
        handout: true
        blocks:
          - entries:
              Player: ""
              Commander: $(force.force.commander if force else '')
            across: 2
          - heading: Commander die, one team a turn
            track: {boxes: turns, style: large, text: $(box)}
          - include: team-roster
          - heading: "Rally: a die for each marker, and the officer die"
            group: [{include: rally-dice}]
          - notes: Notes
