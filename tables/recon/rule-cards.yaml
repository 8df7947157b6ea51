aids:
  reference-cards:
    title: Rule cards
    about: The rule as cards to hand round the table, and a card for each player to tally wounds on.
    audience: players
    inputs:
      sets: {range: 1-20, default: 1, about: How many of each rule card}
      tallies: {range: 0-40, about: Blank tally cards; 4 if there is no roster}
    inputs_from: {record-sheet: [from]}
    parts:
      - &card
        layout: card
        for: copy in range(1, sets)
        kicker: Coolness Under Fire
        label: ""
        title: Order of action
        icon: sort-numeric-descending
        band: plain
        blocks: [include: order, include: upsets, notes: Our order]
      - {<<: *card, title: Shock, icon: heart-pulse, blocks: [include: shock-card]}
      - {<<: *card, title: Your chances, icon: percent, blocks: [include: chances-card]}
      - {<<: *card, title: Getting better, icon: medal, reusable: true, blocks: [include: getting-better-card]}
      - {<<: *card, title: Starting CUF, icon: dice-d10, blocks: [include: starting-card]}
      - <<: *card
        for: pc in present(roster) + repeat(none, either(tallies, 0 if roster else 4))
        kicker: $('Wound tally' if pc else 'Coolness Under Fire')
        title: $(pc.name if pc else 'Wound tally')
        icon: $(find_or_other(tables.unit_looks, 'player').icon)
        band: $(find_or_other(tables.unit_looks, 'player').band)
        blocks: [include: tally-card]

# What the rule cards and the tally cards print.
blocks:
  shock-card:
    - include: shock
    - include: wound-penalty
    - when: options.wound_penalty == 'none'
      style: callout
      let: {cuf: values.ceiling // 2}
      text: >-
        With CUF $(cuf), your $(ordinal(cuf)) wound shocks you. Each round you need $(cuf) or less, a
        chance of $(chance(rules.shock(cuf=cuf))). The $(ordinal(cuf + 1)) shocks you again.

  chances-card:
    - roster: cuf in reverse(range(values.lowest, values.ceiling))
      columns:
        CUF: {text: $(cuf), style: strong, align: centre}
        Shake off shock[^shock-pass]: {text: $(chance(rules.shock(cuf=cuf))), align: centre}
        Improve: {when: options.improvement == 'roll', text: $(chance(rules.improve(cuf=cuf))), align: centre}

  getting-better-card:
    - include: getting-better
    - track:
        boxes: options.firefights
        style: $('heavy' if box == options.firefights else 'plain')
    - notes: Fights

  starting-card:
    - text: CUF is temperament and experience. It says when you act, and how much you can take.
    - include: rolling-cuf
    - roster: grade in rows(tables.grades)
      columns:
        NPC grade: $(grade.key)
        CUF: {text: $(grade.cuf), style: strong, align: right}

  # `pc` is a character from the roster, or none on a blank card.
  tally-card:
    - {when: not pc, entries: [Name]}
    - {when: not pc, entries: [CUF, Agility]}
    - when: pc
      figures:
        CUF: {text: $(pc.cuf), icon: snowflake}
        Agility[^agility]: {text: $(pc.agility), icon: run-fast}
    - heading: Wounds this fight[^shock-tally]
      track:
        boxes: values.ceiling
        style: $(rules._wound_box(cuf=pc.cuf, wounds=box, unhealed=pc.wounds) if pc else 'plain')
        caption: $(box)
    - track: {label: Shocked now, boxes: 1, style: round}
    - text: Shocked when wounds reach your $(rules._shock_rating()), and again by each one after.
    - entries:
        Old wounds: $(pc and pc.wounds or '')
        Damage: $(pc and pc.damage or '')
    - notes: Notes
