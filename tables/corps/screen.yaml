aids:
  screen:
    title: Screen
    about: The whole game and its odds for the referee, with fights and Esprit facing the players.
    parts:
      - layout: screen
        icon: parachute
        panels: 4
        blocks: [include: screen]
        players: [include: players-screen]

blocks:
  screen:
    - {heading: One against one, include: opposed}
    - {heading: Groups, include: groups}
    - {heading: A firefight by rounds, include: rounds}
    - {heading: Stamina and damage, blocks: [include: stamina, include: weapon-damage]}
    - {heading: Esprit de Corps, include: esprit}
    - {heading: Chance to pass an Esprit check, include: esprit-odds}
    - {heading: Tactical tests, include: test}
    - include: tactical-odds
    - include: duel-odds
    - {heading: Edge, include: edge-key}
    - include: outnumbered-odds
    - include: team-odds

  players-screen:
    - {heading: One against one, include: opposed}
    - {heading: Groups, include: groups}
    - {heading: Stamina, include: stamina}
    - {heading: Esprit de Corps, include: esprit}
    - {heading: Tactical tests, include: test}
