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
    - {heading: Order of action, icon: sort-numeric-descending, include: order}
    - include: upsets
    - {heading: Shock, icon: heart-pulse, include: shock}
    - include: wound-penalty
    - include: at-each-cuf
    - {heading: Getting better, icon: medal, include: getting-better}
    - {heading: Starting CUF, icon: dice-d10, include: rolling-cuf}
    - include: npc-grades

  players-screen:
    - {heading: Order of action, icon: sort-numeric-descending, include: order}
    - {heading: Getting better, icon: medal, include: getting-better}
    - {heading: Shock, icon: heart-pulse, include: shock}
    - include: wound-penalty
