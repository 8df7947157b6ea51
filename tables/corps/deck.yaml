aids:
  deck:
    title: Enemies and obstacles
    about: Cards of enemies to fight and obstacles to pass with a Tactical test, each with its odds.
    inputs:
      count: {range: 1-1000, default: 18, about: How many cards}
      kind: {choices: [mixed, enemies, obstacles], default: mixed, about: Mixed makes every third card an obstacle}
      units: {keys_of: units, many: true, about: Only these enemies; by default any}
    inputs_from: {_lists: [team], record-sheet: [from]}
    items: cards
    steps:
      # Every third card's enemies are the theatre's own, while those last.
      _encounters: "[row for row in rules._theatre_rows(theatre=options.theatre, name='encounters') if not units or row.unit in units]"
      # A `where` would change what stored packs draw, so a theatre has steps of its own.
      cards:
        times: count
        steps:
          _is_obstacle: kind == 'obstacles' or (kind == 'mixed' and number % 3 == 0)
          _in_way: {when: _is_obstacle and options.theatre, use: _obstacle, with: {nth: number}}
          obstacle: {when: _is_obstacle and not options.theatre, draw: obstacles, else: _in_way.row if _in_way else none}
          difficulty: {when: obstacle, value: rules.difficulty(level=obstacle.level)}
          fatigue: {when: obstacle, value: "tables.difficulties[obstacle.level].fatigue"}
          _met:
            when: not obstacle and number % 3 == 1 and number <= 3 * count(_encounters)
            draw: theatre-encounters
            where: it.doing in _encounters.doing
          situation:
            when: not obstacle and not _met
            draw: encounters
            where: (not units or it.unit in units) and rules._theatre_allows(theatre=options.theatre, name='encounters', words=it.doing)
            else: _met
          enemy: {when: situation, use: unit, with: {unit: situation.unit, size: situation.size}}
          _found:
            when: situation and options.theatre
            draw: finds
            where: rules._theatre_allows(theatre=options.theatre, name='finds', words=it)
          find: {when: situation and not options.theatre, draw: finds, else: _found}
      _sides:
        for: card in cards
        steps:
          _men:
            for: man in with_cast(card.enemy.figures if card.enemy else [], 'stamina_lost', 'dead')
            use: _in-play
            with: {man: man, blade: card.enemy.blade}
    next: {cast: "[record(man, man._for_cast) for man in flatten(_sides._men).figure]"}
    parts:
      - layout: card
        for: card in cards
        let:
          everyone: _sides[number]._men.figure
          foes: present(everyone)
          look: >-
            find_or_other(tables.unit_looks, card.situation.unit) if card.enemy
            else record(rules._obstacle_look(name=card.obstacle.name), band='tint')
        kicker: >-
          $(f'Enemy · {card.situation.state}' if card.enemy
          else f'Obstacle · {card.obstacle.level}' if card.difficulty == rules.difficulty(level=card.obstacle.level)
          else 'Obstacle')
        title: $(card.obstacle.name if card.obstacle else card.enemy.name)
        icon: $(look.icon)
        band: $(look.band)
        foot: >-
          $(rules._test_words().brief if card.obstacle else
          'Round ' + join(repeat(box(), count(keys(tables.rounds))), ' ') + ' then fire, or melee: ' +
          lower(join(unique(foes._melee_shown))))
        blocks:
          - {when: card.enemy, include: enemy-card}
          - {when: card.obstacle, include: obstacle-card}

blocks:
  enemy-card:
    - when: foes
      blocks:
        - figures:
            Enemies[^units]: {text: $(count(foes)), icon: account-group}
            Team wins a round[^who-hits]:
              when: present(roster)
              icon: scale-balance
              text: $(chance(rules.mixed_group(skills=present(roster).combat, enemy_skills=foes.combat), outcome == 'win'))
            Top Combat: {when: not present(roster), text: $(max(foes.combat)), icon: crosshairs}
        - text: $(card.situation.doing)[^encounters]
          style: lead
        - roster: man in foes
          columns:
            Com[^grades]: {text: $(man.combat), style: strong, align: centre}
            HtH: {text: $(man.hand_to_hand), style: strong, align: centre}
            Arms, damage[^weapons]: $(man._shown)
            Stamina[^out]:
              text: "**$(max(values.out_at, man.stamina - man.stamina_lost))** $(line(9))"
              align: right
        - fields:
            Leader$(mark(tables.units[card.situation.unit].names)): {text: "**$(foes[1].name)**, top row", icon: account-star}
            Search[^finds]: {text: $(card.find), icon: magnify}
    - fields:
        Dead: {text: "$(join([man.name for man in everyone if man.dead]))", icon: grave-stone}

  obstacle-card:
    - let: {needed: card.difficulty}
      blocks:
        - figures:
            $(rules._test_words().number_word)[^difficulties]: {text: $(needed), icon: compass}
            Fatigue if lost[^difficulties]: {text: $(card.fatigue), icon: heart-pulse}
        - text: $(card.obstacle.about)[^obstacles]
          style: lead
        - fields:
            Win: {text: $(card.obstacle.win), icon: check-bold}
            Lose: {text: $(card.obstacle.lose), icon: close-thick}
            Tie[^tied-test]: {when: options.tactical_test == 'opposed', text: No success and no harm., icon: equal}
        - let:
            low: rules._skill_range().low
            half: ceil((rules._skill_range().high - low + 1) / 2)
          roster: row in range(0, half - 1)
          columns:
            Left: {head: Tactical, text: $(low + row), style: strong, align: centre}
            Left wins:
              head: Wins$(mark('opposed-tests' if options.tactical_test == 'opposed' else 'tactical-test'))
              text: $(chance(rules.tactical(tactical=low + row, difficulty=needed), outcome == 'win'))
            Right: {head: Tactical, text: $(low + half + row), style: strong, align: centre}
            Right wins:
              head: Wins
              text: $(chance(rules.tactical(tactical=low + half + row, difficulty=needed), outcome == 'win'))
