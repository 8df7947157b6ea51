tables:
  qualities:
    title: Quality dice
    source: house
    roll: none
    rows: {Untrained: 6, Trained: 8, Veteran: 10, Elite: 12}

  # The article suggests a check on a leader's authority, and gives none. This is the roll he needs on his own die.
  authority:
    title: Authority check
    source: house
    roll: none
    rows: {Untrained: 4, Trained: 4, Veteran: 4, Elite: 4}

  # Whether the post gives dice. A roster's `dice` column overrides this.
  posts:
    title: Who gives dice
    source: ruling
    roll: none
    rows:
      Company commander: true
      Platoon leader: true
      Platoon commander: true
      Platoon sergeant: true
      Squad leader: true
      Section commander: true
      Commander: true
      Cell leader: true
      Team leader: false
      Fire team leader: false

  # From best to worst. Un-pinning moves a unit up one row.
  states:
    title: Pin markers
    roll: none
    columns: [fires_back]
    rows: {clear: [true], pinned: [true], suppressed: [false]}

rules:
  success:
    about: One command die
    inputs:
      die: &die [6, 8, 10, 12]
    steps:
      face: {roll: d$(die)}
      successes: 1 if face >= values.success else 0
    results: {successes: 0-1}

  successes:
    about: The successes from dice of one size
    inputs:
      dice: &pool 0-$(values.largest_pool)
      die: *die
    steps:
      successes: {use: success, with: {die: die}, times: dice, combine: sum}
    results: {successes: *pool}

  _keeps:
    about: Whether the holder keeps the initiative, once both sides have counted their successes
    inputs: {lead: {range: -1 to 1, about: "The holder is behind, level or ahead"}}
    steps:
      holder_keeps: lead >= 0

  initiative:
    about: The roll for the initiative, where each side's dice are of one size
    inputs: {holder_dice: *pool, holder_die: *die, rival_dice: *pool, rival_die: *die}
    steps:
      holder: {use: successes, with: {dice: holder_dice, die: holder_die}}
      rival: {use: successes, with: {dice: rival_dice, die: rival_die}}
      holder_keeps: rules._keeps(lead=clamp(holder - rival, -1, 1))
    results: {holder_keeps: flag}

  mixed-successes:
    about: The successes from dice of any sizes
    inputs:
      pool: &mixed {choices: *die, many: true, about: The size of each die}
    steps:
      successes: {for: size in pool, use: success, with: {die: size}, combine: sum}
    results: {successes: number}

  mixed-initiative:
    about: The roll for the initiative, with dice of any sizes
    inputs: {holder_pool: *mixed, rival_pool: *mixed}
    steps:
      holder: {use: mixed-successes, with: {pool: holder_pool}}
      rival: {use: mixed-successes, with: {pool: rival_pool}}
      holder_keeps: rules._keeps(lead=clamp(holder - rival, -1, 1))
    results: {holder_keeps: flag}

  _pool-words:
    about: A pool as it is printed, largest dice first
    inputs: {pool: *mixed}
    steps:
      words: join([f'{kind.count}d{kind.item}' for kind in counts(reverse(sort(pool)))], ' + ') or 'no dice'

  allowance:
    about: The dice that a leader rolls, which are also the most that he may spend in a turn
    inputs:
      senior: &senior {type: flag, default: false, about: He has other leaders beneath him}
    steps:
      dice: options.dice_per_leader + (options.senior_dice if senior else 0)
    results: {dice: 1-9}

  cost:
    about: What one order or one step of un-pinning costs
    inputs:
      inches: &inches {range: 0-99, default: 0, about: From the leader to the unit}
    steps:
      cost: values.voice_cost if inches <= options.command_radius else values.radio_cost
    results: {cost: 1-9}

  unpin:
    about: A leader spends dice on a unit's pin markers before the roll
    inputs:
      state: {keys_of: states}
      steps: {range: 1-2, default: 1, about: The steps that he wants to lift}
      inches: *inches
      senior: *senior
    steps:
      price: rules.cost(inches=inches)
      dice: rules.allowance(senior=senior)
      level: position(keys(tables.states), state)
      lifted: min(steps, level - 1, dice // price)
      now: keys(tables.states)[level - lifted]
      fires_back: tables.states[now].fires_back
      dice_left: dice - lifted * price
    results: {now: {keys_of: states}, fires_back: flag, dice_left: 0-9}

  order:
    about: A leader tries to pay for an order from his side's successes
    inputs:
      successes: *pool
      spent: {range: 0-5, default: 0, about: "Of his allowance this turn, un-pinning included"}
      inches: *inches
      senior: *senior
    steps:
      price: rules.cost(inches=inches)
      spare: max(0, rules.allowance(senior=senior) - spent)
      given: price <= min(successes, spare)
      successes_left: successes - price * given
      allowance_left: spare - price * given
    results: {given: flag, successes_left: *pool, allowance_left: 0-9}

  authority-test:
    about: Whether a leaderless irregular unit obeys another leader, with the option authority-check
    source: house
    inputs: {quality: {keys_of: qualities}}
    steps:
      face: {roll: "d$(tables.qualities[quality])"}
      obeys: face >= tables.authority[quality]
    results: {obeys: flag}
