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
    - {heading: One against one, icon: crosshairs, include: opposed}
    - {heading: Groups, icon: account-group, include: groups}
    - {heading: A firefight by rounds, icon: timer-sand, include: rounds}
    - {heading: Stamina and damage, icon: heart-pulse, blocks: [include: stamina, include: weapon-damage]}
    - {heading: Esprit de Corps, icon: shield-star, include: esprit}
    - {heading: Chance to pass an Esprit check, icon: shield-star, include: esprit-odds}
    - {heading: Tactical tests, icon: compass, include: test}
    - include: tactical-odds
    - include: duel-odds
    - {heading: Edge, icon: scale-balance, include: edge-key}
    - include: outnumbered-odds
    - include: team-odds

  players-screen:
    - {heading: One against one, icon: crosshairs, include: opposed}
    - {heading: Groups, icon: account-group, include: groups}
    - {heading: Stamina, icon: heart-pulse, include: stamina}
    - {heading: Esprit de Corps, icon: shield-star, include: esprit}
    - {heading: Tactical tests, icon: compass, include: test}
