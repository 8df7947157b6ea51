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
      _plan: "[row.team for row in rows(tables.organisation) if row.plan in [_unit.plan, 'any']]"
      _has_plan:
        require: roster or _plan
        say: the table `organisation` has no rows for the plan `$(_unit.plan)`; add some
      _size: count(roster) or size or count(_plan)
      # A fix with no number is for the team at its own place in the list.
      _fixes: {for: fix in teams, value: "record(fix, number=either(fix.number, number))"}
      _fixes_fit:
        require: max(_fixes.number, 0) <= _size and count(unique(_fixes.number)) == count(_fixes)
        say: under `teams`, give each a different number from 1 to $(_size), the size of the force
      _round: drop(_plan, 1) or _plan
      _blank: >-
        record(name=none, quality=quality, figures=none, leader=none, weapon=none, support=none, crew=none, markers=0)
      _teams:
        times: _size
        steps:
          type: >-
            ('rifle' if roster else _plan[1] if number == 1 else _round[(number - 2) % count(_round) + 1])
          given: roster[number] if roster else first([fix for fix in _fixes if fix.number == number])
          made:
            use: team
            with: {unit: unit, row: "overlay(record(_blank, type=type), given)", steady: count(roster) > 0}
      _army: tables.armies[_unit.army]
      _chief: {draw: $(_army.names)}
      force: >-
        record(name=name or _unit.name, teams=_teams.made.team,
        commander='' if lower(commander) in ['false', 'no', 'none'] else
        f'{_army.commander} {_chief}' if lower(commander) in ['', 'true', 'yes'] else commander)
      _borrowed:
        when: >-
          not given('unit') and (roster or teams or name)
          and (force.commander not in ['', commander] or 'weapon' in flatten(force.teams.rolled)
          or any([team.leader and 'leader' in team.rolled for team in force.teams]))
        note: &borrowed >-
          Names and kit that you left blank are those of $(tables.units[unit].name); `unit` chooses another force.
    parts:
      - layout: card
        for: team in force.teams
        kicker: >-
          $(team.quality)$(mark('quality-mix') if 'quality' in team.rolled else '') · $(force.name)$(
          f' · as {_unit.name}{mark("units")}' if _borrowed and force.name != _unit.name else '')
        title: $(team.name)
        foot: Heavy box after the rally? Test morale. Each figure lost brings the test one box sooner.
        blocks:
          - when: team.leader
            text: Led by **$(team.leader)**$(mark(_army.names) if 'leader' in team.rolled else '')
          - roster: arm in team.arms
            columns:
              Arms: {head: "Weapons$(mark('armies') if 'weapon' in team.rolled else '')", text: $(arm.item), style: strong}
              Figures:
                head: $(plural(team.figures, 'figure'))$(mark('teams') if 'figures' in team.rolled else '')
                track: arm.count
          - {heading: Confusion markers, include: marker-track}
          - include: team-dice
      - layout: card
        when: force.commander
        kicker: Commander · $(force.name)
        title: $(force.commander)
        label: ""
        foot: $(plural(count(force.teams), 'team')), $(plural(sum(force.teams.figures), 'figure')).
        blocks:
          - text: Once a turn, lend his die to **one rallying team**, anywhere. Say which before rolling.[^leaders]
          - {let: {shown: "[record(which='commander', name='Markers')]"}, include: card-dice}
          - heading: Used on turn
            blocks:
              - {for: "row in [0, 1, 2]", track: {boxes: 5, style: large, text: $(5 * row + box)}}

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
        with: {unit: unit, row: "record(row, type=row.type or 'rifle')", steady: true}
      teams: force.force.teams if force else _own.team
      _borrowed: {when: "not given('unit') and 'weapon' in flatten(_own.team.rolled)", note: *borrowed}
    parts:
      - title: $(force.force.name if force else 'Force roster')
        fillable: true
        handout: true
        let:
          longest: max(teams.figures, 0) or 7
          boxes: max(longest + 3, teams.markers)
        blocks:
          - entries:
              Player: ""
              Commander: $(force.force.commander if force else '')
            across: 2
          - heading: Commander die, one team a turn
            track: {boxes: turns, style: large, text: $(box)}
          - heading: Teams
            roster: team in teams
            blank: max(0, 9 - count(teams)) if teams else 12
            columns:
              No.: {when: force, text: "$(pad(number, 2))", style: strong, align: centre, width: 5}
              Team:
                text: "**$(team.name)**"
                sub: >-
                  $(join([team.leader,
                  join([f'{arm.item} ×{arm.count}' if arm.count > 1 else arm.item for arm in team.arms])], ' · '))
              Quality: {text: "$(team.quality)$(mark('quality-mix') if 'quality' in team.rolled else '')", width: 10}
              Figures: {track: team.figures, blank: longest}
              Confusion markers:
                track:
                  boxes: max(team.figures + 3, team.markers)
                  ticked: team.markers
                  style: $('heavy' if box > team.figures else 'plain')
                blank: boxes
              Shot at: {track: {boxes: 1, style: round}, align: centre}
              Supp.: {track: {boxes: 1, style: round}, align: centre}
          - style: note
            text: >-
              After the rally, each marker beyond the figures left is **$(signed(-values.morale_step))** on a morale
              test$('; at full strength those are the heavy boxes' if teams else ''). Tick Supp. if the result is OK.
              Tick Shot at with the turn's small-arms marker, and clear it at the team's rally.[^small-arms]
          - heading: "Rally: a die for each marker, and the officer die"
            group: [{include: rally-dice}]
          - notes: Notes
