# The article has no worked example, so these show each rule and ruling that calculates.
# A rally's rolls are its marker dice, then the officer die, then the commander die.
examples:
  regulars-lose-a-man-and-two-markers:
    use: rally
    with: {quality: regular, markers: 3, figures: 4}
    rolls: [1, 4, 5, 3]
    expect: {killed: 1, markers_left: 1, morale_penalty: 0}
  militia-need-a-six:
    use: rally
    with: {quality: militia, markers: 3, figures: 4}
    rolls: [4, 5, 6, 2]
    expect: {killed: 0, markers_left: 2}
  elite-need-a-four:
    use: rally
    with: {quality: elite, markers: 3, figures: 4}
    rolls: [3, 4, 5, 2]
    expect: {killed: 0, markers_left: 1}
  the-commander-makes-up-for-the-officer:
    use: rally
    with: {quality: regular, markers: 1, figures: 4, commander: 1}
    rolls: [2, 1, 6]
    expect: {markers_left: 0}
  both-leaders-add-a-marker:
    use: rally
    with: {quality: regular, markers: 2, figures: 2, commander: 1}
    rolls: [2, 3, 1, 1]
    expect: {markers_left: 4, morale_penalty: 2}
  no-markers-no-dice:
    use: rally
    with: {markers: 0, figures: 4, commander: 1}
    expect: {markers_left: 0, killed: 0}
  markers-equal-to-figures-bring-no-test:
    use: rally
    with: {markers: 2, figures: 2}
    rolls: [2, 2, 2]
    expect: {markers_left: 2, morale_penalty: 0}
  figures-are-counted-after-the-deaths:
    use: rally
    with: {markers: 4, figures: 3}
    rolls: [1, 2, 2, 2, 2]
    expect: {killed: 1, markers_left: 3, morale_penalty: 1}
  the-last-man-dies-once-and-takes-no-test:
    use: rally
    with: {markers: 3, figures: 1}
    rolls: [1, 1, 2, 2]
    expect: {killed: 1, morale_penalty: 0}

  three-volleys-two-batteries-and-two-dead:
    use: under-fire
    with: {shot_at: 3, batteries: 2, casualties: 2}
    expect: {gained: 5}
  keeping-together:
    use: confusion
    with: {figures: 6, markers: 2}
    expect: {active: 4, left_behind: 0, inches_lost: 2}
  leaving-the-confused-behind:
    use: confusion
    with: {figures: 6, markers: 2, leave: true}
    expect: {active: 4, left_behind: 2, inches_lost: 0}

  no-roll-at-three-inches: {use: search, with: {inches: 3}, expect: {outcome: seen}}
  a-five-at-twelve-inches: {use: search, with: {inches: 12}, rolls: [5], expect: {outcome: seen}}
  no-roll-at-thirteen-inches: {use: search, with: {inches: 13}, expect: {outcome: nothing, markers: 0}}
  the-searchers-panic: {use: search, with: {inches: 8}, rolls: [1], expect: {outcome: panic, markers: 1}}

  two-ones-in-the-jungle: {use: attack, with: {attack_dice: 3}, rolls: [1, 4, 1], expect: {markers: 2}}
  two-ones-count-once:
    use: attack
    options: {fumble-markers: per-attack}
    with: {attack_dice: 3}
    rolls: [1, 4, 1]
    expect: {markers: 1}
  a-one-in-the-open: {use: attack, with: {forest: false}, rolls: [1], expect: {markers: 0}}
  a-one-counts-anywhere:
    use: attack
    options: {fumbles: anywhere}
    with: {forest: false}
    rolls: [1]
    expect: {markers: 1}
