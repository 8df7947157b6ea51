format: 1
title: Water for Pagoda Hill
about: >-
  Burma, April 1944. The company on Pagoda Hill has been cut off for three days and drank the last of
  its water this morning. One platoon and four mules must reach it through the jungle before dark.
  One evening, for one or two British players. The referee runs the Japanese.
game: rapid-fire
seed: pagoda-hill

aids:
  brief:
    make: sheet
    title: Running the evening
    kicker: Rapid Fire · Scenario · Referee
    blocks:
      - style: lead
        text: >-
          The Japanese hold the ford where the mule track crosses the stream, and have patrols out in the
          jungle on both sides. They need not destroy the relief. Keeping it pinned until dark will do.
      - heading: The table, 3 feet square, north at the top
        grid:
          - ["**North**", "Jungle. **Contact 3**", "**Pagoda Hill**, open slopes. The track ends here",
             "Jungle. Japanese reserve enters"]
          - ["**Middle**", "Stream and jungle. **Contact 2**", "**The ford**, in a clearing 8 inches across",
             "Stream and jungle. **Contact 1**"]
          - ["**South**", "Jungle", "The track. **British enter**", "Abandoned paddy, open"]
        columns: {Row: {head: "", width: 9}, West: {}, Centre: {}, East: {}}
      - side_by_side:
          - - heading: British, to read out
              label: B
              list:
                - All eight teams enter by the south edge on turn 1, and move first.
                - >-
                  The mule party, **B08**, has five men and four mules. Each man lost after the first takes
                  a mule with him.
                - Men can wade the stream anywhere, in a whole move. Mules cross only at the ford.
                - Get three mules onto the hill by the end of turn 12.
                - "Twice in the game, the hill's mortars fire as one battery on a target that HQ can see."
          - - heading: Japanese
              label: J
              list:
                - >-
                  **J01 to J04** are hidden in the jungle edge north of the ford. Note where, and show them
                  when they are seen or fire.
                - "**J05 to J08** enter from the north-east on turn 7, and make for the nearest firing."
                - The commander die comes with them. Until then, rally without it.
                - A team that has to fall back goes north-east.
      - heading: Contacts
        steps:
          - Put a **?** counter in the middle of each contact square. When a British team first enters it, draw a card.
          - Move the counter to the card's range from that team, in jungle. Hide the card until they fire or are seen.
          - Follow the orders in bold. A contact that starts with ticked markers rallies in your next turn.
      - heading: Turns until dark
        track: {boxes: 12, style: large, text: $(box), caption: "$('Reserve' if box == 7 else 'Dark' if box == 12 else '')"}
      - heading: How it ends
        fields:
          Three or four mules on the hill: A British win. The company can hold until the brigade comes up.
          One or two: A draw. There is water for the wounded, and someone must try again tomorrow.
          None: A Japanese win. The company breaks out in the night and leaves its stretcher cases.
      - notes: Hidden positions

  british:
    make: squad
    title: The relief
    audience: players
    unit: british-infantry
    name: 7 Platoon
    commander: Maj. Eric Ashworth
    from: platoon.csv
  roster: {make: record-sheet, title: 7 Platoon roster, audience: players, force: british}

  japanese:
    make: squad
    title: The block at the ford
    unit: japanese-infantry
    name: Ford block
    teams:
      - {type: machine-gun, quality: regular}
      - {type: rifle, quality: regular, figures: 5}
      - {type: gun, quality: elite}
      - {type: mortar, quality: regular}
      - {type: hq, quality: regular}
      - {type: rifle, quality: regular, figures: 5}
      - {type: scout, quality: regular}
      - {type: carriers, quality: militia, name: Cooks and clerks}
  contacts:
    make: deck
    title: Contacts in the jungle
    count: 9
    types: [rifle, gun, scout, carriers]

  rules: {make: reference-sheet}
  counters: {make: counters}
