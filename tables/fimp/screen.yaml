aids:
  screen:
    title: Screen
    about: The whole rule and its chances for the umpire, with the turn and its orders facing the players.
    inputs:
      holder: {keys_of: qualities, default: Trained, as: ours, about: The holder's quality in the table of chances}
      rival: {keys_of: qualities, default: Untrained, as: theirs, about: The other side's quality in that table}
    parts:
      - layout: screen
        icon: radio-handheld
        blocks: [include: screen]
        players: [include: players-screen]

blocks:
  screen:
    - {heading: Each turn, icon: autorenew, include: turn}
    - {heading: What a success buys, icon: bullhorn, include: buys}
    - {heading: What it costs, icon: radio-handheld, blocks: [include: costs, include: allowance]}
    - {heading: Under fire, icon: pistol, include: limits}
    - {heading: Pin markers, icon: pin, include: pins}
    - {heading: Chain of command, icon: sitemap, include: chain}
    - {heading: Leaders' dice, icon: dice-d8, include: quality-dice}
    - {heading: Chance to keep the initiative, icon: flag, include: even-pools}
    - {heading: From the base game, icon: book-open-variant, include: base-game}

  players-screen:
    - {heading: Each turn, icon: autorenew, include: turn}
    - {heading: What a success buys, icon: bullhorn, include: buys}
    - {heading: What it costs, icon: radio-handheld, include: costs}
