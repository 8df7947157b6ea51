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
                  boxes: count([n for n in range(1, cuf) if rules.wound_box(cuf=cuf, wounds=n) != 'dotted'])
                  style: $(rules.wound_box(cuf=cuf, wounds=box))
              Recover, each try: {chance: chance(rules.shock(cuf=cuf))}
              Improve on a full tally: {chance: chance(rules.improve(cuf=cuf))}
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
      sets: {range: 1-20, default: 1, about: How many of each card}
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
          - {when: options.initiative != 'plus-d6', notes: Our order}
      - <<: *card
        title: Shock
        blocks:
          - include: shock
          - include: wound-penalty
      - <<: *card
        title: Your chances
        blocks:
          - roster: cuf in reverse(range(values.lowest, values.ceiling))
            columns:
              CUF: {text: $(cuf), style: strong, align: centre}
              Shake off shock: {text: $(chance(rules.shock(cuf=cuf))), align: centre}
              Improve: {text: $(chance(rules.improve(cuf=cuf))), align: centre}
      - <<: *card
        title: Getting better
        blocks:
          - include: getting-better
          - track:
              boxes: options.firefights
              style: $('heavy' if box == options.firefights else 'plain')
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
        title: Wound tally
        blocks:
          - entries: {Name: ""}
            across: 1
          - entries: {CUF: "", Agility: ""}
          - heading: Wounds this fight
            track: {boxes: values.ceiling, caption: $(box)}
          - track: {label: Shocked now, boxes: 1, style: round}
          - text: Shocked when wounds reach your $(rules.shock_rating()), and again by each one after.
