tables:
  rounds:
    title: The rounds of a firefight
    roll: none
    columns: [name, about]
    defaults: {about: ""}
    rows:
      1: [Long range, First contact]
      2: [Engagement, Tactics and manoeuvre]
      3: [Overrun, The last rush]

rules:
  rating:
    about: One rating of a new character. Esprit never takes the profile's bonus
    inputs:
      rating: {choices: [combat, hand-to-hand, tactical, esprit, stamina], default: combat}
      bonus: {range: 0-$(values.most_bonus), default: 0}
    steps:
      thrown: >-
        values.esprit_dice if rating == 'esprit' else values.stamina_dice if rating == 'stamina' else values.skill_dice
      score: {roll: $(thrown), plus: 0 if rating == 'esprit' else bonus}
    results: {score: number}

  _skill-range:
    about: The least and the most that a new character's skill can be
    steps:
      low: min(totals(values.skill_dice))
      high: max(totals(values.skill_dice)) + values.most_bonus
    results: {low: number, high: number}

  duel:
    about: One opposed roll, shooting or hand to hand. The loser is hit
    inputs:
      skill: &skill 0-$(values.most_rating)
      enemy_skill: *skill
    steps:
      edge: skill - enemy_skill
      mine: {roll: $(values.action_dice), plus: edge}
      theirs: {roll: $(values.action_dice)}
      outcome: &outcome ('win' if mine > theirs else 'tie' if mine == theirs else 'lose')
    results:
      outcome: &outcomes [win, tie, lose]

  # Only a side's best total decides who wins, so the others are never kept.
  group:
    about: Which side wins a round, when all on a side have the same skill
    inputs:
      size: &size 1-$(values.most_in_group)
      skill: *skill
      enemies: *size
      enemy_skill: *skill
    steps:
      edge: skill - enemy_skill
      best: {roll: $(values.action_dice), times: size, combine: max}
      mine: best + edge
      theirs: {roll: $(values.action_dice), times: enemies, combine: max}
      outcome: *outcome
    results: {outcome: *outcomes}

  mixed-group:
    about: Which side wins a round, from each figure's own skill
    inputs:
      skills: {range: *skill, many: true}
      enemy_skills: {range: *skill, many: true}
    steps:
      mine: {for: skill in skills, roll: $(values.action_dice), plus: skill, combine: max}
      theirs: {for: skill in enemy_skills, roll: $(values.action_dice), plus: skill, combine: max}
      outcome: *outcome
    results: {outcome: *outcomes}

  outnumbered:
    about: The hits that one figure takes from several, which is one from each total above his
    inputs: {skill: *skill, enemies: *size, enemy_skill: *skill}
    steps:
      edge: skill - enemy_skill
      mine: {roll: $(values.action_dice), plus: edge}
      # Totals that every roll beats, or that none does, are all alike.
      to_beat: clamp(mine, min(totals(values.action_dice)) - 1, max(totals(values.action_dice)))
      hits: {use: _beats, with: {total: to_beat}, times: enemies, combine: sum}
    results: {hits: 0-$(values.most_in_group)}

  _beats:
    about: Counts 1 if a roll of the action dice is above this total
    inputs: {total: *skill}
    steps:
      thrown: {roll: $(values.action_dice)}
      hit: 1 if thrown > total else 0
    results: {hit: 0-1}

  tactical:
    about: A Tactical test against a difficulty
    inputs: {tactical: *skill, difficulty: *skill}
    steps:
      edge: tactical - difficulty
      mine: {roll: $(values.action_dice), plus: edge}
      theirs: {when: options.tactical_test == 'opposed', roll: $(values.action_dice)}
      outcome: >-
        ('win' if mine >= 0 else 'lose') if theirs == none else
        'win' if mine > theirs else 'tie' if mine == theirs else 'lose'
    results: {outcome: *outcomes}

  esprit:
    about: An Esprit check
    inputs: {esprit: *skill}
    steps:
      thrown: {roll: $(values.check_dice)}
      passes: thrown <= esprit
    results: {passes: flag}

  second-chance:
    about: What comes of checking Esprit after a lost opposed roll
    inputs:
      skill: *skill
      against: {range: 0-99, about: "The opposing total, which stands"}
      esprit: *skill
      harm: {range: *skill, default: 1, about: The damage or fatigue at stake}
    steps:
      passes: {use: esprit, with: {esprit: esprit}}
      esprit_left: max(values.least_esprit, esprit - values.check_cost)
      mine: {when: passes, roll: $(values.action_dice), plus: skill}
      outcome: ('lose' if not passes or mine < against else 'tie' if mine == against else 'win')
      suffered: 0 if outcome != 'lose' else harm if passes else harm * values.failed_check
    results: {outcome: *outcomes, suffered: number, esprit_left: *skill}

  harm:
    about: Stamina after damage or fatigue
    inputs: {stamina: 1-$(values.most_rating), harm: *skill}
    steps:
      left: stamina - harm
      out: left <= values.out_at
    results: {left: number, out: flag}

  # It is given no totals, so that a forecast finds most rounds worked out already.
  _targets:
    about: Each winner hits the highest he beat who is not yet hit, or else the highest he beat
    source: ruling
    inputs:
      sides: {type: number, many: true, about: "Each figure's side, from the highest total down, with losers first in a tie"}
    steps:
      _losers: "[n for n in range(1, count(sides)) if sides[n] != sides[1]]"
      by: "[n for n in range(1, last(_losers)) if sides[n] == sides[1]]"
      _hits: range(1, count(by))
      # The highest that a winner beat is at place `by[hit] - hit + 1` among the losers. Each winner before him has
      # pushed the first free place down by one.
      _slack: "[by[hit] - 2 * hit + 1 for hit in _hits]"
      _free: "[max(take(_slack, hit)) + hit for hit in _hits]"
      _fresh: "[_losers[place] for place in _free if place <= count(_losers)]"
      _spare: drop(_hits, count(_fresh))
      targets: _fresh + [_losers[by[hit] - hit + 1] for hit in _spare]
      struck: >-
        [record(at=targets[hit], hits=[hit] + [other for other in _spare if targets[other] == targets[hit]])
        for hit in range(1, count(_fresh))]
      spared: "[n for n in _losers if n not in _fresh]"
    results: {by: &places {type: number, many: true}, targets: *places, struck: {type: any, many: true}, spared: *places}

records:
  exchange:
    about: One round between two sides, rolled from each figure's skill, with who hits whom
    inputs:
      skills: {range: *skill, many: true, required: true}
      enemy_skills: {range: *skill, many: true, required: true}
    steps:
      ours: {for: skill in skills, roll: $(values.action_dice), plus: skill}
      theirs: {for: skill in enemy_skills, roll: $(values.action_dice), plus: skill}
      _settled: {use: hits, with: {ours: ours, theirs: theirs}}
      outcome: _settled.outcome
      hits: _settled.hits

  hits:
    about: Who hits whom, given the totals of both sides
    source: ruling
    inputs:
      ours: {type: number, many: true, required: true}
      theirs: {type: number, many: true, required: true}
    steps:
      outcome: ('win' if max(ours) > max(theirs) else 'tie' if max(ours) == max(theirs) else 'lose')
      _ours: "[record(total=total, side=1) for total in ours]"
      _theirs: "[record(total=total, side=2) for total in theirs]"
      _ranked: reverse(sort(_ours + _theirs if outcome == 'win' else _theirs + _ours, 'total'))
      _hits: {when: outcome != 'tie', use: _targets, with: {sides: _ranked.side}}
      hits:
        for: n in (_hits.by if _hits else [])
        steps: {by: "_ranked[n].total", target: "_ranked[_hits.targets[number]].total"}
