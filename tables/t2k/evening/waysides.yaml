# The second scene of an evening. Its people are the opponent's, unless it has a `group`. Only `outlaws` would do some things.
# `sign` is what the village says of it, `look` what stays true afterwards, and `{clue}` follows the word "that".
# It has `size` people or up to two more.
tables:
  waysides:
    source: house
    columns: [id, place, "on", icon, sign, look, group, outlaws, size, range, camouflaged, mood, special, traits, doing, text, learn]
    defaults: {group: "", outlaws: false, camouflaged: false, special: ""}
    rows:
      - id: barrier
        place: Barrier
        "on": road
        icon: boom-gate
        sign: "{him}'s men stop all traffic at a barrier"
        look: A bus stands across the road.
        size: 3
        range: 200
        mood: Bored. They search everything, slowly.
        special: PK MG
        traits: [has a streaming cold, wants to be indoors]
        doing: Sitting in a bus that stands across the road. One winds it aside with a winch, for those who pay.
        text: The gun is in the driver's cab and cannot turn to the rear. A field telephone rings every ten minutes; if nobody answers, {him} is ready.
        learn: Whoever picks up the telephone hears that {clue}.
      - id: garage
        place: Filling station
        "on": road
        icon: gas-station
        sign: "{him}'s men have been asking for rope, for the filling station"
        look: The pumps are dry and the tank lid is off.
        size: 3
        range: 80
        mood: Flustered. They need another pair of hands.
        special: Flare pistol
        traits: [shouts when frightened, is fond of the man below]
        doing: Standing round a manhole. They lowered a friend into the tank to mop up petrol, and he has stopped answering.
        text: A man has fainted in the underground tank. One shot within 10 m lights the fumes. Their rifles lean on the air pump.
        learn: Pulled out, he says that {clue}.
      - id: cart
        place: Broken cart
        "on": road
        icon: cart-variant
        sign: "{him}'s ration cart has lost a wheel"
        look: A cart lies on its side in spilt flour.
        size: 3
        range: 100
        mood: Jumpy. They fire at the first sound.
        special: RPG-16
        traits: [blames everyone else, will not leave the horse]
        doing: Holding up a cart while a pressed carter fits the wheel. If they let go, it falls on him.
        text: All but one have both hands under the cart. It holds 40 kg of food, and is expected, so it would get past {him}'s sentry.
        learn: The carter has been there twice, and says that {clue}.
      - id: baths
        place: Bathing place
        "on": river
        icon: waves
        sign: "{him}'s men go to wash at a bend of the river"
        look: A sandy bend with a rope swing.
        size: 4
        range: 50
        mood: Cheerful, until they see a gun.
        special: PK MG
        traits: [keeps his cap on in the water, swims like a stone]
        doing: Up to their chests in the river while their clothes boil for lice. One sits on the bank with the gun.
        text: Only the gunner is armed, and the rest are two rounds from their rifles. Their clothes would pass at 50 m, wet.
        learn: A half-written letter in a boot says that {clue}.
      - id: stand
        place: Deer stand
        "on": woods
        icon: binoculars
        sign: A mushroom picker was shot at by {him}'s men, near a deer stand
        look: A hut on stilts looks down a firebreak.
        size: 3
        range: 70
        camouflaged: true
        mood: Hostile. They let the first man pass.
        special: Tripwire mine
        traits: [imitates a jay as a signal, does it badly]
        doing: Lying in bracken beside a firebreak. The sentry in the deer stand is a straw dummy.
        text: It is there to draw people on to a tripwire. A line of trodden ferns leads round behind them.
        learn: A prisoner, or the relief who comes whistling, tells that {clue}.
      - id: tower
        place: Survey tower
        "on": hills
        icon: radio-tower
        sign: A mirror flashes to {him} from the survey tower
        look: A timber tower with a view of three hexes.
        size: 3
        range: 250
        mood: Watchful. They signal first and shoot after.
        special: PK MG
        traits: [is afraid of heights, sends the youngest up]
        doing: Frying potatoes at the foot of a timber tower. One is at the top with a shaving mirror and a lamp.
        text: The lookout needs three rounds to warn {him}. A gully comes within 30 m. One leg of the tower is rotten through.
        learn: The signal pad, in pencil, shows that {clue}.
      - id: field
        place: Beet field
        "on": open
        icon: mine
        sign: "{him}'s men were heard shouting for help in a beet field"
        look: Mines lie among the beet. The sign is face down.
        size: 3
        range: 120
        mood: Desperate. They will promise anything.
        special: Two grenades
        traits: [has cramp in one leg, keeps his word if it is cheap]
        doing: Standing quite still in a minefield, where they chased a goose. They have been there five hours.
        text: They cannot move or take cover, but they can shoot. Probing a lane takes a period. Once out, half of them want to fight after all.
        learn: They shout across, as a first payment, that {clue}.
      - id: dairy
        place: Dairy
        "on": any
        icon: cow
        sign: Some of {him}'s men have moved into the dairy
        look: A tiled dairy with one cow.
        size: 3
        range: 40
        mood: Surly. They hold the family in front of them.
        outlaws: true
        special: Two grenades
        traits: [wears the farmer's slippers, sleeps after meals]
        doing: Eating at the kitchen table, served by the family. A grenade stands in the sugar bowl.
        text: The grandmother comes out to milk, and will leave the scullery unbolted. Two children sit under the table.
        learn: She has heard every word at table, and knows that {clue}.
      - id: grave
        place: Burial ground
        "on": any
        icon: grave-stone
        sign: "{him}'s men took the sexton's spade off to an old burial ground"
        look: One new grave has a helmet on it.
        size: 4
        range: 60
        mood: Grim. They ask for ten minutes' truce.
        special: PK MG
        traits: [has forgotten the words of the prayer, was the dead man's cousin]
        doing: Burying one of their own in a wardrobe. Their rifles are loaded for the salute.
        text: They keep a truce to the minute, and then take cover among the stones. If anyone helps to dig, one of them stays behind.
        learn: He has had enough. He, or any prisoner, says that {clue}.
      - id: radio
        place: Radio van
        "on": any
        icon: radio-handheld
        sign: "{him}'s men took the village's bicycle, to work a radio van"
        look: A van with no wheels has a wire run up a pole.
        size: 3
        range: 90
        mood: Distracted. They hear nothing but the set.
        special: RPG-16
        traits: [listens for his home town every hour, will die before the set does]
        doing: Crowded round one earphone, but for the man on the bicycle that drives the radio.
        text: While someone pedals, they can warn {him} in a round. Taken whole, the set can send him one false message.
        learn: The last entry in the log says that {clue}.
      - id: kennels
        place: Kennels
        "on": any
        icon: dog-side
        sign: "{him} buys all the offal, for some kennels"
        look: A row of wire runs stands behind a police house.
        size: 3
        range: 80
        mood: Confident. The dogs go first.
        special: Two dogs
        traits: [talks only to the dogs, gives up if one is hurt]
        doing: Training two police dogs on a prisoner in a padded coat. The coat is wearing thin.
        text: The dogs scent anyone upwind at 100 m. They still obey the prisoner, who was their handler, if he can get his breath.
        learn: He has been {him}'s prisoner for a week, and knows that {clue}.
      - id: cellar
        place: Burnt farm
        "on": any
        icon: fire
        sign: Some men who ran from {him} are hiding at a burnt farm
        look: A chimney stands over a potato cellar.
        group: Stragglers
        size: 3
        range: 30
        camouflaged: true
        mood: Terrified. They think that the party has come for them.
        traits: [has not slept for three nights, trusts anyone who eats first]
        doing: Lying in a potato cellar with the hatch propped open on a brick, and every muzzle in the gap.
        text: They fire one volley, high. They have six rounds each, and no food. Fed, one of them will come back with the party.
        learn: They left {him} on Sunday, and know that {clue}.
      - id: traders
        place: Wagon camp
        "on": any
        icon: scale-balance
        sign: The traders who supply {him} have made camp
        look: Wheel ruts circle a dead fire.
        group: Merchants
        size: 4
        range: 100
        mood: Smiling. They are pricing the party's kit.
        traits: [weighs with a thumb on the pan, fights only when sure]
        doing: Sorting wedding rings by size on a blanket, inside a ring of carts.
        text: They ask thirty rounds for what they know. If fewer than three of the party come in, they try to take the rest as well.
        learn: Paid or beaten, they say that {clue}.
      - id: hunt
        place: Hunters' hut
        "on": any
        icon: bow-arrow
        sign: Some neighbours have caught one of {him}'s men, at the hunters' hut
        look: A plank hut has antlers over the door.
        group: Hunters
        size: 4
        range: 50
        mood: Drunk and angry. They want no witnesses.
        traits: [lost a barn to these people, is looking for a reason to stop]
        doing: Arguing over who will kick the bucket from under a prisoner of seventeen.
        text: The boy has about a minute. They would swap him for a rifle, or yield to anyone who sounds like a judge. A grab starts a fight.
        learn: Alive, he says that {clue}.
      - id: still
        place: Distillery
        "on": any
        icon: barrel
        sign: "{him} sends all the potatoes to an old distillery"
        look: A copper still stands in a roofless shed.
        size: 3
        range: 60
        mood: Maudlin. They want someone to drink with.
        special: Two grenades
        traits: [tests every batch himself, can no longer see far]
        doing: Tasting the new run from a helmet. One has been told to watch the gauge, and is asleep.
        text: The boiler bursts in six rounds, unless its fire is raked out. Two cans beside it hold 20 litres of fuel.
        learn: By the third toast, somebody lets out that {clue}.
      - id: hives
        place: Bee garden
        "on": any
        icon: beehive-outline
        sign: "{him}'s men asked for curtain net, to rob a bee garden"
        look: Thirty hives are carved in the shapes of saints.
        size: 3
        range: 70
        mood: Stung and furious. They can hardly see.
        special: Smoke grenades
        traits: [has one eye swollen shut, slaps at nothing]
        doing: Robbing hives, in net curtains and oven gloves. The beekeeper is tied to a plum tree.
        text: Any miss hits a hive, and clears 20 m round it of everyone but him. They need a round to get their gloves off.
        learn: They talked in front of the beekeeper, who says that {clue}.
      - id: dentist
        place: Forester's house
        "on": any
        icon: tooth
        sign: "One of {him}'s men was carried to the forester's house, howling"
        look: A barber's chair stands on a porch.
        size: 3
        range: 50
        mood: Embarrassed. They would pay for a medic.
        special: RPG-16
        traits: [has a jaw like a turnip, will not be seen to faint]
        doing: Holding their leader down in a barber's chair, while the forester's wife boils the pliers.
        text: Nobody is on watch. He gives a truce for one dose of anything. Hurt by a stranger, he orders them all to fire.
        learn: Coming round, he mumbles that {clue}.
      - id: bomb
        place: Bomb hole
        "on": any
        icon: bomb
        sign: "{him}'s men have pressed two brothers to dig up a bomb"
        look: A tail fin sticks out of a flooded pit.
        size: 3
        range: 150
        mood: Nervous. They will not come any nearer.
        special: PK MG
        traits: [shouts advice from a distance, lies down at every clink]
        doing: Lying behind a bank, 100 m from a pit where two brothers are sawing at a bomb.
        text: They all face the pit, with their fingers in their ears. Any loud bang keeps their heads down for two rounds.
        learn: The elder brother has cooked for them, and knows that {clue}.
      - id: players
        place: Showmen's camp
        "on": any
        icon: drama-masks
        sign: Some showmen who played for {him} have made camp
        look: A painted van is propped up on bricks.
        group: Merchants
        size: 4
        range: 60
        mood: Sore. They were paid with a beating.
        traits: [was once on television, bluffs with a stage pistol]
        doing: Mending a puppet theatre, under the eye of an old bear on a clothes line.
        text: They take the party for more of the same, and slip the bear. It only dances. For a meal they lend uniforms of three armies.
        learn: They had a good look round, and say that {clue}.
      - id: pump
        place: Water tower
        "on": any
        icon: water-pump
        sign: "{him}'s men charge for the water at an old tower"
        look: An iron tank stands on four legs.
        size: 4
        range: 120
        mood: Lordly. Everyone must join the queue.
        special: PK MG
        traits: [keeps the tap key on a bootlace, takes his turn at nothing]
        doing: Selling water by the bucket to a queue of twenty women. The gun is up on the tank.
        text: Nobody looks twice at a person with a bucket. One burst holes the tank, and the queue turns on whoever fired it.
        learn: A woman who does their washing says that {clue}.
