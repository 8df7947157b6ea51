# An evening of Rapid Fire: a platoon against a named officer. The writing is in the files beside this one, and its
# `{slots}` are the fields of the step `slots`. ../../scenarios.yaml makes the map, the score and the endings.
values:
  contact_figures: 4  # in a usual contact
  relieved_below: 50  # per cent of its full strength, at which a platoon is taken out of the line

evening:
  inputs:
    theatre: {keys_of: theatres, about: Where and when the fighting is}
  carries: [platoon, roster]

  steps:
    front: tables.theatres[theatre]
    country: tables.countries[theatre]
    meeting: {use: _meeting, with: {last: last}}
    _plan: {draw: scenarios, where: not (country.no_river and it.rivers)}

    # The players keep last week's platoon while enough of it is left.
    _usual: {use: _plan, with: {plan: "tables.units[front.allies].plan", size: none}}
    _fresh: {use: _force, with: {unit: front.allies, types: _usual.types}}
    _kept: flatten(find_all(last_aids, 'platoon', 'taken_as').roster)
    _left: sum([rules._strength(team=team) for team in _kept])
    relieved: _kept and 100 * _left < values.relieved_below * sum(_fresh.strengths)
    strength: _left if _kept and not relieved else sum(_fresh.strengths)
    platoon: _fresh.teams
    _number: {draw: platoons}
    title: f'{_number} Platoon'
    _major: {draw: "$(tables.armies[tables.units[front.allies].army].names)"}
    major: f'{tables.armies[tables.units[front.allies].army].commander} {_major}'

    # The enemy takes teams until it is as near as may be to the scenario's odds. Its contacts count too.
    _pool: {use: _force, with: {unit: front.axis, types: "take(['hq'] + flatten(repeat(_plan.teams, 4)), 15)"}}
    contacts: 2 if _plan.odds >= 100 else 1
    _contacts: contacts * rules._strength(team=record(figures=values.contact_figures, quality='regular'))
    _totals: "[_contacts + sum(take(_pool.strengths, n)) for n in range(1, count(_pool.teams))]"
    _wanted: strength * (_plan.odds + meeting.sequel.odds) / 100
    size: first(sort(range(3, count(_totals)), [abs(total - _wanted) for total in drop(_totals, 2)]))
    enemy: take(_pool.teams, size)
    odds: round(20 * _totals[size] / strength) * 5
    on_table: size - size // 3
    reserve: f"E{pad(on_table + 1)}{nearest(['', f' and E{pad(size)}', f' to E{pad(size)}'], size - on_table)}"
    reserve_turn: min(_plan.turns - 1, _plan.reserve + (2 if last and last.opponent.fate == 'dead' else 0))

    # The brief calls the opponent by his surname, so none of his men has it.
    _army: tables.armies[tables.units[front.axis].army]
    _in_use: flatten([words(team.leader) for team in enemy])
    _name: {draw: $(_army.names), where: "words(it)[1 if country.family_first else 2] not in _in_use"}
    foe: meeting.back.name if meeting.back else f'{_army.commander} {_name}'
    manner: {when: not meeting.back, draw: opponents, else: meeting.back.manner}
    _village: {draw: villages, where: it.theatre == theatre}
    compass: {draw: scenario-compass}
    slots: >-
      record(country.words, compass, village=_village.name, foe=foe, him=words(foe)[2] if country.family_first else last(words(foe)))
    plan: fill(_plan, slots)
    _not_with: plan.not_with + front.lacks
    _site: {draw: sites, where: "it.told_by in plan.told_by and rules._has_none_of(text=it.name, not_with=_not_with)"}
    _twist: {draw: twists, where: "rules._has_none_of(text=it, not_with=_not_with)"}
    twist: fill(_twist, slots)
    twist_turn: {roll: 1d4+2, where: it != plan.event_turn}
    weather: {draw: weather, where: it.theatre == theatre and it.name not in plan.not_with}
    obstacle: {draw: obstacles, where: it.theatre == theatre and it.name not in plan.not_with}
    table:
      use: _scenario
      with:
        plan: plan
        country: country
        site: fill(_site, slots)
        obstacle: obstacle
        slots: slots
        marks: "[record(name='Contact', at=plan.lurk, icon='help', hidden=true)]"

  pack:
    title: $(plan.title)
    about: >-
      $(front.name). One evening for one or two $(slots.us) players; the referee runs the $(slots.them). The scenario, its
      people and its places are playaid's own invention.
    options: {theatre: $(theatre)}

    # Change any word. For the rules, add `rules: {make: reference-sheet}`, `cards: {make: reference-cards}`,
    # `flow: {make: flowchart}` or `screen: {make: screen}`.
    aids:
      brief:
        make: brief
        house: true
        situation: $(plan.situation)
        reason: $(plan.reason)
        goal: $(plan.goal)
        opponent: $(foe)
        manner: $(manner)
        wants: $(plan.wants)
        grudge: $(meeting.grudge)
        scenes: $(table.scenes)
        running:
          - name: Enemy set-up
            text: >-
              First, mark E01 to E$(pad(on_table)) on your map, in their zone. Show each when it is seen or fires.
              $(slots.him) is with E01; if it is wiped out, he is dead and his die is lost.
          - {name: Enemy plan, text: "$(plan.conduct) This plan overrides the set-up and $(slots.him)'s habits."}
          - name: Contacts
            text: >-
              When the players first come within 12 inches of the Contact mark, draw a card and put that team on it, unseen, whatever its range.
              $('On the turn after they first fire, draw a second, and put it in cover at its range from them.' if contacts == 2 else '')
          - name: The odds
            text: >-
              With reserve and contacts, the enemy has about $(odds)% of the players' strength, counting each figure by how well it rallies.
        clock:
          - for: turn in range(1, plan.turns)
            at: Turn $(turn)
            what: >-
              $(join([plan.event if turn == plan.event_turn else '', twist if turn == twist_turn else '',
              f'The reserve, {reserve}, comes on at way in A, or at B if the players are within 12 inches of A.' if turn == reserve_turn else '',
              plan.ends if turn == plan.turns else ''], ' '))
        # After play, tick one on the PDF, or add `ticked: true` to it here.
        endings: $(table.endings)
        area: The ground at $(slots.village)
        # The players' copy leaves out all that is hidden.
        map: $(table.map)
        orders: $(plan.orders)
        known:
          - {name: Set-up, text: "$(plan.start) You move first."}
          - {name: $(plan.rule_name), text: $(plan.rule)}
          - {name: $(weather.name), text: $(weather.text)}
          - {name: $(obstacle.name), text: "$(obstacle.text) This applies within 3 inches of its mark."}
          - {when: country.note, name: The ground, text: $(country.note)}
          - when: meeting.sequel.known or relieved
            name: Since last time
            text: $(meeting.sequel.known) $('Your old platoon has been taken out of the line.' if relieved else '')
          - {name: Victory, text: $(table.victory)}
        score: $(table.score)

      platoon:
        make: squad
        title: $(title)
        audience: players
        unit: $(front.allies)
        name: $(title)
        commander: $(major)
        from: $(platoon)
      roster: {make: record-sheet, title: Platoon roster, audience: players, force: platoon}
      enemy:
        make: squad
        title: The $(slots.them)
        unit: $(front.axis)
        commander: $(foe)
        from: $(enemy)
      contacts: {make: deck, title: Contacts, count: 6, types: [rifle, gun, scout, assault]}
      markers: {make: counters}
    evening:
      afresh: $(true if relieved else none)
      remember: {village: $(slots.village)}

rules:
  _strength:
    about: A team's figures, each counted once for every face of its marker die that takes a marker off
    inputs: {team: any}
    steps:
      it: overlay(record(figures=values.contact_figures, quality='regular', lost=0), team)
      faces: count([face for face in totals(tables.marker_die) if tables.marker_die[face][lower(it.quality)] < 0])
      strength: max(0, it.figures - it.lost) * faces

records:
  _force:
    about: A roster with a team of each of these types, and the strength of each
    inputs: {unit: any, types: any}
    steps:
      _rolled:
        for: type in types
        steps:
          _team: {use: team, with: {unit: unit, _given: record(type=type)}}
          _nth: count(find_all(take(types, number), type))
          row: >-
            record(name=_team.name if _nth == 1 else f'{_team.name} {_nth}', type=type, quality=lower(_team.quality),
            figures=_team.figures, leader=_team.leader)
      teams: _rolled.row
      strengths: "[rules._strength(team=team) for team in teams]"
