blocks:
  esprit-odds:
    - roster: row in [1]
      columns:
        Esprit: {text: Passes, style: strong}
        $(score):
          for: score in reverse(range(min(totals(values.check_dice)) - 1, max(totals(values.check_dice))))
          text: $(chance(rules.esprit(esprit=score)))
          align: centre

  group-example:
    - style: note
      text: >-
        Totals of $(join(_example.ours, ', ', ' and ')) meet $(join(_example.theirs, ', ', ' and ')).
        $(capital(join([f'the {hit.by} hits the {hit.target}' for hit in _example.hits], ', ', ' and '))).
        The $(min(_example.ours)) beat nobody, but his side won, so he is safe.

  weapon-damage:
    - roster: amount in unique(rows(tables.weapons).result)
      columns:
        Weapon: $(join([row.key for row in rows(tables.weapons) if row.result == amount], ', '))
        Damage[^weapons]: {text: $(amount), style: strong, align: centre}

  edge-key:
    - text: Your **edge** is your skill less the enemy's. Chances are for one round, before any Esprit check.

  duel-odds:
    - heading: One against one
      icon: crosshairs
      roster: edge in reverse(range(-6, 6))
      shade: edge == 0
      columns:
        Edge: &edge {text: $(signed(edge)), style: strong, align: centre}
        You hit:
          chance: chance(rules.duel(skill=max(edge, 0), enemy_skill=max(-edge, 0)), outcome == 'win')
        Result:
          for: wanted in ['tie', 'lose']
          head: $('Tie' if wanted == 'tie' else 'You are hit')
          text: &duel >-
            $(chance(rules.duel(skill=max(edge, 0), enemy_skill=max(-edge, 0)), outcome == wanted))
          align: centre

  outnumbered-odds:
    - heading: Your chance to win, alone against several
      icon: account-multiple-plus
      roster: edge in reverse(range(-6, 6))
      shade: edge == 0
      columns:
        Edge: *edge
        $(foes) foes: &several
          for: foes in range(2, 6)
          text: >-
            $(chance(rules.group(size=1, skill=max(edge, 0), enemies=foes, enemy_skill=max(-edge, 0)),
            outcome == 'win'))
          align: centre

  team-odds:
    - heading: Chance that a team of $(values.usual_team) wins
      icon: account-group
      roster: edge in [4, 2, 0, -2]
      shade: edge == 0
      columns:
        Edge: *edge
        $(foes) foes:
          for: foes in [2, 4, 6, 8, 10]
          text: >-
            $(chance(rules.group(size=values.usual_team, skill=max(edge, 0), enemies=foes,
            enemy_skill=max(-edge, 0)), outcome == 'win'))
          align: centre

  tactical-odds:
    - heading: Chance to win a Tactical test
      icon: compass
      let:
        levels: >-
          [record(name=row.key + mark('difficulties'), needed=rules.difficulty(level=row.key),
          fatigue=row.fatigue) for row in rows(tables.difficulties)]
          + [record(name='Jungle mountain trail', needed=values.trail_difficulty, fatigue='')]
      roster: level in levels
      columns:
        Task: $(level.name)
        $(rules._test_words().number_word): {text: $(level.needed), style: strong, align: centre}
        Fatigue[^difficulties]: {text: $(level.fatigue), align: centre}
        Tactical $(score):
          for: score in range(rules._skill_range().low, rules._skill_range().high)
          head: $('Tactical ' if number == 1 else '')$(score)
          text: $(chance(rules.tactical(tactical=score, difficulty=level.needed), outcome == 'win'))
          align: right

aids:
  reference-sheet:
    title: Quick reference
    about: The whole game on one sheet, with the rules on the front and the odds on the back.
    audience: players
    steps: &example
      _example: {use: hits, with: {ours: "[22, 17, 12]", theirs: "[19, 15]"}}
    parts:
      - title: Fights, tests and Esprit
        icon: knife-military
        pages: 1
        blocks:
          - side_by_side:
              - - {heading: One against one, icon: crosshairs, include: opposed}
                - {heading: Groups, icon: account-group, include: groups}
                - include: group-example
                - {heading: A firefight by rounds, icon: timer-sand, include: rounds}
                - {heading: Tactical tests, icon: compass, include: test}
              - - {heading: Esprit de Corps, icon: shield-star, include: esprit}
                - heading: Stamina and damage
                  icon: heart-pulse
                  include: stamina
                - include: weapon-damage
          - {heading: Chance to pass an Esprit check, icon: shield-star, include: esprit-odds}
          - {heading: "A new character, from the profile on his card", icon: dice-multiple, include: ratings}
          - style: note
            text: Healing, regaining Esprit, advancement, range, cover and movement have no rules. The referee decides.
          - notes: Notes

      - title: The odds
        icon: scale-balance
        pages: 1
        blocks:
          - include: edge-key
          - side_by_side:
              - - include: duel-odds
              - - include: outnumbered-odds
          - side_by_side:
              - - include: team-odds
              - - heading: Average hits you take, alone[^who-hits]
                  icon: heart-pulse
                  roster: edge in [4, 2, 0, -2]
                  shade: edge == 0
                  columns:
                    Edge: *edge
                    $(foes) foes:
                      <<: *several
                      text: >-
                        $(decimal(average(rules.outnumbered(skill=max(edge, 0), enemies=foes,
                        enemy_skill=max(-edge, 0)), hits)))
          - include: tactical-odds
          - notes: Notes

  reference-cards:
    title: Rule cards
    about: The rules and their odds as nine cards to hand round the table.
    audience: players
    inputs:
      sets: {range: 1-20, default: 1, about: How many of each card}
    steps: *example
    # Cards of rules have a split band, and cards of odds a dotted one.
    parts:
      - &card
        layout: card
        for: copy in range(1, sets)
        kicker: The Corps
        label: ""
        title: A firefight
        icon: crosshairs
        band: split
        blocks:
          - include: opposed
          - {heading: Rounds, include: rounds}
          - {heading: Stamina, include: stamina}
      - <<: *card
        title: Groups
        icon: account-group
        blocks:
          - include: groups
          - {heading: Example, include: group-example}
          - notes: Our totals
      - <<: *card
        title: One against one
        icon: scale-balance
        band: dotted
        foot: Edge is your skill less the enemy's.
        blocks:
          - roster: edge in reverse(range(-5, 5))
            shade: edge == 0
            columns:
              Edge: *edge
              Result:
                for: wanted in ['win', 'tie', 'lose']
                head: $(wanted)
                text: *duel
                align: centre
      - <<: *card
        title: Against several
        icon: account-multiple-plus
        band: dotted
        foot: Your chance to win a round, alone.
        blocks:
          - roster: edge in reverse(range(-4, 6))
            shade: edge == 0
            columns:
              Edge: *edge
              $(foes) foes: {<<: *several, for: "foes in range(2, 5)"}
      - <<: *card
        title: Esprit de Corps
        icon: shield-star
        blocks:
          - include: esprit
          - notes: Esprit left
      - <<: *card
        title: Esprit checks
        icon: shield-star-outline
        band: dotted
        blocks:
          - roster: score in reverse(totals(values.check_dice))
            columns:
              Esprit: {text: $(score), style: strong, align: centre}
              Passes: {chance: chance(rules.esprit(esprit=score))}
      - <<: *card
        title: Tactical tests
        icon: compass
        blocks:
          - include: test
          - roster: score in range(rules._skill_range().low, rules._skill_range().high)
            columns:
              Tac.: {text: $(score), style: strong, align: centre}
              v $(needed)[^difficulties]:
                for: needed in [rules.difficulty(level=level) for level in keys(tables.difficulties)]
                text: $(chance(rules.tactical(tactical=score, difficulty=needed), outcome == 'win'))
                align: centre
      - <<: *card
        title: Weapons
        icon: pistol
        blocks:
          - roster: weapon in rows(tables.weapons)
            columns:
              Weapon: $(weapon.key)
              Damage[^weapons]: {text: $(weapon.result), style: strong, align: right}
      - <<: *card
        title: A new character
        icon: dice-multiple
        blocks:
          - include: ratings
