# An evening of FIMP: a platoon against a named commander and his cells. The writing is in the files beside this one, and
# its `{slots}` are the fields of the step `slots`. ../../scenarios.yaml makes the map, the score and the endings.
values:
  cell_figures: 5  # on a usual card
  success_figures: 3  # what one success of the command dice is worth, in figures that always succeed
  two_cards_from: 6  # the enemy's strength, in usual cells
  relieved_below: 60  # per cent of its full strength, at which a platoon is taken out of the line

evening:
  inputs:
    theatre: {keys_of: theatres, about: Where and when the fighting is}
  carries: [platoon]

  steps:
    front: tables.theatres[theatre]
    country: tables.countries[theatre]
    meeting: {use: _meeting, with: {last: last}}

    # The players keep last week's platoon while enough of it is left. A fresh one is a squad short.
    _ours: {use: _plan, with: {force: "tables.units[front.regulars]", size: 2, attach: "[]"}}
    _fresh: {use: _force, with: {unit: front.regulars, elements: _ours.elements}}
    _kept: flatten(find_all(last_aids, 'platoon', 'taken_as').roster)
    _left: sum([rules._strength(row=row) for row in _kept])
    relieved: _kept and 100 * _left < values.relieved_below * sum(_fresh.strengths)
    strength: _left if _kept and not relieved else sum(_fresh.strengths)
    platoon: flatten(_fresh.rows)

    # The enemy takes cells until it is as near as may be to the scenario's odds. Its cards count too, and a
    # small enemy has only one.
    _plan: {draw: scenarios, where: theatre not in it.not_in and not (country.no_river and it.rivers)}
    _kinds: "[tables.units[front.irregulars].head] + take(flatten(repeat(_plan.cells, 3)), 6)"
    _pool: {use: _force, with: {unit: front.irregulars, elements: _kinds}}
    _card: rules._strength(row=record(figures=values.cell_figures, quality='Untrained', role='Cell leader'))
    _wanted: strength * (_plan.odds + meeting.sequel.odds) / 100
    cards: 2 if _wanted >= values.two_cards_from * _card else 1
    _totals: "[cards * _card + sum(take(_pool.strengths, n)) for n in range(1, count(_kinds))]"
    _size: first(sort(range(2, count(_totals)), [abs(total - _wanted) for total in drop(_totals, 1)]))
    odds: round(20 * _totals[_size] / strength) * 5
    _enemy: flatten(take(_pool.rows, _size))
    foe: meeting.back.name if meeting.back else first(_enemy).leader
    enemy: "[record(first(_enemy), leader=foe)] + drop(_enemy, 1)"
    manner: {when: not meeting.back, draw: opponents, else: meeting.back.manner}

    _village: {draw: villages, where: it.theatre == theatre}
    compass: {draw: scenario-compass}
    slots: >-
      record(country.words, compass, village=_village.name, foe=foe, him=join(take(words(foe), country.short_name), ' '))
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
      with: {plan: plan, country: country, site: "fill(_site, slots)", obstacle: obstacle, slots: slots, marks: "[]"}
    first_card: plan.reserve + (1 if last and last.opponent.fate == 'dead' else 0)

  pack:
    title: $(plan.title)
    about: >-
      $(front.name). One evening for one or two $(slots.us) players; the referee runs the $(slots.them). The scenario, its
      people and its places are playaid's own invention.
    options: {theatre: $(theatre)}

    # Change any word. For the rules, add `rules: {make: reference-sheet}`, `cards: {make: reference-cards}` or
    # `screen: {make: screen}`.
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
            text: First, mark each unit on your map, in their zone. Show it when it is seen or fires.
          - {name: Enemy plan, text: "$(plan.conduct) This plan overrides the set-up and $(slots.him)'s habits."}
          - name: Cards
            text: >-
              A new cell comes under $(slots.him). If its card names an edge, it comes by the way in that is nearer to that edge.
              With the cards on the clock, the enemy has about $(odds)% of the players' strength, counting figures by their quality and leaders by their dice.
          - name: Agreed
            text: >-
              With no rule of your own, a failed morale check pins a unit, or suppresses a pinned one. Irregulars need no test to
              activate.
        clock:
          - for: turn in range(1, plan.turns)
            at: Turn $(turn)
            what: >-
              $(join([plan.event if turn == plan.event_turn else '', twist if turn == twist_turn else '',
              'At the end of the turn, draw a card and place that cell.' if turn in take([first_card, first_card + 2], cards) else '',
              plan.ends if turn == plan.turns else ''], ' '))
        # After play, tick one on the PDF, or add `ticked: true` to it here.
        endings: $(table.endings)
        area: The ground at $(slots.village)
        # The players' copy leaves out all that is hidden.
        map: $(table.map)
        orders: $(plan.orders)
        known:
          - {name: Set-up, text: "$(plan.start) $('The enemy holds' if plan.surprised else 'You hold') the initiative."}
          - {name: $(plan.rule_name), text: $(plan.rule)}
          - {name: $(weather.name), text: $(weather.text)}
          - {name: $(obstacle.name), text: "$(obstacle.text) This applies within 3 inches of its mark."}
          - when: meeting.sequel.known or relieved
            name: Since last time
            text: $(meeting.sequel.known) $('Your old platoon has been taken out of the line.' if relieved else '')
          - {name: Victory, text: $(table.victory)}
        score: $(table.score)

      platoon:
        make: squad
        title: The platoon
        audience: players
        unit: $(front.regulars)
        from: $(platoon)
      enemy:
        make: squad
        title: The $(slots.them)
        unit: $(front.irregulars)
        from: $(enemy)
      cells: {make: deck, title: Cells that join the fight, count: 6, cells: [rifle-cell, rocket-cell, gun-cell, village-cell]}
      turns:
        make: record-sheet
        sides: [platoon, enemy]
        holder: $('enemy' if plan.surprised else 'platoon')
        turns: $(plan.turns)
      markers: {make: counters, sides: [platoon, enemy], overwatch: 10, pinned: 14, suppressed: 10, audience: referee}
    evening:
      afresh: $(true if relieved else none)
      remember: {village: $(slots.village)}

rules:
  _strength:
    about: A row's figures and its leader's dice, each counted by the chance of a success. A leader with no unit is one figure
    inputs: {row: any}
    steps:
      it: overlay(record(figures=0, quality='Trained', role='', lost=0, dead=false), row)
      sides: tables.qualities[it.quality]
      figures: max(0, max(1, it.figures) - it.lost - it.dead)
      dice: rules.allowance() if find(tables.posts, it.role) and not it.dead else 0
      strength: (figures + values.success_figures * dice) * (sides - values.success + 1) / sides

records:
  _force:
    about: For each of these elements, its rows of a roster and its strength. The first commands the others
    inputs: {unit: any, elements: any}
    steps:
      _rolled:
        for: key in elements
        steps:
          _nth: count(find_all(take(elements, number), key))
          _it: {use: element, with: {element: key, _force: unit, _nth: "_nth if _nth > 1 or (count(find_all(elements, key)) > 1 and not tables.units[unit].irregular) else 0"}}
          _teams: {for: team in _it._under_him, use: _row, with: {_given: team}}
          head: _it.head
          teams: "[record(unit=one.unit, under=head.unit, quality=one.quality, figures=one.figures, arms=one.arms) for one in _teams]"
      rows:
        for: one in _rolled
        value: >-
          [record(unit=one.head.unit, under=first(_rolled).head.unit if number > 1 else '', leader=one.head.leader,
          role=one.head.role, quality=one.head.quality, figures=one.head.figures, arms=one.head.arms)] + one.teams
      strengths: "[sum([rules._strength(row=row) for row in part]) for part in rows]"
