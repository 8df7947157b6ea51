# The roster and the team cards. Teams are rolled in team.yaml, and the blocks are in force-pages.yaml.
aids:
  record-sheet:
    title: Force roster
    about: A whole force on one sheet, with figures and markers to tick. Blank, from a roster, or matching a squad's cards.
    inputs:
      force: {aid: squad, not_with: from, about: The id of a squad in this pack; the roster then matches its cards}
      unit: &unit {keys_of: units, default: british-infantry, about: "With `from`, the force that supplies what the roster leaves blank"}
      turns: {range: 1-16, default: 12, about: Turns on the commander's track}
      log: {about: The force's earlier fights, columns: {date: text, fight: text, result: text}}
    inputs_from: {_lists: [from]}
    steps:
      _side: &side tables.theatres[options.theatre].allies if options.theatre and not given('unit') else unit
      _own:
        for: row in roster
        steps:
          _cells: row
          made: {use: team, pass: inputs, with: {unit: _side, _given: row, _seed: row.name}}
      _left: {use: _losses, with: {items: _own, roster: roster}}
      teams: force.force.teams if force else _left.teams
      _on_roll: {for: team in teams, use: _roster-row, with: {team: team, number: number}}
      _markings: {use: _markings, with: {unit: unit, name: none, roster: roster}}
      _borrowed: {use: _borrowed, with: {unit: "tables.units[_side]", is_own: roster, teams: _left.teams}}
    next:
      from: &losses
        rows: _on_roll.row if roster else []
        # A new name in a dead leader's place takes over, and the old one is remembered.
        set:
          fallen: join([was.fallen, was.leader if row.leader_dead and row.leader != was.leader else ''])
          leader-dead: row.leader_dead and row.leader == was.leader
        say:
          - {when: row.lost >= row.figures and row.lost > was.lost, text: wiped out}
          - {when: row.leader_dead and row.lost < row.figures, text: needs a new leader}
      log: {}
    parts:
      - title: $(force.force.name if force else 'Force roster')
        icon: account-group
        fillable: true
        handout: true
        blocks: [include: force-roster]

  squad:
    title: Team cards
    about: A force, as a card for each fire team and one for its commander.
    inputs:
      unit: {<<: *unit, about: "Which force: it sets names, weapons and qualities. In a `theatre`, by default its Allied one"}
      size: {range: 1-200, not_with: from, about: How many teams; by default the force's usual number}
      quality: {keys_of: qualities, about: One quality for every team that has none of its own; by default rolled}
      name: {type: text, about: "The force's name, printed on every card"}
      commander: {type: text, about: "The overall commander's name, or false for no commander's card; by default rolled"}
    inputs_from: {_lists: [teams, from]}
    items: _teams
    figures:
      - for: team in force.teams
        when: team.arms
        number: $(pad(number, 2))
        name: $(team.name)
        icon: $(find_or_other(tables.team_icons, team.type).result)
        style: $(markings.style)
      - {when: force.commander, name: $(force.commander), icon: star, style: $(markings.style)}
    steps:
      markings: {use: _markings, pass: inputs}
      _side: *side
      _unit: tables.units[_side]
      _army: tables.armies[_unit.army]
      _plan: {when: not roster, use: _plan, with: {plan: _unit.plan, size: size}}
      _teams:
        for: row in roster or _plan.teams
        edits: teams
        steps:
          _cells: row if roster else none
          made:
            use: team
            pass: inputs
            with: {unit: _side, _given: "fill_blanks(row, quality=quality)", _seed: "row.name if roster else ''"}
      _left: {use: _losses, with: {items: _teams, roster: roster}}

      # `commander` is a name, a yes or a no. Left out, it is a yes.
      _chief: {draw: $(_army.names)}
      _roll_commander: not commander or find(['true', 'yes'], commander)
      _commander: >-
        f'{_army.commander} {_chief}' if _roll_commander
        else '' if find(['false', 'no', 'none'], commander)
        else commander
      force: record(name=name or _unit.name, teams=_left.teams, commander=_commander)
      _some_left:
        require: _commander or any(_left.teams.arms)
        say: every team is wiped out; lower `lost` for replacements, or take this force out of the pack
      _on_roll: {for: team in force.teams, use: _roster-row, with: {team: team, number: number}}
      _borrowed: {use: _borrowed, with: {unit: _unit, is_own: roster or teams or name, teams: force.teams, drew_name: _roll_commander}}
    next:
      from:
        <<: *losses
        rows: _on_roll.row
        whole: true
        starts: {size: none, teams: none, edit: none, name: name, unit: _side, commander: force.commander or 'false'}
      commander: force.commander if roster and _roll_commander else none
    parts:
      - layout: card
        for: team in force.teams
        when: team.arms
        let:
          sources: record(quality='quality-mix', figures='teams', weapon='armies')
          rolled_marks: join([mark(sources[field]) for field in keys(sources) if field in team._rolled], '')
          armed_as: f'as {_unit.name}{mark("units")}' if _borrowed.note and force.name != _unit.name else ''
        kicker: $(tables.qualities[team.quality]) · $(join([force.name, armed_as], ' · '))
        title: $(team.name)
        icon: $(find_or_other(tables.team_icons, team.type).result)
        band: $(markings.band)
        foot: >-
          Morale test: **$(signed(-values.morale_step))** per marker over figures
          left.[^surplus]$(rolled_marks)$('' if roster else mark('organisation'))
        blocks: [include: team-card]
      - layout: card
        when: force.commander
        kicker: Commander · $(force.name)
        title: $(force.commander)$(mark(_army.names) if _roll_commander else '')
        icon: star
        band: $(markings.band)
        label: ""
        foot: >-
          $(plural(count([team for team in force.teams if team.arms]), 'team')),
          $(plural(sum(flatten(force.teams.arms).count), 'figure')).
        blocks: [include: commander-card]
