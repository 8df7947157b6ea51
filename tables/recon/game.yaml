game:
  title: Recon
  about: Coolness Under Fire (CUF), a house rule for order of action and shock in Vietnam firefights
  aids: [squad, initiative-cards, deck, record-sheet, reference-sheet, reference-cards]
  language: en
  accent: "#3b5a2a"
  cover:
    pattern: rings
    emblem: helicopter
    icons: [numeric-10, numeric-9, numeric-8, numeric-7, numeric-6, numeric-5, numeric-4, numeric-3, numeric-2, numeric-1]
    motto: The coolest head acts first.
    points:
      - icon: sort-numeric-descending
        text: >-
          **Order.** $('Count down, and act on your CUF.' if options.initiative == 'countdown'
          else f'Roll CUF + {values.order_die} each round, and count down.') Ties go to Agility.
      - icon: heart-pulse
        text: "**Shock.** When wounds reach $(rules._shock_rating()), do nothing until you roll that or less."
      - icon: medal
        text: "**Experience.** CUF can rise after every $(plural(options.firefights, 'firefight')), as far as $(values.ceiling)."
  credit: Coolness Under Fire, leondus.com
  credits:
    - >-
      Coolness Under Fire is a house rule for Recon, published at leondus.com on 16 July 2005. It and
      Recon belong to their authors. You need Recon for hitting, damage, healing and morale.
    - Units, names, weapons, Agility rolls and contacts are playaid's own.

values:
  lowest: 1
  ceiling: 10
  elite_floor: 5  # for the rolled ratings of elite NPCs
  gain: 1  # from an improvement or an award
  shock_die: d10
  improvement_die: d10
  roll_off_die: d10
  order_die: 1d6

options:
  player-cuf:
    title: Players' CUF
    about: How a player character's CUF is rolled
    choices:
      no-ten: &method $(tables.methods[options.player_cuf].dice), $(tables.methods[options.player_cuf].note)
      d10: *method
      elite: *method
  npc-cuf:
    title: NPCs' CUF
    about: Whether an NPC's CUF is set by his grade or rolled
    choices: {graded: Set by grade, rolled: Rolled}
  initiative:
    title: Order of action
    about: Count down on CUF alone, or add a die each round
    choices:
      countdown: Count down on CUF
      plus-d6: CUF + $(values.order_die), each round
  wound-penalty:
    title: Wound penalty
    about: Whether injuries lower CUF until they heal
    choices:
      none: None
      per-wound: −1 CUF for every $(rules._penalty_step().words)
      per-damage: −1 CUF for every $(rules._penalty_step().words)
  wounds-per-point:
    title: Wounds per point
    about: With per-wound, the wounds that cost 1 CUF
    range: 1-5
    default: 1
    when: options.wound_penalty == 'per-wound'
  damage-per-point:
    title: Damage per point
    about: With per-damage, the damage that costs 1 CUF
    range: 1-100
    default: 10
    when: options.wound_penalty == 'per-damage'
  penalty-affects:
    title: The penalty affects
    about: Whether lowered CUF also brings shock sooner and makes it harder to shake off
    source: ruling
    choices: {order: Order of action only, order-and-shock: Order of action and shock}
    when: options.wound_penalty != 'none'
  improvement:
    title: Improvement
    about: Whether CUF rises on a roll or for certain
    choices: {roll: Roll $(values.improvement_die) over CUF, automatic: Automatic}
  firefights:
    title: Firefights to improve
    about: The firefights that earn a chance to improve
    range: 1-30
    default: 10
  bravery:
    title: Bravery awards
    about: Whether the Mission Director may raise CUF for outstanding bravery
    type: flag
    default: true
  cast:
    title: The cast
    about: Survivors and recurring NPCs, whom any fight can name. Making next week’s pack keeps this list
    people: cast
    columns:
      name: {type: text, required: true}
      role: text
      weapon: text
      cuf: 1-$(values.ceiling)
      agility: number
      firefights: {range: 0-999, default: 0}
      wounds: {range: 0-99, default: 0}
      damage: {range: 0-999, default: 0}
      dead: {type: flag, default: false}

rulings:
  no-ten:
    when: options.player_cuf == 'no-ten'
    text: A starting $(values.ceiling) is rolled again until it is something else; it is never just lowered.
  shock-wound: Shock comes with the wound whose number equals CUF, not the one after. Any hit that hurts is a wound.
  shock-pass: A shock roll equal to CUF passes, so CUF $(values.ceiling) always does.
  shock-timing: >-
    A shocked man rolls once a round, on his count, and acts at once if he passes. Several wounds
    need only one pass.
  shock-tally: Wounds count toward shock afresh in each fight.
  roll-off: All who tie share one roll-off, and equal rolls act together.
  order-die:
    when: options.initiative == 'plus-d6'
    text: >-
      NPCs add the $(values.order_die) too. Totals are not capped, so count from
      $(values.ceiling + max(totals(values.order_die))); ties go to Agility, then a roll-off.
  penalty:
    when: options.wound_penalty != 'none'
    text: >-
      The wound penalty counts whole steps only, never takes CUF below $(values.lowest), and lasts
      until the wounds heal. It
      $('affects only the order of action' if options.penalty_affects == 'order'
      else 'also lowers the wound that shocks and the roll to recover').
  tally: >-
    The firefight tally starts again each time it fills, gain or no gain. Improvement goes by
    permanent CUF$(', and an award leaves the tally alone' if options.bravery else '').
  special: NPCs are rated $(values.ceiling) only by choice, never by a roll. Players may work up to it.
  elite:
    when: options.npc_cuf == 'rolled' or options.player_cuf == 'elite'
    text: Elite NPCs who roll under $(values.elite_floor) are raised to it. Players on an elite team keep what they roll.
  grade-names: A rating between two grades goes by the name of the lower.
