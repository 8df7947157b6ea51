aids:
  deck:
    title: Enemies and obstacles
    about: Cards of enemies to fight and obstacles to pass with a Tactical test, each with its odds.
    inputs:
      count: {range: 1-1000, default: 18, about: How many cards}
      kind: {choices: [mixed, enemies, obstacles], default: mixed, about: Mixed makes every third card an obstacle}
      units: {keys_of: units, many: true, about: Only these enemies; by default any}
      team: {aid: record-sheet, about: "The players' record sheets, for their own odds against each enemy"}
    items: cards
    steps:
      _skills: (team.team.combat if team else []) or repeat(values.usual_skill, values.usual_team)
      cards:
        times: count
        steps:
          obstacle: {when: "kind == 'obstacles' or (kind == 'mixed' and number % 3 == 0)", draw: obstacles}
          situation: {when: not obstacle, draw: encounters, where: not units or it.unit in units}
          enemy: {when: situation, use: unit, with: {unit: situation.unit, size: situation.size}}
          find: {when: situation, draw: finds}
    parts:
      - layout: card
        for: card in cards
        kicker: >-
          $(f'Obstacle · {card.obstacle.level}' if card.obstacle else f'Enemy · {card.situation.state}')
        title: $(card.obstacle.name if card.obstacle else card.enemy.name)
        foot: >-
          $(rules.test_words().brief if card.obstacle else
          'Round ' + join(repeat(box(), count(keys(tables.rounds))), ' ') + ' then hand to hand, or shoot on')
        blocks:
          - {when: card.enemy, include: enemy-card}
          - {when: card.obstacle, include: obstacle-card}

blocks:
  enemy-card:
    - let: {foes: card.enemy.figures}
      blocks:
        - text: $(card.situation.doing)[^encounters]
        - roster: man in foes
          columns:
            Com[^grades]: {text: $(man.combat), style: strong, align: centre}
            HtH: {text: $(man.hand_to_hand), style: strong, align: centre}
            Damage[^weapons]: "**$(man.damage)** $(man.weapon)"
            Stamina: {text: "**$(man.stamina)** $(line(9))", align: right}
        - fields:
            Leader: $(foes[1].name), top row
            Melee: $(card.enemy.blade.name), **$(card.enemy.blade.damage)** damage
            Search[^finds]: $(card.find)
            Odds: >-
              $('The team wins' if team and team.team else f'{values.usual_team} with Combat {values.usual_skill} win')
              **$(chance(rules.mixed_group(skills=_skills, enemy_skills=foes.combat), outcome == 'win'))** of rounds

  obstacle-card:
    - let: {needed: rules.difficulty(level=card.obstacle.level)}
      blocks:
        - figures:
            $(rules.test_words().number_word)[^difficulties]: $(needed)
            Fatigue if lost[^difficulties]: $(tables.difficulties[card.obstacle.level].fatigue)
        - text: $(card.obstacle.about)[^obstacles]
        - fields:
            Win: $(card.obstacle.win)
            Lose: $(card.obstacle.lose)
            Tie[^tied-test]: {when: options.tactical_test == 'opposed', text: Nothing gained or lost.}
        - let:
            low: rules.skill_range().low
            half: ceil((rules.skill_range().high - low + 1) / 2)
          roster: row in range(0, half - 1)
          columns:
            Left: {head: Tactical, text: $(low + row), style: strong, align: centre}
            Left wins:
              head: Wins
              text: $(chance(rules.tactical(tactical=low + row, difficulty=needed), outcome == 'win'))
            Right: {head: Tactical, text: $(low + half + row), style: strong, align: centre}
            Right wins:
              head: Wins
              text: $(chance(rules.tactical(tactical=low + half + row, difficulty=needed), outcome == 'win'))
