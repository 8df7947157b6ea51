# ../../scenarios.yaml explains the positions, scores and endings. Besides those:
#   odds  the enemy's strength in per cent of the players': less where it lies hidden in cover, and more where it must attack
#   teams  the types that the enemy takes in turn, after its HQ
#   lurk  where a contact waits; reserve  the turn on which the last third of the enemy arrives
# The players read `orders`, `start`, `rule` and the scores, which must not name a hidden place.
tables:
  scenarios:
    source: house
    columns: [
      title, situation, reason, goal, wants, orders, start, rule_name, rule, conduct, odds, teams, turns, reserve, event_turn,
      event, ends, roads, rivers, village, aside, bar, lurk, ours, theirs, ways, places, secret, ours_score, theirs_score,
      won, success, loose, lost, failure, aftermath, marks, told_by, not_with,
    ]
    defaults: {rivers: [], turns: 12, reserve: 6, marks: [], told_by: [witness, enemy], not_with: []}
    rows:
      - title: The bridge at {village}
        situation: >-
          The last bridge that will bear a tank is wired to blow. {foe} has not fired it, because his own wounded are still
          on the wrong side, in three carts.
        reason: The tanks come up this evening, and there is no other crossing for nine miles.
        goal: Take the bridge whole.
        wants: His carts over the water, and then the bridge in it.
        orders: The bridge is wired but still standing. Take it before they blow it. The tanks are behind you.
        start: Set up in your zone.
        rule_name: The charges
        rule: A team that spends a turn on the bridge with no markers pulls the fuses. Men wade the river in a whole move.
        conduct: They hold the {north} bank.
        odds: 75
        teams: [machine-gun, rifle, gun, rifle, mortar]
        event_turn: 5
        event: Three carts of wounded come from the {east} edge along the {south} bank, at 8 inches a turn. They cross the bridge unless someone stands in their way.
        ends: The tanks arrive.
        roads: [[[25, 36], [23, 25], [25, 15], [23, 7], [25, 0]]]
        rivers: [[[0, 17], [12, 13], [25, 15], [37, 17], [48, 13]]]
        village: [23, 7]
        aside: [7, 25]
        bar: [35, 25]
        lurk: [9, 9]
        ours: [[8, 32], [40, 36]]
        theirs: [[14, 2], [40, 12]]
        ways: [[25, 1], [47, 5]]
        places:
          - {name: Bridge, at: [25, 15], icon: bridge, text: "Six aerial bombs are roped under the arch. A sentry has hung his washing on the rail.", win: "The crossing, if the fuses are pulled."}
          - {name: Exploder, at: [37, 9], icon: flash, hidden: true, text: "A sapper waits in a pit. From the turn after the carts cross, or from turn 10, he blows the bridge on a d6 roll of 5 or 6 each turn.", win: "Any team that fires on the pit stops him rolling that turn."}
        secret: the firing wire runs to a pit 12 inches {east} of the bridge and 6 {north}
        ours_score: [["The bridge stands, and you hold it", 6], ["The bridge stands, and nobody holds it", 3], [You hold the village, 2]]
        theirs_score: [["The bridge is blown, or they hold it", 5], [Each of your teams wiped out, 1]]
        won: Crossing won
        success: The far bank is ours by dark.
        loose: One of the men in the carts is wearing our boots and will not give his name.
        lost: Stopped at the water
        failure: The tanks turn round in the lane.
        aftermath: The sappers want a platoon to cover them while they build a new bridge.

      - title: Hold until the guns are out
        situation: >-
          The line has gone on both sides of {village}. Two field guns are still stuck behind it, and {foe} is coming
          down the road with everything that he could collect.
        reason: They are the last two guns that the regiment has.
        goal: Keep the enemy off the guns until they can be towed away.
        wants: A gun, undamaged, to be photographed on.
        orders: Hold {north} of the gun pits until both guns are away. The attack will come from the {north}.
        start: Set up dug in, anywhere in your zone.
        rule_name: The guns
        rule: One leaves at the end of turn 8 and one at the end of turn 11, unless the enemy holds the pits. Each goes a turn sooner if a team has spent two turns pushing it.
        conduct: Half fire while half move.
        odds: 145
        teams: [rifle, gun, assault, mortar, rifle]
        reserve: 4
        event_turn: 2
        event: One enemy battery fires on the village, this turn and next.
        ends: Whatever is still in the pits is spiked.
        roads: [[[21, 0], [23, 11], [25, 19], [25, 36]]]
        village: [25, 19]
        aside: [39, 19]
        bar: [31, 9]
        lurk: [3, 7]
        ours: [[14, 15], [36, 31]]
        theirs: [[6, 0], [42, 4]]
        ways: [[1, 23], [47, 9]]
        places:
          - {name: Gun pits, at: [19, 31], icon: bullseye, amid: open, text: "The gunners have laid planks under the wheels. Their sergeant will not leave without the sights and the cat.", win: "Each gun that gets away."}
          - {name: "{Wood}", at: [7, 21], icon: tree, amid: "{cover}", text: "A path runs through it to the pits. The reserve takes it at full speed, without searching.", win: "A team that waits here fires first."}
        secret: the main blow will come later, from the {west}, through the {wood}
        ours_score: [[Each gun away, 3], [You hold the village, 2]]
        theirs_score: [[Each gun still in the pits, 3], [They hold the village, 2], [Each of your teams wiped out, 1]]
        told_by: [enemy]
        won: The line holds
        success: The battery commander sends a bottle.
        loose: Nobody has heard from the company that was on the left.
        lost: Overrun
        failure: The platoon comes back in twos and threes.
        aftermath: The battery's code book was left in the pits.

      - title: One prisoner, alive
        situation: >-
          New troops have taken over at {village}, and nobody knows who they are. {foe} keeps them out of sight by day, all but a
          listening post and the men who fetch its dinner.
        reason: The division attacks on Thursday, and the general will not sign the order without a name.
        goal: Bring a prisoner back to the {south} edge.
        wants: To keep his regiment's arrival secret for two more days.
        orders: Go out, take one of them alive, and come home. Ground is worth nothing today.
        start: Set up in your zone.
        rule_name: Prisoners
        rule: A team that touches an enemy team with as many markers as figures takes one prisoner. It then moves 1 inch less, and loses him if it is suppressed.
        conduct: One team is in the listening post, outside the zone. The rest stay put until a shot is fired.
        odds: 85
        teams: [scout, gun, rifle, mortar, rifle]
        reserve: 7
        event_turn: 4
        event: If no shot has been fired, the team in the listening post lays down its rifles and eats for two turns.
        ends: Our own barrage comes down on the whole table.
        roads: [[[0, 9], [15, 7], [29, 9], [48, 5]]]
        village: [15, 7]
        aside: [7, 25]
        bar: [23, 21]
        lurk: [19, 15]
        ours: [[10, 32], [38, 36]]
        theirs: [[8, 2], [38, 12]]
        ways: [[47, 5], [1, 9]]
        places:
          - {name: Listening post, at: [35, 21], icon: ear-hearing, amid: "{cover}", text: "A string runs from it to a bell in the village. They pull it as soon as they see anyone.", win: "A private, who knows only his company."}
          - {name: Cookhouse, at: [41, 11], icon: pot-steam, hidden: true, text: "A quartermaster is counting tins, with the ration roll in his pocket. He gives up to any team that reaches him.", win: "He counts as two prisoners."}
        secret: a quartermaster works unguarded 7 inches from the {east} edge and 11 from the {north}
        ours_score: [["The first prisoner off the {south} edge", 5], [Each further prisoner, 2]]
        theirs_score: [[No prisoner is brought off, 2], [Each of your teams wiped out, 2], ["Each of your teams still {north} of the table's middle", 1]]
        told_by: [witness]
        not_with: [stretcher party, Cease fire]
        won: A name for the general
        success: The attack is moved two miles to the left.
        loose: A captured paybook is stamped by a division that was reported destroyed.
        lost: Too dear
        failure: The enemy has learned more than we have.
        aftermath: One of ours is missing, and he knew about Thursday.

      - title: The drop that drifted
        situation: >-
          The week's supplies were dropped a mile short, and lie under coloured parachutes between the lines. {foe} has seen
          them too. His men have been on quarter rations for nine days.
        reason: One container holds the battalion's blood plasma.
        goal: Bring in more of the drop than the enemy does.
        wants: The food. He would trade all the rest for it.
        orders: Our supplies are lying in the open, and the enemy is on his way. Get there first and carry them off the {west} edge.
        start: Set up in your zone.
        rule_name: Containers
        rule: Two lie at each colour of parachute. A team drags one, at 2 inches off its move, and cannot fire. The enemy drags his {east}.
        conduct: Gun teams cover while the others drag.
        odds: 100
        teams: [rifle, gun, carriers, rifle, scout]
        reserve: 4
        event_turn: 6
        event: A late aircraft drops one more container, on the village.
        ends: Darkness. Unclaimed containers count for nobody.
        roads: [[[0, 19], [13, 17], [25, 19], [37, 17], [48, 19]]]
        village: [25, 19]
        aside: [13, 31]
        bar: [15, 9]
        lurk: [35, 31]
        ours: [[0, 10], [4, 28]]
        theirs: [[44, 8], [48, 28]]
        ways: [[47, 31], [39, 1]]
        places:
          - {name: Red parachutes, at: [25, 7], icon: parachute, amid: open, text: "Both containers hold food, and one has split. An enemy team that reaches it stops for a turn to eat.", win: "Two containers."}
          - {name: White parachutes, at: [23, 29], icon: parachute, amid: "{cover}", text: "They are snagged, and take a turn to cut free. One holds left boots. The other has the plasma.", win: "Two containers."}
        secret: a container with a red cross on it came down under a white parachute
        ours_score: [["Each container off the {west} edge", 2], [The plasma is one of them, 2]]
        theirs_score: [["Each container off the {east} edge", 2], [Each of your teams wiped out, 1]]
        told_by: [witness]
        not_with: [Khamsin, Falling snow]
        won: Supplies in
        success: The battalion eats, and makes shirts of the silk.
        loose: Someone laid out our recognition panels in the wrong place.
        lost: They eat tonight
        failure: The smell of our rations cooking drifts over the line.
        aftermath: The doctor has enough plasma for two more men.

      - title: The way back
        situation: >-
          The order to withdraw never reached the platoon, which woke to find the enemy's field post office behind it. {foe} has
          put a thin line across the way home, and is bringing up more.
        reason: There are two stretcher cases, and one will not last another night.
        goal: Get the platoon and its wounded off the {south} edge.
        wants: The whole platoon in the bag, without spending men on it.
        orders: You are cut off. Break out by the {south} edge, and bring the wounded.
        start: Set up in your zone, and say which teams carry the two stretchers.
        rule_name: Stretchers
        rule: Each takes two figures, who cannot fire, and 1 inch off the team's move. It may be handed on, or left.
        conduct: They shift sideways to stay in front of the players.
        odds: 80
        teams: [machine-gun, rifle, scout, gun, rifle]
        reserve: 5
        event_turn: 3
        event: A loudspeaker offers a doctor. Stretchers that are left on the road will be cared for, and score for nobody.
        ends: The ring closes.
        roads: [[[27, 0], [25, 7], [29, 17], [31, 27], [29, 36]]]
        village: [25, 7]
        aside: [11, 9]
        bar: [19, 21]
        lurk: [41, 19]
        ours: [[18, 0], [36, 6]]
        theirs: [[16, 24], [44, 32]]
        ways: [[27, 1], [47, 13]]
        places:
          - {name: Roadblock, at: [31, 27], icon: boom-gate, text: "Two carts and a bedstead. A clerk has a table ready for taking names.", win: "The road, along which stretchers cost no inch."}
          - {name: Gully, at: [7, 27], icon: sign-direction, hidden: true, text: "It runs from here to the {south} edge, and is on neither side's map. Men can only go in single file.", win: "One team a turn leaves the table from here."}
        secret: an unwatched gully leads home from 7 inches off the {west} edge and 9 off the {south}
        ours_score: [["Each team off the {south} edge", 1], ["Each stretcher off the {south} edge", 2]]
        theirs_score: [[Each team that does not get off, 2], [Each stretcher captured, 1]]
        told_by: [witness]
        won: Home
        success: Their kit has already been shared out.
        loose: The runner who should have brought the order says that he delivered it.
        lost: In the bag
        failure: Stragglers come in for three nights.
        aftermath: Those who were taken are being held within five miles of the line.

      - title: The eye in the {tower}
        situation: >-
          Every lorry that has used our road this week has been shelled. Everyone blames the {tower} above {village}, and {foe} is
          glad that they do. His observer left it on Monday.
        reason: The ambulances must use that road tonight.
        goal: Find the observer and put him out of action.
        wants: Us to waste a platoon on an empty building, under his guns.
        orders: Someone is directing their guns onto our road. Brigade says that he is in the {tower}. Find him and stop him.
        start: Set up in your zone.
        rule_name: Shellfire
        rule: Until the observer is found, one battery fires every second turn on the team of yours that is most in the open. A team finds him by coming within 3 inches.
        conduct: They make a show of defending the {tower}.
        odds: 65
        teams: [gun, rifle, scout, rifle, machine-gun]
        event_turn: 8
        event: A lens flashes. Show the hide to any team within 18 inches of it.
        ends: The ambulances set out.
        roads: [[[0, 25], [11, 23], [23, 19], [35, 21], [48, 17]]]
        village: [23, 19]
        aside: [13, 31]
        bar: [17, 11]
        lurk: [33, 31]
        ours: [[0, 14], [4, 34]]
        theirs: [[26, 4], [42, 18]]
        ways: [[47, 17], [37, 1]]
        places:
          - {name: "{Tower}", at: [35, 9], icon: tower-fire, amid: hills, text: "At the top are a coat on a broom and two bottle ends. A new cable leaves by the {south} side.", win: "The cable, which points straight at the hide."}
          - {name: Hide, at: [41, 27], icon: binoculars, hidden: true, text: "The observer lies in a hollow stack of fodder, with a telephone and a tin for a latrine. He does not fight.", win: "The observer, and his map of our road."}
        secret: the observer has moved to a fodder stack, 7 inches from the {east} edge and 9 from the {south}
        ours_score: [[The observer is found, 6], ["You hold the {tower}", 2]]
        theirs_score: [[The observer is not found, 4], [Each of your teams wiped out, 1]]
        not_with: [Falling snow, Khamsin, Valley mist, Smoke]
        won: The road is quiet
        success: Nineteen ambulances go down untouched.
        loose: The enemy's map marks a headquarters that we moved into only yesterday.
        lost: Still watched
        failure: The wounded go back across country, by hand.
        aftermath: The drivers are refusing to use the road.

      - title: Five lorries
        situation: >-
          Every afternoon five lorries take petrol through {village}. The platoon has walked for two nights to lie beside the
          road. Today {foe} is walking ahead of them, with an escort.
        reason: That petrol is all that keeps a tank company moving.
        goal: Burn the lorries, and get away.
        wants: To find out who has been cutting his road, and finish them.
        orders: Ambush the petrol convoy, which comes from the {east}. Then leave by the {south} edge.
        start: Mark your teams on this map, in your zone. They are hidden until they fire or are found.
        rule_name: Lorries
        rule: Five come on at turn 3, and drive 8 inches a turn. One burns when it has had 3 markers. A wreck holds up those behind it for a turn.
        conduct: They walk {west} along the verges, searching every turn.
        odds: 110
        teams: [scout, rifle, gun, assault, machine-gun]
        reserve: 7
        event_turn: 3
        event: The lorries come on by the {east} road.
        ends: Armoured cars arrive.
        roads: [[[48, 9], [39, 11], [29, 17], [19, 13], [9, 11], [0, 13]]]
        village: [9, 11]
        aside: [37, 29]
        bar: [33, 7]
        lurk: [21, 5]
        ours: [[14, 18], [36, 26]]
        theirs: [[42, 4], [48, 16]]
        ways: [[1, 13], [47, 23]]
        places:
          - {name: Bend, at: [29, 17], icon: sign-direction, amid: "{cover}", text: "The drivers change down here, and pass a bottle from cab to cab. A lorry ends its move on reaching it.", win: "A turn of fire at a standing target."}
          - {name: Culvert, at: [19, 13], icon: pipe, text: "It is held up by one pit prop. The third lorry carries our own men, prisoners, in place of petrol.", win: "A turn's work drops it, and stops all the lorries here."}
        secret: the third lorry carries prisoners, and that one prop holds up the culvert
        ours_score: [[Each load of petrol burnt, 2], [Any other load taken from a halted lorry, 2]]
        theirs_score: [["Each lorry off the {west} edge", 1], [Each of your teams wiped out or still on the table, 1]]
        told_by: [enemy]
        not_with: [Wrecked lorries, strafes]
        won: Smoke on the road
        success: Their tanks sit still for a week.
        loose: The people of {village} will be blamed, and have asked for rifles.
        lost: Ambush spoiled
        failure: It is a long walk home, with dogs behind.
        aftermath: The {local} who guided the platoon has been arrested.

      - title: The colonel's briefcase
        situation: >-
          A staff colonel took the wrong turning at {village}, with the corps' plan on his knee. His car is in the ditch. {foe} has found
          the driver's cap, and is turning out every house.
        reason: If the plan is lost, forty thousand men must be given new orders by morning.
        goal: Bring back the briefcase, and the colonel if possible.
        wants: Whoever sat in the back of that car.
        orders: A colonel is hiding somewhere out there with papers that must not be read. Try his car first. Bring him and the papers off the {south} edge.
        start: Set up in your zone.
        rule_name: Searching
        rule: A team searches a house or a marked place by spending a turn at it. What it finds then moves with it.
        conduct: Two teams search the houses in turn, then the car, then the {farm}. What they find goes {north}.
        odds: 95
        teams: [rifle, scout, gun, rifle, assault]
        event_turn: 7
        event: If he has not been found, the colonel fires his revolver at a rat. Everyone hears where.
        ends: The plan is given up for lost.
        roads: [[[23, 36], [25, 23], [21, 9], [23, 0]], [[25, 23], [37, 19], [48, 21]]]
        village: [21, 9]
        aside: [9, 27]
        bar: [15, 19]
        lurk: [43, 9]
        ours: [[14, 32], [34, 36]]
        theirs: [[12, 2], [30, 10]]
        ways: [[23, 1], [47, 21]]
        places:
          - {name: Car, at: [37, 19], icon: car, text: "The briefcase is inside the spare wheel, where only the colonel would look. Drops of blood lead {west}.", win: "The briefcase, on a d6 roll of 6 for each search, or at once with the colonel."}
          - {name: "{Farm}", at: [7, 15], icon: barn, text: "The colonel is in the rafters, without his spectacles. He takes everyone for the enemy until he is sworn at.", win: "The colonel, who knows where the case is."}
        secret: a stout man with no hat crawled into the {farm} at dawn, empty-handed
        ours_score: [["The briefcase off the {south} edge", 5], ["Or it is burnt, which takes a team a turn", 3], ["The colonel off the {south} edge", 2]]
        theirs_score: [[The briefcase is neither brought off nor burnt, 5], [They have the colonel, 3], [Each of your teams wiped out, 1]]
        told_by: [witness]
        won: Secret kept
        success: The platoon is told that it never happened.
        loose: The signpost at {village} had been turned round.
        lost: Plan blown
        failure: The offensive is put off for a month.
        aftermath: A court of inquiry wants the platoon commander's account.

      - title: Take it back by breakfast
        situation: >-
          {foe} took the {farm} in the night, and with it the only sound roof on the front. His men are worn out and have not
          yet dug in. Help is on its way to him.
        reason: In two hours he will have wire out, and it will take a battalion.
        goal: Retake the {farm} quickly, and then keep it.
        wants: To hang on until his second company comes.
        orders: Counter-attack now, while they are tired. Take the {farm}, and expect them to come back for it.
        start: Set up in your zone.
        rule_name: One shoot
        rule: On one turn of your choice, two batteries fire on a target that your HQ can see.
        conduct: Each team on the table starts with 2 markers. The reserve attacks without a halt.
        odds: 105
        teams: [rifle, gun, rifle, assault, mortar]
        reserve: 7
        event_turn: 5
        event: Any enemy team that has not moved or been shot at is now dug in.
        ends: Both sides are spent.
        roads: [[[0, 29], [13, 27], [27, 29], [48, 25]], [[27, 29], [29, 17], [31, 0]]]
        village: [13, 27]
        aside: [7, 13]
        bar: [21, 21]
        lurk: [17, 7]
        ours: [[16, 32], [42, 36]]
        theirs: [[24, 8], [40, 18]]
        ways: [[31, 1], [47, 11]]
        places:
          - {name: "{Farm}", at: [33, 13], icon: barn, amid: open, text: "It is hard cover for two teams. Its captors have found our bottles, and our cook is still under the table.", win: "The cook, who replaces one lost figure."}
          - {name: Drain, at: [41, 23], icon: pipe, hidden: true, text: "It is two feet high, and comes up inside the yard. A team of four or fewer can crawl it in two turns.", win: "Each defender takes a marker when they come out."}
        secret: a drain leads into the yard from just {north} of the road, 7 inches from the {east} edge
        ours_score: [["You hold the {farm} at the end of turn 6", 3], [You hold it after the last turn, 4]]
        theirs_score: [["They hold the {farm} after the last turn", 4], [Each of your teams wiped out, 1]]
        told_by: [witness]
        won: Retaken
        success: Breakfast is late, but it is indoors.
        loose: The sentry who should have seen them coming cannot be found.
        lost: Thrown back
        failure: The company digs new holes in the open.
        aftermath: From the {farm} they can see every man who goes for water.

      - title: A lane for the tanks
        situation: >-
          The road through {village} is mined, and an anti-tank gun that nobody has seen has burnt two tanks on it. {foe} is
          content to wait for a third.
        reason: The squadron has been ordered through at four, whether the road is clear or not.
        goal: Clear the mines and silence the gun.
        wants: The sappers. Tanks can be replaced sooner.
        orders: Get the sappers to the mines and keep them alive while they work. Then find the gun that covers the road.
        start: Set up in your zone, and say which team has the sappers with it.
        rule_name: Sappers
        rule: They need three turns at the mines, in each of which their team has no more than 1 marker. If it is wiped out, any team can do it in five.
        conduct: They fire on whoever is at the mines before anyone else.
        odds: 70
        teams: [machine-gun, rifle, mortar, gun, rifle]
        reserve: 8
        event_turn: 6
        event: One impatient tank drives up to the mines. If the gun is in action it burns the tank, and shows itself to teams within 18 inches.
        ends: The squadron drives down the road.
        roads: [[[48, 19], [37, 21], [25, 17], [11, 19], [0, 15]]]
        village: [11, 19]
        aside: [37, 7]
        bar: [29, 27]
        lurk: [21, 31]
        ours: [[44, 10], [48, 30]]
        theirs: [[6, 6], [18, 28]]
        ways: [[1, 15], [13, 35]]
        places:
          - {name: Mines, at: [25, 17], icon: mine, amid: open, text: "Two burnt tanks give hard cover to one team. A wounded driver has been under one since yesterday.", win: "The lane. The driver points out the gun."}
          - {name: Gun, at: [19, 5], icon: bullseye, hidden: true, text: "It is dug in to the barrel under a chicken coop, and has no shell for use against men.", win: "Its crew run from any team within 3 inches."}
        secret: the gun is under a chicken coop, 19 inches from the {west} edge and 5 from the {north}
        ours_score: [[The mines are cleared, 4], [The gun is silenced, 3]]
        theirs_score: [[The mines are not cleared, 3], [The gun is still in action, 2], [Each of your teams wiped out, 1]]
        not_with: [Dummy gun, Box mines, Old minefield, Burnt tanks]
        won: Road open
        success: The tank crews throw down tins as they pass.
        loose: The mines are our own, from a dump that was reported blown up.
        lost: Road shut
        failure: There are five wrecks on it now.
        aftermath: The squadron leader says in writing that the infantry hung back.

      - title: Reported empty
        situation: >-
          {village} is to be flattened by our bombers this afternoon. It was reported empty, but sixty people are still sheltering
          there. {foe} knows nothing of either, and is about to move in.
        reason: The bombers are in the air, and cannot be reached.
        goal: Get the villagers off the {west} edge before the bombs fall.
        wants: Roofs over his men by tonight.
        orders: Clear the villagers out to the {west}, and be 12 inches from the village yourselves when the bombs fall after turn 12.
        start: Set up in your zone.
        rule_name: Villagers
        rule: Three groups are in the village. Each follows a team that touches it, at 5 inches a turn, and lies down while that team has 2 markers or more. Nobody fires at them.
        conduct: They make for the houses and stay. If {him} is told of the bombs by a man with a white flag, he believes it on a 5 or 6.
        odds: 105
        teams: [scout, rifle, gun, rifle, mortar]
        reserve: 5
        event_turn: 10
        event: Engines are heard, and a marker flare falls on the village.
        ends: The bombs fall. Every team within 12 inches of the village is wiped out.
        roads: [[[0, 17], [11, 19], [21, 17], [35, 19], [48, 15]]]
        village: [21, 17]
        aside: [9, 29]
        bar: [11, 11]
        lurk: [31, 31]
        ours: [[0, 12], [4, 26]]
        theirs: [[42, 8], [48, 26]]
        ways: [[33, 1], [47, 31]]
        places:
          - {name: Cart shed, at: [15, 25], icon: barn, text: "The {local} has a {beast} and a cart here, and is loading a sewing machine onto it.", win: "One group rides, at 8 inches a turn."}
          - {name: School, at: [27, 9], icon: school, hidden: true, text: "A teacher has nine children in a trench behind it. She has told them not to come out for any soldier, and they take a turn to coax.", win: "A fourth group."}
        secret: the children are hidden apart, 27 inches from the {west} edge and 9 from the {north}
        ours_score: [["Each group off the {west} edge", 2]]
        theirs_score: [[Each group left on the table, 2], [Each of your teams wiped out, 1]]
        told_by: [witness]
        not_with: [Dugout, Well, Khamsin, Falling snow, own guns]
        won: Got out
        success: They watch from the roadside as their houses go.
        loose: The report that {village} was empty was signed by a man who never went there.
        lost: Too late
        failure: The platoon goes back in with shovels.
        aftermath: A boy from {village} has attached himself to the platoon, and will not speak.

      - title: Company, by all appearances
        situation: >-
          The real attack goes in two miles away. The platoon's part is to look like a company in front of {village}, so that
          {foe} calls for the reserve that would otherwise stop it.
        reason: Four hundred men cross open ground within the hour.
        goal: Draw in his reserve, and live.
        wants: To be sure before he asks for help. He has been laughed at for that before.
        orders: Make a noise like a company. Draw their reserve onto this table, keep it here, and do not get killed doing it.
        start: Set up in your zone.
        rule_name: Alarm
        rule: Count 1 for each turn in which four of your teams fire, 2 for reaching the knoll, and 2 for reaching the telephone post. At 7 their commander calls for help.
        conduct: The reserve comes early if the alarm reaches 7. Until then they sit tight, and after it all advance.
        odds: 120
        teams: [gun, rifle, mortar, machine-gun, rifle]
        turns: 10
        reserve: 9
        event_turn: 4
        event: One enemy team creeps forward to count heads. If it sees five teams or fewer, take 2 off the alarm.
        ends: The real attack goes in.
        roads: [[[0, 7], [13, 9], [25, 7], [39, 9], [48, 7]], [[25, 7], [23, 21], [25, 36]]]
        village: [25, 7]
        aside: [41, 29]
        bar: [29, 19]
        lurk: [5, 13]
        ours: [[8, 30], [36, 36]]
        theirs: [[12, 2], [38, 12]]
        ways: [[47, 7], [1, 7]]
        places:
          - {name: Knoll, at: [11, 21], icon: image-filter-hdr, amid: hills, text: "Anything on its top is seen by everyone, in any weather. A team can set up helmets on sticks there in a turn.", win: "The helmets draw one team's fire for two turns."}
          - {name: Telephone post, at: [41, 17], icon: phone-classic, text: "The line to his outposts passes here. When it goes dead he assumes the worst.", win: "Cutting it adds 2 more to the alarm."}
        secret: "{him} fears nothing so much as losing his telephone line"
        ours_score: [[Their commander calls for help by turn 6, 6], [He calls on turn 7 or 8, 3]]
        theirs_score: [[He has not called by turn 8, 4], [Each of your teams wiped out, 2]]
        not_with: [Cable joint]
        told_by: [enemy]
        won: Taken in
        success: Their wireless reports a battalion repulsed.
        loose: The colonel thinks that the platoon has a gift for this, and has another idea.
        lost: Seen through
        failure: The firing two miles away goes on much too long.
        aftermath: The company that made the real attack will not drink with the platoon.

      - title: The ford, both ways
        situation: >-
          Last night a patrol of ours crossed at {village} and did not come back. Its six men are pinned on the far bank, and
          {foe} is leaving them alive to see who comes for them.
        reason: Rain in the hills is raising the river, and they have the only survey of the crossings.
        goal: Bring the patrol back over the river.
        wants: The rescuers, halfway across.
        orders: Six of ours are lying up across the river. Fetch them back to the {south} bank before the water rises.
        start: Set up in your zone.
        rule_name: The water
        rule: Wading takes a whole move, and from turn 9 only the ford can be crossed. The patrol follows the first team to reach it, and is lost with that team.
        conduct: Nobody fires until a team is in the water or over it.
        odds: 70
        teams: [machine-gun, gun, rifle, mortar, rifle]
        reserve: 8
        event_turn: 3
        event: The patrol waves a vest on a stick, and points urgently away from the ford.
        ends: The ford goes under too.
        roads: [[[17, 36], [19, 29], [21, 19], [25, 9], [23, 0]]]
        rivers: [[[0, 21], [11, 17], [21, 19], [35, 21], [48, 17]]]
        village: [19, 29]
        aside: [37, 31]
        bar: [7, 27]
        lurk: [43, 7]
        ours: [[6, 32], [32, 36]]
        theirs: [[8, 4], [28, 14]]
        ways: [[23, 1], [1, 9]]
        places:
          - {name: Patrol, at: [35, 11], icon: account-group, amid: "{cover}", text: "They have eleven rounds between them. The survey is written on the sergeant's shirt.", win: "Six men and the shirt."}
          - {name: Fallen tree, at: [43, 19], icon: tree, hidden: true, text: "It lies across the river behind a bank, out of sight of the ford.", win: "One team a turn crosses without delay, even in flood."}
        secret: a fallen tree spans the river 5 inches from the {east} edge
        ours_score: [["The patrol is on the {south} bank", 6]]
        theirs_score: [[The patrol is not brought back, 3], ["Each of your teams wiped out or on the {north} bank", 1]]
        not_with: [Lost patrol]
        told_by: [witness]
        marks: [{name: Ford, at: [21, 19], icon: waves}]
        won: All back
        success: The shirt goes to Brigade in an envelope.
        loose: The patrol went out seven strong, and will not say what became of the seventh.
        lost: Left over there
        failure: There is shooting across the water until midnight.
        aftermath: The assault crossing will be planned from a tourist's map.

      - title: All round
        situation: >-
          The platoon holds a hill behind the enemy's line, with the one wireless that can reach our guns. {foe} has been told
          to remove it today, and has been given until dark.
        reason: While that set works, nothing of theirs can move through {village}.
        goal: Keep the hill and the wireless until dark.
        wants: The aerial down. The hill is nothing to him.
        orders: Hold the hill until dark, and keep the set working. They may come from any side.
        start: Set up dug in, in your zone.
        rule_name: The wireless
        rule: It stays on the hill. On even turns it brings one battery down on a target that any team can see. The aerial falls when mortars have fired on the hill four times, and takes a team a turn to raise.
        conduct: They only probe until the reserve comes. Their mortars fire on the hill from the mortar pit.
        odds: 160
        teams: [mortar, rifle, assault, gun, rifle]
        reserve: 6
        event_turn: 9
        event: The set's battery is failing. It will call the guns once more.
        ends: Darkness.
        roads: [[[0, 31], [11, 29], [25, 33], [48, 29]]]
        village: [11, 29]
        aside: [35, 25]
        bar: [15, 15]
        lurk: [45, 7]
        ours: [[18, 12], [32, 24]]
        theirs: [[4, 0], [30, 4]]
        ways: [[47, 21], [1, 21]]
        places:
          - {name: Hill, at: [25, 17], icon: radio-tower, amid: hills, text: "The aerial is tied to three tent poles lashed together. The operator has had his headphones on for thirty hours.", win: "The guns, for as long as it stands."}
          - {name: Mortar pit, at: [7, 3], icon: bomb, hidden: true, text: "Their bombs are stacked beside it in the open, under a tablecloth.", win: "One shoot on it silences every enemy mortar."}
        secret: their mortar bombs are stacked 7 inches from the {west} edge and 3 from the {north}, where the guns can hit them unseen
        ours_score: [[You hold the hill, 4], [The aerial is up, 2], [Every two enemy teams wiped out, 1]]
        theirs_score: [[They hold the hill, 6], [Each of your teams wiped out, 1]]
        not_with: [A runner orders, photographer]
        won: Still on the air
        success: The gunners send their compliments, in clear.
        loose: Someone else has begun answering to the platoon's call sign.
        lost: Off the air
        failure: The survivors slip away down the back of the hill.
        aftermath: The list of the guns' targets was not burnt.

      - title: The set in the {farm}
        situation: >-
          The enemy has a new listening set in the {farm} behind {village}, and hears every order that we give. A sergeant from
          Signals is to go in with a screwdriver. {foe} has orders to burn it sooner than lose it.
        reason: It is being moved back tomorrow.
        goal: Bring home the part that matters.
        wants: To keep the set working. He will put off burning it for as long as he dares.
        orders: Get the signals sergeant into the {farm}, give him time, and bring what he takes off the {east} edge.
        start: Set up in your zone, and say which team has the sergeant.
        rule_name: The set
        rule: He needs two turns at it, and his team then carries the part. Any team can smash it in one.
        conduct: They start at dinner, and do nothing until they see a team or hear a shot.
        odds: 90
        teams: [gun, rifle, scout, machine-gun, rifle]
        event_turn: 8
        event: From now on, if the players are within 12 inches of the {farm} but hold neither it nor the generator, an operator pours petrol on the set. It burns a turn later.
        ends: The way home is shut.
        roads: [[[17, 0], [19, 11], [17, 23], [21, 36]]]
        village: [17, 23]
        aside: [37, 5]
        bar: [33, 25]
        lurk: [29, 33]
        ours: [[44, 8], [48, 28]]
        theirs: [[10, 6], [26, 28]]
        ways: [[17, 1], [21, 35]]
        places:
          - {name: "{Farm}", at: [25, 13], icon: radio-tower, amid: open, text: "Two operators in their socks are writing down our ration returns. One hides the log in his shirt.", win: "The part, which is the size of a loaf."}
          - {name: Generator, at: [31, 17], icon: engine, hidden: true, text: "It thuds in a pit, and drowns all sound within 6 inches. All the post's petrol is stored here.", win: "While it is held, they cannot burn the set."}
        secret: all their petrol is in a generator pit, 17 inches from the {east} edge and 17 from the {north}
        ours_score: [["The part is off the {east} edge", 7], [Or the set is smashed or burnt, 2]]
        theirs_score: [[The set is still working, 4], [Each of your teams wiped out, 1]]
        won: Ears stopped
        success: Our orders are our own again.
        loose: Their log has a message of ours that was never sent by wireless.
        lost: Overheard
        failure: Next morning they read out the platoon's names.
        aftermath: Every order must now go by runner, and runners are getting scarce.

      - title: Eighty men who want to give up
        situation: >-
          A company of pressed labourers in enemy uniform has sent word that it will come over at {village}. {foe} has got
          wind of it, and is marching to disarm them.
        reason: They dug every position on this front, and can draw them all.
        goal: Bring the deserters in before he reaches them.
        wants: Their spokesman, in front of a wall.
        orders: Meet the deserters at the white sheet, and see them off the {south} edge. They will not move without you.
        start: Set up in your zone.
        rule_name: Deserters
        rule: There are three groups. Each walks 6 inches a turn with a team beside it. A group that is shot at lies down for a turn, and one that the enemy touches is lost.
        conduct: They push in between the deserters and the {south} edge, and fire over their heads.
        odds: 110
        teams: [assault, gun, rifle, scout, rifle]
        reserve: 5
        event_turn: 7
        event: Any group that has not been met loses heart, and starts back {north}.
        ends: Those who have not crossed are marched away.
        roads: [[[0, 11], [13, 13], [27, 9], [48, 11]]]
        village: [27, 9]
        aside: [9, 27]
        bar: [27, 25]
        lurk: [5, 19]
        ours: [[12, 32], [36, 36]]
        theirs: [[42, 2], [48, 18]]
        ways: [[1, 11], [47, 27]]
        places:
          - {name: White sheet, at: [19, 17], icon: flag-outline, amid: open, text: "Two groups sit in rows, with their bundles. They have brought their shovels, in case they are charged for them.", win: "Two groups."}
          - {name: Lime pit, at: [35, 19], icon: account-group, hidden: true, text: "The spokesman waits here with the rest, to see how the first are treated.", win: "The third group, and the man who kept the drawings."}
        secret: their spokesman does not trust us, and waits 13 inches from the {east} edge and 19 from the {north}
        ours_score: [["Each group off the {south} edge", 2], [Their spokesman is among them, 2]]
        theirs_score: [[Each group that is lost or left on the table, 2], [Each of your teams wiped out, 1]]
        told_by: [witness]
        won: Come over
        success: They eat a week of the platoon's rations at one sitting.
        loose: There are eighty-one of them, and the others do not know the extra man.
        lost: Marched back
        failure: A volley is heard next morning.
        aftermath: One of them has crawled in alone, and knows where the rest are held.

      - title: Changing over
        situation: >-
          The platoon is handing {village} to a company of new men, and has already packed its telephones. {foe} has heard the
          mess tins, and knows what they mean.
        reason: For one hour two units are in the same holes, and neither is in charge.
        goal: Hold the forward post until the new men are in, and then get out.
        wants: To catch both lots above ground.
        orders: Keep the forward post until the relief is in it. Then leave by the {west} edge. You are due for a rest.
        start: Set up in your zone. Half your teams have packed, and cannot fire on turn 1.
        rule_name: The relief
        rule: It comes along the road from the {west} edge on turn 3, at 6 inches a turn, and stops for a turn whenever it is shot at. Once it is in the post, the post is safe.
        conduct: Mortars and machine guns fire on the road, and the rest go for the post.
        odds: 135
        teams: [mortar, assault, rifle, machine-gun, rifle]
        reserve: 5
        event_turn: 4
        event: The relief takes the wrong turning and loses two turns, unless a team has been to the signpost.
        ends: The lorries leave without those who are late.
        roads: [[[0, 19], [9, 17], [19, 19], [31, 17], [48, 19]], [[9, 17], [11, 7], [9, 0]]]
        village: [19, 19]
        aside: [19, 31]
        bar: [37, 27]
        lurk: [45, 35]
        ours: [[16, 10], [34, 26]]
        theirs: [[43, 4], [48, 32]]
        ways: [[35, 1], [33, 35]]
        places:
          - {name: Forward post, at: [31, 17], icon: shield-home, text: "It is hard cover for two teams. Someone has chalked up the ranges, and a warning about the rats.", win: "A clean handover."}
          - {name: Signpost, at: [9, 17], icon: sign-direction, text: "The tape that marks the way forward has been moved, and now leads {north}.", win: "A team that passes puts it right."}
        secret: the guide tape at the signpost has been moved
        ours_score: [[The relief is in the post, 5], ["Every two of your teams off the {west} edge", 1]]
        theirs_score: [[They hold the post, 5], [The relief has not reached the post, 2], [Each of your teams wiped out, 1]]
        won: Handed over
        success: There are hot baths, in oil drums.
        loose: Whoever moved the tape wore our boots.
        lost: Caught changing
        failure: The rest is cancelled.
        aftermath: The new company's officer is missing, with the marked map.

      - title: The tank that stopped
        situation: >-
          One of our newest tanks has thrown a track beyond {village}, and its crew have walked home. {foe} has sent for a
          tractor. Nobody on his side has yet seen the inside of one.
        reason: Its gun sight is secret, and the crew forgot to take it out.
        goal: Get the tank back, or leave nothing worth towing.
        wants: The tank whole, and the leave that has been promised for it.
        orders: Take the fitters out to the tank and bring it home by the {south} edge. If you cannot, burn it.
        start: Set up in your zone, and say which team has the fitters.
        rule_name: The tank
        rule: The fitters mend it in four turns, and it then drives 8 inches a turn. Any team burns it in one. Whoever holds it may fire its machine gun as a gun team.
        conduct: They close round the tank, and take care not to damage it.
        odds: 100
        teams: [rifle, gun, anti-tank, rifle, scout]
        reserve: 6
        event_turn: 7
        event: The tractor comes on by the {north} road at 8 inches a turn. It tows the tank back at 6, and stops if it takes 2 markers.
        ends: Darkness. Whoever holds the tank keeps it.
        roads: [[[31, 36], [29, 27], [25, 15], [27, 0]]]
        village: [29, 27]
        aside: [11, 25]
        bar: [37, 15]
        lurk: [9, 9]
        ours: [[16, 32], [42, 36]]
        theirs: [[16, 0], [38, 5]]
        ways: [[27, 1], [47, 7]]
        places:
          - {name: Tank, at: [25, 15], icon: tank, amid: open, text: "The track lies behind it like a dropped belt. There is a kettle on the engine deck, boiled dry.", win: "The tank, or its ashes."}
          - {name: Tool bag, at: [17, 21], icon: wrench, hidden: true, text: "The driver set off with the tool bag, and dropped it here when he was shot at.", win: "With the bag, the repair takes two turns."}
        secret: a tool bag is lying 17 inches from the {west} edge and 15 from the {south}
        ours_score: [["The tank is off the {south} edge", 7], [Or it is burnt, 3]]
        theirs_score: [[They hold the tank or have towed it off, 6], [Each of your teams wiped out, 1]]
        told_by: [witness]
        not_with: [Burnt tanks]
        won: Tank denied
        success: Its crew are made to buy the drinks.
        loose: The track pin had been sawn half through.
        lost: Towed away
        failure: Its photograph is in their newspapers by Sunday.
        aftermath: The tank is on a railway wagon, four miles behind their line.

      - title: An hour for the wounded
        situation: >-
          Yesterday's attack left nine of ours lying in front of {village}. {foe} has granted a truce to fetch them in, and is
          using it to carry a machine gun forward on a stretcher.
        reason: They will not live through another night out there.
        goal: Bring in the wounded, and do not be caught in the open when the truce ends.
        wants: His gun in place, and the truce broken by us.
        orders: There is a truce until the end of turn 5. Carry our wounded off the {south} edge. Do not be the one to break it.
        start: Set up in your zone.
        rule_name: The truce
        rule: Three parties of wounded lie at the shell holes. A team carries one, at 2 inches off its move, and cannot fire. The truce ends early at the first shot.
        conduct: They stand in plain view until the truce ends. E02 starts at the sunken track, unseen.
        odds: 80
        teams: [machine-gun, rifle, gun, rifle, mortar]
        reserve: 7
        event_turn: 6
        event: A whistle ends the truce, if nothing else has.
        ends: The doctor can do nothing for those who are still out.
        roads: [[[0, 7], [13, 9], [27, 7], [48, 9]]]
        village: [27, 7]
        aside: [11, 27]
        bar: [31, 27]
        lurk: [5, 15]
        ours: [[14, 32], [36, 36]]
        theirs: [[12, 2], [38, 11]]
        ways: [[1, 7], [47, 9]]
        places:
          - {name: Shell holes, at: [23, 17], icon: medical-bag, amid: open, text: "An enemy orderly has been round with water. One man has kept a tally of the hours on his sleeve.", win: "Three parties of wounded."}
          - {name: Sunken track, at: [37, 21], icon: eye-off, hidden: true, text: "Four bearers are resting beside a stretcher. The patient has a tripod.", win: "A team that comes here in the truce shames them into going back to their zone."}
        secret: a very heavy stretcher was carried forward, to 11 inches from the {east} edge and 15 from the {south}
        ours_score: [["Each party off the {south} edge", 2]]
        theirs_score: [[Each party left on the table, 2], [You fire during the truce, 3], [Each of your teams wiped out, 1]]
        not_with: [Aid post, strafes, stretcher party, own guns, sniper, Cease fire, bolts, ammunition]
        won: Brought in
        success: One of them asks whether the attack succeeded.
        loose: The enemy orderly slipped a letter into a wounded man's pocket.
        lost: Left out
        failure: The calling stops at about three.
        aftermath: The platoon has sworn to take no prisoners, and the colonel has heard.

      - title: The wrong village
        situation: >-
          The battalion's cooks and clerks have been sent to set up at {village}, which somebody thought was ours. They are
          peeling vegetables there now. {foe} is coming back to it from a night's patrol.
        reason: They have no wireless, four rifles, and the pay chest.
        goal: Reach the cooks first, and bring them away.
        wants: His breakfast, and his bed. He does not yet know that he has guests.
        orders: Our cooks and clerks are in a village that is not ours. Bring them off the {west} edge, with whatever matters most.
        start: Set up in your zone.
        rule_name: The cooks
        rule: They follow the first team to reach the field cooker, at 5 inches a turn, and are lost with it. With the cooker in tow they make only 4.
        conduct: They march along the road to the village in file, in plain view, until they see a team or hear a shot.
        odds: 105
        teams: [rifle, scout, gun, rifle, assault]
        reserve: 6
        event_turn: 3
        event: The cook sergeant beats a pan for breakfast. The enemy knows that something is wrong.
        ends: Whoever is still here is cut off.
        roads: [[[0, 21], [11, 19], [21, 17], [35, 15], [48, 9]]]
        village: [21, 17]
        aside: [9, 9]
        bar: [13, 29]
        lurk: [31, 31]
        ours: [[0, 14], [5, 30]]
        theirs: [[42, 4], [48, 16]]
        ways: [[47, 9], [29, 1]]
        places:
          - {name: Field cooker, at: [19, 23], icon: pot-steam, amid: open, text: "The sergeant has a stew on, and wants that in writing. He has not seen the pay clerk since they arrived.", win: "The cooks, and the cooker if they are allowed it."}
          - {name: Best house, at: [27, 9], icon: treasure-chest, hidden: true, text: "The pay clerk has found a made bed, with an enemy officer's slippers under it, and is asleep on the chest.", win: "The chest, which takes 1 inch off a team's move."}
        secret: a man with an iron box went into a house 21 inches from the {east} edge and 9 from the {north}
        told_by: [witness]
        ours_score: [["The cooks are off the {west} edge", 4], [The cooker is with them, 1], ["The pay chest is off the {west} edge", 3]]
        theirs_score: [[The cooks are not brought off, 4], [The pay chest is not brought off, 2], [Each of your teams wiped out, 1]]
        not_with: [field cooker]
        won: Breakfast saved
        success: The stew is served two hours late, with a bullet in it.
        loose: The order that sent them there is in nobody's handwriting.
        lost: Cooks taken
        failure: The battalion eats biscuit for nine days.
        aftermath: The enemy has the pay list, with every man's name and home.

      - title: Leapfrog
        situation: >-
          The brigade is going back down one road, and the platoon is the last of it. {foe} is close behind, and has sent
          part of his force round the side to get there first.
        reason: The tail of the column is the field hospital, and it moves at a walk.
        goal: Delay him at two lines in turn, and then get away.
        wants: The road behind the platoon, more than the platoon.
        orders: Keep them from the cutting until turn 4 is over, and from the village until turn 8 is. Then leave by the {west} edge.
        start: Set up hidden in your zone, and mark your teams on this map.
        rule_name: Falling back
        rule: A team that moves straight toward the {west} edge sheds one marker, if another of yours fired this turn to cover it.
        conduct: They go to ground for one turn when first fired on, and then work round the flanks.
        odds: 150
        teams: [scout, rifle, gun, assault, mortar]
        reserve: 5
        event_turn: 7
        event: A stray ambulance stalls in the village. It leaves when a team has spent a turn pushing it, and no team may leave before it does.
        ends: The road is blown behind the column.
        roads: [[[48, 17], [37, 19], [25, 17], [13, 19], [0, 17]]]
        village: [13, 19]
        aside: [21, 27]
        bar: [37, 9]
        lurk: [45, 35]
        ours: [[10, 10], [34, 26]]
        theirs: [[44, 8], [48, 28]]
        ways: [[19, 1], [27, 35]]
        places:
          - {name: Cutting, at: [31, 17], icon: sign-caution, amid: hills, text: "The sappers have left a charge in the bank, and a note on how to fire it. The note has been rained on.", win: "On a d6 roll of 3 or more, it gives 3 markers to a team in the cutting, once."}
          - {name: Cart track, at: [19, 5], icon: sign-direction, hidden: true, text: "It comes in behind the cutting, and is not on our maps. The reserve uses it, in single file.", win: "A team that waits within 6 inches fires first."}
        secret: a company is coming round by a track, 19 inches from the {west} edge and 5 from the {north}
        ours_score: [[They do not hold the cutting at the end of turn 4, 2], [They do not hold the village at the end of turn 8, 3], ["Every two of your teams off the {west} edge", 1]]
        theirs_score: [[They hold the cutting at the end of turn 4, 3], [They hold the village at the end of turn 8, 3], [Each of your teams that does not get off, 1]]
        won: Clean break
        success: The platoon catches up with the hospital, and is asked to carry things.
        loose: The enemy knew a track that the people of {village} swear they never showed him.
        lost: Caught up
        failure: The hospital is overtaken, and its doctors stay with it.
        aftermath: The platoon's own wounded are now in an enemy ward.

      - title: The general wants to see
        situation: >-
          A general has come to look at {village} for himself, in a clean coat, and will not crawl. {foe} has seen the
          coat, and has asked for every mortar within reach.
        reason: If he does not see the ground, he will order tomorrow's attack straight across it.
        goal: Show the general two views, and bring him back.
        wants: The man in the coat, alive for choice.
        orders: Take the general to the knoll, and to anywhere else that shows him their line. Bring him off the {south} edge unhurt.
        start: Set up in your zone, and say which team has the general.
        rule_name: The general
        rule: He needs a whole turn for each view. His team cannot hide. Whenever it loses a figure, he is hit on a d6 roll of 1, and sees no more.
        conduct: The mortars fire on the general's team whenever it is seen. From turn 5 the rest go out to cut it off.
        odds: 85
        teams: [mortar, rifle, scout, gun, rifle]
        reserve: 7
        event_turn: 6
        event: The general strides off 6 inches toward the village to see better. His team must follow.
        ends: The light is too poor to see anything.
        roads: [[[0, 9], [15, 7], [29, 9], [48, 5]], [[29, 9], [27, 23], [29, 36]]]
        village: [29, 9]
        aside: [37, 29]
        bar: [23, 17]
        lurk: [5, 11]
        ours: [[14, 32], [36, 36]]
        theirs: [[14, 2], [42, 11]]
        ways: [[47, 5], [1, 9]]
        places:
          - {name: Knoll, at: [13, 21], icon: binoculars, amid: hills, text: "From here the ground looks flat and easy, and he says so. His aide points out that something is hidden by the fold to the {east}.", win: "One view."}
          - {name: Fold, at: [41, 17], icon: eye, hidden: true, text: "From its lip he can see a new ditch, twelve feet deep, right across tomorrow's attack. Any team within 6 inches finds the place.", win: "The view that matters."}
        secret: a great ditch can be seen from 7 inches off the {east} edge and 17 off the {north}
        ours_score: [[He has the view from the knoll, 2], [He has a second view, 3], ["He is off the {south} edge unhurt after a view", 2]]
        theirs_score: [[The general is hit or left on the table, 5], [He has no second view, 2], [Each of your teams wiped out, 1]]
        not_with: [Falling snow, Khamsin, Smoke, Valley mist]
        won: He has seen it
        success: The attack is changed, and it was his own idea.
        loose: He has asked for the platoon by name, for something next week.
        lost: A wasted walk
        failure: The attack goes in as drawn.
        aftermath: The general's map case did not come back with him.

      - title: House by house
        situation: >-
          {foe} has held {village} for a month, and has knocked holes between all its houses. His men go from one to the
          next unseen, and every house that we clear is full again by morning.
        reason: The only road for the supply column runs down its street.
        goal: Clear the village, and stop it filling again.
        wants: To lose the village every day, and have it back every night.
        orders: Take the village and its strongpoint. It has been taken twice before, so find out how they get back in.
        start: Set up in your zone.
        rule_name: Grenades
        rule: A team that touches a house gives 2 markers to each team in it, in place of firing. The enemy can move between houses up to 6 inches apart unseen.
        conduct: Each team fires once from a house and shifts. While the tunnel is open, the reserve may come up in any house.
        odds: 75
        teams: [gun, assault, rifle, machine-gun, rifle]
        reserve: 8
        event_turn: 5
        event: The first house that the players entered blows up, by a clock. A team in it takes 3 markers.
        ends: The supply column arrives.
        roads: [[[0, 19], [13, 17], [25, 19], [37, 17], [48, 19]]]
        village: [25, 19]
        aside: [11, 29]
        bar: [13, 9]
        lurk: [33, 33]
        ours: [[0, 10], [6, 28]]
        theirs: [[19, 11], [36, 26]]
        ways: [[47, 19], [39, 1]]
        places:
          - {name: Strongpoint, at: [33, 21], icon: shield-home, text: "It is hard cover for two teams. Inside are a gramophone, and far more loose earth than its trench accounts for.", win: "A barrow track, which leads to the tunnel."}
          - {name: Tunnel, at: [35, 7], icon: tunnel, hidden: true, text: "Its mouth is under a heap of old baskets. A candle burns just inside, beside a row of boots.", win: "A team blows it in with a turn's work."}
        secret: men go into the ground 13 inches from the {east} edge and 7 from the {north}, and do not come out
        ours_score: [[You hold the village, 3], [You hold the strongpoint, 2], [Their way back in is closed, 3]]
        theirs_score: [[You do not hold the village, 4], [Their way back in is open, 2], [Each of your teams wiped out, 1]]
        won: Cleared for good
        success: The platoon keeps the gramophone.
        loose: The tunnel has a branch, which runs toward our own lines.
        lost: Full again
        failure: The gramophone can be heard at midnight.
        aftermath: The supply column has gone round by a track that nobody has checked.

      - title: The courier
        situation: >-
          An enemy courier plane has come down near {village}. Its passenger is walking home with a bag chained to his wrist,
          and has lost his bearings. {foe} is out with flares and a bugle to guide him in.
        reason: The bag holds next month's ciphers.
        goal: Catch the courier before he finds his own side.
        wants: The bag. The courier has a spare hand.
        orders: An enemy courier is wandering between the lines. Try the wreck, catch him, and bring his bag off the {west} edge.
        start: Set up in your zone.
        rule_name: The courier
        rule: He is seen only from within 6 inches, and gives up to a team that touches him. He then moves with it, and is freed if it is suppressed.
        conduct: They advance in line. From turn 3 the courier walks 3 inches a turn toward the last team that fired, of either side.
        odds: 100
        teams: [scout, rifle, gun, rifle, mortar]
        reserve: 6
        event_turn: 8
        event: If he is still free, the courier stops and lights a fire to burn the bag. All see the smoke, and it is ash after turn 10.
        ends: The ciphers are reported lost, and changed.
        roads: [[[23, 0], [25, 9], [23, 21], [25, 36]]]
        village: [25, 9]
        aside: [11, 31]
        bar: [13, 9]
        lurk: [35, 3]
        ours: [[0, 12], [5, 28]]
        theirs: [[44, 8], [48, 28]]
        ways: [[47, 31], [23, 1]]
        places:
          - {name: Wreck, at: [17, 19], icon: airplane, amid: open, text: "The pilot sits on the tail with a broken leg, and is sick of his passenger. He points to the {south}-{east}.", win: "The direction, and that the man walks toward gunfire."}
          - {name: Hollow, at: [27, 29], icon: briefcase, hidden: true, amid: "{cover}", text: "The courier starts here. He is a professor of mathematics, and is steering by a compass that he holds next to the chain.", win: "The bag, with him attached."}
        secret: a man with a bag was going in circles, 21 inches from the {east} edge and 7 from the {south}
        told_by: [witness]
        ours_score: [[You have the bag, 4], ["It is off the {west} edge", 3]]
        theirs_score: [[You do not have the bag, 4], [They have the courier, 2], [Each of your teams wiped out, 1]]
        not_with: [Crashed fighter]
        won: Bag taken
        success: A man in a civilian hat comes for it, and thanks nobody.
        loose: The enemy must be made to believe that the bag was burnt.
        lost: Bag lost
        failure: The platoon brings back a piece of the tail.
        aftermath: The courier saw our gun lines on his walk, and can count.

      - title: Fire in the dump
        situation: >-
          The platoon is resting, as guard to the shell dump at {village}, six miles behind the front. {foe} has walked
          through the line by night with a raiding party, and is already inside the wire.
        reason: The shells are for tomorrow's barrage, and there are no others.
        goal: Save the stacks, and catch the raiders.
        wants: Both stacks alight, and his men away in the confusion.
        orders: Stand to! There are raiders in the dump. Keep them from the two stacks of shells.
        start: Set up in your zone. Each team but one starts with 2 markers, and without its boots.
        rule_name: Charges
        rule: An enemy team lays a charge with a turn at a stack. It blows three turns later, giving 3 markers to all within 6 inches, unless a team of yours spends a turn there.
        conduct: Half make for each stack while one team fires on the village. When both are charged, all leave by the gap.
        odds: 90
        teams: [assault, gun, scout, assault, rifle]
        turns: 10
        reserve: 4
        event_turn: 6
        event: The dump's own storemen open fire on everybody. The team of each side that is nearest the village takes a marker.
        ends: A company arrives in lorries, and the raiders scatter.
        roads: [[[0, 29], [13, 27], [25, 23], [37, 25], [48, 23]], [[25, 23], [25, 13]]]
        village: [13, 27]
        aside: [7, 15]
        bar: [39, 31]
        lurk: [35, 15]
        ours: [[8, 22], [22, 32]]
        theirs: [[20, 0], [46, 4]]
        ways: [[47, 9], [13, 1]]
        marks: [{name: Second stack, at: [33, 19], icon: package-variant}]
        places:
          - {name: First stack, at: [21, 15], icon: package-variant, amid: open, text: "It is as high as a house, and hard cover for those who do not think about it. The storeman wants a chit.", win: "Half of tomorrow's barrage."}
          - {name: Gap, at: [41, 5], icon: content-cut, hidden: true, text: "The wire is cut, and tied back with bandage. The raiders have left their packs here, in a row.", win: "While the players hold it, any raider who is suppressed gives up."}
        secret: the wire is cut 7 inches from the {east} edge and 5 from the {north}
        told_by: [witness]
        ours_score: [[Each stack that is whole, 3], [Every two enemy teams wiped out or taken, 1]]
        theirs_score: [[Each stack blown, 4], [Each of your teams wiped out, 1]]
        not_with: [Crashed fighter, Sniper's hole, Lost patrol, Dugout, own guns, strafes]
        won: Dump saved
        success: The barrage opens on time, and wakes the platoon.
        loose: The raiders had a plan of the dump, with last week's changes on it.
        lost: Up it goes
        failure: It is heard at the coast.
        aftermath: Tomorrow's attack will go in without guns, and the platoon with it.
