# What the option `theatre` changes. A pack without it rolls on none of these tables.
tables:
  # A row of `arrivals` is left out if it has words that the theatre `lacks`.
  theatres:
    title: Theatres
    source: house
    roll: none
    columns: [name, regulars, irregulars, lacks]
    rows:
      afghanistan: ["Kandahar province, 2010", us-platoon, taliban-group, []]
      iraq:
        - Diyala province, 2007
        - us-platoon
        - iraqi-insurgents
        - [grape, Soviets, poppy, shadow governor, next valley, well shaft, on the hill]
      balkans:
        - Central Bosnia, 1996
        - british-platoon
        - balkan-paramilitaries
        - [
          sandals, mud wall, grape, Soviets, poppy, shadow governor, well shaft, rice sack, compound, drone, canal, parapet, tinsel,
          pressure plate, with tea, strafed,
        ]
      sahel:
        - The Niger bend, 2014
        - french-platoon
        - sahel-raiders
        - [grape, Soviets, poppy, shadow governor, next valley, canal, sluice, melting ice, footbridge, haystack, tractor, tinsel]

  theatre-arrivals:
    title: Arrivals by theatre
    source: house
    columns: [theatre, doing, cell, where, state]
    defaults: {where: $(edges), state: clear}
    rows:
      - [afghanistan, "They come through the hemp, which stands higher than their heads.", rifle-cell]
      - [afghanistan, "A kite goes up over the village, and they come to it.", rocket-cell]
      - [afghanistan, "The gun was under the floor of a pigeon tower.", gun-cell, $(cover)]
      - [afghanistan, "Pomegranate pickers, who have not been paid for the trees that were cut.", village-cell]
      - [afghanistan, "They have walked a mile underground, along the old water tunnel.", veteran-cell, $(cover)]
      - [iraq, "They get out of an orange and white taxi, and pay the driver.", rifle-cell]
      - [iraq, "Someone lets his pigeons loose over the patrol, and they come to look.", rocket-cell]
      - [iraq, "The gun is behind a water tank, among the satellite dishes.", gun-cell, $(roofs)]
      - [iraq, "They were army gunners until the army was sent home.", mortar-cell]
      - [iraq, "The marksman has climbed a date palm with the picker's belt.", marksman-cell, $(cover)]
      - [balkans, "They come in a bread van, in tracksuits and new boots.", rifle-cell]
      - [balkans, "The hunting club, with a dog and a bottle of plum brandy.", village-cell]
      - [balkans, "They have opened up their old trench, and found their old stove in it.", gun-cell, $(cover)]
      - [balkans, "The marksman shot for the national team, and still wears the jacket.", marksman-cell, $(cover)]
      - [balkans, "It should have been handed in. It has been under the hay since Christmas.", heavy-cell, $(cover)]
      - [sahel, "They ride two to a motorcycle, with turbans wound over their goggles.", rifle-cell]
      - [sahel, "The pickup is plastered with mud, and was parked under a thorn tree.", heavy-cell]
      - [sahel, "Herders who have been promised their stolen cattle back.", village-cell]
      - [sahel, "They dig the launcher out of the sand, where a tyre marks the place.", rocket-cell, $(cover)]
      - [sahel, "They have lain since yesterday under wet mats, to fool the drone.", veteran-cell, $(cover)]

  weather:
    title: Weather by theatre
    source: house
    columns: [theatre, name, text]
    rows:
      - [afghanistan, Dust haze, "The sky is the colour of the walls. Nothing is seen beyond 24 inches."]
      - [afghanistan, Forty-five degrees, "A unit that moves fast two turns running is pinned."]
      - [afghanistan, Watering day, "The fields have been flooded. Nobody moves fast in them."]
      - [afghanistan, Dust devils, "On turns 3 and 6 one crosses the table, and all overwatch is lost."]
      - [iraq, Sandstorm, "The light turns orange. From turn 5 nothing is seen beyond 12 inches."]
      - [iraq, Burning tyres, "Black smoke lies along the road. Nobody sees across it on odd turns."]
      - [iraq, Winter mud, "It builds up on boots like dough. Nobody moves fast in the fields or the groves."]
      - [iraq, White heat, "Roofs are too hot to lie on. Nobody keeps overwatch from one."]
      - [balkans, Valley fog, "Until turn 4 nothing is seen beyond 12 inches, except from one hill to another."]
      - [balkans, Sleet, "It drives from the north. Nobody sees beyond 18 inches in that direction."]
      - [balkans, New snow, "Tracks show. A hidden unit is placed as soon as it moves."]
      - [balkans, Thunder, "Radios crackle. On turns 3 and 6 neither side can order by radio."]
      - [sahel, Harmattan, "Fine dust hides the sun. Nothing is seen beyond 18 inches."]
      - [sahel, Furnace, "Boot soles are coming unglued. A unit that moves fast two turns running is pinned."]
      - [sahel, First rain, "It arrives on turn 5, as a brown wall. After that nobody moves fast off the road."]
      - [sahel, Locusts, "They rise in a cloud from the scrub, and show any hidden unit that moves in it."]

  # Each covers the ground within 3 inches of its mark.
  obstacles:
    title: Obstacles by theatre
    source: house
    columns: [theatre, name, icon, text]
    rows:
      - [afghanistan, Well shafts, circle-double, "A line of open holes with spoil round them. Solid cover, and no fast moves."]
      - [afghanistan, Soviet mines, mine, "The red stones have been moved. A unit that enters takes a casualty on a d6 roll of 1."]
      - [afghanistan, Graveyard, flag, "Flags on poles, over heaps of stones. It is cover, but any unit that fires from it costs its side a point."]
      - [afghanistan, Mud walls, wall, "Head high, every ten paces. A unit stops on entering, and sees only 3 inches."]
      - [iraq, Blast walls, wall, "Concrete slabs, twice a man's height. Nobody sees or moves through."]
      - [iraq, Sewage lake, waves, "Knee deep and bright green. No fast moves, and no cover."]
      - [iraq, Car dump, car, "Wrecks stacked three high. They are cover, and block sight."]
      - [iraq, Fallen cables, flash, "Some are live. A unit that enters is pinned on a d6 roll of 1 or 2."]
      - [balkans, Mine tape, mine, "Half of it has blown away. A unit that enters takes a casualty on a d6 roll of 1 or 2."]
      - [balkans, Old trenches, shovel, "Roofed with doors. They are solid cover for whoever gets there first."]
      - [balkans, Log stacks, pine-tree, "They are solid cover until a rocket hits them. Then all who are here are pinned."]
      - [balkans, Burnt buses, bus, "Stood on their sides as a screen against snipers. They block sight, but are no cover."]
      - [sahel, Thorn pens, fence, "Rings of cut acacia. A unit stops on entering. They hide men and stop no bullets."]
      - [sahel, Soft sand, dots-triangle, "It takes a boot to the ankle. No fast moves, and no cover."]
      - [sahel, Termite mounds, triangle, "As hard as brick and taller than a man. They are solid cover."]
      - [sahel, Brick pits, circle-double, "Where the village digs its clay. A unit in them cannot see out or be seen."]

records:
  conditions:
    about: The weather and an obstacle, which suit the theatre if there is one
    source: house
    steps:
      weather: {draw: weather, where: not options.theatre or it.theatre == options.theatre}
      obstacle: {draw: obstacles, where: it.theatre == weather.theatre}
