# The rules in words, shared by the sheets and the cards.
rules:
  _test-words:
    about: What the pages call a task's number, and the test in brief
    steps:
      flat: options.tactical_test == 'flat'
      number_word: ('Target' if flat else 'Difficulty')
      brief: >-
        f'{values.action_dice} + Tactical must ' +
        ('reach the target' if flat else f'beat {values.action_dice} + difficulty')
    results: {number_word: text, brief: text}

blocks:
  ratings:
    - grid:
        - [Combat, $(values.skill_dice), "Fine shooting, or a course in special weapons"]
        - [Hand to Hand, $(values.skill_dice), "A martial art or close-quarter schooling, stated outright"]
        - [Tactical, $(values.skill_dice), Other gifts for leading or deciding under stress]
        - [Esprit de Corps, $(values.esprit_dice), "**Never** a bonus"]
        - [Stamina, $(values.stamina_dice), Toughness or endurance]
      columns:
        Rating: {style: strong, width: 26}
        Roll: {style: strong, width: 21}
        Up to +$(values.most_bonus) if the profile shows[^bonuses]: {}

  opposed:
    - text: >-
        Each side rolls **$(values.action_dice) + Combat**, or Hand to Hand in a melee. Whoever totals less is
        hit, even if he was the one shooting. **A tie does nothing.**

  groups:
    - steps:
        - >-
          **Every figure** rolls $(values.action_dice) + skill. The **top total** wins for its side; tied tops do
          nothing.[^hit-order]
        - The losers are pinned, and hit nobody.[^who-hits]
        - >-
          From the top down, each winner hits the highest enemy **he beat** who is not yet hit, or else the highest
          he beat.[^hit-order]

  rounds:
    - steps:
        - {for: round in rows(tables.rounds), text: "**$(round.name).** $(round.about)$('.' if round.about else '')"}
        - From now on, a player may go **hand to hand** or keep shooting.[^rounds]

  test:
    - when: options.tactical_test == 'opposed'
      text: >-
        **$(values.action_dice) + Tactical** must beat **$(values.action_dice) + difficulty**.[^opposed-tests] A tie
        is no success, but does no harm.[^tied-test]
    - when: options.tactical_test == 'flat'
      text: "**$(values.action_dice) + Tactical** must reach the **target**. The task rolls no dice.[^tactical-test]"

  esprit:
    - steps:
        - After any lost roll, a player may check once, with **$(values.check_dice) at or under Esprit**.[^roll-low]
        - On a pass he **re-rolls his own dice**; the opposing total stands.[^re-roll]
        - Pass or fail, he then **loses $(values.check_cost) Esprit**.[^check-cost]
    - include: doubling

  doubling:
    - style: callout
      text: >-
        **A failed check $('doubles' if values.failed_check == 2 else 'multiplies') the bad result:**
        damage or fatigue ×$(values.failed_check), and anything else as the referee sees fit.[^doubling]

  stamina:
    - text: >-
        Weapon damage and a mission's fatigue come off Stamina. At **$(values.out_at)** or less,
        a figure is **out**.[^out]
