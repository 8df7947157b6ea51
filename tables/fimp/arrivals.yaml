tables:
  # A table of your own needs only `doing`. `where` places the cell, and `state` is the marker that it comes with.
  arrivals:
    title: How a cell arrives
    source: house
    columns: [doing, cell, where, state]
    defaults: {cell: rifle-cell, where: $(edges), state: clear}
    rows:
      - ["They come at a run along a dry ditch, sandals in their hands.", rifle-cell]
      - ["They pile off motorcycles, and leave the engines running.", rifle-cell]
      - ["They stroll up empty-handed and pull rifles from a haystack.", rifle-cell, $(cover)]
      - ["They climb out of a well shaft, wet to the waist.", rifle-cell, $(cover)]
      - ["They have knocked loopholes in a mud wall and waited since dawn.", rifle-cell, $(cover)]
      - ["They follow a flock of goats, bent low in its dust.", rifle-cell]
      - ["Called in by radio from the next valley, and out of breath.", rifle-cell]
      - ["They have come for the wounded, pushing a wheelbarrow.", rifle-cell]
      - ["A white estate car drops them off and reverses away at speed.", rifle-cell]
      - ["A stray burst has caught them in the open, and they are arguing.", rifle-cell, $(edges), pinned]
      - ["They mean to get behind the last team and cut the way home.", rifle-cell]
      - ["They crawl between grape rows, where only the leaves move.", rifle-cell, $(cover)]
      - ["They were burying a pressure plate when the shooting began.", rifle-cell, $(cover)]
      - ["A helicopter has just strafed them. Nobody wants to look up.", rifle-cell, $(edges), suppressed]
      - ["They carry spare rockets in a rice sack, and want a vehicle.", rocket-cell]
      - ["The gunner needs a doorway behind him, and is hunting for one.", rocket-cell, $(cover)]
      - ["They fire one rocket from each corner, then move to the next.", rocket-cell]
      - ["They are watching for the man with the radio aerial.", rocket-cell, $(cover)]
      - ["They have dug the launcher out of a dung heap, wrapped in plastic.", rocket-cell, $(cover)]
      - ["Their own backblast has brought a roof down on them.", rocket-cell, $(cover), pinned]
      - ["They lob rockets high, to burst over the walls.", rocket-cell]
      - ["They wade down the canal, holding the launcher overhead.", rocket-cell]
      - ["A boy with a camera tags along. The leader wants a hit on film.", rocket-cell]
      - ["They have paced out the range to a culvert, and wait for it to be used.", rocket-cell, $(cover)]
      - ["The gun pokes through the slits of a grape-drying hut.", gun-cell, $(cover)]
      - ["They have wetted the ground so that the muzzle raises no dust.", gun-cell, $(cover)]
      - ["They haul the gun up a ladder, one belt at a time.", gun-cell, $(roofs)]
      - ["They want a line of fire straight down the longest lane.", gun-cell]
      - ["They have been sent to cover the others' retreat, and know it.", gun-cell]
      - ["The gun rides under melons in a tractor's trailer.", gun-cell]
      - ["The belt has jammed, and rounds are chipping the wall above them.", gun-cell, $(cover), pinned]
      - ["They fire from far off, to draw a team across mined ground.", gun-cell]
      - ["They hold their fire until a team is halfway over open ground.", gun-cell, $(cover)]
      - ["A mortar round has landed close. The gunner is deaf and dazed.", gun-cell, $(edges), suppressed]
      - ["Harvest hands on a day's wage. They will not go far from cover.", village-cell]
      - ["Their door was kicked in last week, and they remember.", village-cell, $(cover)]
      - ["A grandfather leads them, with the rifle he used on the Soviets.", village-cell]
      - ["They think that the soldiers have come to plough up the poppy.", village-cell]
      - ["Ordered out at gunpoint, they are keeping their heads down.", village-cell, $(cover), pinned]
      - ["Cousins from one compound, who will defend that and nothing else.", village-cell, $(cover)]
      - ["They leave their spades at the sluice and come back armed.", village-cell]
      - ["They shoot over the parapet without looking.", village-cell, $(roofs)]
      - ["The marksman fires from deep inside a room, through a small hole.", marksman-cell, $(cover)]
      - ["A spotter with a mirror signals each time a team moves.", marksman-cell, $(roofs)]
      - ["The marksman takes two shots from each place, and never a third.", marksman-cell]
      - ["The marksman lies under drying maize, looking for whoever gives orders.", marksman-cell, $(roofs)]
      - ["They make noise on one side while the marksman works round the other.", marksman-cell]
      - ["A donkey carries the tube. There are six bombs, and no sight.", mortar-cell]
      - ["The baseplate has been buried here for a month, already laid.", mortar-cell, $(cover)]
      - ["A shepherd on the hill corrects their fire by telephone.", mortar-cell]
      - ["They have heard a drone, and are lying still under blankets.", mortar-cell, $(edges), pinned]
      - ["A tarpaulin comes off the back of a pickup.", heavy-cell]
      - ["They have carried it here in pieces, and are bolting it together.", heavy-cell, $(cover)]
      - ["They were waiting for a convoy, but this will do.", heavy-cell, $(roofs)]
      - ["A gate swings open. The weapon is already on its tripod.", heavy-cell, $(cover)]
      - ["They move by bounds, and stay off the radio.", veteran-cell]
      - ["They mean to creep in close, where aircraft dare not bomb.", veteran-cell, $(cover)]
      - ["Men from over the border, in boots and chest rigs.", veteran-cell]
      - ["They have laid an L-shaped ambush across the way out.", veteran-cell, $(cover)]
      - ["The shadow governor's guards, buying him time to leave.", veteran-cell]

  edges:
    title: Edges that cells arrive by
    source: house
    rows: [North edge, East edge, South edge, West edge]
  cover:
    source: house
    rows: ["In cover, $(2d6+12) inches from any enemy"]
  roofs:
    source: house
    rows: ["On a roof, $(2d6+16) inches from any enemy"]
