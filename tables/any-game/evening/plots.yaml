# Each plot must suit swords, guns and starships alike, and an opponent that cannot talk, who is never "he" or "it".
# Its three scenes come in order. One has the `main` fight and one the `lesser`, and no words may count their figures.
# They lead away from home unless the plot is `homeward`. A `settled` opponent has long been there, so is not last week's.
# A plot that is all under one roof names it as `inside`, before the words "of" and the home. A hex is so many `paces` across.
# The players' map shows only the scenes that are `known`. The tables' names are long so that no pack's own replaces one.
tables:
  evening-plots:
    source: house
    columns: [
      title, situation, reason, goal, wants, orders, person, about_person, rule, about_rule, scenes,
      sign, warning, late, won, success, loose, lost, failure, aftermath, start, homeward, settled, inside, paces,
    ]
    defaults: {start: "{home}", homeward: false, settled: false, inside: "", paces: 200}
    rows:
      - title: Dry taps
        paces: 20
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
        paces: 30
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
        paces: 100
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
             learn: "He dropped a wrapping, which smells of a lair. There is enough here for two barricades.", leads: "A barrow would get it all to {next}."}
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
        paces: 50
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
             text: "The parcel has been pushed in through the nursery window. An old uncle is sitting up with a poker. {foe} comes from the back.", win: "Get the parcel out, and keep the fight out with it."}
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
        reason: Ansel will not last the night, and knows it.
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
             text: "Steam comes up through the floor, and hides all beyond five paces. {foe} lies on the sore side, and the rest keep watch.", win: "Fill the cup. If the spike is drawn too, {foe} stops fighting. The way back takes a box."}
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
        inside: The old depot
        paces: 10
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
        paces: 30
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
             learn: "They have been driven off the platform by {foe}, and will not go up to help.", leads: "A covered way goes to {next}."}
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
        paces: 10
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
             learn: "Dacre did meet {foe} once, and got away by dropping his lunch. Dropped food buys one round.", leads: "He saw the tracks by {next}."}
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
        paces: 30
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
        paces: 50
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
             text: "Nine hundred things, in a spiral, with {foe} in the middle. There are two seals, side by side, and only the lighter is the true one.", win: "Leave with the true seal, by trade, theft or force. The way back takes a box."}
        sign: The agent arrives early, and is given supper.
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

      - title: The last ferry
        paces: 50
        situation: "The flats beyond {home} flood tonight, and thirty gleaners are still out on them. The ferry that should fetch them is tied up at the wrong bank, and {foe} has taken shelter in it."
        reason: The flood comes in faster than anyone can run.
        goal: Get the ferry across before the flats go under.
        wants: To stay dry, having known of the flood before anybody.
        orders: Thirty people are out on the flats, and the ferry has not gone for them. Find out why at the ticket hut, and get it across.
        person: Wick
        about_person: The ferryman's apprentice, who has steered twice. He shuts his eyes for the difficult part.
        rule: The balance
        about_rule: Whenever four or more stand on one side of the deck, it tips. All aboard slide to that rail, and lose their next move.
        scenes:
          - {place: Ticket hut, icon: ticket, known: true,
             text: "Wick is under the counter, selling nothing. The ferryman has gone home to move his own furniture upstairs.",
             learn: "{foe} is afraid of the water, and clings to the rail when the deck tips.", leads: "The ferry is locked, and its key hangs in {next}."}
          - {place: Winch house, icon: cog, lesser: true,
             text: "They have climbed into the works to be off the floor, which is ankle deep. One lever sets all the wheels turning.",
             learn: "The key is here. The tide table says that the flood is early.", leads: "The cable runs down to {next}."}
          - {place: Ferry, icon: ferry, main: true, known: true,
             text: "A flat deck, ten paces by five. {foe} is in the middle, and does nothing until it moves.", win: "Keep somebody at the helm for five rounds. The gleaners will not board beside an enemy."}
        sign: The gleaners light a fire, on the highest tussock.
        warning: The fire goes out.
        late: The flats go under.
        won: All aboard
        success: Wick asks everyone for the fare.
        loose: Thirty went out, and thirty-one came back.
        lost: The flats go under
        failure: Nineteen are taken off a roof in the morning.
        aftermath: The ferryman is to be tried, and has named the party as witnesses.

      - title: The wrong culprit
        settled: true
        situation: "A herder called Lio is to be cast out of {home} at dusk, for the murder of his partner. He says that {foe} did it. Nobody has seen {foe} for years, and nobody liked the partner."
        reason: Those who are cast out go without boots, and do not last a day.
        goal: Bring the court proof before it rises.
        wants: To keep the partner, who is alive, and sings.
        orders: Lio is to be cast out for a murder, and no body has been found. Look at the herders' hut, and bring the court something better than his word.
        person: Advocate Prewitt
        about_person: Has lost eleven cases running, and comes along with a bag for the evidence. He objects aloud to being attacked.
        rule: The song
        about_rule: While anybody sings, {foe} does not attack. The singer can do nothing else, and nobody's voice lasts more than three rounds.
        scenes:
          - {place: Herders' hut, icon: home, known: true,
             text: "Two bunks, with a chalk line between them. The door has been pushed in from outside, at a height that Lio could not reach.",
             learn: "The partner, Maud, sang all night, which is what they quarrelled about. Her song book is gone.", leads: "Its pages are strewn toward {next}."}
          - {place: Stock pen, icon: fence, lesser: true,
             text: "They have the run of the herd, now that nobody minds it. Opening the gate sends forty head over whoever is in the lane.",
             learn: "One page has writing on it: “Alive. Cannot stop. Bring lozenges.”", leads: "A hoarse tune comes from {next}."}
          - {place: Echoing cleft, icon: music-note, main: true,
             text: "Maud has sung for three days, and is down to a whisper. {foe} lies across the way out, and the rest sit in a ring.", win: "Get Maud out. The way back takes a box."}
        sign: The last witness says that Lio has a shifty walk.
        warning: Lio is asked to take off his boots.
        late: The gate is shut behind him.
        won: Lio is cleared
        success: He and Maud are quarrelling by supper.
        loose: The judge had already sold their grazing.
        lost: Cast out
        failure: Prewitt makes it twelve.
        aftermath: Lio has been seen alive, and not alone.

      - title: Put it back
        situation: "A trader has sold {home} a handsome stone for its square. It is an egg, and it is ticking. {foe} has been guarding it for a year, and is tearing up the country in search of it."
        reason: Whatever hatches will take the first place that it sees for home.
        goal: Carry the egg back to its nest before it hatches.
        wants: The egg, which {foe} did not lay but has grown fond of.
        orders: The ornament in the square is an egg. Ask at the trader's camp where it came from, and put it back unbroken.
        person: Fenwick
        about_person: The trader. He offers no refunds, but can be frightened into carrying one end.
        rule: The egg
        about_rule: It takes two to carry, and breaks at the third knock. Any blow that hits a bearer is a knock. No enemy strikes at it on purpose.
        scenes:
          - {place: Trader's camp, icon: tent, lesser: true, known: true,
             text: "They have Fenwick in his own packing case, and are rolling it about. The straw in it still smells of the egg.",
             learn: "Whoever is rubbed with that straw is followed, and the egg is not.", leads: "He brought it down by {next}."}
          - {place: Narrow ledge, icon: slope-uphill, main: true,
             text: "One pace wide and thirty long, with two places to pass. {foe} is coming down it, too angry to see what is being carried.",
             learn: "Shown the egg at arm's length for a whole round, {foe} backs away.", leads: "The ledge ends at {next}."}
          - {place: Nest, icon: egg,
             text: "It is as wide as a threshing floor, and far too big for {foe}. It has gone cold, and the lining has blown into the thorns.", win: "Line it, warm it, and be out of sight when the shell cracks."}
        sign: The egg rocks, and a bearer must stop to steady it.
        warning: A chip falls out, and there is an eye behind it.
        late: It hatches, and looks at the party.
        won: Back in the nest
        success: "{home} puts a pump in the square instead."
        loose: Fenwick's books show that he sold three.
        lost: Hatched or broken
        failure: Something very large passes over {home} that night.
        aftermath: Whatever laid the egg has the party's scent.

      - title: Closing time
        inside: The great library
        paces: 10
        start: Front desk
        situation: "{foe} has got into the library of {home}, and is making a bed of it, shelf by shelf. The council means to smoke the place out, which will ruin every page. One book says where the town's wells were dug."
        reason: The last well that anyone knows of is failing.
        goal: Bring out the Book of Wells before the smoke is lit.
        wants: Something soft to lie on. The oldest books are the softest.
        orders: Go into the library, find the Book of Wells, and be out before they light the smoke. Look it up in the catalogue first.
        person: Miss Ambry
        about_person: The librarian, who has not left her post. She hushes the fighting, and enemies sometimes obey.
        rule: The shelves
        about_rule: One character can push a stack over in a round. It brings down the next two, and pins all under them for two rounds.
        scenes:
          - {place: Catalogue room, icon: archive, known: true,
             text: "Nine hundred drawers, in an order that only Miss Ambry knows. She wants an overdue book returned before she will explain.",
             learn: "The book is green, and the size of a paving stone. It was sent to be mended.", leads: "The slip says {next}."}
          - {place: Bindery, icon: book-open-variant, lesser: true,
             text: "They have upset the glue, and are covered in loose pages. Whoever falls over here takes a round to get up.",
             learn: "Only the green cover is left. The inside was dragged off, and is still in one piece.", leads: "A trail of glue goes to {next}."}
          - {place: Reading room, icon: bookshelf, main: true, known: true,
             text: "A ring of tall stacks, round a heap of torn paper. {foe} is on the heap, and the book is the pillow.", win: "Get the book. It can take one soaking or one blow, and the way back takes a box."}
        sign: The council begins stopping up the windows.
        warning: Somebody outside asks whether anyone is still in there, not very loudly.
        late: The smoke is lit.
        won: The book is saved
        success: Miss Ambry stamps it out for two weeks.
        loose: One well is marked “Capped. Do not ask.”
        lost: Smoked out
        failure: Every page is brown from edge to edge.
        aftermath: A water diviner has come to {home}, and his price is going up.

      - title: The wedding party
        homeward: true
        situation: "A bride is on her way to {home}, with twelve relations and a band, to end an old feud. {foe} has followed the music since noon, and has already had the drummer's drum."
        reason: If she is late, the groom's family will take it as an insult, and they have come armed.
        goal: Get the bride to the gate on time.
        wants: The noise to stop.
        orders: Meet the bride at the wayside inn, and bring her to the gate of {home} on time. Her family must not be offended either.
        person: Isaude
        about_person: The bride. She has a short heavy club in her bouquet, and has not decided whom it is for.
        rule: The band
        about_rule: Custom says that it must play all the way. Every enemy goes for the nearest player of music, whoever that is.
        scenes:
          - {place: Wayside inn, icon: glass-mug-variant, known: true,
             text: "The uncles have been here since lunch, and take a box to move unless they are tricked. The drummer sits apart, staring.",
             learn: "Only the drum was harmed. Custom does not say that the band must be near the bride.", leads: "The way home is through {next}."}
          - {place: Sunken lane, icon: road-variant, lesser: true, known: true,
             text: "They drop from both banks onto the dowry cart. The uncles draw their weapons, and face the wrong way.",
             learn: "Somebody has hung little bells under the cart, where they cannot be seen.", leads: "The lane comes out at {next}."}
          - {place: Town gate, icon: gate, main: true, known: true,
             text: "The groom's family has a band too, and it strikes up. {foe} arrives between the two, and each family thinks that the other arranged it.", win: "Get Isaude through the gate, with no blow struck between the families."}
        sign: The groom's mother has the food covered.
        warning: The groom's brothers take off their good coats.
        late: The gate is shut, and the feud is on again.
        won: Married
        success: The families dance, at opposite ends of the room.
        loose: The bells were bought by the groom.
        lost: The feud goes on
        failure: The cake is divided by lawyers.
        aftermath: Isaude has not gone home, and wants to join the party.

      - title: The tribute
        settled: true
        situation: "Each year {home} leaves a cart of food for {foe}, and is let alone. This year the cart went out full of stones under one layer of loaves. The storekeeper has just confessed."
        reason: "{foe} always eats from the top, and is a slow eater."
        goal: Replace the load, or end the custom, before the stones are found.
        wants: What was agreed.
        orders: This year's tribute was mostly stones. Fetch the real food from the storekeeper's barn, and get it to the offering place, or settle the matter for good.
        person: Gammage
        about_person: The storekeeper. He kept the food for a hard winter that only he believes in, and he has charts.
        rule: Changing the load
        about_rule: It takes six rounds of one character's work. {foe} looks up every third round, and must then see nobody at the cart.
        scenes:
          - {place: Gammage's barn, icon: barn, lesser: true, known: true,
             text: "They found the food first, and are deep in the sacks. For each round after the third, a sack is spoiled. There are ten, and six will do.",
             learn: "These were to have had the leavings, and have guessed.", leads: "A handcart can go by {next}."}
          - {place: Bargain stone, icon: script-text, known: true,
             text: "The terms are scratched on it in pictures, under thick moss. An old woman who was there as a girl is having her lunch.",
             learn: "The last picture shows {foe} driving something else away from the town. That half has been kept too.", leads: "The cart stands at {next}."}
          - {place: Offering place, icon: cart, main: true, known: true,
             text: "A bare hilltop with four boulders. {foe} takes one loaf at a time, and goes behind a boulder to eat it. The rest wait their turn.", win: "Change the load, or win the fight."}
        sign: Half the loaves are gone.
        warning: "{foe} takes the last loaf."
        late: "{foe} bites a stone, and sets off for {home}."
        won: The matter is settled
        success: Gammage is made to eat a stone, in soup.
        loose: There are tracks beyond the hill, of whatever was being kept away.
        lost: The bargain is broken
        failure: Every store in {home} is opened from the roof.
        aftermath: Gammage's charts turn out to be right.

      - title: Runaway
        homeward: true
        paces: 100
        situation: "A showman was bringing {foe} to {home} in a cage, as a wonder. The cage is lying open by the road. He has sold three hundred tickets, and has told nobody but the party."
        reason: The audience is already going in, and the smallest get the front row.
        goal: Have {foe} caged or gone before the show opens.
        wants: The showman, and his stick with the spike on it.
        orders: The showman's wonder is loose. Start at the overturned cage, and find it before the show opens. He pays double if it is unmarked.
        person: The Great Orlo
        about_person: The showman. He stays in the exact middle of the party, and says that he has always been like a father to it.
        rule: The stick
        about_rule: "{foe} attacks whoever holds Orlo's stick, and follows it anywhere. If it is broken in plain sight, {foe} leaves."
        scenes:
          - {place: Overturned cage, icon: lock-open-variant, known: true,
             text: "It is too small. Orlo's sweeper, a girl of twelve, is being very busy with a broom, and has a file in her sock.",
             learn: "She let them all out. She knows what the stick is for, and what breaking it would do.", leads: "The lesser exhibits ran to {next}."}
          - {place: Costume wagon, icon: hanger, lesser: true,
             text: "They have gone to the only home that they know, and some are wearing their hats. At a whistle they all stop for a round, and bow.",
             learn: "Orlo's spare coat has been torn to threads, and the scent followed.", leads: "The threads lead to {next}."}
          - {place: Show tent, icon: tent, main: true, known: true,
             text: "{foe} is under the seats. One pole holds up the roof, and there is a net above the ring, on a single rope.", win: "Net {foe}, or clear a way out. The audience thinks that it is the show until somebody bleeds."}
        sign: The band begins to tune.
        warning: The audience stamps its feet, just over {foe}.
        late: "{foe} comes up through the third row."
        won: Nobody is eaten
        success: It is called the best show in years.
        loose: Orlo's next wonder is already on the road, in a bigger cage.
        lost: The tent comes down
        failure: Orlo leaves with the takings.
        aftermath: The sweeper is to be punished for all of it.

      - title: Second attempt
        situation: "{home} hired the famous Red Company to deal with {foe}, and paid in advance. That was two days ago. Their cook has just walked in alone, and asked for a job."
        reason: They took the town's whole store of blasting charges, and the cook heard the timer start.
        goal: Stop the timer, and bring out whoever is left.
        wants: The box that ticks. It is warm, and {foe} has carried it home.
        orders: The Red Company has not come back, and has set enough charges to bring the hill down on {home}. Start at their camp, and stop the timer.
        person: Captain Roake
        about_person: Leads the Red Company, from up a tree. He says that it is an observation post, and that all is going to plan.
        rule: The timer
        about_rule: Stopping it takes three rounds, or one with Roake's key. Each time that the box is dropped or struck, tick a box of the clock.
        scenes:
          - {place: Company's camp, icon: tent, known: true,
             text: "Six matching tents, and a model of the attack made of cheese. The cook will explain it, and eats the casualties as he goes.",
             learn: "The charges are under the hill that overhangs the town. The captain wears the key.", leads: "The retreat went toward {next}."}
          - {place: Lone tree, icon: tree, lesser: true,
             text: "They are sitting round the foot of it. Roake and three others are on one branch, which breaks in the third round.",
             learn: "Roake has the key, and a grudging sketch of a back way in.", leads: "It shows {next}."}
          - {place: Undercut, icon: bomb, main: true,
             text: "Kegs are stacked to the roof, and wired to a box. {foe} is curled round the box. From the back way it is just within reach.", win: "Stop the timer. Any fire here ends the evening."}
        sign: The street below the hill is told to go for a walk.
        warning: The ticking changes its note.
        late: The hill comes down.
        won: Timer stopped
        success: The Red Company has a song written about how it was done.
        loose: There were twice as many kegs as the town had supplied.
        lost: The hill comes down
        failure: "{home} is one street shorter."
        aftermath: The slide has uncovered a stair.

      - title: Sleepwalkers
        settled: true
        paces: 100
        situation: "For a week people in {home} have woken with muddy feet. Tonight eleven got up together and walked out. An old machine is calling them, and {foe} has learned to wait beside it."
        reason: They walk slowly, but they have an hour's start.
        goal: Silence the machine before the sleepers reach it.
        wants: Supper, which has begun to deliver itself.
        orders: Eleven people have walked out in their sleep, and cannot be woken. Catch them up at the stile, find what draws them, and stop it.
        person: Tansy
        about_person: The night watch, who is deaf and has slept soundly all week. She has roped her husband to her belt, and he is towing her.
        rule: The hum
        about_rule: In sight of the machine, anyone whose ears are open walks three paces toward it each round. Those with stopped ears cannot talk to each other.
        scenes:
          - {place: Stile, icon: fence, known: true,
             text: "The sleepers are queueing politely, in their nightclothes. All hum one note. Blocking the stile takes a box, and gains two.",
             learn: "Tansy feels nothing. A sleeper whose ears are covered stands still.", leads: "There is wax at {next}."}
          - {place: Chandler's, icon: candle, lesser: true, known: true,
             text: "They have been drawn too, and are walking into the back wall again and again. They wake at a touch, or a crash, among hanging pans of hot wax.",
             learn: "There is wax for everyone. The chandler dug a new pit last week, and struck metal.", leads: "His spade is still at {next}."}
          - {place: Humming pit, icon: access-point, main: true,
             text: "A metal horn sticks out of the bottom, and the sides are slick. {foe} waits at the lip, with ears full of mud.", win: "Stuff the horn, which takes two rounds, or bend it with three good blows."}
        sign: The sleepers are over the stile.
        warning: The first of them, a child, comes in sight of the pit.
        late: They walk in, one by one.
        won: All awake
        success: Eleven people want to know who is responsible.
        loose: The horn goes down a long way, and the note was a name.
        lost: They walk in
        failure: Seven are pulled out.
        aftermath: All {home} now sleeps tied to its beds.

      - title: The surveyor's line
        paces: 100
        situation: "Whatever land {home} can mark by sunset is its own for ever, and the rest goes to its neighbour. The good spring is within reach. Somebody has driven {foe} onto the line."
        reason: The judge of the bounds has a watch, and dines with the neighbour.
        goal: Plant all three stakes, the last at the spring.
        wants: To pull up every stake. One was used to do the driving.
        orders: Escort the surveyor, and plant a stake at the split rock, the old wall and the spring before sunset. Each must be left standing.
        person: Edda Quill
        about_person: The surveyor. She counts her paces aloud, and must start again if she is interrupted.
        rule: The stakes
        about_rule: Driving one takes two rounds, while Edda holds it. An enemy pulls it up in one, unless it has been wedged with stones.
        scenes:
          - {place: Split rock, icon: image-filter-hdr, main: true, known: true,
             text: "The stake must go in the cleft, and {foe} is in it, with a sore back. The judge has brought a folding chair.",
             learn: "The splinters in that back have the neighbour's paint on them. If driven off, {foe} follows at a distance.", leads: "The line runs on to {next}."}
          - {place: Old wall, icon: wall, known: true,
             text: "A hermit lives exactly on the line, and does not wish to be in any town. He can be bought with a promise of no visitors.",
             learn: "The neighbour's men went by with a sack of bait. The judge's watch is fast, and showing it gains a box.", leads: "They went to {next}."}
          - {place: Spring, icon: water, lesser: true, known: true,
             text: "They are feeding on the bait, all round the only soft ground. If {foe} is still at large, the stake has three rounds before company comes.", win: "Have the stake standing when the judge walks up."}
        sign: The judge remarks on the length of the shadows.
        warning: He takes out his watch, and keeps it out.
        late: He calls sunset.
        won: The spring is ours
        success: It is named after Edda, and misspelled.
        loose: The neighbour never wanted the water, but what is under it.
        lost: Short of the spring
        failure: The neighbour has a fence up by morning.
        aftermath: "{home} must now pay for every bucket."

      - title: The night shift
        inside: The great mill
        paces: 10
        start: Loading door
        situation: "{foe} came into the mill of {home} in a load of raw stuff, and woke up in the works. The shift ran, and left everything turning. With nobody to ease it, the main shaft is running hot."
        reason: The air is full of dust, and one spark will lift the roof.
        goal: Throw the main brake before the shaft catches fire.
        wants: A way out of the noise.
        orders: The mill is running with nobody at the controls, and something is loose in it. Find the oiler in the tally room, and get the brake on. Take no flame.
        person: Dob
        about_person: The oiler, who stayed because nobody told him to go. He knows every belt by name, and shouts from habit.
        rule: The belts
        about_rule: Anyone who steps or is pushed on a belt is carried ten paces a round. Getting off takes a round, and the hopper is three rounds away.
        scenes:
          - {place: Tally room, icon: clipboard-list, known: true,
             text: "Dob is eating his supper at the usual time. His oil can would cool the shaft and gain a box, but he does not lend it.",
             learn: "The brake needs its handle, which the foreman took to defend himself.", leads: "He dropped it in {next}."}
          - {place: Sack loft, icon: sack, lesser: true,
             text: "They are white from head to foot, and cannot be told from the sacks until they move. There are three trapdoors, and one is open.",
             learn: "The handle is here. A hoist door opens to the outside, and any enemy that sees it goes.", leads: "A chute goes down to {next}."}
          - {place: Wheel room, icon: cog, main: true, known: true,
             text: "Four belts cross the floor. The brake is on the far side, and {foe} is backed against it, striking at whatever moves.", win: "Fit the handle, and hang on it for two rounds."}
        sign: There is a smell of toast.
        warning: The shaft glows.
        late: The dust goes up, and the party has one round to find a window.
        won: The mill is stopped
        success: Dob asks who will sign for his overtime.
        loose: The load was nailed shut from outside, and had air holes.
        lost: The roof lifts
        failure: It snows dust on {home} for two days.
        aftermath: Half the town is out of work, and a stranger is hiring.

      - title: Under siege
        homeward: true
        situation: "The party has sheltered in a way station, with a courier who is carrying a pardon to {home}. {foe} has been outside since midnight. The hanging is at noon."
        reason: Nobody in {home} knows that a pardon was granted.
        goal: Break out, and get the pardon to the scaffold.
        wants: The courier's satchel, which was greased with something irresistible.
        orders: You are shut in the way station with a courier, and something is outside. A woman hangs at noon unless the pardon gets to the scaffold.
        person: Sabeth
        about_person: The courier, who has a twisted knee. She is sworn never to part with the satchel, but has sworn nothing about what is in it.
        rule: The satchel
        about_rule: Every enemy goes for whoever has it. Thrown, it draws them all off for three rounds.
        scenes:
          - {place: Way station, icon: home-lock, main: true, known: true,
             text: "One door, one chimney and a stable at the back. {foe} has begun on the roof, and the rest are at the door.",
             learn: "They move round the walls as the satchel does. It was a present from the prosecutor.", leads: "The short way is by {next}."}
          - {place: Stepping stones, icon: dots-horizontal, lesser: true, known: true,
             text: "They are waiting on the stones, one to each. Sabeth must be carried, and the pardon's ink will not stand a wetting.",
             learn: "The bridge beside them was taken up last night, neatly, with tools.", leads: "A bell can be heard from {next}."}
          - {place: Scaffold, icon: gavel, known: true,
             text: "The crowd is twenty deep, and has paid for its places. The prosecutor offers to take the paper up himself.", win: "Put it in the hangman's own hand. He cannot read, and trusts only the prisoner to."}
        sign: The prisoner is given her breakfast.
        warning: She begins her last words, and makes them as long as she can.
        late: Noon.
        won: Pardoned
        success: She finishes her speech anyway.
        loose: The prosecutor has left town, with the evidence.
        lost: Too late
        failure: The pardon is filed.
        aftermath: Her brothers want to know who was slow.
