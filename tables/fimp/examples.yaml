# The article's turn: a US squad, which holds the initiative, is ambushed by two Taliban cells and a PKM.
values:
  example_us_rolls: &us [4, 6]
  example_taliban_rolls: &taliban [2, 5, 5]

examples:
  one-die-lifts-the-pkm-to-pinned-and-it-can-fire:
    use: unpin
    with: {state: suppressed}
    expect: {now: pinned, fires_back: true, dice_left: 1}
  the-taliban-roll-two-successes:
    use: successes
    with: {dice: 3, die: 6}
    rolls: *taliban
    expect: {successes: 2}
  the-us-roll-two-as-well:
    use: successes
    with: {dice: 2, die: 8}
    rolls: *us
    expect: {successes: 2}
  the-us-keep-the-initiative-on-the-tie:
    use: initiative
    with: {holder_dice: 2, holder_die: 8, rival_dice: 3, rival_die: 6}
    rolls: [4, 6, 2, 5, 5]
    expect: {holder_keeps: true}
  the-team-in-cover-goes-on-overwatch:
    use: order
    with: {successes: 2}
    expect: {given: true, successes_left: 1, allowance_left: 1}
  the-other-team-moves-to-the-flank:
    use: order
    with: {successes: 1, spent: 1}
    expect: {given: true, successes_left: 0, allowance_left: 0}
  the-pkm-interrupts-on-its-leaders-last-die:
    use: order
    with: {successes: 2, spent: 1}
    expect: {given: true, successes_left: 1, allowance_left: 0}
  that-leader-cannot-spend-the-other-success:
    use: order
    with: {successes: 1, spent: 2}
    expect: {given: false, successes_left: 1}
  the-three-man-group-interrupts-through-its-own-leader:
    use: order
    with: {successes: 1}
    expect: {given: true, successes_left: 0, allowance_left: 1}

  # Rulings
  the-holder-keeps-it-when-nobody-has-a-success:
    use: initiative
    with: {holder_dice: 0, holder_die: 8, rival_dice: 2, rival_die: 6}
    rolls: [3, 1]
    expect: {holder_keeps: true}
  each-leader-rolls-his-own-die:
    use: mixed-initiative
    with: {holder_pool: [10, 8], rival_pool: [6, 6]}
    rolls: [10, 3, 4, 6]
    expect: {holder_keeps: false}
  twelve-inches-is-in-range:
    use: cost
    with: {inches: 12}
    expect: {cost: 1}
  a-radio-order-takes-a-whole-allowance:
    use: order
    with: {successes: 3, inches: 13}
    expect: {given: true, successes_left: 1, allowance_left: 0}
  no-radio-order-after-an-unpin:
    use: order
    with: {successes: 3, spent: 1, inches: 13}
    expect: {given: false}
  a-third-die-allows-it:
    use: order
    options: {dice-per-leader: 3}
    with: {successes: 3, spent: 1, inches: 13}
    expect: {given: true}
  two-dice-clear-a-suppressed-unit:
    use: unpin
    with: {state: suppressed, steps: 2}
    expect: {now: clear, dice_left: 0}
  by-radio-they-lift-one-step:
    use: unpin
    with: {state: suppressed, steps: 2, inches: 20}
    expect: {now: pinned, dice_left: 0}
