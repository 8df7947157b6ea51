aids:
  reference-sheet:
    title: Quick reference
    about: The whole rule on one side, with this pack's options and the chances at each CUF.
    audience: players
    parts:
      - title: Coolness Under Fire
        pages: 1
        blocks:
          - side_by_side:
              - - {heading: Order of action, include: order}
                - include: upsets
                - {heading: Getting better, include: getting-better}
              - - {heading: Shock, include: shock}
                - include: wound-penalty
                - {heading: "Starting CUF: temperament and experience", include: rolling-cuf}
          - heading: At each CUF
            roster: cuf in reverse(range(values.lowest, values.ceiling))
            columns:
              CUF: {text: $(cuf), style: strong, align: centre}
              Grade[^grade-names]: $(rules.grade(cuf=cuf))
              Wounds to shock:
                when: options.wound_penalty != 'per-damage' or options.penalty_affects == 'order'
                track:
                  boxes: count([n for n in range(1, cuf) if rules._wound_box(cuf=cuf, wounds=n) != 'dotted'])
                  style: $(rules._wound_box(cuf=cuf, wounds=box))
              Recover, each try: {chance: chance(rules.shock(cuf=cuf))}
              Improve on a full tally: {when: options.improvement == 'roll', chance: chance(rules.improve(cuf=cuf))}
          - heading: NPC grades
            roster: grade in rows(tables.grades)
            columns:
              CUF: {text: $(grade.cuf), style: strong, align: centre}
              Grade: {text: $(grade.key), style: strong}
              Who: $(grade.about)
          - notes: Notes

  reference-cards:
    title: Rule cards
    about: The rule as cards to hand round the table.
    audience: players
    inputs:
      sets: {range: 1-20, default: 1, about: How many of each rule card}
      tallies: {range: 0-40, default: 4, about: How many cards for players to tally wounds on}
    parts:
      - &card
        layout: card
        for: copy in range(1, sets)
        kicker: Coolness Under Fire
        label: ""
        title: Order of action
        blocks:
          - include: order
          - include: upsets
          - notes: Our order
      - <<: *card
        title: Shock
        blocks:
          - include: shock
          - include: wound-penalty
          - when: options.wound_penalty == 'none'
            style: callout
            let: {cuf: values.ceiling // 2}
            text: >-
              With CUF $(cuf), your $(ordinal(cuf)) wound shocks you. Each round you need $(cuf) or less, a
              chance of $(chance(rules.shock(cuf=cuf))). The $(ordinal(cuf + 1)) shocks you again.
      - <<: *card
        title: Your chances
        blocks:
          - roster: cuf in reverse(range(values.lowest, values.ceiling))
            columns:
              CUF: {text: $(cuf), style: strong, align: centre}
              Shake off shock: {text: $(chance(rules.shock(cuf=cuf))), align: centre}
              Improve: {when: options.improvement == 'roll', text: $(chance(rules.improve(cuf=cuf))), align: centre}
      - <<: *card
        title: Getting better
        blocks:
          - include: getting-better
          - track:
              boxes: options.firefights
              style: $('heavy' if box == options.firefights else 'plain')
          - notes: Fights
      - <<: *card
        title: Starting CUF
        blocks:
          - text: CUF is temperament and experience. It says when you act, and how much you can take.
          - include: rolling-cuf
          - roster: grade in rows(tables.grades)
            columns:
              NPC grade: $(grade.key)
              CUF: {text: $(grade.cuf), style: strong, align: right}
      - <<: *card
        for: copy in range(1, tallies)
        title: Wound tally
        blocks:
          - entries: [Name]
            across: 1
          - entries: [CUF, Agility]
          - heading: Wounds this fight
            track: {boxes: values.ceiling, caption: $(box)}
          - track: {label: Shocked now, boxes: 1, style: round}
          - text: Shocked when wounds reach your $(rules._shock_rating()), and again by each one after.
          - notes: Notes
