format: 1
title: The culvert at Sang Kalay
about: >-
  Kandahar province, September 2010. A US platoon has eight turns to reach a stranded truck and bring
  its crew home. One evening, for one or two US players. The referee runs the Taliban.
game: fimp
seed: sang-kalay

aids:
  brief:
    make: sheet
    title: Running the evening
    kicker: FIMP · Scenario · Referee
    icon: truck-alert
    pages: 1
    blocks:
      - style: lead
        text: >-
          At first light a mine took the front axle off a supply truck on the Sang Kalay culvert. Its two
          crewmen are locked in the cab, one with a broken leg. The nearest platoon, a squad short, is coming on
          foot through the vineyards, and the men who laid the mine have had an hour to get ready.
      - height: 138
        map: &table
          size: 48x48 in
          letters: {c: canal, v: vines}
          symbols:
            canal: {title: Dry canal, icon: minus, tint: "#d9cfc4", ink: "#4a3d33"}
            vines: {title: Grape rows, icon: fruit-grapes, tint: "#e9e2f0", ink: "#6b5588"}
            orchard: {title: Pomegranates}
            field: {title: Bare fields}
            building: {title: Flat-roofed building}
          ground: |  # a letter is 2 inches
            ........................
            ................ooooooo.
            ..bb...........oooooooo.
            ...............oooooooo.
            ...............oooooooo.
            ...............oooooooo.
            ......bb........ooooooo.
            .................ooooo..
            ........................
            ........................
            ........................
            cccccccccccccccccccccccc
            ........................
            .vvvvvvv...........b....
            .vvvvvvv................
            .vvvvvvv.ffffff.........
            .vvvvvvv.ffffff.........
            .........ffffff...rrr...
            .vvvvvvv.ffffff...rrr...
            .vvvvvvv.ffffff...rrr...
            .vvvvvvv.ffffff.........
            .........ffffff.........
            .........ffffff.........
            .........ffffff.........
          roads: [24/48 24/23 24/12 22/0]
          walls:
            - 2/2 10/2 10/9 2/9 2/2
            - 10/11 18/11 18/18 10/18 10/11
            - 2/26 16/26 16/34
            - 2/36 16/36 16/42
          places:
            Truck on the culvert: {at: 24/23, icon: truck}
            Commander: {at: 5/7.5, icon: star, badge: T1, hidden: true}
            Orchard cell: {at: 39/12, icon: account-star, badge: T2, hidden: true}
            Compound cell: {at: 14/16, icon: account-star, badge: T3, hidden: true}
            Canal cell: {at: 39/27, icon: account-star, badge: T4, hidden: true}
          labels: {Grape-drying hut: 39/31, To the village: 17/2}
          zones:
            - {name: US set-up, edge: south, depth: 6, side: US}
            - {name: Taliban set-up, edge: north, depth: 22, side: Taliban}
      - side_by_side:
          - - heading: The ambush
              label: TALIBAN
              text: >-
                Set up first, in cover anywhere **north of the canal**, with one cell in the hut if you wish. The map
                suggests where. The PKM team has already drawn fire from the truck, and starts pinned.


                The commander can order anyone, but the cells are far apart and the radio is dear.
          - - heading: More cells
              label: CELLS
              steps:
                - At the end of turns 2, 4 and 6, roll a d6. On $(die(3, 4, 5, 6)) turn up a card and place that cell.
                - Once the crew are out of the truck, a card comes on those turns without a roll.
                - A new cell comes under the commander. Cells that arrive by the south edge stay 12 inches from any US team.
      - heading: Agreed for this game
        icon: handshake
        fields:
          Pinning: >-
            If you have no rule of your own: a unit that fails a morale check is pinned, and a pinned unit that
            fails one is suppressed.[^house]
          Lost leaders: They are not replaced. Their units take orders from the next leader up.[^house]
          Irregulars: They need no test to activate; the dice are limit enough.[^house]

  orders:
    make: sheet
    title: Bring the crew home
    kicker: FIMP · Scenario · Players
    icon: truck-alert
    audience: players
    pages: 1
    blocks:
      - heading: The platoon
        label: US
        text: >-
          Set up second, within **6 inches of the south edge**. The platoon holds the initiative at the start.


          A team that ends its move touching the truck takes the crew along. From then on it may move, but
          not move and shoot. Any other team that it touches can take them over.
      - {map: *table, height: 158}
      - heading: Score after turn 8; the higher total wins
        icon: trophy
        columns:
          For: {style: strong, width: 12}
          What: {}
          Points: {style: strong, align: centre, width: 10}
          Scored: {width: 16}
        grid:
          - [US, The crew are off the south edge, "6"]
          - [US, "The crew are out of the truck, but still on the table", "3"]
          - [US, Each Taliban leader lost, "1"]
          - [Taliban, The crew are still in the truck, "4"]
          - [Taliban, Every two US casualties, "1"]

  us:
    make: squad
    title: Second Platoon
    name: US platoon
    unit: us-platoon
    size: 2
    cards: false
    audience: players
  taliban:
    make: squad
    title: The ambush
    name: Taliban
    irregular: true
    from: ambush.csv
    cards: false
  leaders: {make: leader-cards, title: Leaders of both sides, sides: [us, taliban], blanks: 1}
  cells: {make: deck, title: Cells that join the fight, count: 9}
  turns: {make: record-sheet, sides: [us, taliban], turns: 8}
  markers: {make: counters, sides: [us, taliban], overwatch: 12, pinned: 14, audience: referee}
  rules: {make: reference-sheet}
  cards: {make: reference-cards, title: Rules to hand round, sets: 2}
