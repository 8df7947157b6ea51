# Each mission has three scenes, which the team reaches in order, and suits every theatre.
# One scene has the `main` fight, whose size the sheet chooses, so no words may count its men. One other has a smaller fight.
# The last is over by the `deadline`, an hour of the night. The players' map shows only the scenes that are `known`.
# A scene may have its own `ground`, and a road or railway `across` it. `start` and `arrival` take the place of the theatre's way in.
tables:
  missions:
    source: house
    columns: [
      title, situation, reason, goal, wants, orders, secret, person, about_person, rule, about_rule, scenes,
      deadline, warning, late, won, success, loose, lost, failure, aftermath, start, arrival,
    ]
    defaults: {start: "", arrival: ""}
    rows:
      - title: The guns above {town}
        situation: >-
          Four thousand people will walk out of {town} tonight, by the last open road. {foe} has dragged two howitzers up
          above it, and has spent the week ranging on the milestones.
        reason: The guns are dug in where no aircraft can see them.
        goal: Wreck both guns by {deadline}.
        wants: The road closed, so that the town must feed itself or give in.
        orders: Two guns cover the road out of {town}. Start at their shell dump, find them, and wreck them by {deadline}.
        secret: The team's charges got damp, and will not fire. Anyone who checks them finds out.
        person: "{woman}"
        about_person: Brings the gunners their bread, and has counted their paces. She wants her brother left alive.
        rule: Spiking a gun
        about_rule: A man who sits out two rounds can wreck one, with a fuse from the dump. With a hammer it takes an hour.
        scenes:
          - {place: Shell dump, icon: bomb, unit: guards, known: true, across: road,
             text: "Men are loading {beasts}, two shells a side, very gently. They will not fire towards the stack.",
             learn: "A nose fuse, rammed down a barrel, bursts it. There is a box of them.", leads: "A telephone wire runs to {next}."}
          - {place: Observer's hut, icon: binoculars,
             text: "A cadet of seventeen sits with a range table, and has been sick. {woman}, his sister, is begging him to come home.",
             learn: "The gunners do whatever this telephone says. Told to fire, they are deaf for a round.", leads: "His range table gives the position of {next}."}
          - {place: Gun pits, ground: hills, icon: bullseye-arrow, unit: patrol, main: true,
             text: "Two pits under one net, which is held up by one pole. {him} is chalking a milestone's number on each shell.",
             win: "Wreck the guns, or carry off both breech blocks."}
        deadline: 4
        warning: The nets come off the guns.
        late: The first carts leave {town}, and the guns open.
        won: Guns wrecked
        success: The column takes five hours to pass.
        loose: The shells were made last month, in the team's own country.
        lost: The road is shelled
        failure: The column turns back.
        aftermath: "{town} has flour for nine days."

      - title: Hold the clinic
        situation: >-
          The only surgeon near {town} must operate tonight on the last elected minister, who cannot be moved until {deadline}.
          {foe} has learned where, and is collecting men to fetch him.
        reason: The clinic's whole guard is a porter with a fowling piece.
        goal: Get to the clinic first, and hold it until {deadline}.
        wants: The minister's signature on a resignation, while he can still hold a pen.
        orders: The minister lies wounded at the clinic. Collect arms and blood on the way, and keep him alive until {deadline}.
        secret: The generator has fuel for the lamps or the floodlight, but not both.
        person: Dr. {woman}
        about_person: Has not slept since Tuesday. She will treat either side, and allows no gun past the washroom.
        rule: Digging in
        about_rule: Each hour in hand at the clinic buys one trick, such as a wire or a barricade. It stops one hit on the team.
        scenes:
          - {place: Police post, icon: police-badge, unit: militia, known: true, across: road,
             text: "Looters are trying on the uniforms. The sergeant is locked in his own cell, with the armoury key in his boot.",
             learn: "{him} will come in an ambulance, with its bell ringing. The armoury has wire and flares.", leads: "The sergeant knows a back way to {next}."}
          - {place: Cold store, icon: snowflake, known: true,
             text: "The blood is kept here, among the meat. The butcher has been told that he will hang if it goes, and asks to be tied up convincingly.",
             learn: "The clinic's porter has been paid to unbolt the laundry door.", leads: "The blood must go upright to {next}."}
          - {place: Clinic, icon: hospital-building, unit: mercenaries, main: true, known: true,
             text: "One storey, three doors, and a tin roof. {him} comes an hour before the deadline, and first asks politely for a bed.",
             win: "Keep them out of the operating room. They go if {him} is out."}
        deadline: 5
        warning: An ambulance bell is heard. {him} reaches the clinic.
        late: The last stitch is in. Whoever holds the clinic has the minister.
        won: Clinic held
        success: The minister wakes and asks for a microphone.
        loose: Only three people knew where he was, and one is the team's colonel.
        lost: The minister is taken
        failure: His resignation is read on the radio.
        aftermath: Dr. {woman} went with her patient, and has not been seen.

      - title: Fair exchange
        situation: >-
          The team is to hand over {man}, a captured quartermaster, and get back the Corps' own signaller. {foe} proposed the
          swap. He means to shoot the quartermaster, who knows what he has stolen, and keep the signaller too.
        reason: The signaller has held out for six days, and knows every call sign.
        goal: Have the signaller out of their hands by {deadline}.
        wants: The quartermaster dead before he talks, and the Corps blamed.
        orders: Walk our prisoner to the customs shed by {deadline}, and bring back Corporal Reyes. Sign in at the truce post first.
        secret: The hooded figure who is sent across is one of the enemy, with a pistol.
        person: "{man}"
        about_person: Stout, handcuffed, and oddly unwilling to go home. He tells why to the first who is kind. Stamina 7.
        rule: The prisoner
        about_rule: He bolts on any lost leg, unless he has been promised his life. Catching him turns up a second card.
        scenes:
          - {place: Truce post, icon: flag-outline, known: true, across: road,
             text: "A neutral captain stamps the forms in triplicate, and asks the team to leave its long guns. He does not search the prisoner.",
             learn: "{him} has ordered one coffin, in a large size.", leads: "Men with a rifle case asked the way to {next}."}
          - {place: Water tower, icon: water, unit: smugglers,
             text: "Hired guns are trying a new rifle on the tank, before they go to their perch. They have a photograph of {man}, and half their pay.",
             learn: "The real signaller is in the boot of the staff car. A torch flashed twice means that all is ready.", leads: "They have a sketch of a roof beside {next}."}
          - {place: Customs shed, icon: boom-gate, unit: patrol, main: true, known: true, across: road,
             text: "Headlamps light a painted line. {him} counts the paces aloud, and at ten he takes off his cap and waits for the shot.",
             win: "Get the car's keys from {him}, or take the car."}
        deadline: 3
        warning: "{him} starts the car's engine."
        late: The car leaves for the capital.
        won: Signaller freed
        success: Reyes told them nothing but football scores.
        loose: The quartermaster sold six hundred rifles, and the buyer has not used them yet.
        lost: No exchange
        failure: Every call sign must be changed.
        aftermath: Corporal Reyes is in the cellars of the capital.

      - title: Pay night
        situation: >-
          The garrison of {town} has had no pay for five months, and will go home if it has none tomorrow. {foe} is bringing it
          himself, in two steel boxes, on an armoured rail trolley.
        reason: One robbery would take the town without a siege.
        goal: Take the pay, and have it at the shrine by {deadline}.
        wants: To deliver one box, and report the other stolen.
        orders: Stop the pay trolley in the cutting. Take both boxes to our friend at the shrine by {deadline}. Ask at the signal box first.
        secret: One box holds only washers. The rest is sewn into the lining of a greatcoat.
        person: "{man}"
        about_person: A signalman with forty years' service. He will do anything for the team that is in the rule book.
        rule: The boxes
        about_rule: Each takes two to carry, and adds 1 to a leg's fatigue. Opening one without the key takes an hour.
        scenes:
          - {place: Signal box, icon: railroad-light, known: true,
             text: "{man} is polishing levers that work a mile of wire. He cannot stop a train without cause, and lists the causes: fire, cattle, a body.",
             learn: "The trolley follows when he rings it through. {him} has worn a greatcoat all day, indoors too.", leads: "It slows to a walk in {next}."}
          - {place: Cutting, ground: hills, icon: train, unit: guards, main: true, known: true, across: railway,
             text: "Steep banks, and a heap of spare sleepers. The escort is behind plate until something makes it climb down. {him} stays by the boxes.",
             learn: "The driver sold the timetable twice. The other buyers are waiting further on.", leads: "The only way with such a load is by {next}."}
          - {place: Shrine, icon: candle, unit: smugglers, known: true,
             text: "The team's friend is gagged behind the offerings. The men who kneel here have new boots, and would settle for half.",
             win: "Put the money into the friend's hands, or burn it."}
        deadline: 4
        warning: A relief train whistles, far off.
        late: Troops ring the shrine, and search everyone.
        won: Pay taken
        success: By noon the garrison is selling its boots.
        loose: The notes are forged, and better than the real ones.
        lost: The garrison is paid
        failure: It cheers, and digs in.
        aftermath: "{man} is arrested for leaving a signal at danger."

      - title: The long walk
        situation: >-
          The team's aircraft is down, short of {town}, with the navigator's leg broken. {foe} shot it down, and has guessed
          where the spare pickup is. He is driving round to get there first.
        reason: Nobody is coming. The radio can hear, but not send.
        goal: Bring the navigator to the beacon, and light it by {deadline}.
        wants: One live foreigner in uniform, to show to the newspapers.
        orders: You are down. The spare plan is a fire on Beacon hill by {deadline}. There is a farm on the way. Leave nobody behind.
        secret: The navigator was given a wrong course on purpose, and still has the slip.
        person: Lt. Joan Mercer
        about_person: The navigator. She jokes when it hurts, and twice asks to be left with a pistol. Stamina 6.
        rule: The stretcher
        about_rule: Carrying her adds 1 to each leg's fatigue. Whoever guards her in a fight takes any hit that is meant for her.
        scenes:
          - {place: Farm, icon: farm, known: true,
             text: "{woman} has a door that would make a stretcher, and a son in the army. She helps if the team will carry a letter to him.",
             learn: "{him} took every drop of her lamp oil. There is nothing on the hill that will burn.", leads: "There is petrol at {next}."}
          - {place: Road camp, icon: barrel, unit: militia, across: road,
             text: "Beaters are being given torches and a photograph of the wreck. A can of petrol props up their table. One has the farm woman's nose.",
             learn: "Beaters are to whistle twice when they come in. Anyone who does is let through.", leads: "They are to drive the team towards {next}."}
          - {place: Beacon hill, ground: hills, icon: fire, unit: patrol, main: true, known: true,
             text: "{him} has lit a false fire on the wrong summit, and lies in wait round it with his back to the true one.",
             win: "Put out his fire and light your own. It must burn for two rounds."}
        deadline: 4
        warning: The radio asks, in clear, whether anyone is there.
        late: The rescuers make for the false fire, and are driven off.
        won: All brought out
        success: Mercer keeps the leg.
        loose: Somebody at the airfield wrote out that course.
        lost: No signal
        failure: The team reaches the border in nine days.
        aftermath: Mercer is to be tried on television.
        start: Wreck
        arrival: on one wing

      - title: The governor's birthday
        situation: >-
          The plan for the spring offensive is in the governor's safe for one night, while he gives a party. {foe} is in charge
          of the guest list. The plan is worth nothing if he knows that it has been seen.
        reason: The band has been hired from abroad, and the guards have never seen it.
        goal: Photograph the plan by {deadline}, and make it look like something else.
        wants: A spy caught in front of the governor, who has twice passed him over.
        orders: Take the band's place at the roadhouse. Photograph the plan in the villa's safe by {deadline}. They must not know that you did.
        secret: The real band's singer is well known to the governor's wife.
        person: "{woman}"
        about_person: The governor's housekeeper, dismissed on Monday over a spoon. She wants the silver stolen.
        rule: In costume
        about_rule: Only pistols and SMGs fit an instrument case. Each slip calls for a Tricky test, and the second lost ends the disguise.
        scenes:
          - {place: Roadhouse, icon: music, unit: guards, known: true, across: road,
             text: "The band's bus has a flat tyre. Its escort is drinking inside, and the musicians would be glad of any excuse not to go on.",
             learn: "Their passes have no photographs. They are to play a waltz when the cake comes.", leads: "Their jackets are being pressed at {next}."}
          - {place: Laundry, icon: hanger,
             text: "{woman} now irons the shirts that she used to count. She draws the villa on a pillowcase, and names her price.",
             learn: "The safe opens to the governor's birthday, less ten years. The lights go out for the cake.", leads: "She knows the servants' way to {next}."}
          - {place: Villa, icon: home-city, unit: mercenaries, main: true, known: true,
             text: "Two hundred guests, and the study is above the bandstand. {him} has armed the waiters, and keeps asking for a tune.",
             win: "Take three rounds with the camera, shut the safe, and leave with the silver."}
        deadline: 2
        warning: The cake is wheeled in.
        late: The plan leaves in a courier's case.
        won: Plan copied
        success: The papers report a daring theft of spoons.
        loose: Page nine lists a Corps officer as a source.
        lost: The plan is changed
        failure: The offensive will come somewhere else.
        aftermath: "{woman} is held as the thieves' accomplice."

      - title: One of three
        situation: >-
          Two arms drops near {town} have fallen into the lap of {foe}. Only three partisans knew of both: the miller, the
          vet and the teacher. A third drop is due at {deadline}, and all three know of that too.
        reason: The partisans mean to shoot all three, to be sure.
        goal: Name the informer, and hold the drop zone at {deadline}.
        wants: The third load, and his informer left in charge of what remains.
        orders: The miller, the vet or the teacher is selling our drops. Meet them at the mill, find out which, and save the drop at {deadline}.
        secret: It is the vet. The enemy has had his daughter since the autumn.
        person: "{man}"
        about_person: The vet. He goes everywhere unquestioned, writes with his left hand, and has stopped eating.
        rule: The informer
        about_rule: Left unwatched, he warns the drop zone. Offered his daughter, he leads half of its men off for two rounds.
        scenes:
          - {place: Mill, icon: barley, known: true,
             text: "The three sit on sacks, under guard. The miller has new money, from watering the flour. The teacher goes out at night, to the miller's wife.",
             learn: "The vet admits to nothing. His daughter has been “at her aunt's” since the autumn.", leads: "A boy has seen soldiers poke about at {next}."}
          - {place: Old cistern, icon: email-outline, unit: guards,
             text: "Soldiers have come to empty a tin behind a loose stone, and to leave something in it. One is down the ladder.",
             learn: "The note is smudged from left to right, and smells of sheep dip. They are leaving a child's drawing.", leads: "The note names {next}."}
          - {place: Drop zone, icon: parachute, unit: patrol, main: true, known: true,
             text: "{him} has laid out the right lamps, and dressed his men as farmers. A girl of nine is doing sums in the cab of his truck.",
             win: "Hold the lamps when the plane comes, or put them out to send it home."}
        deadline: 3
        warning: The pilot calls for the lamps.
        late: Twelve containers come down to whoever has the lamps.
        won: The leak is stopped
        success: The partisans have rifles, and nobody is shot.
        loose: "{man} was not the only one to leave notes in that tin."
        lost: A third drop lost
        failure: The partisans shoot the miller.
        aftermath: The bands round {town} no longer speak to each other.

      - title: The grain train
        situation: >-
          Nine wagons of famine relief have stood at a siding for a month, while {town} eats its seed. {foe} has sold them, and
          the buyer's trucks come at {deadline}. The line runs downhill all the way to the town.
        reason: The donors cannot admit that it was stolen, so it cannot be asked for.
        goal: Have the train rolling by {deadline}.
        wants: The second half of his price, which is paid on loading.
        orders: Steal back the grain train by {deadline}. You need a driver, who is in the lock-up, and the points set for {town}.
        secret: Eleven children are living in the third wagon, and have eaten a hole in the load.
        person: "{woman}"
        about_person: An engine driver, jailed for stopping where people were hungry. She will not fight, or be hurried. Stamina 9.
        rule: Starting the train
        about_rule: With the driver it takes three rounds. Without her, each of three brakes costs one man a round in the open.
        scenes:
          - {place: Lock-up, icon: lock, unit: militia, known: true,
             text: "The jailers are auctioning a sack of the grain from the steps. {woman} can be seen through the bars, and so can the key.",
             learn: "The wagons will roll with no engine, if three hand brakes come off.", leads: "The points are worked from {next}."}
          - {place: Lever hut, icon: source-branch,
             text: "The lever is padlocked, and the pointsman has swallowed the key on orders. He is sorry, and owns a hacksaw.",
             learn: "As they lie, the points lead to a buffer. Moving them rings a bell, unless its wire is cut.", leads: "The rods run to {next}."}
          - {place: Siding, icon: train-car, unit: mercenaries, main: true, known: true, across: railway,
             text: "Men sit along the wagon roofs, with the ladders pulled up. {him} is weighing sacks, with his thumb on the scale.",
             win: "Get it moving. Anyone still on a roof meets a low gantry."}
        deadline: 5
        warning: Headlamps show, a long way off, in a string.
        late: The buyer arrives with sixty men.
        won: Train away
        success: It stops, by itself, forty yards past the platform.
        loose: The buyer's cheque is drawn on the charity's own bank.
        lost: Grain sold
        failure: It crosses the border in new sacks.
        aftermath: "{town} has begun to walk to the capital."

      - title: The professor's luggage
        situation: >-
          Professor {man} makes the junta's rockets fly straight, and wants to leave. He is at a rest house for one night, with
          {foe} in the next room. He has not mentioned that he will not go alone.
        reason: Tomorrow he goes back underground for a year.
        goal: Have the professor through the frontier wire by {deadline}.
        wants: The professor back before anyone counts heads. He has told nobody.
        orders: Take Professor {man} from the rest house, and have him through the frontier wire by {deadline}. He travels light.
        secret: He has written nothing down. His mother does the mathematics.
        person: Professor {man}
        about_person: Wears slippers, and sits down when he is argued with. He will not cross without his mother. Stamina 6.
        rule: The pursuit
        about_rule: Once the professor is missed, {him} makes straight for the wire. A body in the bed gains the team an hour.
        scenes:
          - {place: Rest house, icon: bed, unit: guards, known: true, across: road,
             text: "The night watch sits in the corridor in its socks, so as not to wake {him}, who escapes by a window if there is shooting.",
             learn: "The frontier fence is live, except while the post boils its kettle, on each hour.", leads: "The professor insists on going by {next}."}
          - {place: Almshouse, icon: home-heart,
             text: "His mother is eighty, packed, and has a parrot. The matron wants a signature from a relative or an officer, and will wake the town without one.",
             learn: "A telephone call came an hour ago, asking whether the old lady was still in.", leads: "She will ride on anyone's back as far as {next}."}
          - {place: Frontier wire, icon: fence, unit: commandos, main: true, known: true,
             text: "{him} is there first, with a loudhailer and a promise of pardon. His men dare not fire at anyone who stands close to the professor.",
             win: "Cut the fence, which takes a man two rounds, and get both through."}
        deadline: 5
        warning: Dogs are heard, a long way down the wire.
        late: Forty guards arrive with the dogs.
        won: Professor across
        success: The next rocket lands on its own launcher.
        loose: One rocket was finished, and the old lady knows where it is aimed.
        lost: He is taken back
        failure: He is photographed smiling.
        aftermath: The rockets will be ready in six weeks.

      - title: Keep cool
        situation: >-
          There is diphtheria in the mining camp above {town}, where the men are on strike. {foe} has closed the road, and will
          open it when they go back to work. Nineteen children are ill.
        reason: The team has the only serum, in a flask that keeps it good until {deadline}.
        goal: Get the flask into the camp by {deadline}.
        wants: The strike broken by Friday, for which the owners pay him a bonus.
        orders: Carry the serum past the roadblock and into the mining camp by {deadline}. Do not drop it. Do not shoot a miner.
        secret: The miners have been told that the company is sending poison.
        person: Nurse {woman}
        about_person: Walked out to get help, and is now taken for a company spy. She knows every child by name.
        rule: The flask
        about_rule: It holds thirty phials. Each hit on its carrier breaks 1d6, and so does each lost leg. Nineteen are needed.
        scenes:
          - {place: Roadblock, icon: boom-gate, unit: militia, known: true, across: road,
             text: "Company toughs are eating what they have confiscated. Nurse {woman} is roped to the barrier, and one of them has started to cough.",
             learn: "One phial would buy them all. The camp's gate is covered by a machine gun.", leads: "The nurse came out by {next}."}
          - {place: Old adit, ground: hills, icon: tunnel, unit: mercenaries, main: true,
             text: "{him} has found her footprints, and is having the tunnel drilled for blasting. The exploder is on a crate, with one wire still off.",
             learn: "His pocket has the leaflet about poison, in proof, with his corrections.", leads: "Beyond the tunnel, an unwatched path goes to {next}."}
          - {place: Mining camp, ground: hills, icon: pickaxe, known: true,
             text: "Two hundred men with pick handles stand between the team and the schoolroom. Their leader's son is the worst case.",
             win: "Show the proof, or let one of the team take the first needle."}
        deadline: 4
        warning: The flask's dial creeps into the red.
        late: The serum clouds.
        won: Serum delivered
        success: By noon the schoolroom is noisy again.
        loose: The mine's ore goes out by night, in lead boxes.
        lost: Too late
        failure: The men go back on Friday, after the funerals.
        aftermath: Four cases of blasting powder are missing from the mine.

      - title: It fell on Tuesday
        situation: >-
          A spy satellite has dropped its film two thousand miles off course, near {town}. The capsule is the size of a dustbin,
          and somebody has already taken it home. {foe} is going from door to door.
        reason: The film shows every one of the Corps' hidden camps.
        goal: Recover the film, or let light into it, by {deadline}.
        wants: To sell it abroad, and retire before his own side hears of it.
        orders: Our film capsule is down at the scorched ground. Trace it, and bring it back or spoil it by {deadline}. Do not force the lid.
        secret: The lid has a charge in it, which does 8 damage. It ticks once it has been tampered with.
        person: "{man}"
        about_person: A tinker, who thinks that the capsule would make a good still. He has sold it twice, and delivered it to neither buyer.
        rule: The race
        about_rule: The team's receiver clicks faster near the capsule. A lost leg lets {him} reach the next scene first, and leave a card's men there.
        scenes:
          - {place: Scorched ground, icon: meteor, known: true,
             text: "There is a dent, and no capsule. Three sisters are cutting an orange parachute into a wedding dress, and deny that it is one.",
             learn: "If they may keep the silk, they say that {man} came with a handcart.", leads: "He asked them the way to {next}."}
          - {place: Scrap yard, icon: wrench, unit: smugglers,
             text: "The first buyers are holding {man} upside down over a barrel. There are forty things here the size of a dustbin.",
             learn: "He has had a chisel to the lid, and since then it has ticked.", leads: "He sent it to be cut open at {next}."}
          - {place: Smithy, icon: anvil, unit: commandos, main: true, across: road,
             text: "The capsule is in the vice, and the smith is lighting his torch with a pistol at his ear. {him} is on the telephone, discussing the price.",
             win: "Carry it off, or get everyone else clear and let him open it."}
        deadline: 3
        warning: The receiver's clicks run together.
        late: The film is out, and on its way to a darkroom.
        won: Film saved
        success: The Corps sends the sisters a wedding present.
        loose: Frame 212 shows a camp that is not the Corps', and not the junta's.
        lost: Film lost
        failure: Eleven camps must move in a night.
        aftermath: The prints are to be auctioned in the capital.

      - title: In our own coats
        situation: >-
          A truce is to be signed near {town} at {deadline}. {foe} has dressed his men in Corps uniform, to shoot both delegations
          and leave one body behind with the right papers on it.
        reason: The team is the only real Corps unit within reach, and looks exactly like the killers.
        goal: Stop the attack before {deadline}, and have something to show for it.
        wants: Another year of war. In peace there would be an audit.
        orders: Somebody has ordered a batch of our uniforms from the tailor's. Find out why before the truce is signed at {deadline}.
        secret: The papers are in the name of one of the team.
        person: Pte. Tom Ashby
        about_person: Of the Corps, and missing since May. He has been fed well and freshly shaved, and does not know why. Stamina 8.
        rule: Who is who
        about_rule: In the last fight, a player whose dice show a double hits a friend, unless the team has agreed on a mark to wear.
        scenes:
          - {place: Tailor's, icon: content-cut, known: true,
             text: "{man} is proud of the work, and hurt that he has not been paid. He copied a photograph, which was printed back to front.",
             learn: "The false badges are on the wrong sleeve. One coat was ordered with a hole in it.", leads: "That one was delivered to {next}."}
          - {place: Brick kiln, icon: wall, unit: guards,
             text: "Ashby is being helped into the coat with the hole. His keepers have grown fond of him, and are drawing lots for who must do it.",
             learn: "The killers will march in openly, as a guard of honour.", leads: "They are to bring him to the back of {next}."}
          - {place: Truce tent, icon: tent, unit: commandos, main: true, known: true, across: road,
             text: "The delegates are arguing over the shape of the table. Outside, {him} dresses the ranks. Each side's sentries think that he came with the other.",
             win: "Keep them from the tent, and show one false coat to the cameras."}
        deadline: 5
        warning: The pens are laid out.
        late: The guard of honour presents arms, and fires.
        won: Truce signed
        success: The guns stop at noon.
        loose: One delegate had worn a steel waistcoat to the signing.
        lost: No truce
        failure: Both sides blame the Corps.
        aftermath: There is a warrant out for one of the team, in every port.

      - title: The six o'clock news
        situation: >-
          The junta will announce this morning that the president has resigned. He has not, and has smuggled out a tape that says so.
          {foe} holds the transmitter above {town}, which every barracks hears at reveille.
        reason: Three regiments have not yet chosen a side, and will believe whichever voice comes first.
        goal: Play the whole tape on the air by {deadline}.
        wants: To read the announcement himself. He has been practising.
        orders: Collect a tape from our friend at the cinema, and broadcast it from the studio by {deadline}. Leave the mast standing.
        secret: The tape has been cut in two, and the first half alone sounds like a resignation.
        person: "{woman}"
        about_person: Read the news until Monday. She can work the desk, and everyone knows her voice. Stamina 7.
        rule: On the air
        about_rule: The tape runs for four rounds, and somebody must sit at the desk. Every shot in the room goes out with it.
        scenes:
          - {place: Cinema, icon: movie-open, known: true, across: road,
             text: "{woman} is hiding behind the screen, during a musical. She has wound the tape into the reels, and must wait for the interval.",
             learn: "It is in two pieces, and needs a splice. The studio has no power of its own.", leads: "The current comes from {next}."}
          - {place: Substation, icon: transmission-tower, unit: militia,
             text: "Volunteers are drying their socks on the transformer. They are to throw the big switch if the wrong voice is heard.",
             learn: "The switch can be wired shut. The studio's door is unlocked whenever its red lamp is off.", leads: "The poles go on to {next}."}
          - {place: Studio, ground: hills, icon: radio-tower, unit: patrol, main: true, known: true,
             text: "{him} is behind the glass in earphones, gargling. His men have been told to keep silent, and hesitate to fire indoors.",
             win: "Hold the desk until the tape runs out."}
        deadline: 6
        warning: The station starts to play marches.
        late: "{him} reads the announcement, rather well."
        won: The tape is heard
        success: Two of the three regiments stay in barracks.
        loose: A clock strikes behind the president's voice, and somebody knows which.
        lost: The lie is read
        failure: All three regiments send their congratulations.
        aftermath: The president is of no more use to anyone alive.

      - title: The wrong bridge
        situation: >-
          Partisans have mined the railway near {town} for a troop train, and cannot stop the clock. {foe} has
          found out, and has sent a train of prisoners ahead of his own. It is due at {deadline}.
        reason: Three hundred of the partisans' own people are in those wagons.
        goal: Make the viaduct safe before the train comes at {deadline}.
        wants: The prisoners killed by their friends, and a photograph of it.
        orders: Our friends have mined the viaduct, and the wrong train is coming at {deadline}. Their bomb maker lives at the pottery. Undo his work.
        secret: There is a second charge, under the first, which its maker is too proud to mention.
        person: "{man}"
        about_person: Made the bomb, and thinks it his best. He has seven fingers, and no head for heights. Stamina 7.
        rule: The charge
        about_rule: With the key, it takes a man two rounds on the girders. Without it, a Hard test; a loss sets it off.
        scenes:
          - {place: Pottery, icon: pot-mix, known: true,
             text: "{man} is glazing a jug, and believes that this is a trick to save the troops. His wife's brother is on the train.",
             learn: "The clock stops only for its own key, which he lost at cards last night.", leads: "The winners are still drinking at {next}."}
          - {place: Still house, icon: glass-mug-variant, unit: smugglers,
             text: "The key is in the pot, with a watch and a set of teeth. They will play for it, and cheat. One shot in the boiler fills the room with steam.",
             learn: "Soldiers have been to the viaduct with a camera, and have touched nothing.", leads: "Their own path comes out under {next}."}
          - {place: Viaduct, ground: hills, icon: bridge, unit: commandos, main: true, known: true, across: railway,
             text: "{him} is guarding the bomb with great care, and setting up a tripod. It is on the third pier, out of sight.",
             win: "Lift both charges, or get up the line with a red lamp."}
        deadline: 2
        warning: The rails begin to tick.
        late: The train runs on to the viaduct, with singing in the wagons.
        won: The train is saved
        success: It stops to take water, and leaves a good deal lighter.
        loose: Only the partisans' chief knew which night it was to be.
        lost: The viaduct falls
        failure: The photograph is on every wall by Sunday.
        aftermath: Nobody round {town} will feed a partisan now.

      - title: Six bearers
        situation: >-
          General {man} died on Friday, and will be buried near {town} at {deadline}, or so the papers say.
          He is alive in the coffin, on his way over to the Corps, and {foe} has ordered a change to cremation.
        reason: The general's sleeping draught is wearing off, and he has air until morning.
        goal: Get the general out of the coffin by {deadline}, and let the funeral go on.
        wants: To see whether anybody objects. He suspects, but dare not open a hero's coffin.
        orders: A living man is in the coffin at the chapel, and the funeral is at {deadline}. Get him out unnoticed. Start at the undertaker's.
        secret: The widow knows, and would much prefer the cremation.
        person: "{woman}"
        about_person: The undertaker, who drilled the air holes. She has never had a complaint, and wants none now.
        rule: The weight
        about_rule: An empty coffin is noticed. Three sandbags make up the weight, and add 1 to a leg's fatigue.
        scenes:
          - {place: Undertaker's, icon: coffin, known: true, across: road,
             text: "{woman} measures each of the team by eye, and lends them black gloves. She has just had the order for the furnace.",
             learn: "The foot of the coffin comes off with four screws. Only the hired bearers may go near it.", leads: "They are waiting at {next}."}
          - {place: Coach house, icon: warehouse, unit: guards,
             text: "The bearers have been replaced by soldiers, who are practising with a wardrobe. Their passes are in their top hats.",
             learn: "They are to drop the coffin once, and listen.", leads: "They are expected at {next}."}
          - {place: Chapel, icon: church, unit: mercenaries, main: true, known: true,
             text: "{him} has taken the vigil himself, and sits with one ear near the lid. The organ covers most noises. The general has begun to snore.",
             win: "Take three rounds behind the curtain with a screwdriver, or leave with the whole coffin."}
        deadline: 5
        warning: The furnace is lit.
        late: The curtain closes, and the rollers turn.
        won: General raised
        success: He reads his obituaries, and corrects them.
        loose: He has brought a list of five more who would like to die the same way.
        lost: Ashes
        failure: The widow is given a pension.
        aftermath: "{woman} is being asked about the air holes."

      - title: Ten for one
        situation: >-
          Somebody shot a sentry at {town}, and {foe} has taken ten people off the street. He will shoot them at {deadline}
          unless the killer gives himself up. Three old men have already confessed.
        reason: The sentry was shot with a Corps pistol, which the team once left there.
        goal: Free the ten, or produce the killer, by {deadline}.
        wants: A name that his superiors will believe. He has never done this before.
        orders: Ten hostages are in the school, to be shot at {deadline}. Get them out, and give no cause to take ten more. The priest knows something.
        secret: The sentry was shot by his own sergeant, over a share of stolen petrol.
        person: Father {man}
        about_person: Has heard the killer's confession, and cannot repeat it. He can remark on the smell of petrol, and does.
        rule: Proof
        about_rule: Shown the pistol and the account book together, {him} holds his fire for two rounds. A Hard test then ends it.
        scenes:
          - {place: Presbytery, icon: church, known: true,
             text: "Father {man} is writing ten letters from dictation. The Corps' pistol has gone from under his stairs, where soldiers searched last week.",
             learn: "The dead man had been rich lately, and frightened.", leads: "He spent his nights off at {next}."}
          - {place: Fuel store, icon: barrel, unit: guards, across: road,
             text: "A sergeant and his friends are topping up the drums with water. He has a foreign pistol in his belt. Nobody here wants a spark.",
             learn: "His account book has the sentry's name, crossed out a day too soon.", leads: "He is to command the firing party at {next}."}
          - {place: School, icon: school, unit: patrol, main: true, known: true,
             text: "The ten sit at desks that are too small for them. {him} is in the yard, pacing out the distance for the third time.",
             win: "Convince him, or get all ten out by the coal hole, two a round."}
        deadline: 6
        warning: The ten are given cigarettes, whether they smoke or not.
        late: There are two volleys.
        won: All ten freed
        success: The three old men are a little disappointed.
        loose: The petrol went to somebody who is filling a great many bottles.
        lost: The volleys
        failure: Their names are nailed to the school door.
        aftermath: "{town} knows whose pistol it was."
