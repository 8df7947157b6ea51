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
    icon: temple-buddhist
    pages: 1
    blocks:
      - style: lead
        text: >-
          The Japanese hold the ford where the mule track crosses the stream, and have patrols out in the
          jungle on both sides. They need not destroy the relief. Keeping it pinned until dark will do.
      - height: 148
        map: &table
          size: 36x36 in
          ground: |  # a letter is 2 inches
            jjjjjjhhhhhhjjjjjj
            jjjjjjhhhhhhjjjjjj
            jjjjjjhhhhhhjjjjjj
            jjjjjjjhhhhjjjjjjj
            jjjjjjjjjjjjjjjjjj
            jjjjjjjjjjjjjjjjjj
            jjjjjjjjjjjjjjjjjj
            jjjjjjj....jjjjjjj
            jjjjjjj....jjjjjjj
            jjjjjjj....jjjjjjj
            jjjjjjj....jjjjjjj
            jjjjjjjjjjjjjjjjjj
            jjjjjjjjjjjjjjjjjj
            jjjjjjjjjjjjjppppp
            jjjjjjjjjjjjpppppp
            jjjjjjjjjjjjpppppp
            jjjjjjjjjjjjpppppp
            jjjjjjjjjjjjpppppp
          symbols: {hills: {title: Open slopes}, paddy: {title: "Abandoned paddy, open"}, open: {title: Clearing}}
          streams: [0/20 7/17 13/19 18/18 24/17 30/20 36/18]
          tracks: [18/36 15/29 18/23 18/18 20/12 18/4]
          places:
            Pagoda Hill: {at: 18/4, icon: temple-buddhist}
            Ford: {at: 18/18, icon: waves}
          zones:
            - {name: British enter on turn 1, edge: south, depth: 2, side: British}
            - {name: J01 to J04, cells: 12/10-24/14, side: Japanese, hidden: true}
            - {name: "J05 to J08, turn 7", cells: 26/0-36/2, side: Japanese, hidden: true}
          regions:
            - {name: Contact 1, cells: 24/12-36/24, hidden: true}
            - {name: Contact 2, cells: 0/12-12/24, hidden: true}
            - {name: Contact 3, cells: 0/0-12/12, hidden: true}
      - side_by_side:
          - - heading: The Japanese
              label: J
              list:
                - >-
                  **J01 to J04** hide in the jungle edge north of the ford. Mark each on this map, and show it
                  when it is seen or fires.
                - "**J05 to J08** enter from the north-east on turn 7, and make for the nearest firing."
                - The commander die comes with them. Until then, rally without it.
                - A team that has to fall back goes north-east.
          - - heading: Contacts
              label: C
              steps:
                - Put a **?** counter in the middle of each contact square. When a British team first enters it, draw a card.
                - Move the counter to the card's range from that team, in jungle. Hide the card until they fire or are seen.
                - Follow the orders in bold. A contact that starts with ticked markers rallies in your next turn.
      - heading: Turns until dark
        icon: weather-sunset-down
        track: {boxes: 12, style: large, text: $(box), caption: "$('Reserve' if box == 7 else 'Dark' if box == 12 else '')"}

  orders:
    make: sheet
    title: Orders for 7 Platoon
    kicker: Rapid Fire · Scenario · Players
    icon: donkey
    audience: players
    pages: 1
    blocks:
      - style: lead
        text: Get **three mules onto the hill by the end of turn 12**. The enemy is somewhere in the jungle.
      - {map: *table, height: 156}
      - side_by_side:
          - - heading: The British
              label: B
              list:
                - All eight teams enter by the south edge on turn 1, and move first.
                - >-
                  The mule party, **B08**, has five men and four mules. Each man lost after the first takes
                  a mule with him.
                - Men can wade the stream anywhere, in a whole move. Mules cross only at the ford, in a clearing 8 inches across.
                - "Twice in the game, the hill's mortars fire as one battery on a target that HQ can see."
          - - heading: Mules on the hill at dark
              icon: donkey
              fields:
                Three or four: "**A British win.** The company can hold until the brigade comes up."
                One or two: "**A draw.** There is water for the wounded, and someone must try again tomorrow."
                None: "**A Japanese win.** The company breaks out in the night and leaves its stretcher cases."
            - track: {label: "**Mules lost**", boxes: 4, style: large}
            - track: {label: "**Mortars fired**", boxes: 2, style: large}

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
  flow: {make: flowchart}
  cards: {make: reference-cards, title: Rules to hand round}
  counters: {make: counters}
