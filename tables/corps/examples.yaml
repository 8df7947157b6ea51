examples:
  # The article's three examples, all about a commando called Hammer.
  hammer-outshoots-one-enemy:
    use: exchange
    with: {skills: [10], enemy_skills: [8]}
    rolls: [9, 4]
    expect: {ours: [19], theirs: [12], outcome: win, hits.target: [12]}
  the-same-shot-as-a-duel:
    use: duel
    with: {skill: 10, enemy_skill: 8}
    rolls: [9, 4]
    expect: {outcome: win}
  # Only the enemies' totals are given. The 24 needs a skill of 12 or more.
  hammer-fights-three-hand-to-hand:
    use: exchange
    with: {skills: [11], enemy_skills: [12, 12, 12]}
    rolls: [8, 4, 6, 12]
    expect: {ours: [19], theirs: [16, 18, 24], outcome: lose, hits.by: [24], hits.target: [19]}
  the-same-fight-as-a-count-of-hits:
    use: outnumbered
    with: {skill: 11, enemies: 3, enemy_skill: 12}
    rolls: [8, 4, 6, 12]
    expect: {hits: 1}
  # The mountain trail comes with no dice, so these sit on either side of the line.
  hammer-reaches-the-landing-zone-in-time:
    use: tactical
    with: {tactical: 10, difficulty: 16}
    rolls: [11, 4]
    expect: {outcome: win}
  a-tie-on-the-trail-is-no-success:
    use: tactical
    with: {tactical: 10, difficulty: 16}
    rolls: [10, 4]
    expect: {outcome: tie}
  a-flat-target-need-only-be-reached:
    use: tactical
    options: {tactical-test: flat}
    with: {tactical: 10, difficulty: 16}
    rolls: [6]
    expect: {outcome: win}

  winners-spread-their-hits-from-the-top:
    use: hits
    with: {ours: [14, 21, 20], theirs: [15, 19, 13]}
    expect: {hits.by: [21, 20, 14], hits.target: [19, 15, 13]}
  a-spare-winner-hits-the-highest-he-beat:
    use: hits
    with: {ours: [22, 21, 17, 15], theirs: [19, 15]}
    expect: {hits.by: [22, 21, 17], hits.target: [19, 15, 15]}
  tied-top-totals-spare-everyone:
    use: hits
    with: {ours: [20, 19], theirs: [20, 11]}
    expect: {outcome: tie, hits: []}

  a-check-is-rolled-before-it-is-paid-for:
    use: second-chance
    with: {skill: 10, against: 18, esprit: 9, harm: 5}
    rolls: [9, 9]
    expect: {outcome: win, suffered: 0, esprit_left: 8}
  a-lost-re-roll-is-not-doubled:
    use: second-chance
    with: {skill: 10, against: 18, esprit: 9, harm: 5}
    rolls: [4, 7]
    expect: {outcome: lose, suffered: 5, esprit_left: 8}
  a-failed-check-doubles-the-harm-and-still-costs:
    use: second-chance
    with: {skill: 10, against: 18, esprit: 9, harm: 5}
    rolls: [10]
    expect: {outcome: lose, suffered: 10, esprit_left: 8}
  esprit-stops-at-nothing:
    use: second-chance
    with: {skill: 10, against: 18, esprit: 0}
    rolls: [2]
    expect: {esprit_left: 0}

  a-bonus-takes-stamina-past-the-dice:
    use: rating
    with: {rating: stamina, bonus: 2}
    rolls: [24]
    expect: {score: 26}
  esprit-takes-no-bonus:
    use: rating
    with: {rating: esprit, bonus: 2}
    rolls: [12]
    expect: {score: 12}
  no-stamina-left-is-out:
    use: harm
    with: {stamina: 5, harm: 5}
    expect: {left: 0, out: true}
