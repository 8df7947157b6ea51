# Each plot must suit swords, guns and starships alike, and an opponent that cannot talk, who is never "he" or "it".
# Its three scenes come in order. One has the `main` fight and one the `lesser`, and no words may count their figures.
# They lead away from home unless the plot is `homeward`. A `settled` opponent has long been there, so is not last week's.
# The players' map shows only the scenes that are `known`. The tables' names are long so that no pack's own replaces one.
tables:
  evening-plots:
    source: house
    columns: [
      title, situation, reason, goal, wants, orders, person, about_person, rule, about_rule, scenes,
      sign, warning, late, won, success, loose, lost, failure, aftermath, start, homeward, settled,
    ]
    defaults: {start: "{home}", homeward: false, settled: false}
    rows:
      - title: Dry taps
        situation: The water in {home} ran brown yesterday, and today it stopped. {foe} has settled in the sluice room, and jammed the gate with whatever came to hand.
        reason: The repair crew went up this morning. One boot has come back down the pipe.
        goal: Open the sluice before the main pipe bursts.
        wants: A deep, quiet pool behind a door that shuts.
        orders: The water has stopped, and the repair crew is overdue. Start at the pump house, and get it running.
        person: Odile
        about_person: The crew's chief, wet through and wearing one boot. She will not go home without her big wrench.
        rule: The sluice
        about_rule: Clearing it takes one character three rounds, or one round with the wrench. All who then stand in the channel are swept out.
        scenes:
          - {place: Pump house, icon: water-pump, lesser: true, known: true,
             text: "They have torn open the crew's lunch boxes. The floor is slick, and a valve at head height is ready to blow.",
             learn: "The crew's chalk arrows go on up the pipe, and get lower and lower.", leads: "Somebody is knocking on the pipe from {next}."}
          - {place: Empty tank, icon: barrel,
             text: "Odile and two others are at the bottom, and the ladder is at the top. One has a broken wrist. The wrench is in the sludge.",
             learn: "{foe} lies in the channel, just below the gate. A crawlway comes out above it.", leads: "The crawlway goes to {next}."}
          - {place: Sluice room, icon: waves, main: true,
             text: "A walkway one pace wide, over black water. The gate is packed with doors and bedding, and groans.", win: "Clear the gate."}
        sign: Every joint in the pipe begins to weep.
        warning: Rivets fly.
        late: The pipe bursts, and floods the low end of {home}.
        won: Water running
        success: It runs brown for an hour, and nobody minds.
        loose: One of the doors in the gate came from a house that nobody knows.
        lost: The pipe bursts
        failure: Water is sold by the cup.
        aftermath: The one family with a tank of its own has begun to give orders.

      - title: The dare
        situation: Three children from {home} dared each other to touch the place where {foe} sleeps. Two came back, and took until supper to mention it.
        reason: The parents are gathering a mob, which will wake everything for miles.
        goal: Bring Pim home before the mob arrives.
        wants: To sleep off a large meal, and then to have another.
        orders: Pim, who is eight, is missing. The other two children will say only that they were playing at the den.
        person: Pim
        about_person: Eight, unhurt, and holding in a sneeze. He has taken something shiny as proof, and will not let go of it.
        rule: Noise
        about_rule: "{foe} is asleep at first, and wakes at the third loud noise in the lair. Put out three coins, and take them away one by one."
        scenes:
          - {place: Children's den, icon: tent, known: true,
             text: "Planks, a stolen lamp, and a list of dares with prices. Pim's sister is here, packing to go after him alone.",
             learn: "The children get in by a drain. They tie rags on their feet, as the floor is covered in litter.", leads: "A red thread is tied along the way to {next}."}
          - {place: Drain mouth, icon: pipe, lesser: true,
             text: "They have found Pim's coat, and are fighting over what is in its pockets. Any that flee go up the drain.",
             learn: "The coat was taken off, and not torn off. One that gets away counts as a noise.", leads: "The drain comes out in {next}."}
          - {place: Lair, icon: cave, main: true,
             text: "Pim is on a ledge at the back. {foe} came home and lay down right under it, with the rest all round.", win: "Get Pim down and out, with or without a fight."}
        sign: The mob sets out, banging pans.
        warning: The pans can be heard in the lair. That is one noise.
        late: The mob arrives, and {foe} meets it in the doorway.
        won: Pim is home
        success: He is sent to bed, and is famous.
        loose: What Pim took is a key, and somebody in {home} went white on seeing it.
        lost: The mob gets there first
        failure: Pim gets out in the confusion. His father does not.
        aftermath: "{home} blames the party for being slow."

      - title: Bar the door
        homeward: true
        situation: "{foe} has broken into two outlying houses in two nights, each nearer to {home}. The next in line is the sickhouse, where nine people cannot be moved."
        reason: Everyone else who can fight is guarding their own door.
        goal: Be at the sickhouse when the attack comes, and hold it.
        wants: Something that was carried from the first house to the second, and then on.
        orders: Two houses have been wrecked, and the sickhouse is next. See what the last one can tell you, collect what you need, and hold it.
        person: Bram
        about_person: Got out of both houses alive, and is now in bed six. He has a bundle under his blanket, and says that it is bread.
        rule: Barricades
        about_rule: The attack comes at box 8. Each box spent waiting at the sickhouse blocks one of its three ways in, for three rounds.
        scenes:
          - {place: Wrecked house, icon: home-alert, known: true,
             text: "The food has not been touched. Only the spare bed is torn apart, and the path to it goes straight through a wall.",
             learn: "A guest called Bram slept there. He had come from the first house, with a bundle.", leads: "There are bars and bolts at {next}."}
          - {place: Builder's yard, icon: hammer, lesser: true, known: true,
             text: "They are casting about where Bram rested. A stack of beams is held up by one wedge.",
             learn: "He dropped a wrapping, which smells of a lair. There is enough here for three barricades.", leads: "A barrow would get it all to {next}."}
          - {place: Sickhouse, icon: hospital-building, main: true, known: true,
             text: "A front door, a back door and a skylight. {foe} takes whichever is open, and makes for bed six.", win: "Drive them off, or give back the keepsake that Bram stole from the lair."}
        sign: Everything that lives near the sickhouse goes quiet.
        warning: Something tries the back door, gently.
        late: "{foe} attacks, whoever is there."
        won: Sickhouse held
        success: One patient slept through it.
        loose: Bram was paid to fetch that bundle, and will not say by whom.
        lost: They get in
        failure: Bed six is empty, and so are two others.
        aftermath: "{home} has nobody left who can set a bone."

      - title: Heavy goods
        homeward: true
        situation: "The season's medicine for {home} is on a hauler that lost a wheel. The driver has stayed with it. {foe} has found the trail of a broken jar, and is following it."
        reason: The first cases of fever were found this morning.
        goal: Get at least three of the six crates over the bridge.
        wants: The syrup that the medicine is mixed in.
        orders: Meet the stranded hauler, and bring its six crates in by the bridge. Three would just be enough.
        person: Juno
        about_person: The driver. She signed for six crates, and wants a receipt for any that is left behind.
        rule: The crates
        about_rule: One takes both hands. A crate that is thrown down keeps every enemy busy for two rounds, and is lost.
        scenes:
          - {place: Stranded hauler, icon: truck-alert, lesser: true, known: true,
             text: "Juno is on top of the load with a shovel. They are underneath, at the drip, and the jack is slipping.",
             learn: "One crate leaks. These are only the first to have followed it.", leads: "There is a spare wheel at {next}."}
          - {place: Toll house, icon: boom-gate, known: true,
             text: "The keeper has a wheel, and a sick wife. His price is a whole crate, though she needs one spoonful.",
             learn: "He saw {foe} go by, to wait under the far end of the bridge. Its left side is rotten.", leads: "There is no way round {next}."}
          - {place: Bridge, icon: bridge, main: true, known: true,
             text: "Forty paces long and one hauler wide, over a dry drop. {foe} comes up in front, and the rest behind.", win: "Cross with three crates. The left side gives way under any two who stand on it."}
        sign: Word comes that eleven are ill.
        warning: The jars begin to cloud in the warmth.
        late: Whatever has not been delivered is spoiled.
        won: Medicine delivered
        success: Juno gets her receipt.
        loose: The wheel's pin was sawn half through before she set out.
        lost: Too little, too late
        failure: The fever takes its course.
        aftermath: "{home} is closed to travellers, with the party inside."

      - title: Bait
        homeward: true
        situation: Somebody has been laying a trail of food from the wilds to the door of the Varga family, a little further each night. {foe} has followed it. Tonight it reaches the step.
        reason: The Vargas have been told that they are imagining things, and will pay anyone who listens.
        goal: Keep {foe} from the Vargas, and find who laid the trail.
        wants: The next parcel. There has always been a next one.
        orders: Something comes closer to the Vargas, in the end house, each night, and somebody is leaving parcels. One was found at the boundary post.
        person: Corvin
        about_person: The Vargas' helpful neighbour, who has twice offered to buy their house. His left thumb is bandaged.
        rule: Moving the trail
        about_rule: With Corvin's spare parcels and one box of the clock, the party can choose where the last fight is, and strike first.
        scenes:
          - {place: Boundary post, icon: sign-direction, lesser: true, known: true,
             text: "They have got to a parcel first, and are tugging it between them. In two rounds the wrapping will be in shreds.",
             learn: "It is tied with blue cord, and has a bloody left thumbprint.", leads: "Blue cord is used only at {next}."}
          - {place: Packing shed, icon: package-variant,
             text: "Four people work here, and all dislike the Vargas. Corvin offers to show the party round, and steers it past one locker.",
             learn: "The locker has five more parcels, and a survey of what lies under the Vargas' floor.", leads: "Tonight's parcel is already at {next}."}
          - {place: End house, icon: home, main: true, known: true,
             text: "The parcel has been pushed in through the nursery window. The grandmother is sitting up with a poker. {foe} comes from the back.", win: "Get the parcel out, and keep the fight out with it."}
        sign: Corvin is seen to close his own shutters.
        warning: "{foe} finds the last parcel but one."
        late: "{foe} goes in at the window."
        won: The Vargas are safe
        success: They take up their floor the next morning.
        loose: There is a hatch under it, bolted from this side.
        lost: The house is wrecked
        failure: Those who are left sell up.
        aftermath: Corvin has begun to dig.

      - title: Wanted alive
        settled: true
        situation: "{foe} has wounded a surveyor called Ansel, and the wound will not close. The healer of {home} can make a cure, but needs a cupful of the attacker's blood, or whatever serves for it, drawn fresh."
        reason: Ansel will last until the clock runs out, and knows it.
        goal: Draw the blood from {foe}, alive.
        wants: To be left alone with a sore that has festered for a month.
        orders: Find what wounded Ansel at his camp, and bring back a cupful of its blood. It must be alive when you take it.
        person: Mother Sele
        about_person: The healer. She comes along, walks slowly, and has a draught that would put anything to sleep if it were swallowed.
        rule: Taking it alive
        about_rule: Drawing the blood takes two rounds, with {foe} held, asleep or senseless. Any blow may be pulled, for half its harm.
        scenes:
          - {place: Survey camp, icon: tent, known: true,
             text: "The table is still laid. Ansel's last sketch shows {foe}, quite close, and has a note: “Seems friendly.”",
             learn: "He tried to pull a spike out of that sore. {foe} had come each day for the jam.", leads: "Nets and chains are kept at {next}."}
          - {place: Trapper's store, icon: warehouse, lesser: true, known: true,
             text: "They have moved in, among the hanging nets. One is caught already, and is making a great noise about it.",
             learn: "A net holds anything for two rounds. The trapper's chart marks a place where the hurt go to lie.", leads: "That is {next}."}
          - {place: Warm hollow, icon: cave, main: true,
             text: "Steam comes up through the floor, and hides all beyond five paces. {foe} lies on the sore side, and the rest keep watch.", win: "Fill the cup. If the spike is drawn too, {foe} stops fighting."}
        sign: Word comes that Ansel is making his will.
        warning: Mother Sele stops saying that there is time.
        late: Ansel dies.
        won: Ansel is cured
        success: He asks whether anyone saved the sketch.
        loose: The spike has a maker's mark, and a number. It is 14.
        lost: No cure
        failure: Ansel is buried with his instruments.
        aftermath: The woman who washed him has a cut that will not close.

      - title: The wrong side of the door
        settled: true
        situation: "The party was hired to list what is in a sealed depot near {home}. The door has dropped shut behind it. {foe} got in by another way long ago, and has been living on the stores."
        reason: The air is going bad, and nobody will look for them until next week.
        goal: Find the other way out before the air fails.
        wants: Fresh food. The stores ran out on Tuesday.
        orders: You went to take stock of the old depot, a maze of halls, and the door has shut behind you. Find another way out. There should be a plan in the office.
        person: Tolliver
        about_person: The clerk who came along with the list. He leaned on the lever, and has not yet admitted it.
        rule: Bad air
        about_rule: From box 5, anyone who runs or fights for three rounds on end must spend the fourth getting their breath. So must the enemy.
        start: Shut door
        scenes:
          - {place: Office, icon: desk, known: true,
             text: "The last keeper is still at his desk, with his hat on. His plan of the depot has been used to wrap a sandwich.",
             learn: "There is an air shaft with a hoist. Its crank was taken away for mending.", leads: "The job ticket says {next}."}
          - {place: Workshop, icon: wrench, lesser: true,
             text: "They are thin, and have been chewing the belts off the benches. The crank is in a vice, mended. Food would draw them off.",
             learn: "They all keep away from one passage, which has a draught.", leads: "The draught comes from {next}."}
          - {place: Air shaft, icon: elevator-up, main: true,
             text: "Light falls from far above, on a heap of empty crates. {foe} lives on top of the heap, and the hoist hangs beside it.", win: "The hoist lifts two at a time, in two rounds. Somebody must be last."}
        sign: Everyone has a headache.
        warning: Tolliver sits down, and talks about his mother.
        late: The party passes out.
        won: Out
        success: Tolliver hands in the list, complete.
        loose: Item 88 was on the list, and its shelf was empty and free of dust.
        lost: Dragged out
        failure: A search party finds them, without Tolliver or their gear.
        aftermath: The depot's door is now open, and things are coming out.

      - title: The light is out
        situation: "Forty travellers are on their way to {home}, steering by its beacon. {foe} has taken the tower and put the beacon out. Without it they will go straight on, into the Sink."
        reason: They have already set out, and cannot be reached.
        goal: Have the beacon lit before the travellers pass the turning.
        wants: A high place, and darkness to hunt in.
        orders: The beacon is out, and forty people are steering by it. Ask at the keeper's house, and get it lit.
        person: Hesper
        about_person: The keeper, who ran. She has told everyone that she was away at her sister's, and wants a chance to go back.
        rule: The beacon
        about_rule: Fitting the burner takes two rounds, or one for Hesper. Whoever is facing it when it lights is blind for two.
        scenes:
          - {place: Keeper's house, icon: home, known: true,
             text: "Hesper is scrubbing a clean floor. Her coat hangs behind the door, ripped from collar to hem.",
             learn: "The burner is smashed. There are rungs up the outside of the tower, and the ninth is loose.", leads: "A spare burner is in {next}."}
          - {place: Lamp store, icon: lightbulb, lesser: true,
             text: "They are in the dark, between shelves of glass. Any blow that misses brings a shelf down. There are two burners, on different shelves.",
             learn: "They flinch from a light, as they have been kept from one for days.", leads: "A covered way goes to {next}."}
          - {place: Beacon tower, icon: lighthouse, main: true, known: true,
             text: "The rest hold the stair. {foe} is on the platform, which is six paces across and has lost its rail.", win: "Light it, and keep it lit for three rounds."}
        sign: The travellers' lamps show, very small.
        warning: They slow down at the turning, and argue.
        late: They go straight on.
        won: Beacon lit
        success: The travellers complain that it was late.
        loose: A second light answered it, from the middle of the Sink.
        lost: They miss the turning
        failure: Twenty-six get to {home} on foot.
        aftermath: Fourteen people and all the baggage are somewhere in the Sink.

      - title: The champion
        settled: true
        homeward: true
        situation: "Dacre is paid by {home} for having killed {foe}, and has a trophy to prove it. In fact he bought the trophy. There is a feast for him tonight, with the gates open, and {foe} is on the way."
        reason: Dacre has seen the tracks, and has come to the party in tears.
        goal: Stop {foe} short of the feast.
        wants: The feast, which can be smelled for miles.
        orders: Dacre, the hero of {home}, never killed what he said he killed, and it is coming. He will pay you his whole reward to deal with it quietly. Start at his lodge.
        person: Dacre
        about_person: Tall, splendid and useless. He does one brave thing, at the worst moment, if anybody has been kind to him.
        rule: Keeping it quiet
        about_rule: Whenever a fight reaches its fourth round, a guest wanders out to look. Each must be protected, and then persuaded.
        scenes:
          - {place: Dacre's lodge, icon: trophy, known: true,
             text: "A painter is waiting to finish his portrait. The trophy is moulting, and has a price on the back.",
             learn: "Dacre did meet {foe} once, and got away by dropping his lunch. It works for one round.", leads: "He saw the tracks by {next}."}
          - {place: Cookhouse, icon: pot-steam, lesser: true, known: true,
             text: "They are in among the pots, and the cook is in the flour bin. There is boiling fat, and a cake as tall as a man.",
             learn: "Something bigger took the roast, and followed the servers.", leads: "A line of gravy goes to {next}."}
          - {place: Back of the hall, icon: party-popper, main: true, known: true,
             text: "A yard full of empty barrels. Only a curtain hides it from two hundred guests, and {foe} is making for the curtain.", win: "Finish it before the speeches end. Applause covers any noise."}
        sign: The guests sit down.
        warning: The speeches begin.
        late: The curtain is drawn back, to show Dacre's portrait.
        won: The feast goes on
        success: Dacre pays, and takes a bow.
        loose: Another town has sent for Dacre, to kill something worse.
        lost: "{foe} joins the feast"
        failure: Seven are hurt, mostly in the doorway.
        aftermath: Dacre says that the party led it there.

      - title: Nine went down
        situation: "Diggers from {home} broke into a hollow, and {foe} came out of it. The roof fell as they ran. Five are alive behind the fall, and the owner means to seal the diggings with them inside."
        reason: The owner has given the party until the sealing is ready, and not a moment more.
        goal: Bring out the five before the diggings are sealed.
        wants: The old way out, which the fall has blocked. Digging draws {foe} at once.
        orders: Five diggers are trapped, with something loose near them. Get them out before the owner seals the diggings. The foreman is at the pit head.
        person: Ketta
        about_person: The foreman, who got out. Her son did not. She can tell by the sound which prop will go next.
        rule: The props
        about_rule: Any blow can knock out a prop. The roof then falls on all within three paces, as hard as the worst attack in the fight.
        scenes:
          - {place: Pit head, icon: pickaxe, known: true,
             text: "The families stand at a rope. The owner's men are stacking rubble, and could be paid to stack it slowly, which gains a box.",
             learn: "The five tap on a pipe every few minutes. Something else has started to tap back.", leads: "Ketta knows a way round by {next}."}
          - {place: Old gallery, icon: tunnel, main: true,
             text: "Low, and held up by six props. {foe} is tearing at the fall from this side, and has nearly done the party's digging for it.",
             learn: "Given a clear way to the open, {foe} takes it. Some of the rest have already squeezed through.", leads: "The gap leads to {next}."}
          - {place: Refuge, icon: door, lesser: true,
             text: "The five are behind an upturned tub, with one lamp and one pick. The enemy is between them and the gap.", win: "Get all five out. Two must be carried, and the way back takes a box."}
        sign: The tapping is slower.
        warning: The owner has the families moved back.
        late: The diggings are sealed.
        won: Five come up
        success: The owner docks them half a day.
        loose: The hollow had square corners.
        lost: Sealed
        failure: The party gets out by a crack. The five do not.
        aftermath: Ketta has started a shaft of her own, by night.

      - title: The collector
        settled: true
        situation: "Bright things have been vanishing from {home}, and {foe} has them. The latest is the seal of the town's charter, without which it belongs to its creditors. Their agent inspects it tonight."
        reason: The mayor left it on a window sill, and cannot ask anyone local.
        goal: Get the seal back before the agent loses patience.
        wants: Everything that shines, in one heap, in order of size.
        orders: The town's seal has been stolen, and must be shown tonight. Get it back and tell nobody. The thief dropped something at the rubbish tip.
        person: Nib
        about_person: Picks over the tip, and has traded with {foe} for weeks without a word said. She does not want anyone hurt.
        rule: Fair trade
        about_rule: "{foe} allows one thing to be taken for each brighter thing that is put down. Touching a second starts the fight."
        scenes:
          - {place: Rubbish tip, icon: delete-variant, known: true,
             text: "Nib is wearing the mayor's spectacles. She answers one question for each thing that she is given.",
             learn: "How to trade. The brightest thing that she knows of is a big mirror.", leads: "It hangs in {next}."}
          - {place: Bath house, icon: mirror, lesser: true,
             text: "It is long disused. They are trying to get the mirror off the wall, and it breaks at the second blow that misses anyone.",
             learn: "Whole, it takes two to carry. Even a piece will buy something.", leads: "Dropped spoons mark the way to {next}."}
          - {place: Hoard, icon: treasure-chest, main: true,
             text: "Nine hundred things, in a spiral, with {foe} in the middle. There are two seals, side by side, and only the lighter is the true one.", win: "Leave with the true seal, by trade, theft or force."}
        sign: The agent arrives early, and is given lunch.
        warning: The mayor is showing him the drains.
        late: The agent asks for the seal, and writes something down.
        won: Seal returned
        success: The agent is visibly disappointed.
        loose: Somebody had a copy of the seal made, and lost that too.
        lost: No seal
        failure: Every door in {home} is given a lot number.
        aftermath: The creditors' bailiffs come in a week.

      - title: Moving day
        homeward: true
        situation: "A fire that will not go out has driven {foe} from an old lair. The straight way to the next good shelter lies through {home}, on market day."
        reason: The market will not close. It did last time, for nothing.
        goal: Turn {foe} aside at the fork, or stop the march there.
        wants: Somewhere dark and dry, with no smoke in it.
        orders: Something has been burned out of its lair, and is coming this way. See what you can from the lookout, and keep it out of {home}.
        person: Old Ferris
        about_person: Has watched {foe} for years, and keeps a diary of it. He will stand in the way of a killing blow.
        rule: Driving them
        about_rule: They will not cross smoke. Each smoke pot closes one of the three ways at the fork, but goes out if its bearer is hit.
        scenes:
          - {place: Lookout, icon: binoculars, known: true,
             text: "Ferris has the only good view, and makes visitors wipe their feet. The march is in sight, and is stopping to rest.",
             learn: "Smoke turns them. The left way at the fork leads to an empty quarry, which would do very well.", leads: "There are smoke pots at {next}."}
          - {place: Fumigator's, icon: smoke, lesser: true, known: true,
             text: "They have run on ahead, scorched and savage, and have the owner up a ladder. There are three pots, and one is already rolling.",
             learn: "The owner sold twenty pots last week, to a stranger who asked the way to the lair.", leads: "The march will soon be at {next}."}
          - {place: Fork, icon: call-split, main: true, known: true,
             text: "Left is the quarry, right is the school, and ahead is the market. {foe} tries each closed way for two rounds before giving it up.", win: "Hold the right and the middle until they go left."}
        sign: Ash begins to fall on the market.
        warning: The march reaches the fork, and halts to cast about.
        late: "{foe} goes straight on."
        won: Turned aside
        success: The market takes record money, and says that there was no danger.
        loose: Somebody set that fire, and is now digging in the ashes.
        lost: Through the market
        failure: It takes four minutes.
        aftermath: Something has moved into the cellars of {home}.
