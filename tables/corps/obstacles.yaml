tables:
  # A flat target has no dice of its own, so it is set higher. Where `flat` is 0, the difficulty serves for both.
  difficulties:
    title: Difficulties
    source: house
    roll: none
    columns: [difficulty, flat, fatigue]
    defaults: {flat: 0, fatigue: 2}
    rows:
      Easy: [6, 14, 1]
      Tricky: [8, 16, 2]
      Hard: [10, 18, 3]
      Severe: [12, 20, 4]

  # A table of your own needs only `about`.
  obstacles:
    title: Obstacles
    source: house
    columns: [about, name, level, win, lose]
    defaults: {name: Obstacle, level: Tricky, win: The team gets through., lose: An hour is lost.}
    rows:
      - ["The map shows a path. The cane is twice your height.", Cane field, Easy,
         You come out where you meant to., You circle for an hour.]
      - ["Every dog in the village sleeps beside the only street.", Sleeping village, Easy,
         You pass unheard., Lamps are lit and a runner sets off.]
      - ["Rain comes down so hard that the man ahead vanishes.", Cloudburst, Easy,
         It washes out your tracks., You spend an hour finding each other.]
      - ["Trucks pass every few minutes, with no pattern to it.", Highway, Easy,
         You cross in one rush., A driver sees the last man.]
      - ["A boy with six goats has seen you, and is thinking it over.", Goatherd, Easy,
         He shows you a short cut., He runs to tell his uncle.]
      - ["The ridge is bare and endless, and the canteens are light.", Dry ridge, Easy,
         You find a seep in the rocks., You must lie up for an hour.]
      - ["The ford is chest deep, brown and carrying whole trees.", River in flood, Tricky,
         Everyone crosses on a line., A pack is swept away.]
      - ["Half the planks are gone and the ropes are green with age.", Rope bridge, Tricky,
         It holds for one at a time., It falls. Going round takes an hour.]
      - ["Roots, black mud and a tide that is starting to come in.", Mangroves, Tricky,
         You reach firm ground., You wait an hour in the branches.]
      - ["A light plane is quartering the valley, lower on each pass.", Spotter plane, Tricky,
         It drones off to the north., It circles and drops smoke on you.]
      - ["The road has slid into the valley, and the slope still creeps.", Landslide, Tricky,
         You pick a line across., The crash is heard for miles.]
      - ["Two rows of wire, hung with tins that have pebbles in them.", Wire fence, Tricky,
         You leave a gap for the way out., The tins rattle and a whistle blows.]
      - ["The old workings run right under the hill, if the props hold.", Mine tunnel, Tricky,
         You save an hour., A fall of rock turns you back.]
      - ["A bored sergeant wants papers. Yours were printed last night.", Checkpoint, Tricky,
         He waves you through., He keeps them and goes to telephone.]
      - ["The warning signs have been taken for firewood.", Minefield, Hard,
         You probe and mark a lane., A mine goes off and tells the valley.]
      - ["A hundred feet of wet rock, with the trail going on at the top.", Cliff, Hard,
         You are up and the rope is hidden., A fall costs an hour and the rope.]
      - ["Baying, well behind you, and then not so far behind.", Tracker dogs, Hard,
         You lose them in a stream., They stay on your heels.]
      - ["Two beams sweep a strip of raked sand, out of step.", Searchlights, Hard,
         You cross between sweeps., A siren starts to wind up.]
      - ["The only way on is down a gorge, in a borrowed dugout.", Rapids, Hard,
         You gain an hour., The boat is lost and you swim.]
      - ["Someone has fired the dry grass, and the wind is in your face.", Grass fire, Hard,
         The smoke hides your crossing., You are driven back to the road.]
      - ["A gunboat idles in midstream with its lamp on the bank.", Gunboat, Hard,
         You drift past under a log., It chases you into the reeds.]
      - ["Mortar bombs are walking up the valley, fifty yards at a time.", Barrage, Severe,
         You slip out between salvos., You lie in a ditch for an hour.]
      - ["Sleet, no moon, and a ledge the width of one boot.", High pass, Severe,
         You come down behind their posts., You are stuck until first light.]
      - ["A whole battalion has made camp across your route.", Army camp, Severe,
         You walk through as a work party., The alarm goes up and you run for it.]

rules:
  difficulty:
    about: The number for a named level of difficulty, under this pack's kind of test
    source: house
    inputs: {level: {keys_of: difficulties}}
    steps:
      row: tables.difficulties[level]
      needed: (row.flat if options.tactical_test == 'flat' else 0) or row.difficulty
    results: {needed: 0-$(values.most_rating)}
