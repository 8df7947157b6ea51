# A small game with its own theme. Build it with: playaid build examples/themed
title: Rules and finds
seed: first-printing
about: Walk out over the sands, carry off what the wrecks have left, and be ashore before the tide.
game: game
print: {theme: theme, sides: long-edge}
aids:
  rules:
    make: sheet
    title: How to play
    kicker: Low Water · quick reference
    audience: players
    landscape: true
    columns: 3
    pages: 1
    blocks:
      - heading: The game
        markdown: |
          Lay eight coins in a line from the shore: these are the **banks**. Each player is a
          *walker*, and starts ashore with empty hands.

          - You may carry finds up to a **load of 6**.
          - A walker on a bank that floods swims home and loses every find.
          - When the last bank floods, the greatest **worth** ashore wins.
      - heading: A round
        steps:
          - Roll **the weather**. It holds for the whole round.
          - Each walker chooses to **walk** or to **search**.
          - To walk, say which way and roll **the sands**.
          - To search, roll a die for each bank between you and the shore, and one for your own.
            Read the best on **what the sea leaves**.
          - Walkers who stand ashore put their finds safely aside.
          - From the fourth round on, roll **the tide**.
      - text: "**Turn back early.** The tide can take two banks in a round, and most walks take one step."
        style: callout
      - table: weather
      - table: sands
      - table: tide
      - {table: haul, show: [result]}
      - heading: Odds of a search
        roster: dice in range(1, 7)
        columns:
          Dice: {text: $(dice), style: strong}
          Any find:
            chance: chance(rules.search(dice=dice), finds)
          A choice of two:
            chance: chance(rules.search(dice=dice), choice)
  finds:
    make: cards
    title: Finds
    from: finds.csv
    back: Finds
    audience: players
