aids:
  screen:
    title: Screen
    about: The rule and its chances for the Mission Director, with order of action and shock facing the players.
    parts:
      - layout: screen
        icon: helicopter
        blocks: [include: screen]
        players: [include: players-screen]

blocks:
  screen:
    - {heading: Order of action, include: order}
    - include: upsets
    - {heading: Shock, include: shock}
    - include: wound-penalty
    - include: at-each-cuf
    - {heading: Getting better, include: getting-better}
    - {heading: Starting CUF, include: rolling-cuf}
    - include: npc-grades

  players-screen:
    - {heading: Order of action, include: order}
    - {heading: Getting better, include: getting-better}
    - {heading: Shock, include: shock}
    - include: wound-penalty
