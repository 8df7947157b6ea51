aids:
  screen:
    title: Screen
    about: Every rule and the rally's chances for the umpire, with markers and the rally facing the players.
    parts:
      - layout: screen
        icon: shield-star
        blocks: [include: screen]
        players: [include: players-screen]

blocks:
  screen:
    - {heading: A team gains confusion markers, include: gaining}
    - {heading: Each marker, include: each-marker}
    - {heading: Spotting in forest and jungle, include: searching}
    - {heading: Panic, blocks: [include: panic, include: fumbles]}
    - &rally {heading: "Rally, first thing in your turn", include: rally-steps}
    - &dice {heading: Rally dice, blocks: [include: rally-dice, include: rally-key]}
    - {heading: The morale result, include: morale-results}
    - {heading: Reinforcing, include: reinforcing}
    - include: clearing-chances

  players-screen:
    - {heading: A team gains confusion markers, include: gaining}
    - {heading: Each marker, include: each-marker}
    - {heading: Reinforcing, include: reinforcing}
    - *rally
    - *dice
