aids:
  squad:
    title: Team cards
    about: A force, as a card for each fire team and one for its commander.
    inputs:
      unit: &unit {keys_of: units, default: british-infantry, about: "Which force: it sets names, weapons and qualities. In a `theatre`, by default its Allied one"}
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
            crew: {range: 1-$(values.most_figures), default: ""}
            markers: {range: 0-$(values.most_markers), default: 0, also: [confusion]}
      from:
        about: A roster of your own teams, in place of the force's
        as: roster
        captions: true
        columns: &roster
          name: {type: text, required: true, also: [team, team name, fire team]}
          <<: *team
          lost: {range: 0-$(values.most_figures), default: 0, about: Of its figures, also: [losses, casualties]}
          leader-dead: {type: flag, default: false}
          fallen: {type: text, about: Its earlier leaders who died}
    items: _teams
    figures:
      - for: team in force.teams
        when: team.arms
        number: $(pad(number, 2))
        name: $(team.name)
        icon: $(rules._team_icon(type=team.type))
        style: $(markings.style)
      - {when: force.commander, name: $(force.commander), icon: star, style: $(markings.style)}
    steps:
      _one_source:
        require: not (roster and (size or teams))
        say: "`from` lists the teams itself, so leave out `size` and `teams`"
      markings: {use: _markings, pass: inputs}
      _side: &side tables.theatres[options.theatre].allies if options.theatre and not given('unit') else unit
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

      # A team that was kept before it had a roster has no cells of its own.
      _left:
        for: item in _teams
        use: _survivors
        with: {_team: item.made, _losses: "item._cells or (roster[number] if roster else none)"}
      _whole: {times: count(_teams), value: "record(_teams[number].made, _left[number])"}

      # `commander` is a name, a yes or a no. Left out, it is a yes.
      _chief: {draw: $(_army.names)}
      _no_commander: find(['false', 'no', 'none'], commander)
      _roll_commander: not commander or find(['true', 'yes'], commander)
      _commander: >-
        '' if _no_commander
        else f'{_army.commander} {_chief}' if _roll_commander
        else commander
      force: record(name=name or _unit.name, teams=_whole, commander=_commander)
      _some_left:
        require: _commander or any(_left.arms)
        say: every team is wiped out; lower `lost` for replacements, or take this force out of the pack

      # Next week's roster.
      _on_roll: {for: "n in range(1, count(force.teams))", use: _roster-row, with: {team: "force.teams[n]", number: n}}

      # Say so if a force of the referee's own has borrowed from the default `unit`.
      _own_force: not given('unit') and not options.theatre and (roster or teams or name)
      _rolled_arms: any(['weapon' in team._rolled for team in force.teams])
      _rolled_names: _roll_commander or any([team.leader and 'leader' in team._rolled for team in force.teams])
      _borrowed:
        when: _own_force and (_rolled_arms or _rolled_names)
        note: &borrowed >-
          Names and kit that you left blank are those of $(tables.units[_side].name); `unit` chooses another force.
    next:
      from:
        rows: _on_roll.row
        whole: true
        starts: {size: none, teams: none, edit: none, name: name, unit: _side, commander: force.commander or 'false'}
        # A new name in a dead leader's place takes over, and the old one is remembered.
        set: &succession
          fallen: join([was.fallen, was.leader if row.leader_dead and row.leader != was.leader else ''])
          leader-dead: row.leader_dead and row.leader == was.leader
        say: &remarks
          - {when: row.lost >= row.figures and row.lost > was.lost, text: wiped out}
          - {when: row.leader_dead and row.lost < row.figures, text: needs a new leader}
      commander: force.commander if roster and _roll_commander else none
    parts:
      - layout: card
        for: team in force.teams
        when: team.arms
        let:
          sources: record(quality='quality-mix', figures='teams', weapon='armies')
          rolled_marks: join([mark(sources[field]) for field in keys(sources) if field in team._rolled], '')
          armed_as: f'as {_unit.name}{mark("units")}' if _borrowed and force.name != _unit.name else ''
        kicker: $(tables.qualities[team.quality]) · $(join([force.name, armed_as], ' · '))
        title: $(team.name)
        icon: $(rules._team_icon(type=team.type))
        band: $(markings.band)
        foot: >-
          Morale test: **$(signed(-values.morale_step))** per marker over figures
          left.[^surplus]$(rolled_marks)$('' if roster else mark('organisation'))
        blocks:
          - include: team-card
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
        blocks:
          - include: commander-card

  record-sheet:
    title: Force roster
    about: A whole force on one sheet, with figures and markers to tick. Blank, from a roster, or matching a squad's cards.
    inputs:
      force: {aid: squad, about: The id of a squad in this pack; the roster then matches its cards}
      from: {about: A roster of your own teams, as: roster, captions: true, columns: *roster}
      unit: {<<: *unit, about: "With `from`, the force that supplies what the roster leaves blank"}
      turns: {range: 1-16, default: 12, about: Turns on the commander's track}
      log: {about: The force's earlier fights, columns: {date: text, fight: text, result: text}}
    steps:
      _one_source:
        require: not (force and roster)
        say: give `force` or `from`, not both
      _side: *side
      _own:
        for: row in roster
        steps:
          _cells: row
          made: {use: team, pass: inputs, with: {unit: _side, _given: row, _seed: row.name}}
      _left: {for: item in _own, use: _survivors, with: {_team: item.made, _losses: item._cells}}
      teams: force.force.teams if force else [record(_own[n].made, _left[n]) for n in range(1, count(_own))]
      _on_roll: {for: "n in range(1, count(teams))", use: _roster-row, with: {team: "teams[n]", number: n}}
      _markings: {use: _markings, with: {unit: unit, name: none, roster: roster}}
      _borrowed: {when: "not given('unit') and not options.theatre and 'weapon' in flatten(_own.made._rolled)", note: *borrowed}
    next:
      from: {rows: "_on_roll.row if roster else []", set: *succession, say: *remarks}
      log: {}
    parts:
      - title: $(force.force.name if force else 'Force roster')
        icon: account-group
        fillable: true
        handout: true
        blocks:
          - when: teams
            let: {men: "[sum(team.arms.count) for team in teams if team.arms]"}
            style: $(force.markings.style if force else _markings.style)
            figures:
              Teams: {text: $(count(men)), icon: flag-variant}
              Figures: {text: $(sum(men)), icon: account-group}
              Morale, per marker over figures: {text: $(signed(-values.morale_step)), icon: head-question}
          - entries:
              Player: ""
              Commander: $(force.force.commander if force else '')
            across: 2
          - heading: Commander die, one team a turn[^leaders]
            icon: star
            track: {boxes: turns, style: large, text: $(box)}
          - include: team-roster
          - heading: "Rally: a die for each marker, and the officer die"
            icon: dice-multiple
            group: [{include: rally-dice}]
          - include: log
          - notes: Notes
