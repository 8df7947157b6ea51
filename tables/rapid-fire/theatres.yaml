# What the option `theatre` changes. A pack without it rolls on none of these tables.
tables:
  # A row of `contacts` is left out if it has words that the theatre `lacks`.
  theatres:
    title: Theatres
    source: house
    roll: none
    columns: [name, allies, axis, lacks]
    rows:
      normandy: ["Normandy, July 1944", british-infantry, german-infantry, [leeches, waterfall, mule, treetops]]
      eastern:
        - Belorussia, January 1944
        - soviet-rifles
        - german-infantry
        - [leeches, waterfall, mule, glider, raft, bees, grass fire, Wading, midstream, wilt, patch of sun, cave, bicycles, boulder]
      burma: ["Burma, April 1944", british-infantry, japanese-infantry, [on doors, flour, cemetery]]
      desert:
        - Libya, March 1942
        - eighth-army
        - afrika-korps
        - [
          tree, branches, reeds, stream, undergrowth, thicket, timber, log, charcoal, footbridge, clearing, leeches, waterfall, glider,
          bicycles, pigs, bees, grass fire, wet ammunition, mule,
        ]

  theatre-contacts:
    title: Contacts by theatre
    source: house
    columns: [theatre, doing, team, stance, range, markers]
    defaults: {range: $(2d4+4), markers: 0}
    rows:
      - [normandy, "Tunnelled through a hedge bank, firing at ankle height.", gun, In ambush]
      - [normandy, "Behind two dead cows, with rags tied over their noses.", rifle, Dug in]
      - [normandy, "Rolling a cider barrel back to their company.", carriers, Off guard]
      - [normandy, "In a sunken lane, so hung with branches that they rustle.", assault, Moving]
      - [normandy, "Still in the ditch where the fighter-bombers left them.", rifle, Shaken, $(2d6), $(1d3)]
      - [normandy, "In an apple loft, with one slate taken out.", scout, Alert]
      - [eastern, "Under bedsheets in a drift. Only their breath shows.", rifle, In ambush]
      - [eastern, "Behind a wall of ice blocks, watered every night.", machine-gun, Dug in]
      - [eastern, "Thawing the gun's bolt over a candle.", gun, Off guard]
      - [eastern, "On skis, towing their packs in a bathtub.", scout, Moving]
      - [eastern, "In straw overboots, and too cold to work a trigger.", rifle, Shaken, $(2d6), $(1d3)]
      - [eastern, "Leading a pony sledge, with the soup frozen in its cans.", carriers, Moving]
      - [burma, "Behind sharpened bamboo, set at the height of a thigh.", rifle, Dug in]
      - [burma, "Under a monastery floor, among the stilts.", gun, In ambush]
      - [burma, "Pounding stolen rice in a helmet.", carriers, Off guard]
      - [burma, "Following an elephant, which carries their bombs.", mortar, Moving]
      - [burma, "Shaking with malaria, and sharing one blanket.", rifle, Shaken, $(2d6), $(1d3)]
      - [burma, "Listening to the gibbons, which have just stopped.", scout, Alert]
      - [desert, "In a ring of piled stones, no higher than a knee.", machine-gun, Dug in]
      - [desert, "Down a Roman cistern, with a periscope in the well head.", scout, In ambush]
      - [desert, "Washing their shirts in petrol.", rifle, Off guard]
      - [desert, "Walking back from a bogged lorry, on a compass bearing.", rifle, Moving]
      - [desert, "Two days without water, and they have seen your cans.", assault, Shaken, $(2d6), $(1d3)]
      - [desert, "Under a net sewn with camel thorn, black with flies.", gun, In ambush]

  weather:
    title: Weather by theatre
    source: house
    columns: [theatre, name, text]
    rows:
      - [normandy, Drizzle, "It drips from every leaf. Nothing is seen beyond 24 inches."]
      - [normandy, Dust, "A dry week has turned the road to flour. A team that moves on it is seen by everyone."]
      - [normandy, After the storm, "The fields are flattened and sodden. They give no cover, and take 1 inch off a move."]
      - [normandy, Smoke, "A town is burning upwind. On even turns nothing is seen beyond 12 inches."]
      - [eastern, Falling snow, "Nothing is seen beyond 18 inches, and tracks are gone in a turn."]
      - [eastern, Thirty below, "Oil freezes. A machine gun that did not fire last turn needs 3 or more on a d6 to start."]
      - [eastern, Thaw, "Off the road the snow is slush to the knee, and takes 1 inch off every move."]
      - [eastern, Crust, "It cracks under every boot. A team that moves within 6 inches of an enemy is heard, and placed."]
      - [burma, Mango showers, "Rain falls in sheets on turns 3, 6 and 9, when nothing is seen beyond 6 inches."]
      - [burma, Heat, "A team that has moved three turns running must rest for one, or take a marker."]
      - [burma, Valley mist, "Until turn 4 nothing is seen beyond 9 inches, except from one hill to another."]
      - [burma, Tinder dry, "Where a mortar bomb falls, a fire 3 inches across burns for the rest of the game."]
      - [desert, Khamsin, "A hot wind full of grit. Roll 4d6 each turn: nothing is seen beyond that many inches."]
      - [desert, Mirage, "Beyond 18 inches men and bushes swim together. Fire gives markers there, but kills nobody."]
      - [desert, Dead calm, "Dust hangs where it is raised. A team that moves on sand is seen by everyone."]
      - [desert, Cloudburst, "Last night's rain has left a skin of grease. Open ground takes 1 inch off a move."]

  # Each covers the ground within 3 inches of its mark.
  obstacles:
    title: Obstacles by theatre
    source: house
    columns: [theatre, name, icon, text]
    rows:
      - [normandy, Hedge maze, fence, "Tiny fields with banks head high. A team stops on entering, and sees only 3 inches."]
      - [normandy, Glider poles, sign-caution, "Stakes wired to old shells. A team that enters loses a figure on a d6 roll of 1."]
      - [normandy, Bomb craters, circle-double, "They overlap, and are hard cover. Moves are halved."]
      - [normandy, Loose bull, cow, "It has a splinter in its flank. A team that ends its move here takes a marker."]
      - [eastern, Deep drifts, snowflake, "Waist deep. A team moves 2 inches a turn, and cannot set up a machine gun."]
      - [eastern, Box mines, mine, "Frost has jammed most of them. A team that enters loses a figure on a d6 roll of 1."]
      - [eastern, Frozen pond, waves, "It bears until a mortar bomb lands here. Then each team on it takes 2 markers."]
      - [eastern, Burnt tanks, tank, "Five of them, from the first summer. They are hard cover, and block sight."]
      - [burma, Bamboo brake, grass, "It must be cut. A team moves 2 inches a turn, and is heard by everyone."]
      - [burma, Panji stakes, sign-caution, "A team that enters at more than half speed loses a figure on a d6 roll of 1 or 2."]
      - [burma, Hornets, bee, "A team that fires from here takes a marker, and must move out next turn."]
      - [burma, Landslip, landslide, "Bare red clay. Moves are halved, and there is no cover."]
      - [desert, Old minefield, mine, "The wire has been stolen. A team that enters loses a figure on a d6 roll of 1 or 2."]
      - [desert, Soft sand, dots-triangle, "Moves are halved. Mortar bombs bury themselves, and give markers but kill nobody."]
      - [desert, Wrecked lorries, truck, "A column that was caught last year. It is soft cover, and blocks sight."]
      - [desert, Italian wire, fence, "Three rusty belts of it. A team stops here for a turn, and leaves a gap for others."]

records:
  conditions:
    about: The weather and an obstacle, which suit the theatre if there is one
    source: house
    steps:
      weather: {draw: weather, where: not options.theatre or it.theatre == options.theatre}
      obstacle: {draw: obstacles, where: it.theatre == weather.theatre}
