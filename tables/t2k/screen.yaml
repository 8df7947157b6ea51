aids:
  screen:
    title: Screen
    about: The sequence of play, checks, reactions and groups for the referee, with travel facing the players.
    parts:
      - layout: screen
        icon: radioactive
        panels: 4
        let: {on_card: false}
        blocks: [include: screen]
        players: [include: players-screen]

blocks:
  screen:
    - include: sequence-of-play
    - {heading: "Encounter checks, step 3", include: checks}
    - {heading: "Night movement, step 2", include: night}
    - {heading: "Spotting, step 7", include: spotting}
    - include: sentiment-table
    - include: sentiment-modifiers
    - include: reaction-table
    - {heading: "Whose troops they are[^allegiance]", include: sides}
    - include: group-table
    - include: equipment-table

  players-screen:
    - include: sequence-of-play
    - {heading: "Encounter checks, step 3", include: checks-in-words}
    - {heading: "Night movement, step 2", include: night}
    - {heading: "Spotting, step 7", include: spotting}
