aids:
  reference-sheet:
    title: Quick reference
    about: The whole rule on one side, with this pack's options and the chances at each CUF.
    audience: players
    parts:
      - title: Coolness Under Fire
        icon: snowflake
        pages: 1
        reusable: true
        blocks:
          - side_by_side:
              - - {heading: Order of action, icon: sort-numeric-descending, include: order}
                - include: upsets
                - {heading: Getting better, icon: medal, include: getting-better}
              - - {heading: Shock, icon: heart-pulse, include: shock}
                - include: wound-penalty
                - {heading: "Starting CUF: temperament and experience", icon: dice-d10, include: rolling-cuf}
          - include: at-each-cuf
          - include: npc-grades
          - notes: Notes

blocks:
  at-each-cuf:
    - heading: At each CUF
      icon: percent
      roster: cuf in reverse(range(values.lowest, values.ceiling))
      columns:
        CUF: {text: $(cuf), style: strong, align: centre}
        Grade[^grade-names]: $(rules.grade(cuf=cuf))
        Wounds to shock:
          when: not rules._shock_unforeseen()
          track:
            boxes: count([n for n in range(1, cuf) if rules._wound_box(cuf=cuf, wounds=n) != 'dotted'])
            style: $(rules._wound_box(cuf=cuf, wounds=box))
        Recover, each try[^shock-pass]: {chance: chance(rules.shock(cuf=cuf))}
        Improve on a full tally: {when: options.improvement == 'roll', chance: chance(rules.improve(cuf=cuf))}
        Usual firefights to improve:
          when: options.improvement == 'roll'
          text: >-
            $(forecast(rules.firefights_to_improve(cuf=cuf), firefights).usual
            if chance(rules.firefights_to_improve(cuf=cuf), improved) >= 1 / 2 else '–')
          align: centre

  npc-grades:
    - heading: NPC grades
      icon: chevron-triple-up
      roster: grade in rows(tables.grades)
      columns:
        CUF: {text: $(grade.cuf), style: strong, align: centre}
        Grade: {text: $(grade.key), style: strong}
        Who: $(grade.about)
