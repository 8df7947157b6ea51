# What the option `theatre` changes. The countries are invented. A pack without it rolls on none of these tables.
tables:
  # A row of the game's other tables is left out if it has a word that the theatre `lacks`.
  # `instead` turns the ground of their obstacles into the theatre's own.
  theatres:
    title: Theatres
    source: house
    roll: none
    columns: [names, ground, instead, symbols, lacks]
    rows:
      jungle:
        names: local-names
        ground: {jungle: 6, open: 3, hills: 2}
        instead: {desert: open}
        symbols: {orchard: {title: Plantation}}
        lacks: [sleet, bare and endless]
      desert:
        names: desert-names
        ground: {desert: 6, open: 3, rough: 2}
        instead: {jungle: rough, grass: desert, field: desert}
        symbols: {desert: {title: Sand, icon: wave}, open: {title: Gravel}, orchard: {title: Palms, icon: palm-tree}}
        lacks: [
          cane, rain c, the rain, river, stream, ford is, planks, mangroves, wet rock, dugout, dry grass, sleet, ferry, launch,
          waterfall, reeds, flooded, jaguar, pigs, saint, cockfight, a tree, felled tree, sawmill, cassock, emeralds, rum, dry boots,
          outboard, mission hospital,
        ]
      arctic:
        names: arctic-names
        ground: {open: 5, woods: 4, hills: 2}
        instead: {jungle: woods, grass: open, field: open}
        symbols: {open: {title: Snow}, woods: {title: Pines, icon: pine-tree}, swamp: {title: Frozen bog}}
        lacks: [
          cane, rain c, the rain, goats, canteens, ford is, green with age, mangroves, raked sand, dugout, dry grass, gunboat, mule,
          waterfall, bananas, reeds, flooded, jaguar, porch, saint, cockfight, emeralds, snakebite, mission hospital, dirt strip,
        ]

  # Each can be met by night, as an evening's legs are. Its last three columns are those of `obstacle-looks`.
  theatre-obstacles:
    title: Obstacles by theatre
    source: house
    columns: [theatre, name, level, about, win, lose, icon, ground, across]
    defaults: {across: ""}
    rows:
      - [jungle, Banana rows, Easy, "Every row looks like the last, and a watchman has a shotgun.", You keep count of the rows., You come out where you went in., fruit-pineapple, orchard]
      - [jungle, Howler monkeys, Easy, "Forty of them are asleep over the only trail.", Not one stirs., They roar until you have gone round., paw, jungle]
      - [jungle, Logging road, Easy, "Red mud, ten yards wide, that will keep every boot print.", You cross on laid branches., You go back to smooth it over., truck, jungle, road]
      - [jungle, Wake, Easy, "The whole hamlet is up with candles, and strangers must drink.", You pay your respects and go., The widow will not let you leave., candle, village]
      - [jungle, Army ants, Tricky, "The ground ahead is moving, as far as the torch shows.", You find the edge of the column., You strip and pick them off., bug, jungle]
      - [jungle, Cable ferry, Tricky, "The raft is chained to the far bank, and the caimans are awake.", One swims and brings it over., You build a raft of your own., ferry, jungle, river]
      - [jungle, Blowdown, Tricky, "A storm has laid the forest flat, three trunks deep.", You walk along the top., You crawl through underneath., pine-tree, rough]
      - [jungle, Gold diggings, Tricky, "Flooded shafts, each with a skin of leaves on it.", You follow the diggers' planks., Someone has to be fished out., pickaxe, rough]
      - [jungle, Black swamp, Hard, "Neck deep, with a sentry's radio playing somewhere in it.", You find the sunken causeway., You wade in a circle., sprout, swamp]
      - [jungle, Waterfall, Hard, "The path goes behind it, on a shelf as slick as soap.", You cross on a hand line., You climb round by the top., waterfall, hills, river]
      - [jungle, Stake pits, Hard, "The trail is suddenly very well swept.", You spot the knotted grass., You probe every yard., sign-caution, jungle]
      - [jungle, Mudslide, Hard, "Half the hill has gone, and the rest is thinking about it.", You cross on the roots., You dig out a man and his pack., landslide, hills]
      - [desert, Herders' tents, Easy, "Their dogs have your scent, and it is an insult not to stop.", One glass of tea is enough., It takes three glasses and a goat., tent, open]
      - [desert, Date gardens, Easy, "Mud walls, ditches, and a man who waters by night.", You go by the dry ditch., You break a sluice and must mend it., palm-tree, orchard]
      - [desert, Oil road, Easy, "Dead straight. A driver can see a standing man at a mile.", You go under by a culvert., You lie flat while a convoy passes., truck, open, road]
      - [desert, Ironstone, Easy, "A black plain on which no two compasses agree.", You steer by the stars., You meet your own tracks., compass, rough]
      - [desert, Dune sea, Tricky, "Sixty feet high, and every one lies across your way.", You find a hard corridor., You climb each one on all fours., waves, desert]
      - [desert, Fouled well, Tricky, "You were counting on it. There is a dead camel in it.", You dig and strike a seep., You go out of your way for water., water-off, desert]
      - [desert, Old battlefield, Tricky, "Burnt tanks, and mines that the wind has moved.", You walk in a fresh camel track., You back out in your own prints., tank, open]
      - [desert, Water tunnel, Tricky, "It runs your way, under the sentries, and is two feet wide.", You come up at the ninth shaft., It is blocked and you back out., tunnel, rough]
      - [desert, Salt pan, Hard, "A white crust over black ooze, ringing hollow.", You keep to the grey ridges., A man goes in to the armpits., texture, desert]
      - [desert, Escarpment, Hard, "Three hundred feet of rotten sandstone, with one goat path.", You find the cairn that marks it., You climb the wrong gully., image-filter-hdr, mountains]
      - [desert, Blowing sand, Hard, "The wind funnels through this gap, and you cannot see your boots.", You go through roped together., You lose a man and go back for him., weather-dust, desert]
      - [desert, Camel patrol, Hard, "Their tracker can tell a man's weight from his print.", You cross on bare rock., You lay a long false trail., shoe-print, rough]
      - [arctic, Reindeer herd, Easy, "Six hundred of them, some with bells, lying across the valley.", They cover your tracks., They bolt and the herders turn out., bell, open]
      - [arctic, Ploughed road, Easy, "The banks are head high, and any hole in them will show.", You cross where an elk did., You stop to rebuild the bank., truck, open, road]
      - [arctic, Logging camp, Easy, "It is bath night, and men keep running out to roll in the snow.", You pass behind the woodpile., You lie there until they go to bed., axe, woods]
      - [arctic, Trap line, Easy, "Wolf traps under new snow, each near a notched tree.", You read the notches., It takes two to open the jaws., paw, woods]
      - [arctic, River ice, Tricky, "It is white at the banks, and black in the middle.", You cross lying on your skis., You must dry a man out over a stove., snowflake, open, river]
      - [arctic, Deep drifts, Tricky, "The crust bears for three steps, and not for the fourth.", You find a wind-scoured ridge., You take turns to break trail., weather-snowy-heavy, open]
      - [arctic, Ski patrol, Tricky, "Their track is a loop, and it is ten minutes old.", You ski in it and leave none., You hide in a snow hole., ski-cross-country, woods]
      - [arctic, Warm bog, Tricky, "Springs keep it soft under the snow. It steams a little.", You go from birch to birch., You chip the ice from your skis., sprout, swamp]
      - [arctic, Avalanche slope, Hard, "No tree on it is older than five years.", You cross singly and in silence., You dig for a man and find him., landslide, mountains]
      - [arctic, Whiteout, Hard, "On the plateau there is no ground and no sky.", You steer by thrown snowballs., You sit it out back to back., weather-fog, hills]
      - [arctic, Ice fall, Hard, "Eighty feet of it, and each blow of the axe rings like a bell.", You cut steps between gusts., You go round by the trees., image-filter-hdr, mountains]
      - [arctic, Cleared strip, Hard, "A hundred yards of smooth snow between two watchtowers.", You crawl over under a sheet., A flare goes up and you lie still., spotlight-beam, open]

  theatre-encounters:
    title: Enemy encounters by theatre
    source: house
    columns: [theatre, doing, unit, state, size]
    defaults: {size: $(1d3+2)}
    rows:
      - [jungle, "Burning leeches off each other's backs with a cigar.", patrol, Unaware]
      - [jungle, "Cutting a new trail straight at you, one machete stroke at a time.", patrol, Alert]
      - [jungle, "Up in the mango trees, with a string tied to the lookout's toe.", militia, In ambush]
      - [jungle, "Dynamiting a pool for fish, and about to throw the next stick.", militia, Unaware]
      - [jungle, "Carrying sixty parrots in cages. The parrots have seen you.", smugglers, Alert]
      - [jungle, "Dragging a canoe over a portage on rollers, in step.", smugglers, Unaware]
      - [jungle, "Hacking the week's creepers off the fence, rifles on a post.", guards, Unaware]
      - [jungle, "Shaking with fever in a stilt hut, and firing at every frog.", guards, Alert]
      - [desert, "Digging a truck out of soft sand with their mess tins.", patrol, Unaware]
      - [desert, "Lying under sand-coloured nets, round the only well for miles.", patrol, In ambush]
      - [desert, "Betting on two scorpions in a hub cap.", militia, Unaware]
      - [desert, "Tracking a stolen camel, and sure that you have it.", militia, Alert]
      - [desert, "Tapping the pipeline into a row of goatskins.", smugglers, Unaware]
      - [desert, "Bent over a steaming radiator. It is a kettle, and they want your water.", smugglers, In ambush]
      - [desert, "Shovelling a dune off the road, as they do every day.", guards, Unaware]
      - [desert, "Counting the water cans again. One is missing, and here you are.", guards, Alert]
      - [arctic, "Lighting a fire under their truck to thaw the sump.", patrol, Unaware]
      - [arctic, "Towed on skis behind a snow tractor, and closing fast.", patrol, Alert]
      - [arctic, "Fishing through the ice, with their rifles under the sacks.", militia, In ambush]
      - [arctic, "Ringing a wolf with a line of red flags. You are inside it.", militia, Alert]
      - [arctic, "Hauling a sledge of spirits, with the runners wrapped in fur.", smugglers, Unaware]
      - [arctic, "Wearing their skis back to front, and following your track by mistake.", smugglers, Alert]
      - [arctic, "Passing the one pair of felt boots to the next man on watch.", guards, Unaware]
      - [arctic, "Watching from a heated hut. Your breath shows above the drift.", guards, Alert]

  theatre-weathers:
    title: Weather by theatre
    source: house
    columns: [theatre, text]
    rows:
      - [jungle, "Warm rain, without a pause. It drowns any noise short of a shot."]
      - [jungle, "Mist to the treetops. A lamp shows as a glow, and a man not at all."]
      - [jungle, "Dead still and steaming. Voices carry, and so does tobacco."]
      - [jungle, "Thunder all round. One shot may pass for it, but a burst will not."]
      - [desert, "Clear and bitterly cold. An engine is heard five miles off."]
      - [desert, "A hot wind full of grit. Tracks are gone in ten minutes."]
      - [desert, "No wind for a week. Every track made since then is still there."]
      - [desert, "Dust hangs in the air. Radios crackle, and nothing is seen past fifty yards."]
      - [arctic, "Thirty below and still. Snow squeaks, and bare skin sticks to steel."]
      - [arctic, "Steady snow. It fills a ski track in ten minutes."]
      - [arctic, "Northern lights, bright enough to shoot by. Radios give only a hiss."]
      - [arctic, "A ground wind. Snow streams by at waist height, and hides whoever kneels."]

  theatre-arrivals:
    title: Ways in and out, by theatre
    source: house
    columns: [theatre, way_in, icon, way_out]
    rows:
      - [jungle, "by parachute, into a burnt clearing", parachute, "a helicopter with a rope ladder"]
      - [jungle, "under the sacks on a coffee truck", truck, "a crop duster with its tanks taken out"]
      - [jungle, "down ropes from a helicopter", helicopter, "a missionary's light plane"]
      - [jungle, "on foot, behind an orchid hunter", hiking, "a timber company's helicopter"]
      - [desert, "by jeep, on the last of the petrol", car-estate, "a transport plane that will not stop its engines"]
      - [desert, "with a salt caravan", hiking, "two jeeps with no lights"]
      - [desert, "by parachute, from very high", parachute, "an oil survey's helicopter"]
      - [desert, "by hiding in an empty water tanker", tanker-truck, "the weekly mail plane"]
      - [arctic, "on skis, from over the border", ski-cross-country, "a ski plane"]
      - [arctic, "by parachute, with a sledge", parachute, "a herder with three reindeer sledges"]
      - [arctic, "by dog team", dog-side, "a white helicopter"]
      - [arctic, "aboard the mail tractor", tractor, "a propeller sledge"]

records:
  _obstacle:
    about: The nth obstacle of a deck or a route in a theatre. Every other one is the theatre's own
    inputs: {nth: number}
    steps:
      _own: rules._theatre_rows(theatre=options.theatre, name='obstacles') if nth % 2 else []
      row:
        draw: $('theatre-obstacles' if _own else 'obstacles')
        where: >-
          it.name in _own.name if _own else
          rules._theatre_allows(theatre=options.theatre, name='obstacles', words=join([it.name, it.about, it.win, it.lose], ' '))
