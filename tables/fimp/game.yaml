game:
  title: FIMP
  about: Command dice for Force on Force, where leaders roll for the initiative and spend their successes on orders
  aids: [squad, deck, counters, leader-cards, record-sheet, reference-sheet, reference-cards]
  language: en
  accent: "#75541a"
  cover:
    pattern: chevrons
    emblem: account-star
    icons: [dice-d6, dice-d8, dice-d10, dice-d12, radio-handheld]
    motto: Leaders bring the dice, and the dice buy the orders.
    points:
      - icon: dice-multiple
        text: "**Roll** the leaders' dice as one pool. Each $(values.success) or more succeeds."
      - icon: flag
        text: "**More successes** take the initiative. The holder keeps it on a tie."
      - icon: radio-handheld
        text: >-
          **An order** costs $(values.voice_cost) within $(options.command_radius) inches, or
          $(values.radio_cost) by radio.
  credit: Force on Force Improvement Project
  credits:
    - >-
      The command dice are a draft house rule from the Force on Force Improvement Project (FIMP), an
      unsigned blog. It and Force on Force belong to their authors.
    - >-
      You need Force on Force for movement, reaction and interrupt tests, overwatch, fire, close assault,
      morale and casualties, and FIMP's earlier posts or your own rule for becoming pinned or suppressed.
    - Orders of battle, names and cells are playaid's own. The names of the quality dice follow Ambush Alley.

values:
  success: 4  # or more, on any die
  voice_cost: 1
  radio_cost: 2
  largest_pool: 30
  # Not rules, but what fits on the page
  log_lines: 3  # the latest fights, on a force sheet
  tree_levels: 4  # in a chain of command
  tree_branches: 6  # side by side
  card_list_letters: 75  # in the list of units on a leader's card

options:
  theatre:
    title: Theatre
    about: Where the fighting is, which sets the usual forces, the cells that arrive and the conditions
    source: house
    keys_of: theatres
    default: ""
    when: options.theatre
  dice-per-leader:
    title: Dice per leader
    about: The dice that each leader rolls, and may spend, in a turn
    source: ruling
    range: 2-3
    default: 2
  senior-dice:
    title: Extra dice for senior leaders
    about: More dice for a leader who has other leaders beneath him
    source: ruling
    range: 0-2
    default: 0
  command-radius:
    title: Command radius, inches
    about: How far a leader's orders carry without a radio
    range: 1-48
    default: 12
  irregular-command:
    title: Irregular leaders order
    about: Whether an irregular leader commands only those beneath him, or anyone on his side
    choices: {own-cell: Only those beneath them, any-unit: Any unit on their side}
  authority-check:
    title: Authority check
    about: Whether a leaderless irregular unit may take another leader's order if he passes a check
    type: flag
    default: false

rulings:
  success: A success is $(values.success) or more. A leader's quality sets the size of his dice, so a pool may be mixed.
  ties: >-
    The holder keeps the initiative on any tie, even with no successes, and gets no bonus die. The
    regulars hold it at the start unless the scenario says otherwise.
  who-rolls: Leaders of irregular cells give dice, however small the cell. Leaders of regular fire teams do not.
  shared-pool: Any leader may spend any of his side's successes, up to his allowance. Failed dice use none of it.
  radio: >-
    Range counts for every spend, un-pinning and reactions too, and exactly $(options.command_radius) inches
    is in range. Everyone has a radio; using it takes $(values.radio_cost) from the allowance as well as the dice.
  unpin: Un-pinning goes a step at a time, from suppressed to pinned to clear, as often as the allowance lasts.
  overwatch: Either side may buy overwatch, and its fire costs no more.
  once: A unit is activated once a turn. Each reaction is paid for.
  lapse: Unspent successes lapse when the turn ends. A side with no leaders has no dice, and only fires back.
  return-fire: >-
    Pinned units fire back; suppressed units do not. This departs from the article's “always”, because its own
    example pays to lift a suppressed gun so that it can fire.
  chain: A leader may order any unit beneath him. A weapon team with no leader of its own is put under one.
