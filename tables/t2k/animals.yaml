tables:
  # A table of your own needs only `animal`.
  animals:
    title: Animals
    source: house
    columns: [animal, terrain, number, doing, weight, tags]
    defaults: {terrain: any, number: $(1d6), doing: "", weight: 1, tags: ""}
    weight: weight
    rows:
      - [Feral dogs, any, $(2d4+2), "Trotting in file behind an Alsatian that still wears its army collar."]
      - [Feral dogs, any, $(2d4), "Quarrelling over something in a greatcoat."]
      - [Feral dogs, any, $(2d4), "Following your trail, and stopping whenever you stop."]
      - [Feral dogs, any, $(1d4+2), "Ringed round a tree. Someone's pack hangs from a high branch."]
      - [Feral dogs, any, $(1d4+1), "Lying up with a litter of pups in the cab of a wrecked truck.", 1, dry]
      - [Feral dogs, any, $(2d4), "Digging at a row of shallow graves.", 1, dry]
      - [Wild boar, any, $(1d4+3), "A sow and her half-grown young, rooting noisily along a ditch."]
      - [Wild boar, any, 1, "An old tusker, lame from a snare that it still drags."]
      - [Wild boar, any, $(1d4+1), "Wallowing in a flooded shell crater."]
      - [Wild boar, any, $(1d3+1), "Tearing open a buried cache of someone's potatoes.", 1, dry]
      - [Roe deer, any, $(1d4+1), "Grazing beyond a faded mine warning, too light to have set one off.", 1, rural]
      - [Roe deer, any, 1, "A buck, with its antlers wound in field telephone wire."]
      - [Roe deer, any, $(1d3+1), "Heads up, all staring at something that is not you."]
      - [Roe deer, any, 2, "A doe and her fawn, drinking from a wheel rut.", 1, dry]
      - [Horses, any, 1, "A cavalry mount, saddled, with a carbine in the boot and no rider.", 1, placid]
      - [Horses, any, 2, "A cart team, still in harness and trailing a broken pole.", 1, dry placid]
      - [Horses, any, $(1d4+2), "Farm horses a year wild, led by a scarred grey mare."]
      - [Stray cattle, any, 1, "A cow bawling to be milked. Her owner cannot have been gone long.", 1, docile]
      - [Stray cattle, any, $(1d4+1), "Thin heifers with state farm ear tags, bunched behind a young bull.", 1, dry]
      - [Wolves, any, $(1d4+2), "Feeding on a dead horse that has its saddlebags on."]
      - [Wolves, any, $(1d3+1), "Loping west, fat and glossy. The war has been good to them."]
      - [Geese, any, $(2d6), "Farm geese gone wild, on a pool that was somebody's cellar.", 1, dry]
      - [Geese, any, $(3d6), "Greylags cropping the grass, with one on watch.", 1, rural]
      - [Hares, any, $(1d3+1), "Sitting up in the weeds on the parapet of an old trench.", 1, dry rural]
      - [Hares, any, 2, "Feeding a hop away from a fresh snare. Whoever set it will be back."]
      - [Goats, any, $(1d4+1), "Eating the camouflage net off an abandoned gun.", 1, dry]
      - [Rats, any, $(4d6), "Pouring in and out of a split container of army rations."]
      - [Pheasants, firm, $(1d4+1), "Pecking along a trail of grain that leaked from someone's sack.", 1, rural]
      - [Stray cattle, road, $(1d4+2), "Lying on the warm asphalt, across both lanes.", 3, docile]
      - [Feral dogs, road, $(2d4), "Waiting at a bend where travellers have died before.", 3]
      - [Hares, open, $(2d4), "Feeding in self-sown barley between old tank tracks.", 3]
      - [Sheep, open, $(2d6), "Two years unshorn, and still herded by a masterless collie.", 3]
      - [Red deer, woods, $(1d6+1), "Filing across a firebreak, the stag last.", 3]
      - [Bison, woods, $(1d3+1), "Far from their old reserve, stripping bark across the only track.", 3]
      - [Sheep, hills, $(3d6), "Strung along the skyline behind a ewe with a bell.", 3]
      - [Brown bear, hills, 1, "Breaking up the hives of an abandoned bee garden.", 3]
      - [Elk, swamp, 1, "A bull, up to its shoulders in the channel that you must cross.", 3]
      - [Beavers, swamp, $(1d3+1), "Adding to the dam that has drowned the track on your map.", 3]
      - [Ducks, swamp, $(3d6), "Dabbling round the tail fin of a sunken jet.", 3]
      - [Rats, ruins, $(6d6), "Leaving a cellar in a stream. Something down there has shifted.", 3]
      - [Brown bear, ruins, 1, "Out of some zoo or circus, and going through a bakery's bins.", 3]
      - [Goats, ruins, $(1d4+1), "Browsing on the third floor of a block with no front wall.", 3]

  # `meat` is kilograms from one animal, and `temper` is added to its reaction roll. `one` names a single animal, and
  # `sight` is the most metres at which they are noticed.
  animal-kinds:
    title: Kinds of animal
    source: house
    roll: none
    columns: [meat, temper, danger, use, one, sight, tags]
    defaults: {one: "", sight: 1000, tags: ""}
    rows:
      Feral dogs: [8, 3, "They know what a raised rifle means, and go for whoever lags.", "Fed for a week, a young one would keep watch.",
                   Feral dog, 300, bold]
      Wolves: [12, 1, "They will trail horses or wounded until dark.", "A pelt buys a night's lodging anywhere.",
               Wolf, 400, bold]
      Wild boar: [40, 2, "A wounded one charges, low and fast.", "The fat makes soap, candles and gun grease.",
                  "", 200]
      Roe deer: [12, -4, "A shot will be heard a long way off.", "The hide will patch boots and slings.",
                 "", 300, shy]
      Red deer: [70, -3, "A stag at bay uses its antlers.", "More than you can eat fresh; smoking it takes a day."]
      Elk: [180, 0, "It kicks forward, and is faster in mud than you.", "Feeds a village, if you can haul it out.",
            "", 1000, bold]
      Bison: [300, 0, "A bull can overturn a light vehicle.", "Feeds a company. Butchering takes two periods.",
              "", 1000, bold]
      Brown bear: [80, 2, "Small rounds only enrage it.", "The skin is a winter coat; the fat sells as medicine.",
                   "", 400, bold]
      Horses: [150, -2, "People here hang horse thieves.", "Patience and oats will catch one, to ride or to sell.",
               Horse, 1000, tame]
      Stray cattle: [140, -1, "The next village will say that you are cattle thieves.", "Can be driven along at a walking pace.",
                     Stray cow, 1000, tame]
      Sheep: [18, -3, "A running flock shows everyone where you are.", "Any merchant will take the fleeces.",
              "", 1000, placid]
      Goats: [14, -2, "They bleat whenever you need quiet.", "A nanny gives milk and will ride in a truck.",
              Goat, 200, tame]
      Geese: [3, -2, "Once alarmed, they can be heard a kilometre away.", "A live one is as good as a sentry.",
              Goose, 150]
      Ducks: [1, -5, "They go up all together and mark your position.", "They come back at dusk, within reach of a hidden shotgun.",
              Duck, 100, shy]
      Pheasants: [1, -5, "A rifle bullet leaves nothing to cook.", "They will be back for the grain, and can be netted.",
                  Pheasant, 50, shy]
      Hares: [2, -5, "Chasing one is a good way to find a mine.", "Snares left here overnight will take more.",
              Hare, 80, shy]
      Beavers: [9, -4, "The bank is undermined and will not bear weight.", "The pelts are waterproof and trade well.",
                Beaver, 60, shy]
      Rats: [0, -3, "They get into packs, and chew through wiring.", "Where they thrive, there is food stored.",
             Rat, 20, shy]

  animal-reaction:
    title: Animal reaction
    source: house
    roll: 2d6
    modifier: the animal's temper
    columns: [reaction, means]
    defaults: {means: ""}
    rows:
      4 or less: [Flight, "Gone at the first sound or scent of you."]
      5-7: [Unease, "A long stare, then a slow retreat."]
      8-9: [Indifference, "You can come to half the range."]
      10-11: [Threat, "One warning; an attack if you come closer."]
      12+: [Attack, "A rush at whoever is nearest."]

records:
  sighting:
    about: Animals, what they are doing and how they react
    source: house
    inputs:
      terrain: {keys_of: terrains, default: Woods, as: _terrain}
    steps:
      _suits: tables.terrains[_terrain].suits
      _barred: rules._barred(facts=[lower(_terrain)])
      _seen:
        draw: animals
        where: lower(it.terrain) in _suits and not any([tag in _barred for tag in words(it.tags)])
      name: _seen.animal
      head_count: _seen.number
      doing: _seen.doing
      habits: tables.animal_kinds[name] if name in keys(tables.animal_kinds) else none
      # Our tempers and tags mean nothing on a referee's table.
      _ours: habits and not replaced('animal-reaction')
      _rolled: {when: _ours, roll: animal-reaction, plus: habits.temper}
      _allowed: >-
        rules._allowed(scale=reverse(rows(tables.animal_reaction).reaction), rolled=_rolled.reaction,
        tags=words(_seen.tags) + words(habits.tags)) if _ours else none
      # A roll, so that an edit can name another row.
      reaction: {roll: animal-reaction, where: not _ours or it.reaction == _allowed}
      disease: {roll: animal-disease}
