# What an evening is about. It starts with a `task` in a village and ends at its own hidden place, `near` that village or
# `on` some ground. The hour and the weather vary, and the party may be on foot, so the words assume none of them.
# `clue` follows the word "that", and `late` ends a sentence. The opponent has `size` people or up to two more, himself among them.
tables:
  troubles:
    source: house
    columns: [
      title, army, situation, reason, goal, wants, task, learn, clue,
      id, place, "on", icon, look, size, range, camouflaged, mood, special, doing, secret, text, win,
      warning, late, won, success, loose, lost, failure, aftermath,
    ]
    defaults: {army: false, camouflaged: false}
    rows:
      - title: The cold box
        situation: >-
          Nine children at {village} have diphtheria. A doctor set out with antitoxin in a picnic cooler, and {foe} took the
          cooler off her bicycle. He means to auction it. The ice will last until {deadline}.
        reason: One of the party woke with a sore throat, and there are twelve doses.
        goal: Get the cooler, and fresh ice in it, by {deadline}.
        wants: A working vehicle. He thinks that one of the bidders will bring one.
        task: The doctor, {woman}, must open a boy's windpipe on the school table, and needs a steady pair of hands. The parents pay {pay}.
        learn: Bidders are let in by twos, with one pistol each.
        clue: the cooler on show is full of sand, and the real one hangs down the well
        id: auction
        place: Cattle market
        "on": road
        icon: gavel
        look: Iron pens stand round a sale ring and a well.
        size: 5
        range: 30
        mood: Hearty. Anyone who can pay is a friend.
        special: PK MG
        doing: Seating bidders round a sale ring. The gun is up in the auctioneer's box, and one man never leaves the well.
        secret: there is a block of ice under the sawdust in the meat store
        text: A colonel's cook, a priest and two farmers have come to bid. All are armed, and would turn on {him} if shown that he cheats.
        win: Outbid them, expose him, or fish in the well while he sells.
        warning: The bidding starts, and the cooler has begun to drip.
        late: the ice is gone.
        won: Serum saved
        success: Eight of the nine get well.
        loose: The vials are new, and French. Who is making them?
        lost: It spoils
        failure: It is sold warm, and does nothing.
        aftermath: Families are leaving {village}, and taking the sickness along.

      - title: Half the harvest
        situation: >-
          {foe} has chalked a figure on every barn door in {village}, and will be back with carts at {deadline}. If the village pays,
          it starves by February. It has voted, by two hands, to fight.
        reason: A boy has walked all night to offer the party a winter's lodging.
        goal: Be ready at the threshing barn by {deadline}, and turn the carts back.
        wants: The grain unburnt, and no more than two men lost.
        task: "{man} has six volunteers, four shotguns and a roll of fence wire. Drill them, and the co-op pays {pay}. Each success makes two stand firm."
        learn: The grain is hidden outside the village, and one who voted no has told {him}.
        clue: "{him} will send the carts in front, and come himself along the dry ditch"
        id: barn
        place: Threshing barn
        "on": near
        icon: barn
        look: A stone barn has a yard in front and a dry ditch behind.
        size: 7
        range: 200
        mood: Sure of themselves. Nobody has fought back before.
        special: RPG-16
        doing: Coming for the grain. Two drive the carts up to the yard, and the rest crawl along the ditch behind.
        secret: they have one rocket, and no food for tomorrow
        text: They come at {deadline}. Each box left until then buys one work, such as a trench, a wire or a false gun. Tracer will fire the straw.
        win: They break when three are down, or when the carts are lost.
        warning: A rider looks at the barn from far off, and turns back.
        late: the carts come, whoever is there.
        won: Grain kept
        success: The party has beds at {village} for as long as it likes.
        loose: Whoever told {him} of the barn still sits on the council.
        lost: Barn emptied
        failure: He takes all of it, for the trouble.
        aftermath: "{village} is eating its seed corn."

      - title: The voice on the radio
        situation: >-
          For three nights Capt. {american} has been calling all Americans to a rally point, where trucks will leave for Germany at
          {deadline}. Many have gone. It is {foe} who writes his script, and last night he gave the wrong year for the Super Bowl.
        reason: Thirty walking wounded from the party's own division are on their way there.
        goal: Find the transmitter, and warn them off before {deadline}.
        wants: Their boots and rifles. The men he sells to a coal mine.
        task: "{woman} mends radios, and can take a bearing if someone climbs the steeple with an aerial. Leave it up, and she pays {pay}."
        learn: Forty Americans have gone through. Their boots have come back, for sale.
        clue: the captain is chained to the set, and the men in American helmets are {him}'s
        id: rally
        place: Holiday camp
        "on": woods
        icon: radio-tower
        look: Chalets and a dining hall stand among pines.
        size: 6
        range: 60
        mood: Welcoming, until the guns are handed in.
        special: PK MG
        doing: Serving soup under an American flag. Guests are asked to stack their arms at the door. The gun is behind the serving hatch.
        secret: eleven prisoners are in the drained swimming pool, under a net
        text: "{him} takes names at a card table. The set is in the first-aid chalet, and the prisoners in the dry pool would fight with tent poles."
        win: One minute on the air, or the flag pulled down and smoke in its place.
        warning: The wounded are seen far off, singing.
        late: they walk in and stack their rifles.
        won: Trap broken
        success: The wounded turn aside, and the captain goes with them.
        loose: The first two loads of prisoners are already down the mine.
        lost: They walk in
        failure: They are marched south in their socks.
        aftermath: Thirty Americans are digging coal, and the voice is still calling.

      - title: The ferryman's price
        situation: >-
          Two hundred people from a burnt town are camped at the ferry, with a forest fire a day behind them. {foe} has the only
          boat, and takes one person over for each gold ring. The rings ran out yesterday.
        reason: They nursed one of the party in the spring, and have sent to say so.
        goal: Get the ferry running for all by {deadline}.
        wants: Twenty of the young ones, signed over for five years' work.
        task: The old ferryman, {man}, is at {village} with two broken hands. Set them, and his sister pays {pay}.
        learn: The boat runs on one cable. Cut that, and it goes downriver for good.
        clue: the crank of the winch is kept in {him}'s bed, and a truck's starting handle would fit
        id: ferry
        place: Cable ferry
        "on": river
        icon: ferry
        look: A steel raft runs on a cable from a winch house.
        size: 5
        range: 100
        mood: Patient. The price goes up as the smoke thickens.
        special: PK MG
        doing: Fishing from the raft, 20 m out. Two are ashore in the winch house, with the gun laid on the crowd.
        secret: only one of them can swim
        text: Any miss from the river side goes into the crowd. {him} comes ashore to bargain, with an axe man standing by the cable.
        win: The winch house and the cable, both whole. Eight trips take them all.
        warning: Ash is falling, and deer are swimming the river.
        late: the fire reaches the bank.
        won: All across
        success: The last load has its hair singed.
        loose: The fire began in five places at once. Who wanted the town empty?
        lost: His terms
        failure: Twenty sign, so that the rest can cross.
        aftermath: Their parents want them back, and know where they dig peat.

      - title: A bride for the gang
        situation: >-
          {foe} is to marry {woman} of {village} at {deadline}. She agreed on the day that he took her brother. He has ordered
          a band, a priest and forty litres of vodka, and has not met any of the musicians.
        reason: She has sent the party her dowry, a good truck battery, with a note inside the lid.
        goal: Bring out the bride and her brother before the vows at {deadline}.
        wants: To be family. Then the village must hide him when the army comes.
        task: The bandleader, {man}, will lend coats and cases to anyone who can learn one polka. For taking his place he pays {pay}.
        learn: The bass case holds two rifles. The bride will not leave without her brother.
        clue: the brother is in the ice house, and the best man has the key in his hat
        id: wedding
        place: Manor
        "on": open
        icon: glass-wine
        look: A manor has a long ballroom and an ice house.
        size: 7
        range: 20
        mood: Merry. After each toast, one more is too drunk to aim.
        special: Two grenades
        doing: Drinking at one long table, with their rifles hung on the chair backs. One sober man watches the door.
        secret: the best man thinks that he should be chief
        text: There are thirty unwilling guests. Custom lets anyone dance with the bride for a coin, and the hat goes round for the band.
        win: Both of them out of doors, with five minutes' start.
        warning: The priest arrives, and is taking as long as he can to robe.
        late: they are married.
        won: No wedding
        success: She keeps the dress, for bandages.
        loose: The brother says that he went to the gang of his own accord.
        lost: Married
        failure: The gang moves into her father's house.
        aftermath: "{woman} sends word that she knows where {him} keeps the keys."

      - title: Thieves in the night
        situation: >-
          The party woke to find a sentry's tea drugged and one pack gone, with every dog tag, letter and photograph of the company's
          dead. A child passed it to a rider from {foe}, who sells such things to Soviet intelligence. His buyer comes at {deadline}.
        reason: They promised to take those home. The letters also name every Pole who helped them.
        goal: Get the pack back, or burn it, by {deadline}.
        wants: A pardon, which the buyer has promised him for fifty names.
        task: The thief, aged nine, is up a pear tree at {village}. Her aunt, {woman}, pays {pay} if she is got down unhurt and not beaten.
        learn: She got a tin of peaches for it, and was told to come back for the map case.
        clue: the papers are pegged out to dry in the shed's loft, which has a hoist door
        id: yard
        place: Scrapyard
        "on": road
        icon: car-wrench
        look: Lanes of stacked cars lead to a two-storey shed.
        size: 5
        range: 40
        mood: Wary. They expect the buyer, and have never seen him.
        special: RPG-16
        doing: Sweeping up for an important visitor. One sits in the crane, and can see down every lane.
        secret: he has copied six of the names on to his cuff
        text: The stacks can be toppled to close a lane. Four children sleep in a bus. If pressed, {him} holds the pack over the stove.
        win: The pack, by stealth, by force, or by coming as the buyer.
        warning: A motorcyclist comes to see that the road is clear.
        late: the buyer drives off with it.
        won: Pack regained
        success: All is there but one photograph.
        loose: The buyer came, found nothing, and has the party's description.
        lost: Sold
        failure: The arrests begin within the week.
        aftermath: A farmer who fed the party is in a cell, and has not yet talked.

      - title: The tank that is not there
        situation: >-
          Five villages pay {foe} because he has a T-72. It shows its gun on a ridge every market day, and has not fired since May.
          Now he has doubled the tribute, and will shell {village} at {deadline} unless it is paid.
        reason: The villages offer the party whatever is in the tank.
        goal: Find out what the tank can do, and end it by {deadline}.
        wants: One more payment, large enough to leave on before anyone finds out.
        task: "{man} served in tanks, and is dying of a bad tooth. Pull it, and he pays {pay} and draws the blind spots on a plate."
        learn: Nobody has heard its engine. {him} takes a great deal of hay.
        clue: the tank is hauled by oxen, has one shell, and its turret is cranked by hand
        id: ridge
        place: Tank ridge
        "on": near
        icon: tank
        look: A T-72 with no engine sits behind a crest.
        size: 5
        range: 300
        mood: Blustering. They threaten for as long as they can.
        special: T-72 gun with one shell
        doing: Whipping eight oxen up the back of the ridge with a tank in tow. Two are inside it, with the hatches open for air.
        secret: the gun is laid on the church, and the gunner's girl sings there
        text: The turret takes four rounds to come about. If the oxen bolt or the chain is cut, the tank rolls back 100 m into a pond.
        win: Draw the one shell, spike the gun, or show the villages the oxen.
        warning: The gun is run up to the crest, and laid.
        late: he fires his shell, and it hits.
        won: Bluff called
        success: The villages share out the oxen.
        loose: Somebody bought the tank's engine, and the other thirty shells.
        lost: The shell lands
        failure: The church falls, and all five villages pay.
        aftermath: Nobody will now believe that it was {him}'s last shell.

      - title: One of ours
        situation: >-
          Pvt. {american} is to hang at {village} at {deadline}, for shooting the miller. He was found drunk beside the body.
          He says that he saw {foe} do it, and that a girl who herds geese saw it too. She has not been seen since.
        reason: He once carried one of the party for six kilometres.
        goal: Free the witness by {deadline}. The village will wait once it hears she is coming.
        wants: The mill. He has a bill of sale, with the miller's thumbprint on it.
        task: The judge, {woman}, ran the library. She lets the party see the body, and pays {pay} to whoever will dig out the bullet.
        learn: It is a 9 mm, and the private had a rifle. The dead man's thumb is inky.
        clue: the girl is alive in the drying loft, because none of them will be the one to kill her
        id: tannery
        place: Tannery
        "on": near
        icon: factory
        look: Lime pits lie under a slatted loft.
        size: 5
        range: 50
        mood: Ashamed and quarrelsome. Two would like to be elsewhere.
        special: Two grenades
        doing: Drawing straws in the yard, for the third time. The loser keeps finding something wrong with the straws.
        secret: the pistol is in his coat, with one round gone
        text: The pits are chest deep and look like paving. Her geese have followed her, and shout at anyone who comes. At a shot, {him} makes for the loft.
        win: The girl, or his pistol, or one of his men willing to swear.
        warning: "{him} says that he will do it himself after he has eaten."
        late: the private is hanged.
        won: Acquitted
        success: The private is let go, and asks to join.
        loose: He was at the mill to steal flour, for someone he will not name.
        lost: Hanged
        failure: The bill of sale is found to be in order.
        aftermath: "{him} owns the mill, and takes one sack in three."

      - title: The sluice
        situation: >-
          {foe} has shut the gates of an old weir, and sells the water by the bucket. It has rained in the hills, the gates have
          jammed, and the bank is weeping. By {deadline} it will go, with sixty haymakers from {village} camped under it.
        reason: The party has the only tools in the district that might shift the gates.
        goal: Open the gates by {deadline}.
        wants: To keep his lake. He thinks that the warning is a trick.
        task: The keeper, {man}, threw the gate key down the well at {village} in a temper. Go down for it, and he pays {pay}.
        learn: The gates take two people ten rounds. Explosive would bring down the lot.
        clue: a drain runs under the bank to the gatehouse floor, and is still half empty
        id: weir
        place: Weir
        "on": river
        icon: waves
        look: An earth bank has a gatehouse in the middle.
        size: 5
        range: 120
        mood: Scornful. They have heard this story twice already.
        special: PK MG
        doing: Grilling carp on top of the bank. The gun is in the gatehouse, and covers the whole walkway.
        secret: one of them has seen the crack, and has packed his bag
        text: The walkway is 60 m long and one man wide. Any grenade costs a box of the clock. Shown the crack, half his men leave.
        win: Ten rounds at the wheel, with or without his leave.
        warning: The leak turns brown, and moles are leaving the bank.
        late: the bank gives way.
        won: Gates open
        success: The haymakers get wet to the knee.
        loose: The falling lake uncovers an army truck, with its doors wired shut.
        lost: The flood
        failure: It takes the hay, and eleven people.
        aftermath: "{village} has no fodder, and must kill its cows."

      - title: The surgeon
        situation: >-
          The only surgeon in the district, {woman}, was called out to a birth and never came back. {foe} has her, and has told her
          that if his son dies, so does she. At {village} a man lies with a crushed leg, which must be off by {deadline}.
        reason: Sooner or later the party will need her too.
        goal: Get the surgeon on her way home by {deadline}.
        wants: His son to live. He would give up everything else for that.
        task: The hurt man, {man}, is still under the tractor. Lift it without killing him, and his wife pays {pay} and hands over the surgeon's ether.
        learn: She went without her ether, so she cannot have operated.
        clue: the son has stopped groaning, and nobody dares to point this out to {him}
        id: lodge
        place: Sanatorium
        "on": hills
        icon: hospital-building
        look: Long glass verandas face south.
        size: 6
        range: 60
        mood: Hushed. They let in anyone who brings medicine.
        special: PK MG
        doing: Going about in their socks, so as not to wake the patient. The gun is on the upper veranda.
        secret: the orderly has guessed, and will help if he may come too
        text: The son is dead, and the surgeon hides it by talking to him. {him} sits outside the door, asking to go in. The room has a laundry chute.
        win: The surgeon out, by the chute, by force, or past a man who is crying.
        warning: "{him} notices that the soup has not been touched."
        late: he opens the door.
        won: Surgeon home
        success: She takes the leg, saves the man, and owes the party one operation.
        loose: The son was shot from behind, with one of the gang's own rifles.
        lost: Too late
        failure: He spares her, but breaks her right hand.
        aftermath: The surgeon needs somebody to teach, and quickly.

      - title: Salt
        situation: >-
          {village} has killed its pigs and has no salt. Three carts of it wait at a roadside inn, whose drivers will not go on, because
          {foe} has had the last two convoys. They turn for home at {deadline}.
        reason: The escort's share is one sack in ten, and salt buys anything.
        goal: Reach the carts by {deadline}, and get them past the ambush.
        wants: To be the only man with salt when winter comes.
        task: The drivers want payment in advance. {woman} must collect it from house to house, and pays {pay} for help with three who refuse.
        learn: Both convoys were hit within sight of the inn, just after the lead driver stopped to tie his boot.
        clue: the lead driver is {him}'s man, and the gang lies in the culvert beyond the inn
        id: inn
        place: Carters' inn
        "on": road
        icon: glass-mug-variant
        look: An inn stands by a culvert and a line of poplars.
        size: 6
        range: 80
        camouflaged: true
        mood: Hostile. They wait for the driver's signal.
        special: PK MG
        doing: Lying in a culvert and behind the poplars, 80 m past the inn. They have orders not to hit the horses.
        secret: the first two loads are under the inn's own floor
        text: Let the players set the order of march. The sacks stop bullets, and each hit spills a kilo. A cart at the gallop is through in four rounds.
        win: Two carts of the three past the poplars.
        warning: The drivers begin to harness up, facing the other way.
        late: the carts leave, and he takes them on the road.
        won: Salt through
        success: The party gets 30 kg of it, and a ham.
        loose: The mine's owner wants this escort for a far longer road.
        lost: No salt
        failure: The village eats pork for a week, and buries the rest.
        aftermath: "{him} sells salt by the spoon, for cartridges."

      - title: The levy
        army: true
        situation: >-
          {foe} came to {village} with a list, and took every boy over fifteen for the army. They are locked in a beet store until the
          trucks come at {deadline}. If the village is seen to resist, it will be burned.
        reason: The mothers have hidden the party twice, and now they are asking.
        goal: Get fourteen boys out by {deadline}, with no blame on {village}.
        wants: Fourteen heads, anyone's. If he is short, his own men go to the front.
        task: The clerk, {woman}, can forge anything if her typewriter is mended. It is worth {pay} to the mothers.
        learn: An order needs this week's password. A raid must look like the work of Americans.
        clue: the password is “Vistula”, and {him} is in terror of typhus
        id: store
        place: Beet store
        "on": open
        icon: warehouse
        look: A concrete shed has one door and a weighbridge.
        size: 6
        range: 150
        mood: Correct. They ask for papers.
        special: PK MG
        doing: Shaving the recruits' heads on the weighbridge, one at a time. The gun is on the roof.
        secret: the trucks will not wait more than ten minutes for anyone
        text: Beet juice makes a good rash. A conveyor leads out through the back wall. Two of the boys want to go to the war, and will shout.
        win: Twelve or more away, by paper, by plague or by the conveyor.
        warning: The boys are given a postcard each, to write home.
        late: the trucks take them.
        won: Boys freed
        success: They go to live in the woods until the autumn.
        loose: The list was in the handwriting of someone from {village}.
        lost: Marched off
        failure: Their hair is still on the weighbridge.
        aftermath: The boys of {village} are in a training camp, for three weeks only.

      - title: The pilot's bag
        army: true
        situation: >-
          A light aircraft came down yesterday with a courier aboard. His bag lists the places where food and fuel were buried for
          the retreat. {foe} has a guard on the wreck, and a man with a cutting torch is due at {deadline}.
        reason: The party heard the last call, and nobody else who did is still free.
        goal: Take or burn the bag by {deadline}.
        wants: The bag unopened, to buy himself a desk at headquarters.
        task: The courier, Lt. {american}, is in a hayloft at {village}, raving. Bring down his fever, and the farmer pays {pay} to be rid of him.
        learn: The bag is in a locked box under the seat. The number is 4471; a wrong one burns it.
        clue: the wreck hangs in a tree, and the guards keep well back because it drips fuel
        id: wreck
        place: Crash site
        "on": woods
        icon: airplane-alert
        look: A small aircraft hangs nose down in an oak.
        size: 6
        range: 60
        mood: Alert, but all facing outward.
        special: PK MG
        doing: Posted in pairs, 40 m from an aircraft in a tree. None of them has been allowed a cigarette since yesterday.
        secret: a second copy went by road, and has not arrived
        text: The cabin is 8 m up, and can be reached from the next tree. With two people in it, it falls. Tracer sets it alight.
        win: Three rounds in the cabin with the number, or one match.
        warning: A cart with gas bottles is heard on the track.
        late: the box is cut open.
        won: Bag denied
        success: The army digs up nothing.
        loose: The courier remembers one dump, under a cemetery.
        lost: Box opened
        failure: The dumps are dug up within the week.
        aftermath: A battalion is walking toward food that is no longer there.

      - title: An exchange
        army: true
        situation: >-
          {foe} holds Sgt. {american} and two more of the party's company. He will wait until {deadline} to swap them for his own driver, whom
          {village} caught stealing hens. The village has agreed. It has not told him that the driver refuses to go.
        reason: Both sides want a go-between who is not from here.
        goal: Bring three Americans back alive from the meeting by {deadline}.
        wants: The driver, who saw him sell the regiment's medicine, silent.
        task: The driver has locked himself in the bakery, and is engaged to the baker, {woman}. Talk him out, and the village pays {pay}.
        learn: He is sure that he will be shot, and will say why only to an officer.
        clue: a marksman in the signal box has orders to shoot the driver first and then the witnesses
        id: crossing
        place: Level crossing
        "on": road
        icon: swap-horizontal
        look: A signal box overlooks rusted rails.
        size: 6
        range: 100
        mood: Formal. Most believe that the truce is real.
        special: SVD sniper rifle
        doing: Drawn up behind the far gate with a white pillowcase and three hooded men. The marksman is in the signal box.
        secret: most of them lost friends for want of that medicine
        text: Each side's men walk 50 m, and pass on the rails. Whoever comes early can reach the box behind some wagons. His men would listen to the driver.
        win: The three over the line, by a double, a rush or a mutiny.
        warning: "{him} has the pillowcase taken down, and looks at his watch."
        late: he takes them away to a camp.
        won: Three home
        success: They are thin, and one has kept a map in his boot.
        loose: The medicine went to somebody who signs as “the Pharmacist”.
        lost: No exchange
        failure: The three are driven off east.
        aftermath: They are in a camp at a sugar factory, until the next train.

      - title: The mortar at the quarry
        army: true
        situation: >-
          What is left of an American battalion will slip through this country at {deadline}, four hundred men on foot. {foe} knows it,
          and has a mortar laid on the one gap that they can use. They are keeping radio silence.
        reason: Their scout died in the party's camp last night, after telling this much.
        goal: Put the mortar out of action by {deadline}.
        wants: One success to report, before his unit is broken up for spares.
        task: "{man} was made to cart the bombs, and lost his horse's shoes doing it. Shoe it from scrap, and he pays {pay} and talks."
        learn: There are sixty bombs and one sight. Without the sight it is a drainpipe.
        clue: the bombs are stacked under the quarry's lip, where a loaded tipper wagon stands on rails
        id: quarry
        place: Quarry
        "on": hills
        icon: pickaxe
        look: A stone pit has one ramp and a tramway round its lip.
        size: 6
        range: 90
        mood: Busy. They expect nobody from behind.
        special: 120mm Mortar
        doing: Wiping bombs and laying them out in tens. One sentry is on the ramp, and one on the lip is eating raspberries.
        secret: the aiming posts have not been checked since they were set
        text: The mortar cannot hit anything this close. {him} wears the sight round his neck. If the two aiming posts were moved, nobody would notice.
        win: The sight, the bombs, the tube or the posts. Any one will do.
        warning: It fires one round of smoke, for the range.
        late: all sixty bombs fall on the gap.
        won: Mortar silenced
        success: Four hundred men go by, and never know.
        loose: Somebody in the battalion told {him} the hour.
        lost: The gap is shelled
        failure: The battalion scatters.
        aftermath: Its wounded lie in barns all over the district.

      - title: The man who wants to leave
        army: true
        situation: >-
          An army chemist has sent word that he can make penicillin in milk churns, and would rather do it for {village}.
          {foe} guards him and his mould, and is moving both to headquarters at {deadline}.
        reason: The first batch is promised to whoever fetches him.
        goal: Bring out the chemist and one live culture by {deadline}.
        wants: To deliver him. Failing that, to see that nobody else has him.
        task: "{woman} takes him milk, and will lend her cart and pass. First her boiler must be made to hold steam, for which she pays {pay}."
        learn: The mould dies if it is shaken hard or chilled. The chemist is sixty, and cannot run.
        clue: the churns going in are searched, and those coming out stink so that nobody lifts a lid
        id: brewery
        place: Brewery
        "on": near
        icon: flask
        look: A brick brewery has a yard and a tall chimney.
        size: 6
        range: 50
        mood: Harassed. They are packing, and short of hands.
        special: PK MG
        doing: Carrying glassware out to a cart in their arms. The gun is at the gate, and its crew have been told to help.
        secret: the chemist's notes are wrong on purpose
        text: The chemist now says that his assistant must come too, and her cat. {him} looks in every ten minutes. Any burst indoors breaks a third of the flasks.
        win: The man and one flask outside the gate, both warm.
        warning: The escort's horses are saddled.
        late: the chemist is taken away.
        won: Chemist out
        success: In a month {village} has its first six doses.
        loose: Every armed band in the district will soon hear of it.
        lost: Moved east
        failure: The mould dies on the road.
        aftermath: The chemist left one mouldy melon rind with the milk woman.

      - title: Run to earth
        army: true
        situation: >-
          {foe} has been told to bring in the party, and has had their faces drawn and nailed up. His net closes at {deadline}, when two
          companies come up behind. There is one gap in it, and he is sitting there himself.
        reason: The reward is a cow, and people have begun to look at them thoughtfully.
        goal: Break or slip through his post by {deadline}.
        wants: To take them himself, before a senior officer comes and has the credit.
        task: "{man} hid the party once, and is on the list for it. Stage a robbery of his farm, well enough to clear him, and he lets them steal {pay}."
        learn: The drawings are poor, but for one. Funerals are not being stopped.
        clue: half his trenches hold only helmets on sticks, and the real gun is in the shrine
        id: post
        place: Cordon post
        "on": open
        icon: shield-alert
        look: A line of trenches runs past a brick shrine.
        size: 6
        range: 250
        camouflaged: true
        mood: Tense. They have had three false alarms.
        special: PK MG
        doing: Spread thinly along 300 m of trench, to look like forty. They have already shot a calf.
        secret: the two companies have fuel for one day, and will not follow further
        text: A sunken lane passes 40 m from the shrine. Any noise on a flank draws {him} there with half his men. He will not radio for help.
        win: Everyone past the trenches, by any means.
        warning: Flares go up behind the party, in a line.
        late: the companies arrive.
        won: Through the net
        success: The companies close on each other, and exchange fire.
        loose: The one good drawing was made by somebody who knows them.
        lost: Netted
        failure: They get away by crawling, with what is in their pockets.
        aftermath: The party's stores are in {him}'s shed, labelled.

      - title: The bell
        army: true
        situation: >-
          {foe} has taken the bell from {village}, to melt for cartridge cases. He does not know that the village packed it with
          its seed potatoes, its savings and the names of its partisans, and boarded up the mouth. The furnace will be hot at {deadline}.
        reason: The party's own names are in there, under those who have been fed.
        goal: Empty the bell, or bring it away, by {deadline}.
        wants: Three hundred kilos of metal. Any metal would do.
        task: The sexton, {man}, knows of a bronze Lenin in the duck pond. Winch him out, and the parish pays {pay}.
        learn: The boards come off in five rounds, but they squeal if they are hurried.
        clue: "{him} has begun to wonder why the bell does not ring, and would take a swap if it were not too eager"
        id: foundry
        place: Foundry
        "on": river
        icon: bell
        look: A water wheel drives the bellows of a brick furnace.
        size: 6
        range: 40
        mood: Tired and hot. They will talk to anyone with scrap.
        special: RPG-16
        doing: Stripped to the waist, shovelling charcoal. The bell hangs from a chain hoist, with one sentry asleep against it.
        secret: the furnace goes out if the mill race is blocked
        text: The bellows drown any sound short of a shot. The hoist runs out over the river, where a coal punt is tied. Smelting Lenin is a delicate subject.
        win: The tin box at least; the potatoes too, for a full welcome.
        warning: "{him} sends for a crowbar."
        late: the boards come off.
        won: Secret kept
        success: There will be potatoes next year.
        loose: One name in the box is that of {him}'s own sergeant.
        lost: The list is read
        failure: Nine people from {village} take to the woods.
        aftermath: They have two rifles, and are looking for the party.
