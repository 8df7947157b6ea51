game:
  title: The Corps
  about: A small role-playing game of commando missions, with five ratings and opposed rolls
  aids: [squad, deck, mission, record-sheet, reference-sheet, reference-cards]
  language: en
  accent: "#5e2148"
  cover:
    pattern: contours
    emblem: knife-military
    icons: [parachute, palm-tree, waves, binoculars, radio-tower]
    motto: Five ratings, two dice and a mission.
    points:
      - icon: crosshairs
        text: "**Fight.** Both sides roll $(values.action_dice) + skill, and the lower total is hit."
      - icon: shield-star
        text: "**Esprit.** After a lost roll, $(values.check_dice) at or under it earns a re-roll."
      - icon: heart-pulse
        text: "**Stamina** pays for damage and fatigue. At $(values.out_at), you are out."
  credit: The Corps RPG, Penny Whistle no. 50
  credits:
    - >-
      The Corps RPG appeared in Penny Whistle no. 50 (Lion's Den Publications, 2000) and belongs to its
      authors. It spells the fourth rating "Espirit", and is not BTRC's game CORPS.
    - >-
      Weapon damage, enemies, profiles, names, difficulties, fatigue and missions are playaid's own. Healing,
      regaining Esprit, advancement, range, cover and movement have no rules and are the referee's to judge.

values:
  action_dice: 2d6  # each side's, in any opposed roll
  skill_dice: 1d6+6
  esprit_dice: 1d6+6
  stamina_dice: 2d6+12
  most_bonus: 2
  check_dice: 2d6  # rolled against Esprit
  check_cost: 1
  failed_check: 2  # multiplies the harm
  least_esprit: 0
  out_at: 0
  trail_difficulty: 16  # the only difficulty that the article gives
  # The rest are not rules. They bound what may be typed, and say whom odds are for when no team is named.
  most_rating: 30
  most_in_group: 12
  most_damage: 12  # a higher number after a weapon is part of its name, as in “Glock 17”
  usual_team: 4
  usual_skill: 10
  log_lines: 3  # of earlier weeks, on a record

options:
  theatre:
    title: Theatre
    about: Where the missions are set, which gives them its names, ground, weather, obstacles and ways in
    source: house
    keys_of: theatres
    default: ""
    when: options.theatre
  tactical-test:
    title: Tactical tests
    about: Whether the task rolls dice too, as written, or is a flat number to reach (a house option)
    source: house
    choices:
      opposed: Opposed, as written
      flat: A flat target (house option)
  cast:
    title: The cast
    about: Survivors and recurring enemies, whom any fight can name. Making next week’s pack keeps this list
    people: cast
    columns:
      name: {type: text, required: true}
      role: text
      weapon: text
      damage: text
      melee: text
      combat: &rating 1-$(values.most_rating)
      hand_to_hand: *rating
      stamina: *rating
      stamina_lost: {range: 0-99, default: 0}
      dead: {type: flag, default: false}

rulings:
  opposed-tests:
    when: options.tactical_test == 'opposed'
    text: >-
      A task rolls $(values.action_dice) and adds its difficulty, as written. That makes the article's difficulty
      $(values.trail_difficulty) a long shot: Tactical $(values.usual_skill) wins
      $(percent(chance(rules.tactical(tactical=values.usual_skill, difficulty=values.trail_difficulty),
      outcome == 'win'), 1)) of the time. House difficulties are lower.
  tied-test:
    when: options.tactical_test == 'opposed'
    text: A tied Tactical test is no success. It is no loss either, so it does no harm and allows no Esprit check.
  who-hits: >-
    In a group, the side with the best total wins. A winner hits only a figure whose total he beat, and the
    losers hit nobody.
  hit-order: >-
    Winners choose from the highest total down. Each hits the highest enemy he beat who is not yet hit, or else the
    highest he beat. If the two top totals tie, the round has no effect.
  check-cost: Every Esprit check costs $(values.check_cost), pass or fail, paid after the roll.
  re-roll: >-
    A passed check re-rolls the player's own $(values.action_dice), and the opposing total stands. There is one check
    for each lost roll, and a check is never re-rolled.
  doubling: >-
    A failed check multiplies damage or fatigue by $(values.failed_check); the referee worsens any other result to
    match. Esprit stops at $(values.least_esprit), and no rule restores it.
  bonuses: >-
    The referee gives each rating but Esprit one profile bonus of up to +$(values.most_bonus). It may take the rating
    past what the dice can roll.
  rounds: >-
    The named rounds of a firefight change no roll. Hand to hand may start in round $(count(keys(tables.rounds)) + 1)
    or later, and only by a player's choice.
  out: A figure is out at Stamina $(values.out_at) or less. Whether that means dead is the referee's call.
  roll-low: The Esprit check is the one roll on which low is good.
