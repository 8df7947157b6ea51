examples:
  # The article's Sgt. Smith, CUF 5. It gives no dice, so these sit on either side of the line.
  smith-takes-a-fourth-wound:
    use: wound
    with: {cuf: 5, wounds: 4}
    expect: {shocked: false, acts: true}
  smith-passes-on-his-fifth-wound:
    use: wound
    with: {cuf: 5, wounds: 5}
    rolls: [5]
    expect: {shocked: true, acts: true}
  the-sniper-hits-smith-again:
    use: wound
    with: {cuf: 5, wounds: 6}
    rolls: [6]
    expect: {shocked: true, acts: false}

  a-starting-ten-is-rolled-until-it-is-not:
    use: cuf
    with: {method: no-ten}
    rolls: [10, 10, 4]
    expect: {cuf: 4}
  a-rolled-elite-npc-is-raised:
    use: npc-cuf
    with: {elite: true}
    rolls: [2]
    expect: {cuf: 5}
  a-roll-equal-to-cuf-does-not-improve-it:
    use: improve
    with: {cuf: 7}
    rolls: [7]
    expect: {improves: false}
  a-penalty-on-shock-too-shocks-smith-on-his-third-wound:
    use: condition
    options: {wound-penalty: per-wound, penalty-affects: order-and-shock}
    with: {cuf: 5, wounds: 3}
    expect: {shocked: true, target: 2}
  damage-counts-in-whole-tens:
    use: condition
    options: {wound-penalty: per-damage}
    with: {cuf: 5, wounds: 2, damage: 29}
    expect: {current: 3, target: 5}
