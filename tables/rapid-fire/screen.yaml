aids:
  screen:
    title: Screen
    about: Every rule and the rally's chances for the umpire, with markers and the rally facing the players.
    parts:
      - layout: screen
        icon: ammunition
        blocks: [include: screen]
        players: [include: players-screen]

blocks:
  screen:
    - {heading: A team gains confusion markers, icon: bomb, include: gaining}
    - {heading: Each marker, icon: head-question, include: each-marker}
    - {heading: Spotting in forest and jungle, icon: binoculars, include: searching}
    - {heading: Panic, icon: alert, blocks: [include: panic, include: fumbles]}
    - &rally {heading: "Rally, first thing in your turn", icon: flag, include: rally-steps}
    - &dice {heading: Rally dice, icon: dice-multiple, blocks: [include: rally-dice, include: rally-key]}
    - {heading: The morale result, icon: arrow-collapse-down, include: morale-results}
    - {heading: Reinforcing, icon: account-multiple-plus, include: reinforcing}
    - include: clearing-chances

  players-screen:
    - {heading: A team gains confusion markers, icon: bomb, include: gaining}
    - {heading: Each marker, icon: head-question, include: each-marker}
    - {heading: Reinforcing, icon: account-multiple-plus, include: reinforcing}
    - *rally
    - *dice
