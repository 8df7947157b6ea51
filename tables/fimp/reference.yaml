aids:
  reference-sheet:
    title: Quick reference
    about: The whole rule on one side, with this pack's options, a table of chances and the article's example.
    audience: players
    inputs:
      holder: {keys_of: qualities, default: Trained, as: ours, about: The holder's quality in the table of chances}
      rival: {keys_of: qualities, default: Untrained, as: theirs, about: The other side's quality in that table}
    parts:
      - title: Command dice
        icon: dice-multiple
        pages: 1
        blocks:
          - {heading: Each turn, icon: autorenew, include: turn}
          - side_by_side:
              - - {heading: What a success buys, icon: bullhorn, include: buys}
                - include: limits
                - {heading: Pin markers, icon: pin, include: pins}
              - - {heading: What it costs, icon: radio-handheld, include: costs}
                - include: allowance
                - {heading: Chain of command, icon: sitemap, include: chain}
          - side_by_side:
              - - {heading: Chance to keep the initiative, icon: flag, include: even-pools}
              - - {heading: Leaders' dice, icon: dice-d8, include: quality-dice}
                - {heading: From the base game, icon: book-open-variant, include: base-game}
          - include: example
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
        kicker: Command dice
        label: ""
        title: Each turn
        icon: autorenew
        band: double
        blocks:
          - include: turn
          - {text: Failed dice use none of a leader's allowance., style: note}
      - <<: *card
        title: Orders
        icon: bullhorn
        blocks:
          - include: buys
          - include: costs
          - include: allowance
      - <<: *card
        title: Leaders
        icon: sitemap
        blocks:
          - include: chain
          - include: quality-dice
      - <<: *card
        title: Under fire
        icon: pistol
        blocks:
          - include: limits
          - {heading: Pin markers, icon: pin, include: pins}
          - roster: state in reverse(drop(rows(tables.states), 1))
            columns:
              Unit is: {text: $(capital(state.key)), style: strong}
              Fires back[^return-fire]: {text: "$('Yes' if state.fires_back else 'No')", align: centre}
              Steps to clear: {text: "$(count(keys(tables.states)) - number)", align: centre}

blocks:
  # Told only under rules that leave the article's turn as it was.
  example:
    - let:
        us: values.example_us_rolls
        them: values.example_taliban_rolls
        scores: "[count([face for face in faces if face >= values.success]) for faces in [us, them]]"
      when: options.dice_per_leader == count(us) and scores == [count(us), count(us)] and values.voice_cost == 1
      heading: An example
      text: >-
        A US squad holds the initiative and rolls $(die(us)). Two Taliban leaders spend one of their
        $(2 * options.dice_per_leader) dice to lift a PKM from suppressed to pinned, and roll $(die(them)). With
        $(scores[1]) successes each, the US keep it: one team goes on overwatch and the other moves to the flank.
        The PKM interrupts on its leader's last die, and the other leader pays for his own men to do the same.
