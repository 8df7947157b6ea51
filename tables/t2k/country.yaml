# What is met where. The article relies on the book's tables for all of this.
tables:
  # `suits` are the words in a situation's terrain column that fit here.
  terrains:
    title: Terrains
    source: house
    roll: none
    columns: [suits, about, wheels, haulage, heavy]
    defaults: {about: ""}
    rows:
      Road: [[any, firm, farmland, road], Highways and country lanes, true, on two horse carts, horse-drawn]
      Open: [[any, firm, farmland, open], Fields and pasture, true, on a farm wagon, horse-drawn]
      Woods: [[any, firm, wild, woods], Forest and its tracks, true, on pack ponies, horse-drawn]
      Hills: [[any, firm, wild, hills], Uplands, true, on pack ponies, horse-drawn]
      Swamp: [[any, wild, swamp], Marsh and flooded ground, false, in two punts, left on dry land]
      Ruins: [[any, firm, ruins], A wrecked town, true, on handcarts, horse-drawn]

  ranges:
    title: Range in metres
    source: house
    roll: none
    rows:
      Road: $(2d4x50)
      Open: $(2d6x50)
      Woods: $(2d6x10)
      Hills: $(2d6x30)
      Swamp: $(3d6x10)
      Ruins: $(2d4x10)

  territory-modifiers:
    title: Territory modifiers
    source: house
    roll: none
    columns: [encounter, mood]
    defaults: {mood: 0}
    rows:
      Organized: [4, 1]
      Cantonment: [3, 0]
      Independent: [2, 1]
      Insular: [1, -2]
      Disputed: [0, 0]
      Terrorized: [-2, -1]
      Anarchy: [-3, -1]
      Devastated: [-4, 0]

  # Low rolls are lawless country and high rolls ordered country. About half of all rolls meet nobody.
  road-encounters:
    <<: &encounters {source: house, roll: d20, modifier: "the territory's modifier"}
    rows:
      -3: Marauders
      -2: Wreck
      -1: Animals
      0-1: Marauders
      2: Sign
      3: Wreck
      4: Refugees
      5: Stragglers
      6: Obstacle
      7: Find
      8: Animals
      9: Weather
      10: Wreck
      11: Hunters
      12: Village
      13: Sign
      14: Merchants
      15: Obstacle
      16: Patrol
      17: Find
      18-19: Military convoy
      20: Military unit
      21: Large unit
      22: Merchants
      23: Village
      24: Military convoy
  open-encounters:
    <<: *encounters
    rows:
      -3: Marauders
      -2: Wreck
      -1: Refugees
      0-1: Marauders
      2: Sign
      3: Wreck
      4: Refugees
      5: Stragglers
      6: Obstacle
      7: Find
      8-9: Animals
      10: Weather
      11: Hunters
      12: Village
      13: Sign
      14: Obstacle
      15: Merchants
      16: Patrol
      17: Find
      18: Village
      19: Military convoy
      20: Military unit
      21: Large unit
      22: Merchants
      23: Patrol
      24: Village
  woods-encounters:
    <<: *encounters
    rows:
      -3: Marauders
      -2: Refugees
      -1: Wreck
      0-1: Marauders
      2: Sign
      3: Wreck
      4: Refugees
      5: Stragglers
      6: Obstacle
      7: Find
      8-9: Animals
      10: Weather
      11-12: Hunters
      13: Sign
      14: Obstacle
      15: Village
      16: Patrol
      17: Find
      18: Merchants
      19: Weather
      20: Military unit
      21: Patrol
      22: Hunters
      23: Village
      24: Large unit
  hills-encounters:
    <<: *encounters
    rows:
      -3: Marauders
      -2: Stragglers
      -1: Wreck
      0-1: Marauders
      2: Sign
      3: Wreck
      4: Refugees
      5: Stragglers
      6: Obstacle
      7: Find
      8-9: Animals
      10: Weather
      11: Hunters
      12: Weather
      13: Sign
      14: Obstacle
      15: Village
      16: Patrol
      17: Find
      18: Merchants
      19: Wreck
      20: Military unit
      21: Military convoy
      22: Merchants
      23: Village
      24: Large unit
  swamp-encounters:
    <<: *encounters
    rows:
      -3: Marauders
      -2: Stragglers
      -1: Wreck
      0-1: Marauders
      2: Sign
      3: Wreck
      4: Refugees
      5: Stragglers
      6-7: Obstacle
      8: Find
      9-10: Animals
      11: Weather
      12: Hunters
      13: Weather
      14: Sign
      15: Village
      16: Patrol
      17: Wreck
      18: Merchants
      19-20: Find
      21: Patrol
      22: Village
      23: Merchants
      24: Military unit
  ruins-encounters:
    <<: *encounters
    rows:
      -3: Marauders
      -2: Refugees
      -1: Wreck
      0-2: Marauders
      3: Sign
      4: Wreck
      5: Refugees
      6: Stragglers
      7: Obstacle
      8: Find
      9: Animals
      10: Weather
      11: Wreck
      12: Refugees
      13: Sign
      14: Obstacle
      15: Hunters
      16: Patrol
      17: Find
      18: Merchants
      19: Military convoy
      20: Military unit
      21: Merchants
      22: Patrol
      23: Merchants
      24: Large unit

  # `also` is another name by which an encounter table may call the group.
  groups:
    title: Kinds of group
    source: house
    roll: none
    columns: [about, composition, situations, disease, mood, rank, origin, cargo, vehicle, also]
    defaults: {about: "", rank: "", origin: Polish civilian, cargo: "", vehicle: false, also: ""}
    rows:
      Military unit: [An infantry section, Military unit, soldiers, troop-disease, 0, Lt., side]
      Patrol:
        [A section sent out from its unit, Military unit,
         soldiers, troop-disease, 0, Sgt., side, "", false, Military patrol]
      Large unit: [Several sections together, Military unit, soldiers, troop-disease, 0, Capt., side]
      Military convoy:
        [Soldiers with a vehicle and cargo, Military convoy,
         convoy, troop-disease, 0, Sgt., side, military-cargo, true, Convoy]
      Stragglers:
        [Soldiers who have lost their army, Stragglers,
         stragglers, traveller-disease, 0, Cpl., $(straggler-origins)]
      Marauders: [Bandits and deserters, Marauders, marauders, traveller-disease, -3, "", $(marauder-origins)]
      Hunters: [Local people after meat, Hunters, hunters, village-disease, 0]
      Merchants:
        [Armed traders with a cargo, Merchants,
         merchants, village-disease, 1, "", Polish civilian, merchant-cargo, false, Traders]
      Refugees: [Civilians with nowhere to go, Refugees, refugees, traveller-disease, 2]
      Village:
        [A settlement guarded by its hunters, Hunters,
         village, village-disease, 0, "", Polish civilian, "", false, Settlement]

  irregular-grades:
    title: Grades outside the armies
    source: house
    roll: d10
    columns: [Stragglers, Marauders, Hunters, Merchants, Refugees]
    rows:
      1-3: [Novice, Novice, Novice, Novice, Novice]
      4-5: [Experienced, Novice, Novice, Novice, Novice]
      6-7: [Experienced, Experienced, Experienced, Experienced, Novice]
      8-9: [Veteran, Experienced, Experienced, Experienced, Novice]
      10: [Veteran, Veteran, Veteran, Veteran, Experienced]

  # `mood` takes the party to be Americans. `captures` marks the equipment table's Soviet kit as captured.
  factions:
    title: Sides
    source: house
    roll: none
    columns: [about, origin, mood, captures]
    defaults: {about: "", origin: Polish, mood: 0, captures: false}
    rows:
      Warsaw Pact: [Soviet or Polish troops, $(pact-origins), -3]
      US: [American troops, American, 3, true]
      Soviet Army: [Soviet troops only, Soviet, -3]
      Polish Army: [Polish troops only, Polish, -2]
      German Army: [NATO allies, German, 3, true]
      Local militia: [A town's own soldiers, Polish, 0]
      Marauders: [A unit turned bandit, $(marauder-origins), -3]

  # Too big to carry, so the card says how they travel.
  heavy-weapons:
    source: house
    rows: [Rapira-3, 120mm Mortar, D-30 Howitzer]
  # Too small to tow them.
  light-vehicles:
    source: house
    rows: [UAZ-469, ¾t truck]

  player-observation:
    title: Observation, where a roster leaves it blank
    source: house
    rows: [$(2d4+6)]
