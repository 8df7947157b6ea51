aids:
  reference-sheet:
    title: Quick reference
    about: The whole game on one sheet, with the rules on the front and the odds on the back.
    audience: players
    steps:
      _example: {use: hits, with: {ours: "[22, 17, 12]", theirs: "[19, 15]"}}
    parts:
      - title: Fights, tests and Esprit
        pages: 2
        blocks:
          - side_by_side:
              - - {heading: One against one, include: opposed}
                - {heading: Groups, include: groups}
                - style: note
                  text: >-
                    Totals of $(join(_example.ours, ', ', ' and ')) meet $(join(_example.theirs, ', ', ' and ')).
                    $(capital(join([f'the {hit.by} hits the {hit.target}' for hit in _example.hits], ', ', ' and '))).
                    The $(min(_example.ours)) beat nobody, but his side won, so he is safe.
                - {heading: A firefight by rounds, include: rounds}
              - - {heading: Esprit de Corps, include: esprit}
                - {heading: Tactical tests, include: test}
                - {heading: Stamina, include: stamina}
          - {heading: Chance to pass an Esprit check, include: esprit-odds}
          - {heading: "Weapon damage[^weapons]", include: weapons-across}
          - {heading: "A new character, from the profile on his card", include: ratings}
          - style: note
            text: >-
              Healing, regaining Esprit, advancement, range, cover and movement have no rules. The referee decides.
          - group:
              - side_by_side:
                  - - heading: One against one, by skill difference
                      roster: edge in reverse(range(-6, 6))
                      shade: edge == 0
                      columns:
                        Yours − his: {text: $(signed(edge)), style: strong, align: centre}
                        You hit: {chance: "chance(rules.duel(skill=max(edge, 0), enemy_skill=max(-edge, 0)), outcome == 'win')"}
                        Tie:
                          text: $(chance(rules.duel(skill=max(edge, 0), enemy_skill=max(-edge, 0)), outcome == 'tie'))
                          align: centre
                        You are hit:
                          text: $(chance(rules.duel(skill=max(edge, 0), enemy_skill=max(-edge, 0)), outcome == 'lose'))
                          align: centre
                  - - heading: One against several, chance to win[^who-hits]
                      roster: edge in reverse(range(-6, 6))
                      shade: edge == 0
                      columns:
                        Yours − theirs: {text: $(signed(edge)), style: strong, align: centre}
                        v $(foes):
                          for: foes in range(2, 5)
                          text: >-
                            $(chance(rules.group(size=1, skill=max(edge, 0), enemies=foes, enemy_skill=max(-edge, 0)),
                            outcome == 'win'))
                            $(quiet(decimal(average(rules.outnumbered(skill=max(edge, 0), enemies=foes,
                            enemy_skill=max(-edge, 0)), hits))))
                          align: centre
                    - {text: The grey figure is the hits you take in an average round., style: note}
          - heading: Chance to win a Tactical test
            let:
              levels: >-
                [record(name=row.key + mark('difficulties'), needed=rules.difficulty(level=row.key),
                fatigue=row.fatigue) for row in rows(tables.difficulties)]
                + [record(name='The article’s mountain trail', needed=values.trail_difficulty, fatigue='')]
            roster: level in levels
            columns:
              Task: $(level.name)
              $(rules.test_words().number_word): {text: $(level.needed), style: strong, align: centre}
              Fatigue[^difficulties]: {text: $(level.fatigue), align: centre}
              Tactical $(score):
                for: score in range(rules.skill_range().low, rules.skill_range().high)
                head: $('Tactical ' if number == 1 else '')$(score)
                text: $(chance(rules.tactical(tactical=score, difficulty=level.needed), outcome == 'win'))
                align: right
          - notes: Notes

  reference-cards:
    title: Rule cards
    about: The rules and their odds as nine cards to hand round the table.
    audience: players
    inputs:
      sets: {range: 1-20, default: 1, about: How many of each card}
    parts:
      - &card
        layout: card
        for: copy in range(1, sets)
        kicker: The Corps
        label: ""
        title: A firefight
        blocks:
          - include: opposed
          - {heading: Rounds, include: rounds}
      - <<: *card
        title: Groups
        blocks:
          - include: groups
          - {heading: Stamina, include: stamina}
      - <<: *card
        title: One against one
        blocks:
          - roster: edge in reverse(range(-5, 5))
            shade: edge == 0
            columns:
              Your edge: {text: $(signed(edge)), style: strong, align: centre}
              Result:
                for: wanted in ['win', 'tie', 'lose']
                head: $(wanted)
                text: $(chance(rules.duel(skill=max(edge, 0), enemy_skill=max(-edge, 0)), outcome == wanted))
                align: centre
      - <<: *card
        title: Against several
        foot: Your chance to win the round.
        blocks:
          - roster: edge in reverse(range(-4, 6))
            shade: edge == 0
            columns:
              Your edge: {text: $(signed(edge)), style: strong, align: centre}
              v $(foes):
                for: foes in range(2, 4)
                text: >-
                  $(chance(rules.group(size=1, skill=max(edge, 0), enemies=foes, enemy_skill=max(-edge, 0)),
                  outcome == 'win'))
                align: centre
      - <<: *card
        title: Esprit de Corps
        blocks:
          - include: esprit
      - <<: *card
        title: Esprit checks
        blocks:
          - roster: score in reverse(totals(values.check_dice))
            columns:
              Esprit: {text: $(score), style: strong, align: centre}
              Passes: {chance: chance(rules.esprit(esprit=score))}
      - <<: *card
        title: Tactical tests
        blocks:
          - include: test
          - roster: score in range(rules.skill_range().low, rules.skill_range().high)
            columns:
              Tac.: {text: $(score), style: strong, align: centre}
              v $(needed)[^difficulties]:
                for: needed in [rules.difficulty(level=level) for level in keys(tables.difficulties)]
                text: $(chance(rules.tactical(tactical=score, difficulty=needed), outcome == 'win'))
                align: centre
      - <<: *card
        title: Weapons
        blocks:
          - roster: weapon in rows(tables.weapons)
            columns:
              Weapon: $(weapon.key)
              Damage[^weapons]: {text: $(weapon.result), style: strong, align: right}
      - <<: *card
        title: A new character
        blocks:
          - include: ratings

blocks:
  esprit-odds:
    - roster: row in [1]
      columns:
        Esprit: {text: Passes, style: strong}
        $(score):
          for: score in reverse(range(min(totals(values.check_dice)) - 1, max(totals(values.check_dice))))
          text: $(chance(rules.esprit(esprit=score)))
          align: centre

  weapons-across:
    - fields:
        Damage $(amount):
          for: amount in unique(rows(tables.weapons).result)
          text: $(join([row.key for row in rows(tables.weapons) if row.result == amount], ', '))
