tables:
  village-size:
    title: People in a village
    source: house
    rows: [$(4d6x10)]

  villages:
    title: Villages
    source: house
    columns: [terrain, doing, weight, tags]
    defaults: {terrain: any, weight: 1, tags: ""}
    weight: weight
    rows:
      - [any, "One street of wooden houses, closed at each end by a hay wagon full of stones.", 1, dry]
      - [any, "Half the roofs are gone. Everyone sleeps in the brick church, with the cows."]
      - [any, "A wedding is under way, with an accordion and a single roast goose.", 1, festive]
      - [any, "The shutters are closed, but every chimney is smoking.", 1, frightened]
      - [any, "Women are boiling clothes in oil drums. There is hardly a man under sixty.", 1, daylight]
      - [any, "A wind pump made of car doors turns over the only sound well.", 1, working]
      - [any, "The whole place is at a funeral, and the bell carries for miles.", 1, busy mourning daylight]
      - [any, "A burnt-out tank blocks the lane. Hens are nesting in it.", 1, dry]
      - [any, "Children chant their tables in a barn, under a lookout on the roof.", 1, daylight]
      - [any, "A new palisade of telegraph poles surrounds a dozen old cottages.", 1, dry few]
      - [any, "It reeks of mash. Three stills are going behind the fire station."]
      - [any, "They keep two flags ready, and a boy is running to ask which to raise.", 1, frightened]
      - [any, "Townspeople live in the pigsties and work for the farmers who own them."]
      - [any, "A meeting is shouting itself hoarse outside the shuttered co-op.", 1, busy]
      - [any, "Plague crosses are painted on the outer houses, to keep soldiers away.", 1, frightened]
      - [any, "The smith is beating a truck spring into a scythe while a queue waits.", 1, daylight]
      - [any, "Every able body is raising a barn on the ashes of the last one.", 1, daylight]
      - [any, "A procession is carrying the Virgin round the boundary, under guard.", 1, daylight]
      - [any, "The houses are decoys. People live in dugouts behind the orchard.", 1, dry guarded]
      - [any, "A bicycle dynamo runs one radio, and a crowd is listening to static."]
      - [any, "Barter day: eggs, nails and cartridges lie on blankets by the pump.", 1, festive peaceable working daylight]
      - [any, "A thief is tied to the shrine railings with a placard round his neck."]
      - [any, "They are killing a pig, behind screens, as quietly as they can.", 1, guarded]
      - [any, "Storks nest on a dead pylon, and a sentry sits just below them."]
      - [any, "An old manor serves as granary and keep, its windows bricked to slits.", 1, dry]
      - [any, "Helmets of four armies hang on the fence, planted with onions."]
      - [farmland, "The rye is being cut by hand, with guns stacked at the end of each row.", 1, daylight]
      - [farmland, "A state farm's concrete blocks stand round a yard of dead tractors."]
      - [road, "A pole bars the highway, beside a board of tolls priced in potatoes.", 3, grasping]
      - [road, "The filling station is now an inn, with stabling in the car wash.", 3, peaceable working]
      - [open, "Eight people in harness are dragging a plough round a shell hole.", 3, daylight]
      - [woods, "Charcoal burners' huts fill a clearing that is on no map.", 3, few]
      - [woods, "A sawmill runs off a truck axle and a blindfolded horse.", 3, working]
      - [hills, "Stone sheepfolds ring a hamlet with one steep track up to it.", 3, few]
      - [hills, "Families live in the galleries of a limestone quarry.", 3]
      - [swamp, "Reed huts stand on an island. The causeway's planks are taken up at night.", 3]
      - [swamp, "Eels hang smoking under every eave, and peat is stacked for walls.", 3]

  crises:
    title: Village crises
    source: house
    columns: [crisis, tags]
    defaults: {tags: ""}
    rows:
      - None, for the first time this year.
      - None that they will admit to strangers.
      - ["None. They have food to spare, and fear it will be known.", grim]
      - None, but the last strangers stole a horse.
      - Marauders come for half the grain in three days.
      - A girl has been in labour for two nights.
      - ["Mines in the best field have killed two reapers.", grim dry]
      - ["An officer has taken six sons as hostages.", grim]
      - The seed corn has been stolen, by one of their own.
      - ["The only pump has seized, and nobody can mend it.", stopped dry broken]
      - A wounded American is hidden here, and a search is due.
      - Two families are at feud over a cow.
      - An unexploded bomb lies under the granary.
      - ["Dogs took a child yesterday, and will be back.", grim]
      - Two armies have each demanded the same harvest.
      - Forty refugees are camped outside and will not leave.
      - ["They mean to hang a man tonight, on thin evidence.", grim]
      - The doctor went to a call last week and never came back.
      - There is no salt, and the meat will spoil.
      - A deserter has moved in and calls himself mayor.
      - ["They killed a requisition party, and have hidden the truck.", dry]
      - Blight has the potatoes. Half want to leave.
      - Their guns are down to three rounds each.
      - ["The next village has dammed the stream.", dry]
      - A press gang is due for everyone over fifteen.
      - Somebody signals from the church tower at night.
      - ["The horses have been driven off, just before harvest.", stopped dry]
      - ["A peat fire is creeping toward the barns.", grim]
