tables:
  # A row of your own needs only `doing`. Each figure is a number and its label.
  wayside:
    title: Wrecks, obstacles, weather, signs and finds
    source: house
    columns: [kind, terrain, name, figures, doing, risk, worth, tags]
    defaults: {kind: any, terrain: any, name: "", figures: "", risk: "", worth: "", tags: ""}
    rows:
      - [Wreck, any, Downed gunship, [$(4d6x5) litres, $(1d3+1) hours' work],
         "A Hind lies on its side, its rotor blades wrapped round it like a dead spider's legs.",
         "One rocket pod is live. Any cutting sets it off on a 1 on a d6.",
         "Kerosene in the upper tank, and the pilot's map with two depots ringed."]
      - [Wreck, any, Ejection seat, [$(2d6+3) rounds, $(1d3+1) doses],
         "It stands upright and empty, with the harness neatly unbuckled.",
         "The drogue gun never fired, and points at whoever leans over it.",
         "The survival pack has pistol rounds and morphine. The pilot took only the water."]
      - [Wreck, any, Missile stage, [$(2d6x10) metres fouled, $(2d4) kg wire],
         "A tube as long as a bus has come down flat. Everything round it is stained orange.",
         "The fumes burn the lungs: a level of fatigue for anyone who goes in unmasked.",
         "Silver-plated wiring, which any merchant will take."]
      - [Wreck, any, Spy drone, [$(1d3+1) hours' work, $(2d4) litres],
         "A stubby jet hangs from its parachute, with a row of lenses in its belly.",
         "A charge guards the camera bay. Disarming it is Difficult.",
         "A little fuel, and film of every bridge in the district, if you can develop it."]
      - [Wreck, any, Supply pallet, [$(3d6) kg food, $(1d3+1) hours' work],
         "Its parachutes never opened. It has driven itself waist deep into the ground.",
         "Half the tins are sprung. Sorting them in haste means food poisoning.",
         "American rations, and enough sound nylon for three tents."]
      - [Wreck, any, Transport's tail, [$(2d4) mail sacks, $(1d4+1) doses],
         "The back third of an Antonov, ramp down, as if waiting to be loaded.",
         "It is balanced on one strut. Two people inside will tip it.",
         "Antibiotics in the crew's locker, and letters that Soviet soldiers would give much for."]
      - [Wreck, any, Fallen pylon, [$(3d6x5) kg wire, $(1d3+1) hours' work],
         "It kneels with its arms in the ground, trailing cable in both directions.",
         "One span is still under tension, and whips back when it is cut.",
         "Aluminium cable for towing or trade. The stump gives a long view."]
      - [Wreck, firm, Medevac helicopter, [$(2d4) doses, $(2d4) dog tags],
         "A Black Hawk with red crosses made a good landing. Nobody came for it.",
         "The litters are still occupied. Whoever searches them sleeps badly tonight.",
         "Painkillers under the medic's seat, and tags that an American unit would want."]
      - [Wreck, firm, Burnt-out T-72, [$(2d6x10) rounds, $(1d3+1) hours' work],
         "The turret lies upside down, ten paces from the hull, full of rainwater.",
         "The dust inside is uranium. Anyone who crawls in is sick tomorrow.",
         "The roof gun was thrown clear with its belt, and needs only a day's soaking."]
      - [Wreck, firm, Abandoned Bradley, [$(2d6x5) litres, $(2d6x10) rounds],
         "It threw a track and was left. “Back soon” is chalked on the ramp.",
         "The crew wedged a grenade under the driver's hatch. Spotting it is Average.",
         "Diesel below the reach of a short hose, and rifle rounds under the floor plates."]
      - [Wreck, firm, Field kitchen, [$(2d6) kg food, $(1d3+1) hours' work],
         "A boiler on two wheels, holed by splinters, with the ladle still in it.",
         "Hammering out the pipes can be heard a kilometre away: check for an encounter.",
         "A sealed bin of buckwheat, and copper enough to make a small still."]
      - [Wreck, firm, Radio truck, [$(1d3+1) batteries, $(1d3+1) hours' work],
         "The mast is still up. Every dial has been smashed with the same hammer.",
         "Climbing the mast puts you in view of the whole district.",
         "They missed the spares drawer: a Difficult repair gives one working receiver."]
      - [Wreck, firm, Shot-up staff car, [$(2d6) litres, $(1d4+1) days old],
         "A black Volga, doors open. The driver is at the wheel; the passenger has gone.",
         "Someone will come for the briefcase, and follow whoever has it.",
         "Petrol, and under the seat a pad of blank passes, already stamped.", held]
      - [Wreck, firm, Looted relief truck, [$(2d4) kg food, $(2d4) days old],
         "White paint, a Swedish flag, and flour trodden into the ground all round.",
         "The gang that took it left a boy to watch for the next one.",
         "Milk powder behind the cab, and four good tyres.", lawless]
      - [Wreck, road, Strafed column, [$(3d6) vehicles, $(3d6x5) litres],
         "Trucks stand nose to tail, burnt to the colour of rust. Weeds grow through the cabs.",
         "Bomblets lie in the verges. Each hour's search finds one on a 1 on a d6.",
         "Dregs of fuel, and one spare part of the players' choice."]
      - [Wreck, road, Tanker in the ditch, [$(4d6x10) litres, $(1d3+1) hours' work],
         "It lies wheels up, and has been tapped at every low point but one.",
         "What is left is part water. Unstrained, it stops an engine within the day.",
         "Diesel, for anyone who will dig down to the front compartment."]
      - [Wreck, road, Country bus, [$(3d6) suitcases, $(1d4+1) kg food],
         "Pulled in tidily at its stop, with the luggage still roped on the roof.",
         "The clothes are lousy. Unless they are boiled, test for typhus.",
         "Civilian dress for everyone, and somebody's jars of plums."]
      - [Wreck, farmland, Derailed train, [$(2d6) wagons, $(2d6x50) kg coal],
         "Goods wagons lie folded along the embankment, their doors hanging open.",
         "The tank car at the back is weeping chlorine. Stay upwind.",
         "Coal to fire a still, and a van at the bottom of the heap that nobody could get into."]
      - [Wreck, open, Tank battlefield, [$(3d6) vehicles, $(2d6x10) rounds],
         "Hulks dot the barley, all facing one way. Larks are singing over them.",
         "Guidance wire lies everywhere, and winds itself round axles and ankles.",
         "A period's search gives machine-gun rounds and a pair of binoculars."]
      - [Wreck, open, Crop duster, [$(2d6x5) litres, $(1d3+1) hours' work],
         "A yellow biplane stands on its nose, with a machine gun wired to one wing.",
         "The hopper is full of insecticide, and has split.",
         "Aviation spirit, doped canvas, and a compass that works."]
      - [Wreck, woods, Hidden launcher, [$(3d6x5) litres, $(2d4) nets],
         "An eight-wheeled carrier under rotting nets. Its rail is raised, and empty.",
         "The crew ringed it with tripwires before they walked away.",
         "Diesel, camouflage nets, and a log whose last line names a city."]
      - [Wreck, woods, Jet in the pines, [$(2d6x50) metres long, $(2d6) kg wire],
         "A lane of snapped trunks, lower and lower, ends at an engine.",
         "Cannon shells are scattered in the moss, and will not bear a wheel.",
         "Sheet alloy, hose and wire: the next repair is one level easier."]
      - [Wreck, hills, Truck in the ravine, [$(2d4x5) metres down, $(3d6x10) rounds],
         "A gap in the wall, and far below it a Ural with its crates spilled along the stream.",
         "The climb needs a rope. Without one, it is Difficult.",
         "Soviet rifle rounds in sealed tins, which nobody else has cared to fetch."]
      - [Wreck, hills, Radar station, [$(2d6x5) litres, $(1d3+1) batteries],
         "The dish has been blown off the summit, and lies on the slope like a dropped plate.",
         "The path is safe. The short cut is mined.",
         "The standby generator was never drained."]
      - [Wreck, swamp, Drowned carrier, [$(1d3+1) metres down, $(2d6x10) rounds],
         "Only an aerial and a hatch show. Oil rises beside them, a drop at a time.",
         "Each dive is an Average test of swimming. The hull is still settling.",
         "Sealed ammunition tins, and a tool roll."]
      - [Wreck, swamp, Stranded pontoon, [$(1d3+1) hours' work, $(2d6x50) kg load],
         "One bay of an army bridge has drifted into the alders. Herons stand on it.",
         "It leaks at a seam, and someone must bail all the way.",
         "Levered free, it is a raft: the next stretch of swamp costs half the time."]
      - [Wreck, swamp, Wartime bomber, [$(1d3+1) hours' work, $(2d4) gold coins],
         "Shelling has turned up an aircraft from the last war, with its crew kept whole by the peat.",
         "Its bombs have been kept just as well.",
         "Sovereigns in the escape kits, and a map of Poland printed on silk."]
      - [Wreck, swamp, Patrol boat, [$(2d6x10) rounds, $(2d6x5) litres],
         "A flood left it sitting upright in the sedge, a long way from any channel.",
         "Adders have taken to the warm deck.",
         "The gun has gone, but not its belts, nor the fuel."]
      - [Wreck, swamp, Peat railway, [$(1d4+1) km long, $(1d3+1) hours' work],
         "A toy-sized engine lies beside its rails, which run on over the bog out of sight.",
         "The trolley squeals, and the second trestle is missing.",
         "Put back on the line, a trolley carries the party at road speed."]
      - [Wreck, swamp, Sunken battery, [$(1d3+1) guns, $(2d4x10) metres of rope],
         "Gun barrels stand out of the mire in a row. They went down a little with every shot.",
         "Their shells lie just under the surface, fuzed.",
         "The ropes and pulleys with which the gunners tried to save them."]
      - [Wreck, wild, Partisans' wagon, [$(2d6x5) rounds, $(2d6) kg food],
         "It was dragged as far from any road as a wagon can go, and there it broke its back.",
         "They are coming back for the rest of the load, and are jumpy.",
         "Rifle rounds under a false floor, and a side of bacon."]
      - [Wreck, ruins, Tram barricade, [$(2d6x5) rounds, $(2d6x5) kg wire],
         "Two trams, filled with paving stones and holed through. It was held to the end.",
         "A dud rocket is lodged in the nearer one, at head height.",
         "Loose rounds among the cases, and copper from the motors."]
      - [Wreck, ruins, Buried fire engine, [$(2d6x5) litres, $(1d3+1) hours' work],
         "The station fell on it with the doors half open.",
         "The ladder is all that holds up the roof.",
         "Diesel, axes, and a hand pump that any village would feed you a week for."]
      - [Wreck, ruins, Tank in a cellar, [$(2d6x10) rounds, $(2d6x5) litres],
         "It drove into a shop, and the floor gave way. The muzzle is level with the pavement.",
         "The cellar is full of fumes. A flame will light them.",
         "Nobody has been inside since the crew climbed out."]

      - [Obstacle, any, Marked minefield, [$(2d4) km detour, $(1d3+1) hours' work],
         "Red triangles hang on a wire. Someone has taken half the posts for firewood.",
         "Crossing unprobed sets off a mine on 1 or 2 on a d6.",
         "Whoever probes a lane can lift two mines and keep them."]
      - [Obstacle, any, Bomblets, [$(2d6x50) metres across, $(1d4+1) km detour],
         "Grey cans with white ribbons lie all about, like the litter of a fair.",
         "Walkers can pick a way by day. Wheels and hooves cannot.",
         "Nobody will follow you through, or come at a camp from this side."]
      - [Obstacle, any, Fallout, [$(2d6x5) rads, $(2d6+4) km detour],
         "Every leaf is brown, in a belt as straight as a road. There are no birds.",
         "Going through gives each person the dose shown; twice that if they eat or drink here.",
         "Nothing here has been looted, and no patrol comes in."]
      - [Obstacle, any, Old gas, [$(2d4) km detour, $(2d4x50) metres across],
         "Yellow flags, a smell of garlic, and a dead fox beside an oily puddle.",
         "Mustard lingers in the low places. Bare skin blisters by evening.",
         "A crate of masks was dropped at the edge. Three still have filters."]
      - [Obstacle, any, Wire, [$(2d6x10) minutes' work, $(1d4+1) km detour],
         "Three coils of razor wire run out of sight both ways, hung with rags and tins.",
         "One trip flare still works. If it goes up, check for an encounter.",
         "Cut lengths will fence a camp: nobody creeps up on it."]
      - [Obstacle, any, Footbridge, [$(2d4x5) metres wide, $(2d6) km detour],
         "Two cables and some doors span a deep, brown channel.",
         "It bears one person at a time. Animals must swim, and vehicles go round.",
         "One blow of an axe would stop any pursuit."]
      - [Obstacle, any, Burst dam's wake, [$(1d3+1) hours' work, $(2d4) km detour],
         "A wall of trees, roofs and drowned cattle lies where the water dropped it.",
         "All water here is foul. Anyone who is cut tests for disease.",
         "Planks and rope for the taking, and a rowing boat, on top."]
      - [Obstacle, any, Quarantine line, [$(2d6) km detour, $(2d6+7) days old],
         "Tarred rope, a heap of lime, and a dated notice in three languages: CHOLERA.",
         "The sickness is over, but anyone seen to come out is turned from the next village.",
         "Food is left at the rope each dawn, for people who no longer fetch it.", held]
      - [Obstacle, any, Spring guns, [$(1d4+1) guns, $(2d4x10) minutes' work],
         "A dead dog lies across the way, at the end of a length of fishing line.",
         "More shotguns are rigged at knee height. Spotting each is Average.",
         "Each has one good cartridge. They guard somebody's cellar of potatoes.", lawless dry]
      - [Obstacle, firm, Anti-tank ditch, [$(1d3+1) hours' work, $(2d4) km detour],
         "Dug by hand, by thousands, and never attacked. Frogs live in it.",
         "Walkers scramble over. Wheels need a ramp dug, at a level of fatigue each.",
         "Shovels lie where they were dropped, and the bottom is a hidden path."]
      - [Obstacle, firm, Blown bridge, [$(2d4x5) metres wide, $(2d6+2) km detour],
         "The middle span lies in the river, with the water sliding over it.",
         "It can be forded along the wreckage. That is Difficult for a driver.",
         "One charge failed, and is still taped to the near pier."]
      - [Obstacle, firm, Fire, [$(1d3+1) hours' wait, $(2d4) km detour],
         "A line of low flame is crossing your way, setting off old ammunition as it goes.",
         "Dashing through with fuel aboard ends badly on a 1 on a d6.",
         "Behind it the ground is bare, and every mine shows."]
      - [Obstacle, firm, Unexploded bomb, [$(1d4+1) km detour, $(2d4x10) kg filling],
         "Its fins stand out of the ground in the one gap that is wide enough to pass.",
         "An engine or a trotting horse sets it off on a 1 on a d6.",
         "An engineer could steam out the explosive. That is Difficult, and takes a period."]
      - [Obstacle, road, Felled avenue, [$(2d6+2) trees, $(1d3+1) hours' work],
         "Limes have been dropped across the road from both sides, crowns towards you.",
         "The easy way, along the verge, is where they put the mine.",
         "A week's dry firewood, for a still or for barter."]
      - [Obstacle, road, Cratered causeway, [$(1d3+1) hours' work, $(2d4) km detour],
         "Three craters in a row, with wet meadow on either hand.",
         "A vehicle that tries the meadow bogs on 1 to 4 on a d6.",
         "Once it is filled, carters will hear who did it: the next merchants are friendly."]
      - [Obstacle, road, The last traffic jam, [$(1d3+1) km long, $(1d3+1) hours' work],
         "Cars fill both lanes, all leaving the same city. Mattresses rot on their roofs.",
         "Each must be pushed aside. Walkers pass freely, but see only ten metres.",
         "The fuel went long ago. Belts, bulbs and hoses did not."]
      - [Obstacle, road, Locked barrier, [$(2d4x5) minutes' work, $(1d4+1) km detour],
         "A steel pole, a padlock and a sentry box. The stove in the box is warm.",
         "Break the lock, and the next troops you meet will have your description.",
         "The duty book lists every patrol's hours for the week.", held]
      - [Obstacle, open, Blocked drains, [$(1d3+1) km across, $(2d4) km detour],
         "The fields have gone back to marsh. It looks like a lawn until you step on it.",
         "Half speed on foot. Wheels bog on 1 to 3 on a d6, and take a period to free.",
         "A line of willows marks the old farm track, for anyone who thinks to look."]
      - [Obstacle, open, Old trench line, [$(2d6x10) minutes' work, $(2d6x5) rounds],
         "It zigzags under the long grass, and cannot be seen until the last moment.",
         "The first vehicle or horse goes in, unless someone passes an Average Observation test.",
         "A dry dugout with bunks, and loose rounds in the mud."]
      - [Obstacle, woods, Blowdown, [$(1d3+1) km across, $(2d4+2) km detour],
         "Every tree lies flat, pointing away from the same spot on the horizon.",
         "No wheel or hoof can pass. Climbing through costs a period and a level of fatigue.",
         "Raspberries have taken over, and are safe enough."]
      - [Obstacle, woods, Sunken track, [$(2d6x50) metres long, $(1d3+1) hours' work],
         "Tanks have churned the only ride into ruts, thigh deep and full of water.",
         "Wheels need a bed of logs, and the pines are so full of splinters that they ruin saws.",
         "Someone gave up here before, and left a good tow chain."]
      - [Obstacle, hills, Landslip, [$(1d3+1) hours' work, $(2d6+2) km detour],
         "The track ends in air, and starts again forty metres on.",
         "The scree is still moving. Crossing it unroped is Difficult.",
         "It has laid open the corner of a concrete bunker."]
      - [Obstacle, hills, Blocked tunnel, [$(2d6x50) metres long, $(2d6+4) km detour],
         "A railway tunnel, with a cold draught coming out past a stalled train.",
         "There is room for a person or a led horse. Something has a den in the dining car.",
         "It saves the whole climb, and nobody on the heights will see you."]
      - [Obstacle, swamp, Floating moss, [$(2d6x20) metres across, $(1d4+1) km detour],
         "Bright green and level, and it ripples ahead of each step.",
         "Anyone with a full pack goes through on 1 or 2 on a d6, and must drop it or drown.",
         "The moss is a clean dressing for wounds."]
      - [Obstacle, swamp, Rotten causeway, [$(2d6x50) metres long, $(1d3+1) hours' work],
         "Logs laid by some earlier army run off into the reeds. Every third one rolls.",
         "Unless it is mended as you go, someone wrenches an ankle.",
         "It is on no map, and comes out behind the nearest checkpoint."]
      - [Obstacle, swamp, Maze of channels, [$(1d4+1) hours lost, $(2d4) kg food],
         "The reeds stand twice your height, and that is your own bootprint.",
         "Finding the way is a Difficult test of navigation. Failure loses the hours shown.",
         "One dead end holds a forgotten fish trap, full."]
      - [Obstacle, swamp, Open water, [$(2d4x20) metres across, $(2d4) km detour],
         "The map shows a meadow. It is a lake, with the tops of fence posts running into it.",
         "Swimmers must float their kit over, and lose something on a 1 on a d6.",
         "The posts mark a bank that is only chest deep."]
      - [Obstacle, swamp, Burning peat, [$(2d4x50) metres across, $(1d4+1) km detour],
         "Smoke seeps from the ground, and the birches are leaning at odd angles.",
         "The crust is hollow. Without a pole to test it, someone goes in to the knee.",
         "No dog can follow a scent across it. Wet clothes dry in minutes."]
      - [Obstacle, swamp, Drifted mines, [$(1d4+2) mines, $(1d4+1) km detour],
         "Green plastic things like soap dishes have floated out of some minefield and into the reeds.",
         "Each wader brushes one on a 1 on a d6, unless the party goes at a crawl.",
         "A steady hand can collect them in a basket."]
      - [Obstacle, wild, Adder ground, [$(2d4x20) metres across, $(1d3+1) km detour],
         "The only way on is a bank littered with sloughed skins, and some of the sticks are moving.",
         "Whoever leads is bitten on a 1 on a d6, and cannot march tomorrow.",
         "Local people never come here. It is a safe place for a cache."]
      - [Obstacle, ruins, Leaning tower block, [$(1d3+1) km detour, $(1d6+6) floors],
         "It hangs over the only clear street, letting fall a trickle of plaster.",
         "An engine or a shot brings down the front on a 1 on a d6.",
         "Nobody has dared to loot above the second floor."]
      - [Obstacle, ruins, Flooded underpass, [$(2d4x10) metres long, $(1d4+1) km detour],
         "The street dips under the railway into black water, with car roofs showing.",
         "It is chest deep, and it is sewage. Waders test for disease.",
         "A pharmacy's van is one of the roofs."]
      - [Obstacle, ruins, Street of glass, [$(2d4x50) metres long, $(2d4x10) minutes' work],
         "Every window of an office district lies ankle deep from wall to wall.",
         "Unswept, it takes a tyre or lames a horse. It cannot be crossed quietly.",
         "Nor can anyone creep up on a camp behind it."]

      - [Weather, any, Thunderstorm, [$(1d3+1) hours, $(2d4x10) metres' sight],
         "The light turns yellow, the wind drops, and then it all comes down at once.",
         "Half distance while it lasts. Aerials and high ground draw the lightning.",
         "It drowns any noise, even gunfire, and fills every can.", daylight]
      - [Weather, any, Fog, [$(1d4+2) hours, $(1d4x10) metres' sight],
         "It gathers in the low places, and then there are only low places.",
         "Half distance. The next encounter starts no farther off than you can see.",
         "You could walk past a sentry close enough to smell his tobacco."]
      - [Weather, any, Steady rain, [$(2d6+4) hours],
         "Fine, grey and patient. It finds the collar first, and then the boots.",
         "Unpaved ground is half speed. Sleep without a roof does not count as rest.",
         "It wipes out your tracks, and sentries stay indoors."]
      - [Weather, any, Black rain, [$(1d3+1) hours, $(2d6) rads],
         "The drops leave grey rings on the skin. Something large is burning, far to the east.",
         "Anyone who stays out takes the dose shown. Uncovered food and water are spoiled.",
         "Everyone else takes cover too: skip the next encounter check."]
      - [Weather, any, Hail, [$(2d4x5) minutes, $(1d3+1) kg food],
         "A roar comes towards you, and then stones the size of walnuts.",
         "Animals bolt unless they are held. Canvas and windscreens suffer.",
         "Stunned pigeons to pick up, and ice for a fever."]
      - [Weather, any, Gale, [$(2d4) hours],
         "It rises out of a clear sky, carrying twigs, grit and somebody's washing.",
         "No fire or tent will stay put. Shots beyond short range are one level harder.",
         "Nobody upwind can hear you coming."]
      - [Weather, any, Close and still, [$(1d4+3) hours, $(1d3+1) litres each],
         "The air is like a wet blanket, and the flies have found you.",
         "Whoever marches or works must drink the water shown, or take a level of fatigue.",
         "Mash works fast in this: a still gives a little extra today.", daylight]
      - [Weather, any, Sudden cold, [$(2d4+4) hours],
         "The high haze that came with the bombs thickens, and your breath begins to show.",
         "Without a fire or a coat, take a level of fatigue. Alcohol engines are slow to start.",
         "Other people light fires too: you spot the next group first."]
      - [Weather, any, Clear air, [$(1d4+2) hours, $(2d4+4) km of sight],
         "The wind goes round to the north, and every far steeple has an edge on it.",
         "Any smoke, light or dust of yours shows just as far.",
         "From a height, the party learns what the next card is before it gets there.", daylight]
      - [Weather, any, Falling ash, [$(1d4+2) hours, $(2d4x20) metres' sight],
         "Soft grey flakes, some with print on them. A town is burning upwind.",
         "It chokes air filters: test each running engine for breakdown.",
         "Every track made since it began is as plain as in snow.", dry]
      - [Weather, any, Dead calm, [$(1d4+2) hours, $(1d4+1) km earshot],
         "Not a leaf moves. You can hear a dog, a pump handle, and someone coughing, all far away.",
         "An engine or a shot brings an extra encounter check.",
         "A party that stops to listen cannot be surprised."]
      - [Weather, any, Squalls, [$(1d4+2) hours, $(2d4x5) minutes each],
         "Dark curtains of rain cross the country one after another, with clear gaps between.",
         "Maps, tobacco and dressings are soaked, unless someone says that they are stowed.",
         "Time it well, and each one hides a dash across open ground."]
      - [Weather, any, Dry lightning, [$(1d3+1) hours, $(1d4+1) km off],
         "Flashes and thuds along the horizon. It takes a while to be sure that they are not guns.",
         "Radios give only static. Nervous troops stand to: the next are one mood worse.",
         "An explosion of your own would pass unremarked."]
      - [Weather, any, A kind spell, [$(2d4+4) hours],
         "Mild, dry air that smells of cut grass. Somebody catches himself whistling.",
         "Whoever has the next watch must pass an Easy test to stay awake.",
         "Kit dries and tempers mend. A period's rest now counts as two."]
      - [Weather, farmland, Dust storm, [$(1d3+1) hours, $(1d4x10) metres' sight],
         "The topsoil of a hundred unsown fields is on its way to Russia.",
         "Half distance. Any weapon that is not cleaned afterwards jams on its first burst.",
         "It strips the cover from mines, and from something square and buried."]
      - [Weather, road, Cloudburst, [$(1d3+1) hours' wait, $(2d4) km detour],
         "Nobody has cleared the culverts for three years. The road ahead becomes a river.",
         "Driving on drowns an engine on 1 to 3 on a d6.",
         "Other travellers are waiting it out as well, under a truce of sorts."]
      - [Weather, road, Greasy cobbles, [$(1d4+1) hours, $(2d4) km long],
         "Drizzle has turned a season's mud and spilt oil into soap.",
         "At more than half speed, drivers and riders test to stay out of the ditch.",
         "Anyone chasing you has the same choice."]
      - [Weather, open, Whirlwind, [$(2d4) minutes, $(2d4x50) metres off],
         "A brown rope lets itself down from the cloud and starts to walk across the fields.",
         "It comes your way on a 1 on a d6, and takes whatever is not tied down.",
         "It has had the roof off a barn that was supposed to be empty.", daylight]
      - [Weather, woods, Wind in dead trees, [$(1d4+1) hours],
         "Shellfire killed these pines two years ago. Now they are all creaking.",
         "Each hour, one falls across the party on a 1 on a d6.",
         "Dry wood that burns without smoke, and cover for the sound of axes."]
      - [Weather, woods, Warm drizzle, [$(2d4) hours, $(2d4) kg food],
         "The whole wood drips and steams, and smells of mould.",
         "No fire will light without fuel. Footsteps make no sound, yours or theirs.",
         "Mushrooms everywhere, for anyone who knows which."]
      - [Weather, hills, Low cloud, [$(1d4+2) hours, $(1d4x10) metres' sight],
         "It pours over the ridge and puts out the landmarks one by one.",
         "Keeping the route is Difficult. Failure brings you down in the wrong valley.",
         "The lookouts on the tops are blind."]
      - [Weather, hills, Spate, [$(1d4+2) hours' wait, $(2d4) km detour],
         "It is dry here, but the stream has turned brown, and stones are knocking in it.",
         "In ten minutes it is chest deep. Anyone still in the gully loses his pack.",
         "It brings down a drowned sheep, quite fresh."]
      - [Weather, swamp, Rising water, [$(2d4+2) hours, $(2d4x10) cm deeper],
         "It rained somewhere else. The tussocks are going under, one at a time.",
         "Half distance, and nowhere dry to lie down.",
         "Game crowds on to the islands: hunting is two levels easier."]
      - [Weather, swamp, Mosquito weather, [$(1d4+2) hours],
         "The wind dies, and a grey smoke rises from the reeds, whining.",
         "Nobody rests without a net or a smoky fire. Nobody keeps still enough to hide.",
         "The fish are rising, and will take anything."]
      - [Weather, ruins, Wind in the ruins, [$(1d4+1) hours, $(2d4x10) metres' sight],
         "Plaster dust smokes from every window, and slates come down like axes.",
         "Each hour in the streets, someone is hit on a 1 on a d6.",
         "A gable falls, and opens a flat that was sealed."]
      - [Weather, ruins, Drains backing up, [$(1d4+2) hours, $(2d4x10) cm deep],
         "After ten minutes' rain, the manhole covers start to lift.",
         "The cellars flood, and the rats come up into whatever shelter you choose.",
         "So does everyone who was hiding: you see where the town's people live."]

      - [Sign, any, Smoke, [$(1d4+1) km off, $(1d3+1) fires],
         "Thin, straight and well tended. Whoever it is has dry wood and no fear.",
         "Going round out of sight adds as many kilometres again.",
         "Draw on to the next card of people: it is their camp, and you see them first.", daylight]
      - [Sign, any, Distant guns, [$(2d6+2) km off, $(2d4x5) minutes],
         "Mortars, then machine guns, then single shots, evenly spaced.",
         "The losers are coming this way: check twice next period.",
         "By tomorrow the field will be unguarded, and not yet picked over."]
      - [Sign, any, American boots, [$(1d4+2) people, $(2d6) hours old],
         "Jungle soles, going your way. One is dragging a foot, and the rest keep to his pace.",
         "Hobnails follow them, an hour fresher.",
         "A forced march would reach them first. Tracking is Average."]
      - [Sign, any, Cold camp, [$(2d6) people, $(1d3+1) days old],
         "Flattened places round a dead fire. They left in a hurry, with the pot still on.",
         "The latrine tells a medic why. Anyone who camps here tests for dysentery.",
         "A good pot, a blanket, and a sketch map with one farm crossed out."]
      - [Sign, any, Row of graves, [$(1d6+2) graves, $(2d6) days old],
         "Crosses made from ration crates, with the names burnt in. One is from your division.",
         "The last mound has no name, and a wire runs into it.",
         "A bottle holds a note: who buried them, and where they meant to go next."]
      - [Sign, any, Crows, [$(2d4x100) metres off, $(1d4+1) bodies],
         "They go up, circle and settle again, always on the same spot.",
         "The dead were shot from one place, a long way off. He may still be there.",
         "He has not come down for their boots or their packs.", daylight]
      - [Sign, any, Flares, [$(1d4+1) km off, $(2d4x5) minutes],
         "Green, then two red. After a pause, the same again from behind you.",
         "You are between two halves of a sweep, which close in the time shown.",
         "Now you know today's signal for “friends here”."]
      - [Sign, any, Field telephone wire, [$(1d4+1) km long, $(2d4x5) minutes],
         "New, black, and pegged down with care across your path.",
         "Cut it, and linemen come with an escort in the time shown.",
         "Tap it, and a speaker of Russian learns where the next patrol will be.", held]
      - [Sign, any, Leaflets, [$(2d6) days old, $(2d4) kg reward],
         "They promise soup and a train home to any American who brings in his rifle.",
         "The other side offers the locals salt, by the kilo, for each one who does not.",
         "Each is a safe-conduct, and some sentries honour it.", held]
      - [Sign, any, Gang's mark, [$(1d3+1) km off, $(2d6) days old],
         "A dog's skull on a stake, painted red, with a helmet wired on top.",
         "Past here, the next marauders have seen you coming.",
         "It points away from their den. Carry it, and lesser thieves keep off.", lawless]
      - [Sign, any, A glint, [$(2d4x100) metres off, $(2d4x5) minutes],
         "Glass flashes once, high up. A little later it flashes from somewhere nearer.",
         "Unless the watcher is caught in the time shown, the next group expects you.",
         "She is twelve, is paid in bread, and would as soon work for you.", daylight dry]
      - [Sign, any, Chalked message, [$(2d6) days old, $(2d6+2) km off],
         "On a slab of concrete, in English: “B Co. gone to the brickworks. Do not trust the priest.”",
         "Someone else has added an arrow, in different chalk.",
         "The first message is true, and they left a cache."]
      - [Sign, any, A bell, [$(1d4+1) km off],
         "It starts as you come into the open, and another takes it up farther on.",
         "The next village has hidden its food and manned its wall.",
         "You have a bearing on two places that still have people."]
      - [Sign, any, Dropped belongings, [$(1d3+1) km long, $(2d6) hours old],
         "A clock, then a sewing machine, then a winter coat. Someone was getting tired.",
         "At the end of the trail is an old man who can go no farther.",
         "He was a railway surveyor, and knows every bridge from here to the Oder."]
      - [Sign, firm, Tank tracks, [$(1d3+1) vehicles, $(2d6) hours old],
         "Sharp-edged, and smelling of real diesel. Someone still has fuel to burn.",
         "They lead the way you are going, and have not come back.",
         "Where they went there are no mines. A fuel truck must follow."]
      - [Sign, road, Gallows, [$(1d4+1) bodies, $(2d4) days old],
         "They hang from a road sign, each with a placard: LOOTER.",
         "The next troops search everyone for goods without a receipt.",
         "The notice names the commandant, and gives his market days.", held]
      - [Sign, road, Turned signpost, [$(2d4) km detour, $(1d4+1) days old],
         "The earth at its foot is fresh, and the moss is on the wrong side.",
         "Noticing is Average. It leads down a lane with no room to turn.",
         "Whoever waits there has left the true road unwatched."]
      - [Sign, farmland, Shod horses, [$(3d6+6) riders, $(1d4+1) hours old],
         "They went by in column of twos, with one pair out on each flank.",
         "Cavalry on a round come back the same way, in about as many hours.",
         "A saddlebag has dropped, with oats, a razor and the week's passwords."]
      - [Sign, open, Harvest left standing, [$(2d6x5) kg food, $(1d4+1) days old],
         "Half the field is cut. The scythes lie in a row where the line had got to.",
         "The reapers were taken by a press gang, which is working this way.",
         "Sheaves for the taking. Their village would give more for news."]
      - [Sign, woods, Blazed trees, [$(1d4+1) km long, $(2d4) days old],
         "Small cuts, low down, and only on the side away from the track.",
         "They lead to a partisan camp, whose sentries do not challenge.",
         "Halfway there is their letter box, in a hollow oak."]
      - [Sign, hills, Beacons, [$(1d3+1) fires, $(2d4) km off],
         "One summit starts to smoke, then the next. The first is the one you just passed.",
         "The pass ahead will be held within two periods.",
         "The chain has a gap, where one valley has no watcher.", daylight]
      - [Sign, swamp, Withies, [$(1d4+1) km long, $(1d3+1) hours saved],
         "Peeled sticks stand in the mud, some with a twist of rag.",
         "The rags mark the deep holes, and not the path.",
         "Read rightly, it is a smugglers' way, never more than knee deep."]
      - [Sign, swamp, Oil on the water, [$(2d4x100) metres off, $(2d6x5) litres],
         "A thread of rainbow comes winding out of a side channel.",
         "Its owners sleep on the next island.",
         "Drums of fuel are sunk there on a rope, and one has begun to leak.", daylight]
      - [Sign, ruins, Marked doors, [$(2d6) houses, $(1d4+1) days old],
         "Each has a chalk ring or a cross. The marks stop halfway down the street.",
         "The salvage crew will be back, and regards the rest as its own.",
         "A cross means stripped, and a ring means too heavy to carry."]
      - [Sign, ruins, A piano, [$(2d4x20) metres off, $(1d4+2) floors],
         "Someone is playing Chopin, high in a gutted block, and leaving out the dead keys.",
         "The stairs are trapped. The neighbours are fond of her, and armed.",
         "She sees every street from up there, and will talk for a candle."]

      - [Find, any, Buried cache, [$(3d6x10) rounds, $(2d4) kg food],
         "Rain has washed the earth off one corner of a milk churn.",
         "Its owners counted what is in it, and can read tracks.",
         "Soviet rifle rounds and tinned pork, packed in grease."]
      - [Find, any, Dead courier, [$(2d6+4) rounds, $(2d6) days old],
         "He sat down out of the wind to tie off his leg, and is sitting there still.",
         "To be caught with his satchel is to be shot as a spy.",
         "A pistol, good boots, and orders to abandon a depot, never delivered."]
      - [Find, any, Hidden still, [$(2d6x5) litres, $(2d4x10) kg load],
         "A sour smell leads to a boiler and a coil, under a roof of old doors.",
         "It is wood alcohol. Anyone who drinks it may go blind.",
         "Fuel in glass jars. The still could be carried off, and would be missed."]
      - [Find, firm, Clean water, [$(2d4x10) minutes' work],
         "A pipe runs clear and cold into a stone trough. A tin mug hangs beside it on a nail.",
         "Everyone in the district knows it: to camp here means an extra check.",
         "Full cans and a wash. The next test for disease is one level easier."]
      - [Find, any, Wild bees, [$(2d4) kg food, $(2d4x10) minutes' work],
         "They are going in and out of the mouth of a rusty stovepipe.",
         "Without smoke, the taker is too swollen to keep watch tonight.",
         "Honey, which dresses wounds, and wax for a dozen candles."]
      - [Find, any, Shrine, [$(2d4) rounds, $(1d3+1) kg food],
         "A plaster Virgin in a shell case, with fresh flowers and small offerings.",
         "Take anything, and the next village knows it: one mood worse.",
         "Leave something, and it knows that too."]
      - [Find, any, Dry hideout, [$(1d4+3) bunks, $(1d4+1) kg food],
         "Behind a curtain of ivy is a pillbox from an older war, swept, with a fire laid.",
         "There is one door, and no other way out.",
         "No checks while you camp here. A note asks you to leave wood for the next."]
      - [Find, any, Medic's bag, [$(2d4) doses, $(2d4) dressings],
         "It hangs on a nail at eye level, as if its owner would be back in a moment.",
         "Two of the ampoules have been refilled with water.",
         "Morphine, and a notebook of which villages have which sickness."]
      - [Find, firm, Escaped garden, [$(3d6) kg food, $(1d3+1) hours' work],
         "The hut has gone, but its beans and potatoes have carried on without it.",
         "The spade turns up the gardener.",
         "A sack of vegetables, and a row of tobacco that is as good as money."]
      - [Find, any, A soldier's diary, [$(2d4) km to the loot],
         "Wrapped in a gas cape and wedged in a crack, with a photograph for a bookmark.",
         "It is in Russian, and takes a period to read. It is not easy to forget.",
         "He drew the minefield that he laid, and marked where he hid his loot."]
      - [Find, any, Paratrooper's bundle, [$(2d6x10) rounds, $(1d3+1) batteries],
         "A green canister dangles high overhead, from the last few cords of its parachute.",
         "Shot down, it smashes what is inside. The climb is Average.",
         "NATO rifle rounds, and batteries still sealed in foil."]
      - [Find, firm, A tethered mule, [$(2d4x10) kg load, $(1d3+1) days alone],
         "It has eaten a perfect circle, and is very glad to see you.",
         "It wears an army brand, and brays at the smell of other animals.",
         "A sound pack animal, with its saddle. Of the owner there is one boot.", rural]
      - [Find, firm, Tax in kind, [$(4d6x5) kg food, $(1d4+1) hours' wait],
         "Sacks stand ready under a tarpaulin, each tagged with the name of a farm.",
         "The collector comes in the hours shown. Any farm that is short loses a son.",
         "Rye and dried peas. One sack is tagged twice, and would not be missed.", held rural]
      - [Find, any, Robbers' hoard, [$(3d6) gold rings, $(2d4) kg food],
         "Two men lie a few paces apart, each shot by the other. Between them is a pram.",
         "People hereabouts will know those rings, and ask how you came by them.",
         "Returned, they would buy more than if they were sold.", lawless]
      - [Find, road, Filling station, [$(2d6x5) litres, $(1d3+1) hours' work],
         "The pumps are long dry, but nobody has moved the wreck that is parked on the third manhole.",
         "Someone must go down on a rope, into the fumes.",
         "Stale petrol, and a road atlas behind the till."]
      - [Find, road, Roadmenders' hut, [$(2d6) litres, $(1d3+1) tyres],
         "Padlocked, and so dull to look at that three armies have passed it by.",
         "The crate under the bench is blasting gelatine, and it is sweating.",
         "Paraffin, a jack, and tyres that nearly fit."]
      - [Find, farmland, Orchard, [$(4d6) kg food, $(1d3+1) hours' work],
         "The farm is a chimney, but the trees are bent to the ground with fruit.",
         "Whoever gorges is no use next period.",
         "Plums and early apples. The windfalls would make mash for a still."]
      - [Find, open, Hollow haystack, [$(2d6x5) litres, $(1d3+1) hours' work],
         "It is two years old, and oddly square. Inside is a tractor, greased and on blocks.",
         "It is all that one family has left, and they look in on it daily.",
         "A full tank, a battery, and parts for any diesel."]
      - [Find, woods, Forester's lodge, [$(2d6) kg food, $(2d6) rounds],
         "Shuttered and whole, with the key on the lintel.",
         "A wolf trap is set just inside the door.",
         "Beds, dried mushrooms, shotgun shells, and a map of every ride in the forest."]
      - [Find, woods, Charcoal clamp, [$(2d6x20) kg charcoal, $(1d3+1) hours' work],
         "A turf mound in a clearing, cold, and never opened.",
         "The crust will not bear a man, and the heart may not be as cold as it looks.",
         "Charcoal, to filter water or fire a still without smoke."]
      - [Find, hills, Shepherd's cave, [$(2d4) kg food, $(2d4+4) km of sight],
         "A wall of loose stones, a bed of bracken, and a shelf of smoked cheeses.",
         "A fire here can be seen from three valleys.",
         "Shelter, and a view of tomorrow's whole march."]
      - [Find, hills, Mine adit, [$(2d6) kg dynamite, $(2d4x20) metres long],
         "Narrow rails run into the hillside, under a board that counts days without an accident.",
         "The air is bad beyond the first bend. A candle will tell you.",
         "The shot-firer's locker is at the second."]
      - [Find, swamp, Sunken punt, [$(2d4x50) kg load, $(2d4x10) minutes' work],
         "It was filled with stones and sunk on purpose, with the pole tied inside.",
         "Every marsh dweller knows whose it is.",
         "Bailed out, it carries the packs: no fatigue from wading today."]
      - [Find, swamp, Eel catcher's hut, [$(3d6) kg food, $(1d3+1) bunks],
         "It stands on stilts, with the ladder drawn up and no smoke.",
         "He is inside, a month dead of something catching.",
         "The smokehouse is separate, and full."]
      - [Find, swamp, Cranberry bog, [$(2d6) kg food, $(1d3+1) hours' work],
         "Last year's berries lie all over the moss, dark and still sound.",
         "The best are farthest from firm footing, and in view from all sides.",
         "They keep for months, and cure bleeding gums."]
      - [Find, swamp, Fowler's blind, [$(2d6+2) rounds, $(1d3+1) bunks],
         "A hut of woven reeds, which you find only by walking into it.",
         "The huge old punt gun is loaded, and will burst if it is fired.",
         "A dry floor, a tin of duck shot, and no checks while you lie up here."]
      - [Find, swamp, Sunken church, [$(2d4) kg food, $(2d4+2) km of sight],
         "Only the belfry stands clear of the water, with a boat ring let into its wall.",
         "The bell rope runs across the ladder, where a foot will catch it.",
         "Pigeons' eggs, a dry loft, and a view of the way out."]
      - [Find, wild, Airman's camp, [$(1d3+1) flares, $(4d6+20) days old],
         "A tent of parachute silk, with a row of notches on its pole. He left it very tidy.",
         "His snares are still set, and one is meant for people.",
         "Flares, fish hooks, and a note of the bearing that he took."]
      - [Find, ruins, School shelter, [$(4d6) kg food, $(2d6) masks],
         "A steel door under the gymnasium, still with its civil defence seal.",
         "Forcing it takes an hour, and can be heard for streets.",
         "Biscuit, a radiation meter, and gas masks in children's sizes."]
      - [Find, ruins, Dentist's surgery, [$(2d6) doses, $(1d3+1) floors up],
         "The front of the house has gone. The chair looks out over the street.",
         "There are no stairs, and the floor slopes.",
         "Anaesthetic, fine tools, and a little gold."]
      - [Find, ruins, Library basement, [$(1d3+1) hours' work, $(2d4) manuals],
         "The fiction has been burned for warmth. Nobody wanted the technical section.",
         "Someone lives behind the stacks, and expects books to be signed for.",
         "With the right manual, one kind of repair is a level easier."]
