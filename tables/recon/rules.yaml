tables:
  methods:
    title: Ways to roll CUF
    columns: [dice, ten, note]
    rows:
      no-ten: [1d10, false, rolling any 10 again]
      d10: [1d10, true, where 0 is ten]
      elite: [1d6+3, true, for an elite team]

  grades:
    title: NPC grades
    columns: [cuf, about]
    rows:
      Green: [1, "Unblooded and quick to break: raw VC militia, US recruits just out of basic"]
      Experienced: [3, "Jumpy, but has been shot at: some militia, much of the main force, GIs with a little action"]
      Veteran: [5, "Most NVA, some main force, the odd militiaman, GIs late in a tour. No elite trooper is less"]
      Hardened: [7, "Hard to put down: NVA leaders and some of their men, elite VC, US NCOs, some officers, recon teams"]
      Elite: [9, "Rare lifers and zealots: the best sappers and recon teams, SOG, men of several tours"]
      Special: [10, "One in a campaign, such as the chief villain"]

rules:
  cuf:
    about: A new character's CUF
    inputs:
      method: {keys_of: methods, default: no-ten}
    steps:
      way: tables.methods[method]
      cuf: {roll: $(way.dice), where: way.ten or it < values.ceiling}
    results:
      cuf: &cuf 1-$(values.ceiling)

  npc-cuf:
    about: An NPC's rolled CUF
    inputs:
      elite: {type: flag, default: false}
    steps:
      rolled: {use: cuf, with: {method: "'no-ten'"}}
      cuf: max(rolled, values.elite_floor) if elite else rolled
    results: {cuf: *cuf}

  grade:
    about: The name for a rating
    inputs: {cuf: *cuf}
    steps:
      grade: last([row.key for row in rows(tables.grades) if row.cuf <= cuf])
    results: {grade: {keys_of: grades}}

  count:
    about: The number on which a character acts this round
    inputs: {cuf: *cuf}
    steps:
      bonus: {when: options.initiative == 'plus-d6', roll: $(values.order_die), else: 0}
      count: cuf + bonus
    results: {count: number}

  acts-first:
    about: Which of two characters acts first, before Agility settles a tie
    inputs: {cuf: *cuf, rival_cuf: *cuf}
    steps:
      mine: {use: count, with: {cuf: cuf}}
      theirs: {use: count, with: {cuf: rival_cuf}}
      outcome: ('first' if mine > theirs else 'tie' if mine == theirs else 'second')
    results: {outcome: [first, tie, second]}

  _penalty-step:
    about: The injury that costs a point of CUF
    steps:
      by_wounds: options.wound_penalty == 'per-wound'
      size: options.wounds_per_point if by_wounds else options.damage_per_point
      words: ('wound' if size == 1 else plural(size, 'wound')) if by_wounds else f'{size} damage'
    results: {size: number, words: text}

  condition:
    about: What injuries have done to a character
    inputs:
      cuf: *cuf
      wounds: {range: 0-30, default: 0, about: Taken in this fight}
      unhealed: {range: 0-99, default: 0, about: Wounds from earlier fights}
      damage: {range: 0-999, default: 0, about: In all}
    steps:
      injury: wounds + unhealed if options.wound_penalty == 'per-wound' else damage
      lost: 0 if options.wound_penalty == 'none' else injury // rules._penalty_step().size
      current: max(values.lowest, cuf - lost)
      target: current if options.penalty_affects == 'order-and-shock' else cuf
      shocked: wounds >= target
    results: {current: *cuf, target: *cuf, shocked: flag}

  _shock-rating:
    about: What the sheets call the rating that shock goes by
    steps:
      lowered: options.wound_penalty != 'none' and options.penalty_affects == 'order-and-shock'
      words: ('current CUF' if lowered else 'CUF')

  _shock-unforeseen:
    about: Whether shock hangs on damage, so that nobody can say beforehand which wound will bring it
    steps:
      unforeseen: options.wound_penalty == 'per-damage' and options.penalty_affects == 'order-and-shock'

  _wound-box:
    about: How a wound's box is drawn. The heavy one brings shock, and the dotted ones bring it again
    inputs: {cuf: *cuf, wounds: 1-30, unhealed: {range: 0-99, default: 0}}
    steps:
      before: rules.condition(cuf=cuf, wounds=wounds - 1, unhealed=unhealed).shocked
      after: rules.condition(cuf=cuf, wounds=wounds, unhealed=unhealed).shocked
      style: ('plain' if rules._shock_unforeseen() else 'dotted' if before else 'heavy' if after else 'plain')
    results: {style: [plain, heavy, dotted]}

  shock:
    about: One try at shaking off shock
    inputs: {cuf: *cuf}
    steps:
      die: {roll: $(values.shock_die)}
      recovers: die <= cuf
    results: {recovers: flag}

  wound:
    about: Whether a man who has just taken this wound of the fight can act on his next count
    inputs: {cuf: *cuf, wounds: 1-30}
    steps:
      state: rules.condition(cuf=cuf, wounds=wounds)
      shocked: state.shocked
      acts: {when: shocked, use: shock, with: {cuf: state.target}, else: true}
    results: {shocked: flag, acts: flag}

  improve:
    about: Whether a full firefight tally raises CUF
    inputs: {cuf: *cuf}
    steps:
      die: {when: options.improvement == 'roll', roll: $(values.improvement_die)}
      improves: cuf < values.ceiling and (die == none or die > cuf)
    results: {improves: flag}

  _ticks:
    about: The boxes that a firefight tally ticks. A number past the last box is a running total
    inputs: {firefights: 0-999}
    steps:
      ticks: firefights % options.firefights if firefights > options.firefights else firefights
