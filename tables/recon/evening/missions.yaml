# Each mission ends at its own hidden place, where the opponent is. The players know only its `orders` and its landmark.
# A deadline is an hour from 0 to 6, so the last scene is after dark. Each clue follows the word "that".
# A `settled` opponent has been at this work for some time, so he is not one who comes back from last week.
tables:
  missions:
    source: house
    columns: [
      title, situation, reason, goal, wants, orders, landmark, landmark_on, landmark_icon, clues,
      id, place, "on", icon, unit, size, range, state, text, win, deadline, warning, late,
      won, success, loose, lost, failure, aftermath, settled, figures,
    ]
    defaults: {settled: false, figures: []}
    rows:
      - title: The bridge on {road}
        situation: >-
          Two bridges have gone in a fortnight, and both fell with the sentries still on them. {foe} floats his charges down
          at night under rafts of water hyacinth. The last bridge on {road} is next, and the month's ammunition crosses it at dawn.
        reason: The engineers can guard the deck, but nobody has looked along the banks.
        goal: Stop the charge before it is launched at {deadline}.
        wants: The bridge down with the first truck on it, so that it cannot be quickly mended.
        orders: Someone is dropping our bridges from underneath. Find his base and stop him by {deadline}. The convoy crosses at dawn.
        landmark: Last bridge
        landmark_on: bridge
        landmark_icon: bridge
        clues: [four strong swimmers have been put on double rations, the charge for the bridge is timed by a sugar lump that melts in the water]
        id: raft
        place: Raft yard
        "on": river
        icon: bomb
        unit: sappers
        size: 4
        range: 30
        state: unaware
        text: >-
          Greased men are weaving weed over two oil drums, while {him} fits the fuse by a shaded lamp. At the first shot he
          cuts the mooring, and the raft drifts 10 m a round.
        win: Ground the raft, or hole both drums. Its fuse runs only while it is wet.
        deadline: 4
        warning: The swimmers eat their last meal, and test their breathing reeds.
        late: The raft is launched. Nothing on foot will catch it.
        won: Bridge saved
        success: Sixty trucks cross, and nobody in them knows.
        loose: The sappers' oil drums are stencilled for the fuel dump at {base}. Who sold them?
        lost: The bridge goes
        failure: It falls with the first truck on it.
        aftermath: "{post} is cut off by road, and down to twenty rounds a gun."

      - title: Beeper
        situation: >-
          Lt. {american} baled out yesterday, and his beacon still sounds on the hour. It is {foe} who switches it on. He has the
          pilot in a pit, and has ringed a clearing with guns for the helicopters that will come at first light.
        reason: The pilot got the name of his own dog wrong on the radio. One officer thinks that he meant to.
        goal: Free the pilot, or expose the trap, before {deadline}.
        wants: A rescue helicopter, down and whole enough to photograph.
        orders: Lt. {american} is down, and the rescue flies at {deadline}. Something in his last call was wrong. Get eyes on him first.
        landmark: Crash site
        landmark_on: hills
        landmark_icon: airplane-alert
        clues: [a tall prisoner has been carried past without his boots, the beacon is 100 m from the prisoner and is wired to a mine]
        id: trap
        place: Flak trap
        "on": grass
        icon: crosshairs
        unit: nva-squad
        size: 6
        range: 50
        state: alert
        text: >-
          A parachute is spread in the open, with a straw man under it. Every gun is sited to fire upward, and takes a round to
          bring down. {him} sits on the lid of the pit, practising the pilot's voice.
        win: "{surname} has a broken ankle, and it takes two to carry him."
        deadline: 6
        warning: The gunners take the leaves off their barrels.
        late: Two helicopters come in low, straight for the parachute.
        won: Trap spoiled
        success: The helicopters stay clear, and the squadron sends a case of whisky.
        loose: A notebook lists the rescue passwords of three more pilots.
        lost: The trap is sprung
        failure: One helicopter burns in the clearing.
        aftermath: Lt. {surname} and a winchman are being walked north.

      - title: Six rockets for {post}
        situation: >-
          Porters have spent three weeks bringing six rockets through the hills, one to every four men. {foe} has them on crossed
          bamboos, laid on {post}. Its shells are stacked in the open, since the new bunker has no roof yet.
        reason: A barber at the firebase has not come to work, and nor has the laundry.
        goal: Find the rockets before they are fired at {deadline}.
        wants: One hit on the shell stack, and his men over the ridge before the guns answer.
        orders: The locals are staying away from {post}, and its commander expects a blow by {deadline}. Find out what is coming, and stop it.
        landmark: "{post}"
        landmark_on: hills
        landmark_icon: chess-rook
        clues: [six loads as long as coffins have gone by, six rockets will be fired from one truck battery]
        id: ramps
        place: Rocket ramps
        "on": grass
        icon: rocket-launch
        unit: nva-squad
        size: 5
        range: 60
        state: unaware
        text: >-
          The crew are checking the aim with a plumb line and a school protractor. {him} has the battery in a trench 20 m behind.
          Once alarmed he fires one rocket a round, and its blast floors anyone near.
        win: Cut the cable, or kick the ramps over. It takes three rockets to find the stack.
        deadline: 2
        warning: The caps come off the fuses, and the porters are sent away.
        late: All six go, two seconds apart.
        won: Rockets stopped
        success: The gunners at {post} sleep through it all.
        loose: The range was paced out from inside the wire. The barber is still missing.
        lost: The stack is hit
        failure: The shell stack burns until noon, and takes four guns with it.
        aftermath: No artillery covers the country round {hamlet}.

      - title: The paymaster
        settled: true
        situation: >-
          Twice a year {foe} walks the province with its wages in two ammunition tins, and a ledger of everyone who is paid.
          Some of them work at {base}. Tonight he settles with the cadres of {hamlet}, and then goes back over the border.
        reason: A goldsmith has reported changing a great deal of money into small notes.
        goal: Take the ledger unburnt before he leaves at {deadline}.
        wants: To balance his books. He is 400 piastres out, and will not go until he knows why.
        orders: An enemy paymaster is near {hamlet} until {deadline}. We want his papers. Any money is to be counted by two men and handed in.
        landmark: "{hamlet}"
        landmark_on: paddy
        landmark_icon: village
        clues: [everyone is to be paid tonight and must bring a thumb to ink, the paymaster's ledger lies on a tray of petrol with a candle beside it]
        id: table
        place: Pay table
        "on": jungle
        icon: cash
        unit: main-force-vc
        size: 5
        range: 20
        state: unaware
        text: >-
          A door on two stumps, and a queue of farmers with their hats off. {him} is counting aloud. In a fight he needs one action
          to light the ledger; a burst on the tins fills the air with banknotes.
        win: The ledger burns in three rounds. There is also $4,000, which nobody has counted.
        deadline: 0
        warning: The last man is paid, and {him} starts adding up again.
        late: He finds the slip, shuts the book and is gone.
        won: Ledger taken
        success: Nine arrests follow at {base}.
        loose: One entry in the ledger, paid monthly, reads only "the American".
        lost: Ledger lost
        failure: Everyone has been paid until spring.
        aftermath: Someone at {base} is selling the team's landing zones.

      - title: The schoolmaster of {hamlet}
        situation: >-
          {local} has taught at {hamlet} for twenty years, and for two of them has told us which trails are mined. On Sunday he was
          led off in his slippers. {foe} will try him tonight, before villagers who have been marched out to watch.
        reason: His daughter walked to {base} with the half banknote that was our promise to him.
        goal: Bring him out alive before the sentence at {deadline}.
        wants: The name of whoever carried the messages. It was the daughter.
        orders: Our agent {local} has been taken from {hamlet}. Such trials end by {deadline}. He is sixty, and blind without his glasses.
        landmark: "{hamlet}"
        landmark_on: paddy
        landmark_icon: village
        clues: [every household must send one person to a trial, the prisoner's guards were his pupils and none wants to be the one who shoots]
        id: court
        place: People's court
        "on": grass
        icon: gavel
        unit: vc-militia
        size: 6
        range: 30
        state: unaware
        text: >-
          Forty villagers sit between the team and a pressure lamp. {him} reads the charges, and the prisoner corrects his grammar.
          If the lamp goes out, everybody runs in all directions.
        win: Reach the prisoner before {him} does. No guard will fire on the old man.
        deadline: 0
        warning: The last witness is heard, and a spade is sent for.
        late: The vote is taken by show of hands, and there is one shot.
        won: Teacher saved
        success: The old man asks first for his glasses.
        loose: The teacher's daughter has gone back to {hamlet} for their books.
        lost: Sentence carried out
        failure: The school stays shut.
        aftermath: Nobody in {hamlet} will say where the mines are now.

      - title: A voice like ours
        situation: >-
          Three times this month our guns have shelled our own men, on orders given in a good Ohio accent. {foe} has a captured radio,
          this month's code book and a student who once spent a year in Dayton. Tonight a company moves along {road} in the dark.
        reason: Direction finders have crossed twice near {hamlet}. The new codes are a day late.
        goal: Silence the radio before it calls the guns at {deadline}.
        wants: To make the Americans afraid of their own artillery.
        orders: A false station is calling our fire on our own men. Find it by {deadline}, when B Company is in the open. Trust no call that you get.
        landmark: B Company's halt
        landmark_on: road
        landmark_icon: account-group
        clues: [torch batteries are being collected from every unit, the false station's aerial runs up a dead tree and one cut will silence it]
        id: radio
        place: Radio hut
        "on": hills
        icon: radio-tower
        unit: nva-squad
        size: 5
        range: 40
        state: alert
        text: >-
          The student is rehearsing with a mouthful of chewing gum. If attacked, {him} has him call the guns on the hut's own
          doorstep. The shells come four rounds later, unless the team can out-talk him.
        win: The set or its aerial. The student is unarmed, and would like to see Dayton again.
        deadline: 2
        warning: The false station asks {post} for a radio check, and gets one.
        late: Six guns fire for four minutes on B Company's halt.
        won: Radio silenced
        success: B Company never knows.
        loose: The code book was never reported lost. Its number belongs to a major at {base}.
        lost: The guns fire
        failure: B Company has nineteen casualties.
        aftermath: "{post} now refuses any call for fire that it cannot check twice."

      - title: Engines in the night
        settled: true
        situation: >-
          Nobody at {base} believes that the enemy has tanks. {foe} has two, which have come south by night with men walking behind
          to sweep out the tracks. When their fuel arrives he will drive them through the wire at {post}.
        reason: A hill farmer has described an iron buffalo, and drawn it rather well.
        goal: Get proof, or wreck the fuel, before they roll at {deadline}.
        wants: Complete surprise. He will let a patrol pass sooner than start an engine.
        orders: There are tales of engines near {post}. Staff say bulldozers. Take this camera, and bring back something by {deadline} that settles it.
        landmark: "{post}"
        landmark_on: hills
        landmark_icon: chess-rook
        clues: [diesel is being carried up in wine bottles, the tank crews sleep well away from their machines because of the fumes]
        id: tanks
        place: Tank hide
        "on": jungle
        icon: tank
        unit: nva-squad
        size: 6
        range: 40
        state: unaware
        text: >-
          Two hulls stand under a trellis of living vines, while the guards fill them through a funnel. {him} is on a turret.
          The unarmed crews take five rounds to arrive and start up. Rifles do nothing to the armour.
        win: A flash photograph from 10 m, a track link, or a grenade in the fuel.
        deadline: 0
        warning: The vines are cut, and the crews are woken.
        late: Both engines start, and are heard all over the map.
        won: Tanks exposed
        success: Aircraft find both hulls by noon.
        loose: The two tanks are numbered 3 and 4. Where are 1 and 2?
        lost: The tanks roll
        failure: The tanks are through the wire in six minutes.
        aftermath: Eleven men from {post} are hiding somewhere along the {river}.

      - title: Harvest
        situation: >-
          {hamlet} has had its first good crop in three years, and {foe} has taken two thirds of it, with receipts. Forty tons lie
          in sampans on the {river}. It would feed a regiment through the rains, and without it the hamlet starves.
        reason: The headman has come to {base} with the receipts, and asked who will honour them.
        goal: Keep the boats from leaving at {deadline}, without burning the rice if it can be helped.
        wants: The rice delivered. His own men have been on half a tin a day since March.
        orders: The harvest of {hamlet} has been carried off, and will be out of reach by {deadline}. Get it back. Destroy it only if you must.
        landmark: "{hamlet}"
        landmark_on: paddy
        landmark_icon: village
        clues: [every boat for ten miles has been borrowed, the rice boats are worked by pressed villagers who will pole home if given the chance]
        id: boats
        place: Sampan moorings
        "on": river
        icon: sail-boat
        unit: main-force-vc
        size: 6
        range: 40
        state: alert
        text: >-
          Twelve boats lie nose to tail on one rope, a hand's breadth above the water. The guards fire from behind the sacks, which
          stop anything. {him} is in the first boat, and cuts one loose each round.
        win: Seven boats or more. A grenade sinks one, and its boatman with it.
        deadline: 0
        warning: The last sacks are stowed, and the poles are wrapped in rag.
        late: The boats slip away, a minute apart.
        won: Rice saved
        success: The hamlet sends the team a live pig.
        loose: The district chief has seized the rice as evidence, and is selling it.
        lost: Rice gone
        failure: The hamlet eats its seed.
        aftermath: A full regiment can now winter within a night's march of {post}.

      - title: The man who wants to come over
        situation: >-
          Doctor {local} has run a jungle hospital for six years, and has sent word that he has had enough. He knows every camp in the
          province. {foe} has read the message, and has come to the meeting place with him to see who turns up.
        reason: The doctor will give himself up only to men on foot, and only tonight.
        goal: Bring the doctor away from the meeting by {deadline}.
        wants: An American prisoner, and then the doctor back at work. He has nobody else who can operate.
        orders: An enemy doctor, {local}, will wait near {hamlet} until {deadline}. His guide never came, so find the spot. A white towel means that all is well.
        landmark: "{hamlet}"
        landmark_on: paddy
        landmark_icon: village
        clues: [the doctor's guide has been arrested and has talked, the men who wait with the doctor have orders to shoot low and take one alive]
        id: meeting
        place: Brick kiln
        "on": grass
        icon: factory
        unit: main-force-vc
        size: 5
        range: 20
        state: in ambush
        text: >-
          The doctor sits in the open by a lantern, wearing the towel and tapping SOS on his knee. {him} is inside the kiln behind
          him. The others lie under mats on the side from which they expect the team.
        win: The doctor runs when told to, in French. He will stop for any wounded man, of either side.
        deadline: 0
        warning: The lantern is refilled, and the men under the mats change places.
        late: The doctor is roped by the neck and led back to his hospital.
        won: Doctor brought in
        success: The doctor sleeps for twenty hours, and then asks for a map.
        loose: The doctor left thirty patients behind, and will say no more until someone fetches them.
        lost: Doctor lost
        failure: The doctor is operating again within the week, on a chain.
        aftermath: Two others who meant to come over are waiting to hear how the doctor fared.

      - title: What the sergeant carried
        situation: >-
          Team Asp was overrun four days ago, and Sgt. {american} had to be left behind. In his collar is a list of every radio
          relay in the province. {foe} has the body, has not yet found the list, and knows that Americans come back for their dead.
        reason: The relays cannot be moved before tomorrow. Also, he was a friend.
        goal: Recover the body and the list before {deadline}.
        wants: To kill the men who come for the body. It has worked for him twice.
        orders: Sgt. {american} of Team Asp is not where he fell. Find him by {deadline} and bring him home, with whatever is sewn into his collar.
        landmark: Asp's last stand
        landmark_on: hills
        landmark_icon: flag
        clues: [a dead American has been moved to where he can be seen, there is a grenade under the American's body with its pin out]
        id: bait
        place: Lone tree
        "on": grass
        icon: tree
        unit: nva-squad
        size: 5
        range: 50
        state: in ambush
        text: >-
          {surname} sits against the trunk with his hat on. The squad has lain in a half ring for three nights, and every second man is asleep.
          {him} holds a string that is tied to each one's wrist.
        win: Pull the body clear with a rope. Carrying it takes two men.
        deadline: 4
        warning: "{him} decides that nobody is coming, and sends for a spade."
        late: They strip the body to bury it, and find the list.
        won: Brought home
        success: The collar is still sewn shut.
        loose: Asp had six men. With Sgt. {surname}, five are accounted for.
        lost: Left behind
        failure: Two relays are overrun that week.
        aftermath: Sgt. {surname}'s brother has joined the company, and asks where the grave is.

      - title: The long gun
        settled: true
        situation: >-
          Each dawn one gun fires five shells at the airstrip, and then vanishes. It has been bombed eleven times. {foe} runs it
          out of a cave on rails taken from a tin mine. Tomorrow's first aircraft is a hospital flight.
        reason: The air force has given up, and says that there is no gun.
        goal: Wreck the gun, or its rails, before {deadline}.
        wants: To close the strip for good. He has nine shells left, and has named each one.
        orders: One gun is closing our airstrip, and cannot be found from the air. You have two thermite grenades and until {deadline}.
        landmark: Airstrip
        landmark_on: grass
        landmark_icon: airport
        clues: [pig fat is wanted by the bucket for greasing rails, the gun's cave has an air shaft which comes out under a wild banana]
        id: cave
        place: Gun cave
        "on": hills
        icon: cave
        unit: nva-squad
        size: 6
        range: 30
        state: unaware
        text: >-
          The door is a frame of potted bushes. Behind it the crew, all half deaf, are polishing shells. {him} sleeps on the trail of
          the gun. If it is fired inside the cave, everyone there loses a round.
        win: Thermite in the breech takes two rounds. Or knock out the chock, and it runs off the end of its rails.
        deadline: 6
        warning: The bushes are watered and carried aside.
        late: The gun fires five rounds as the hospital flight lands.
        won: Gun wrecked
        success: The air force claims the gun as its own work.
        loose: The gun's range card is in the handwriting of someone who has stood in the control tower.
        lost: The gun fires
        failure: The strip is closed.
        aftermath: The wounded must now go out by {road}, and everyone knows it.

      - title: Under the wire
        settled: true
        situation: >-
          The cook at {post} says that his soup trembles at night. He is right. {foe} has been digging for eleven weeks, and the spoil
          has gone away in baskets. His sappers are now rehearsing how they will come up inside the command bunker.
        reason: Red earth has been seen in the {river}, and there has been no landslip.
        goal: Catch the sappers before they set out for the tunnel at {deadline}.
        wants: The firebase's colonel alive, with his maps, and out again by the same hole.
        orders: Someone is moving a great deal of earth near {post}. Find out who and why, by {deadline}. The garrison thinks that you are wasting your time.
        landmark: "{post}"
        landmark_on: hills
        landmark_icon: chess-rook
        clues: [the diggers have been sent home because the work is done, the attackers will know each other by a white thread round the wrist]
        id: model
        place: Rehearsal ground
        "on": jungle
        icon: shovel
        unit: sappers
        size: 5
        range: 20
        state: unaware
        text: >-
          The command bunker has been built again in string and bamboo, down to the coffee pot. The sappers go through it blindfold,
          while {him} times them. They lose a round in getting the blindfolds off.
        win: Stop three of them, or get away with the model's plan, which shows the shaft.
        deadline: 2
        warning: The sappers black themselves with soot, and hand in their letters.
        late: They go down the tunnel. The radio at {post} stops in mid-word.
        won: Raid stopped
        success: The tunnel is flooded, and the cook is promoted.
        loose: The tunnel has a side branch, which nobody has followed.
        lost: They come up inside
        failure: The raid on {post} is over in four minutes.
        aftermath: The colonel of {post} is a prisoner, somewhere beyond the {river}.

      - title: The visitor
        situation: >-
          A tall European in a raincoat has been seen with the enemy, looking at wrecks. He is an engineer, and has unbolted a secret
          jammer from a fallen bomber. {foe} must get him and it to the border, and is heartily sick of both.
        reason: The box can be copied in a month, and then the bombers have no shield.
        goal: Recover or smash the box before it leaves at {deadline}. The visitor must not be killed.
        wants: To hand over his guest alive, and never to hear about his feet again.
        orders: A grey box, the size of a suitcase, is missing from a wreck. Get it or break it by {deadline}. If you meet any foreigner, he is not to be harmed.
        landmark: Bomber wreck
        landmark_on: jungle
        landmark_icon: airplane-alert
        clues: [a guest needs boiled water and a very long hammock, the grey box travels in a pig crate and the locked chest is a decoy]
        id: guest
        place: Guest hut
        "on": hills
        icon: home
        unit: nva-squad
        size: 5
        range: 30
        state: alert
        text: >-
          The visitor is soaking his blisters and playing chess with {him}. Two men guard a locked chest, and nobody guards the pig
          crate. At the first shot the visitor stands up in the middle of everything, waving a passport.
        win: The box weighs 30 kg. One burst ruins it.
        deadline: 4
        warning: Porters arrive with a litter, and are given tea.
        late: The party leaves by a trail that is over the border in an hour.
        won: Box denied
        success: The team signs a paper to say that nothing happened.
        loose: The visitor's camera has a picture of the team, taken at {base}.
        lost: Box gone
        failure: Three bombers are lost next month.
        aftermath: Two civilians have come to {base} to ask the team what it saw.

      - title: The cages
        settled: true
        situation: >-
          Five prisoners are kept in bamboo cages, and moved every tenth night. One is Cpl. {american}, who was listed as dead last year.
          {foe} has orders to march them north, and to leave behind nobody who cannot walk. Two of them cannot.
        reason: A woodcutter has brought in a dog tag, with a date scratched on it. The date is tomorrow.
        goal: Open the cages before the march begins at {deadline}.
        wants: Five signed confessions before he hands them over. He has four.
        orders: Cpl. {american} may be alive, with others, near {hamlet}. They will be moved at {deadline}. Take spare boots.
        landmark: "{hamlet}"
        landmark_on: paddy
        landmark_icon: village
        clues: [five extra rations of the worst rice go out each day, one guard has orders to shoot the prisoners at any alarm and sits on a red stool]
        id: cages
        place: Prison camp
        "on": jungle
        icon: grid
        unit: main-force-vc
        size: 6
        range: 20
        state: unaware
        text: >-
          The cages stand on stilts over a ditch, all on one chain. {him} is at a table with {surname}, a pen and a boiled egg.
          The man on the red stool starts on the cages in the second round.
        win: The key is round {him}'s neck; a machete takes two rounds a cage. Two men must be carried.
        deadline: 4
        warning: The prisoners are made to walk ten paces, and two are marked with chalk.
        late: Three prisoners leave on a rope. There are two shots.
        won: Cages opened
        success: "{surname} has kept the egg."
        loose: The prisoners speak of a sixth man, who went about freely and carried a rifle.
        lost: Prisoners gone
        failure: The team finds empty cages, and a calendar scratched on a bar.
        aftermath: Three prisoners are on the trail north, at eight miles a day.

      - title: Market day
        situation: >-
          The province chief will open the new market at {hamlet} tomorrow, with a band and three hundred children. {foe} has had a
          bomb built into an ice-cream cart. Its seller has been told only that he must stand near the platform.
        reason: The chief has been warned, and says that he will not be seen to hide.
        goal: Find the bomb before it leaves for the market at {deadline}.
        wants: The chief, who had his father shot. He has tried not to think about the children.
        orders: We hear of a plot against tomorrow's ceremony at {hamlet}. The police are searching the town. Search the country, and be done by {deadline}.
        landmark: "{hamlet} market"
        landmark_on: road
        landmark_icon: store
        clues: [someone has bought two alarm clocks and ten kilos of ball bearings, the bomb has wheels and a bell and there is a second clock under the ice]
        id: shop
        place: Workshop
        "on": paddy
        icon: wrench
        unit: sappers
        size: 4
        range: 20
        state: alert
        text: >-
          In a buffalo shed they are touching up the cart's paint. The seller is asleep against its wheel. {him} winds the clocks himself,
          and if cornered sets them to one minute. Told of the children, he hesitates for a round.
        win: Stop both clocks, or run the cart into the irrigation ditch.
        deadline: 6
        warning: The ice is delivered, and packed on top.
        late: The cart joins forty others on the way to market.
        won: Bomb found
        success: The chief speaks for two hours.
        loose: The plan of the platform came from the chief's own secretary.
        lost: The cart gets through
        failure: The chief is late, and is not hurt. Many others are.
        aftermath: The chief has sworn to burn a hamlet for the bomb, and is choosing which.

      - title: The pipe
        settled: true
        situation: >-
          Trucks are running where no fuel could have been carried. {foe} has laid a pipe as thick as an arm through sixty miles of forest,
          and tonight he opens its last length. One pump, taken from a French dredger, lifts it all over the hills.
        reason: Fish are dying in the {river}, and a patrol's tea caught fire.
        goal: Wreck the pump before it has filled the tanks, at {deadline}.
        wants: To see fuel come out of the far end. It has taken him two years and ninety men.
        orders: There is petrol in the {river}, and it is not ours. Find what is pumping it and destroy that by {deadline}. Do not smoke.
        landmark: Dead fish
        landmark_on: river
        landmark_icon: fish
        clues: [a cut pipe is mended in an hour but there is only one pump, the guards at the pump dare not fire within 20 m of it]
        id: pump
        place: Pump house
        "on": hills
        icon: pump
        unit: nva-squad
        size: 6
        range: 40
        state: alert
        text: >-
          The air shimmers, and the men wear wet rags over their faces. {him} is listening to a bearing through a stick. Any shot
          within 20 m lights the fumes on a 1 or 2 in 6, so there they fight with spanners.
        win: Sand in the oil is silent, and takes three rounds. Fire is quicker, and runs downhill.
        deadline: 4
        warning: The pump changes its note, as the last tank starts to fill.
        late: The tanks are full, and the pump is unbolted and hidden.
        won: Pump wrecked
        success: Two hundred trucks stand dry for a month.
        loose: A drawing shows a branch pipe that ends a mile from {base}.
        lost: The fuel flows
        failure: Headlamps are seen every night.
        aftermath: Something large is being stocked for, within reach of {post}.

      - title: The relay
        settled: true
        situation: >-
          Four men on a bare hilltop pass on the calls of every team in the province. {foe} has watched them for a week, and knows
          when they eat. His sappers have made ladders for the one cliff that is not mined.
        reason: The relay's pet monkey has been screaming at that cliff for three nights.
        goal: Break up the assault party before it starts to climb at {deadline}.
        wants: The relay's log book, which has the position of five other teams.
        orders: The relay thinks that it is being watched, and cannot be lifted off until morning. Sweep the country round it by {deadline}.
        landmark: Radio relay
        landmark_on: hills
        landmark_icon: radio-tower
        clues: [every length of rope in the district has been bought up, the climbers will leave their rifles behind and take only knives and charges]
        id: ladders
        place: Ladder camp
        "on": jungle
        icon: ladder
        unit: sappers
        size: 5
        range: 30
        state: unaware
        text: >-
          They are binding the rungs with rag, so as to make no noise. Their guns are wrapped for leaving, and take a round to undo.
          {him} is up a tree with field glasses, and is the last to be noticed.
        win: Burn the three ladders, or put three men down.
        deadline: 2
        warning: They stack their rifles, and rub themselves with ash.
        late: The relay says "Wait one", and does not come back.
        won: Relay saved
        success: The four men on the hill name the monkey after the team's leader.
        loose: The sappers had a sketch of the relay, drawn from inside it.
        lost: Relay overrun
        failure: The hilltop is silent, and the log book has gone.
        aftermath: Team Cobra has not been heard from since.

      - title: The sisters
        situation: >-
          Two French nuns run a leper colony at {hamlet}, and both sides have always let them be. Now {foe} has borrowed them, with all
          their drugs, to nurse a wounded general. When the general is moved they will have seen too much to be sent home.
        reason: A patient with no fingers has pedalled to {base} to say so.
        goal: Bring the two sisters back before the camp moves at {deadline}.
        wants: The general alive at the border. He has been told what will happen to him otherwise.
        orders: Sisters Odile and Marthe were taken from {hamlet}, and will be beyond reach by {deadline}. Fetch them. You are warned that they may argue.
        landmark: "{hamlet} colony"
        landmark_on: paddy
        landmark_icon: church
        clues: [someone important is ill and a chicken is killed for him every day, the nuns have promised not to run while their patient lives]
        id: sickbed
        place: General's sickbed
        "on": hills
        icon: bed
        unit: nva-squad
        size: 6
        range: 30
        state: alert
        text: >-
          The general lies under a wedding veil, for the flies. Sister Odile holds up the drip and will not put it down, whatever is
          being fired. {him} keeps his own body between the bed and the team.
        win: The sisters come if the general comes too, or if an enemy medic takes the bottle.
        deadline: 4
        warning: The general is given the last morphine, and strapped to a door.
        late: The column leaves, with two white headdresses in the middle of it.
        won: Sisters home
        success: The nuns send the army a bill for the drugs.
        loose: In his fever the general kept repeating a date. It is next month.
        lost: Sisters gone
        failure: The patients ring the chapel bell all day.
        aftermath: Sixty lepers are walking to {base}, having nowhere else to go.

      - title: The seventh lieutenant
        settled: true
        situation: >-
          Six officers have been shot on {road} in six weeks, each with one bullet from 600 m. The marksman is a woman of forty whom
          {foe} found hunting deer, and he spots for her. Tomorrow a general will drive that way, standing up.
        reason: The general has been asked to sit down, and has refused.
        goal: Find the pair before they leave for their hide at {deadline}.
        wants: A general. He has promised her that after this one she may go home.
        orders: A sniper is working {road}, and has never been seen. Find where he sleeps, by {deadline}. Take off any badge of rank.
        landmark: Sixth shooting
        landmark_on: road
        landmark_icon: skull
        clues: [the best rice and a pair of woman's sandals have been sent for, the sniper keeps her rifle in a hollow log ten paces from her hammock]
        id: sniper
        place: Sniper's camp
        "on": hills
        icon: crosshairs-gps
        unit: main-force-vc
        size: 4
        figures: [{number: 3, name: Lý Thị Sen, role: Sniper, weapon: Scoped rifle, cuf: 9}]
        range: 40
        state: unaware
        text: >-
          {him} is weighing cartridges on a jeweller's scale. The woman stirring the pot is Sen, the sniper. If she is ignored she takes the
          rifle and goes; from round five she fires once a round, last of all, from out of sight.
        win: The woman, or her rifle. It is the only one that she trusts.
        deadline: 4
        warning: She eats, and blackens her sights over a candle.
        late: The pair walk off into the dark, leaving no track.
        won: Sniper stopped
        success: The general drives by, and remarks that the danger was overrated.
        loose: There are seven notches on the rifle, and only six officers are known of.
        lost: The seventh shot
        failure: It kills the general's driver, who was nineteen.
        aftermath: No officer will use {road}, and the sergeants have noticed.

      - title: High water
        situation: >-
          A battalion is camped on the dry flats beside the {river}, and wonders why the water is so low. {foe} has dammed a side valley
          with logs and clay. When it is full he will pull one wedge, and attack whatever is left.
        reason: An old boatman has moved his whole family on to their roof, and will not say why.
        goal: Take the dam, and let it down gently, before {deadline}.
        wants: To beat a battalion without a shot, as the old kings did. He has read about it.
        orders: The {river} has dropped two feet, and nobody knows why. The battalion will not move camp for a hunch. Find the reason by {deadline}.
        landmark: Battalion camp
        landmark_on: river
        landmark_icon: tent
        clues: [two hundred people were made to carry clay for a week, one wedge holds a whole dam and the mallet hangs beside it]
        id: dam
        place: Log dam
        "on": hills
        icon: waves-arrow-up
        unit: main-force-vc
        size: 6
        range: 50
        state: alert
        text: >-
          The wall creaks and weeps, and the guards keep to its two ends. {him} is reading the level off a notched pole. It takes him
          three rounds to reach the wedge. Any grenade near the wall does his work for him.
        win: Hold the wedge, and open the bamboo sluice.
        deadline: 2
        warning: The water reaches the top notch, and the men below the dam are called in.
        late: The wedge comes out. The noise goes on for ten minutes.
        won: Dam drained
        success: The battalion wakes to wet boots, and complains.
        loose: The dam's drawings are on the paper of an American aid mission.
        lost: The flood
        failure: The camp is swept a mile downstream.
        aftermath: Two hundred rifles and a safe lie along the {river}, for whoever gets there first.

      - title: Friends of the family
        situation: >-
          Men in American uniform have burnt two hamlets, and left ration tins to prove it. They are {foe}'s, picked for their height.
          {hamlet} is to be the third, and a foreign reporter has been invited to see the ashes.
        reason: A survivor noticed that the Americans could not walk in their boots. Only the team's captain believes her.
        goal: Stop the raiders before they march at {deadline}, and bring back one in his uniform.
        wants: One photograph on the front pages. He has never told his men what it is for.
        orders: A unit that is not on our books is burning hamlets, and {hamlet} may be next, by {deadline}. No friendly troops are in your area, whatever you see.
        landmark: "{hamlet}"
        landmark_on: paddy
        landmark_icon: village
        clues: [a laundress has been stealing uniforms in the largest sizes, the false Americans know three phrases and answer every question with okay]
        id: wardrobe
        place: Changing place
        "on": jungle
        icon: tshirt-crew
        unit: main-force-vc
        size: 5
        figures: [{number: 1, weapon: M16}, {number: 2, weapon: M16}, {number: 3, weapon: M16}, {number: 4, weapon: M60}]
        range: 30
        state: unaware
        text: >-
          They are dressing, and padding their boots with straw. {him} checks each against a page from a magazine. They take the team
          for more of themselves, until it speaks or shoots. After that nobody can tell who is who.
        win: Take one alive, in costume. The rest will not go without {him}.
        deadline: 4
        warning: They are issued with cigarette lighters, and shown how these work.
        late: They go off in a bunch, talking loudly, as they have been taught.
        won: Raiders unmasked
        success: The prisoner is shown round every market in the district.
        loose: One shirt has the name of a man in the team's own company, who is not missing.
        lost: The hamlet burns
        failure: The photograph goes round the world.
        aftermath: The team was the only American unit near {hamlet}, and there is to be an inquiry.

      - title: The conference
        situation: >-
          The commanders of three battalions have never been in one place before. Tonight they meet, under cover of a wedding, to hear
          {foe} explain the attack on {base}. He has it all on one painted bedsheet.
        reason: Someone has ordered a wedding feast for sixty, and no girl in {hamlet} is engaged.
        goal: Get the bedsheet, or a good look at it, before the guests leave at {deadline}.
        wants: To get three proud men to agree on one date.
        orders: Senior enemy officers are gathering near {hamlet}, and will scatter by {deadline}. We would rather know what they say than have them dead.
        landmark: "{hamlet}"
        landmark_on: paddy
        landmark_icon: village
        clues: [three important guests have each demanded the best hammock, the guests' escorts distrust each other and have been made to camp well away]
        id: wedding
        place: Wedding tent
        "on": grass
        icon: tent
        unit: nva-squad
        size: 5
        range: 40
        state: alert
        text: >-
          The bride is a corporal, and very bored. Behind the band {him} points at the sheet with a chopstick. At a shot the three guests
          dive under the table, and in round six their escorts arrive and fire on one another.
        win: The sheet, or three rounds of looking at it from 10 m.
        deadline: 0
        warning: The date is agreed, and toasted.
        late: The sheet goes on the cooking fire, and the guests leave by three paths.
        won: Plan known
        success: The attack on {base} walks into every gun in the province.
        loose: The plan shows a fourth battalion, whose commander did not come.
        lost: Plan unknown
        failure: The band is paid, and goes home.
        aftermath: Three battalions will attack {base}, and nobody knows when.

      - title: King
        situation: >-
          A scout dog has found eleven ambushes, and has a price on his head. Two days ago {foe} took him alive, together with his handler,
          Pfc. {american}. The dog is to be led along a row of the enemy's own mines, to learn what it is that he smells.
        reason: The dog platoon is going out to look, with or without orders, unless somebody else does.
        goal: Bring back the man and the dog before the trial at {deadline}.
        wants: A mine that no dog can find. He has six kinds ready, and needs each tried only once.
        orders: Pfc. {american} and his dog King are missing off {road}. Find them by {deadline}, or their friends will try. Here is King's rubber ball.
        landmark: Where King was lost
        landmark_on: road
        landmark_icon: paw
        clues: [someone is asking for meat every day and it is not for a man, the safe path through the trial mines is marked with split bamboo]
        id: kennel
        place: Trial ground
        "on": grass
        icon: dog-side
        unit: sappers
        size: 4
        range: 40
        state: unaware
        text: >-
          {surname} is tied to one post and the dog to another, with six fresh patches of earth between them. {him} is rubbing a mine with
          fish sauce. King smells the team at 40 m, and begins to wag.
        win: Cut both loose. A runner who does not know the path finds a mine on a 1 in 6.
        deadline: 6
        warning: The last mine is laid, and the dog is given no breakfast.
        late: King finds five.
        won: Both brought home
        success: King is made a sergeant, and outranks his handler.
        loose: Only five of the six trial mines were dug up. The sixth kind has been sent for copying.
        lost: The trial is held
        failure: Nobody tells the dog platoon how it ended.
        aftermath: Mines that no dog notices are turning up along {road}.

      - title: Bad rounds
        settled: true
        situation: >-
          Headquarters has made a case of mortar bombs that burst in the tube, and wants it in the enemy's stores. {foe} keeps the
          dump near {hamlet}. He counts everything twice, and tonight he issues it all for an attack on {post}.
        reason: It works only if nobody knows that the team was there, or if the visit looks like a raid that failed.
        goal: Leave the case in the dump, and take one away, before the issue at {deadline}.
        wants: His count to come out right. He was once flogged for a missing box.
        orders: Put this case into the enemy's dump near {hamlet} by {deadline}, and remove one like it. It takes two to carry. Do not drop it, or ask.
        landmark: "{post}"
        landmark_on: hills
        landmark_icon: chess-rook
        clues: [porters are called for tonight and each must bring a pole, every case in the dump has a dab of blue chalk underneath]
        id: dump
        place: Ammunition dump
        "on": jungle
        icon: package-variant-closed
        unit: nva-squad
        size: 5
        range: 30
        state: unaware
        text: >-
          Ninety cases stand on a bamboo floor with a crawl space under it. One sentry walks round, and is out of sight for two rounds
          in five. {him} works along the stack with a lamp and an abacus.
        win: The count must stay at ninety, and the new case needs its chalk. A fight elsewhere draws everyone off.
        deadline: 2
        warning: The porters begin to arrive, and squat in rows.
        late: The dump is empty in twenty minutes.
        won: Case planted
        success: Three mortars burst, and the crews of the rest will not fire.
        loose: The case that the team took away holds American bombs, a month old.
        lost: Not planted
        failure: "{post} takes four hundred good rounds."
        aftermath: The doctored case is unaccounted for, and looks just like any other.
