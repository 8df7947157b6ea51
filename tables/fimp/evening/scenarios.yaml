# ../../scenarios.yaml explains the positions, scores and endings. Besides those:
#   odds  the enemy's strength in per cent of the players': less where it lies hidden in cover, and more where it must attack
#   cells  the kinds that the enemy takes in turn, after its commander
#   reserve  the turn of the first card; surprised  whether the enemy starts with the initiative
#   not_in  the theatres that it does not suit
# The players read `orders`, `start`, `rule` and the scores, which must not name a hidden place.
tables:
  scenarios:
    source: house
    columns: [
      title, situation, reason, goal, wants, orders, start, rule_name, rule, conduct, odds, cells, turns, reserve, surprised,
      event_turn, event, ends, roads, rivers, village, aside, bar, ours, theirs, ways, places, secret, ours_score, theirs_score,
      won, success, loose, lost, failure, aftermath, marks, told_by, not_with, not_in,
    ]
    defaults: {
      rivers: [], turns: 8, reserve: 2, surprised: false, start: Set up in your zone., marks: [], told_by: [witness, enemy],
      not_with: [], not_in: [],
    }
    rows:
      - title: Helicopter down
        situation: >-
          A scout helicopter has hit a wire outside {village} and lies on its side. One pilot is trapped in it. The other
          crawled off to draw the search away, and {foe} is on his way with a camera.
        reason: The platoon is nearer than anyone else by forty minutes.
        goal: Bring out both pilots.
        wants: A live pilot, to trade for his own prisoners.
        orders: Two pilots are down. Reach the wreck, find them both, and take them off the {south} edge.
        rule_name: Pilots
        rule: Cutting one free takes two activations at the wreck. A unit with a pilot may move, but not move and shoot.
        conduct: One cell hunts the second pilot, and finds him on a d6 roll of 6 each turn from turn 3.
        odds: 105
        cells: [rifle-cell, gun-cell, rocket-cell]
        event_turn: 5
        event: Leaking fuel catches. From now on a unit at the wreck is pinned at the end of each turn.
        ends: The rescue helicopter must leave.
        roads: [[[0, 7], [13, 9], [27, 7], [48, 11]], [[13, 9], [11, 23], [13, 36]]]
        village: [13, 9]
        aside: [19, 27]
        bar: [35, 27]
        ours: [[10, 32], [38, 36]]
        theirs: [[18, 0], [44, 8]]
        ways: [[1, 7], [47, 11]]
        places:
          - {name: Wreck, at: [25, 19], icon: helicopter, amid: open, text: "The trapped pilot has her pistol out and her leg under the panel. She did not see which way he went.", win: "One pilot."}
          - {name: Ditch, at: [41, 19], icon: account-injury, hidden: true, text: "The second pilot lies under a sheet of tin with a broken radio. Any unit within 3 inches finds him.", win: "The other."}
        secret: a man in a flying suit is lying under tin, 16 inches due {east} of the wreck
        ours_score: [["Each pilot off the {south} edge", 4], ["Each pilot with one of your units, still on the table", 2]]
        theirs_score: [[Each pilot who is not with you, 3], [Every two of your casualties, 1]]
        told_by: [witness]
        not_with: [Sandstorm, helicopter is lent]
        won: Crew recovered
        success: The squadron sends over a crate of steaks.
        loose: The wire was new, and was strung where only that flight would meet it.
        lost: Beaten to it
        failure: The film is on the evening news.
        aftermath: A flying helmet has been left at the gate, with a telephone number in it.

      - title: The man who makes the switches
        situation: >-
          Every bomb on this road has had the same neat solder. The man who does it has spent the night at {village}, and {foe} has
          sworn to his mother to keep him safe.
        reason: He moves every day, and this is the first time that anyone has said where to.
        goal: Take the bomb maker alive.
        wants: To get his guest off the {north} edge, whatever it costs in men.
        orders: Close the ways out, search the workshop, and bring us the bomb maker. He is no use dead.
        start: Set up in your zone. One leader and his units may instead come on by the {west} edge on turn 2.
        rule_name: The arrest
        rule: The bomb maker is unarmed, and gives up to a unit that touches him. A search takes one activation.
        conduct: They start asleep, and get no dice until turn 2 or the first shot.
        odds: 100
        cells: [rifle-cell, marksman-cell, gun-cell]
        reserve: 3
        event_turn: 4
        event: If he is still free, the bomb maker leaves the pump house for way in A, at 6 inches a turn, carrying a goose as a disguise.
        ends: A crowd gathers, and the platoon is ordered out.
        roads: [[[25, 36], [23, 25], [25, 15], [21, 0]], [[25, 15], [37, 13], [48, 15]]]
        village: [25, 15]
        aside: [11, 27]
        bar: [37, 25]
        ours: [[14, 32], [38, 36]]
        theirs: [[16, 6], [38, 18]]
        ways: [[21, 1], [47, 15]]
        places:
          - {name: Workshop, at: [33, 19], icon: tools, text: "It mends televisions. The iron is still warm, and the man who says that he is the owner has clean fingers.", win: "The order book, with one search."}
          - {name: Pump house, at: [11, 19], icon: water-pump, hidden: true, text: "The bomb maker sleeps here because of the noise in the village. He is fifty, and has burns on both thumbs.", win: "The bomb maker."}
        secret: the bomb maker really sleeps in a pump house, 11 inches from the {west} edge and 19 from the {north}
        ours_score: [[The bomb maker is your prisoner, 6], [The workshop is searched, 2]]
        theirs_score: [[The bomb maker is free or dead, 4], [Every two of your casualties, 1]]
        not_in: [balkans]
        not_with: [loudspeaker]
        won: Arrested
        success: The next three bombs fail to go off.
        loose: His order book lists a customer inside the base.
        lost: Slipped away
        failure: A television repairman spends a week in the cells.
        aftermath: The informer has been named on a wall in {village}.

      - title: "{Drink} with the {local}"
        situation: >-
          The {local} of {village} has at last agreed to be seen talking to us. The captain has gone in to him without a helmet.
          {foe} was told the hour by the man who is pouring the {drink}.
        reason: Five other villages are waiting to see whether he lives.
        goal: Let the meeting finish, and get the {local} out alive.
        wants: The {local} dead or running, in front of his neighbours.
        orders: Guard the meeting until it ends after turn 4. Then take the {local} off the {south} edge.
        rule_name: The meeting
        rule: It breaks up early if an enemy unit comes within 6 inches. Afterwards he moves with a unit, and is hit on a d6 roll of 1 whenever it takes a casualty.
        conduct: They close on the meeting from cover to cover.
        odds: 125
        cells: [rifle-cell, rocket-cell, marksman-cell, gun-cell]
        reserve: 3
        surprised: true
        event_turn: 3
        event: The man with the {drink} slips out and hangs a red blanket on the wall. From now on, an enemy card may come on at the back lane.
        ends: The vehicles leave, with or without him.
        roads: [[[23, 36], [25, 27], [23, 17], [27, 7], [25, 0]]]
        village: [23, 17]
        aside: [37, 25]
        bar: [13, 9]
        ours: [[14, 14], [34, 26]]
        theirs: [[8, 0], [42, 5]]
        ways: [[1, 19], [47, 13]]
        places:
          - {name: Meeting, at: [29, 19], icon: tea, text: "He will not be hurried, and has a list. It begins with a culvert that was promised two years ago.", win: "A leader who spends a die here ends it a turn sooner."}
          - {name: Back lane, at: [11, 29], icon: sign-direction, hidden: true, text: "It comes out behind the platoon's way home. A handcart has been left across its mouth.", win: "A unit within 6 inches closes it."}
        secret: strangers have been pacing out a lane 11 inches from the {west} edge and 7 from the {south}
        ours_score: [[The meeting is finished, 3], ["The {local} is off the {south} edge, unhurt", 4]]
        theirs_score: [[The meeting breaks up, 3], ["The {local} is hit or left behind", 4], [Every two of your casualties, 1]]
        won: Word kept
        success: Two more villages ask for a visit.
        loose: The man who poured the {drink} has applied for a job at the base.
        lost: Shown up
        failure: No door in the district will open now.
        aftermath: The {local}'s son has gone over to the other side.

      - title: The post at {village}
        situation: >-
          The platoon has been three days in a half-built post, with walls on two sides. This morning the children did not come
          to beg for pens. {foe} has borrowed men from three districts.
        reason: No aircraft can come for an hour.
        goal: Hold the post.
        wants: His flag on the wall for one minute, on film.
        orders: Stand to. Hold the post until the aircraft come, and bring in the ammunition.
        rule_name: Ammunition
        rule: From turn 5 your units fire with one die fewer, until a unit has gone to the pallet and come back.
        conduct: Guns fire from cover while the rest rush.
        odds: 135
        cells: [gun-cell, rifle-cell, mortar-cell, rocket-cell]
        surprised: true
        event_turn: 4
        event: One enemy unit within 12 inches of the gully comes out of its other end, 6 inches {east} of the post.
        ends: Jets arrive, and the attack melts.
        roads: [[[0, 13], [11, 9], [25, 7], [48, 9]], [[25, 7], [27, 19]]]
        village: [11, 9]
        aside: [15, 25]
        bar: [37, 15]
        ours: [[20, 18], [34, 30]]
        theirs: [[4, 0], [40, 6]]
        ways: [[47, 21], [1, 27]]
        places:
          - {name: Post, at: [27, 23], icon: shield-home, amid: open, text: "It is solid cover from {north} and {west} only. The spare ammunition is still out on its pallet.", win: "Cover for three units."}
          - {name: Gully, at: [41, 7], icon: sign-direction, hidden: true, text: "It runs from here to the post's open side. The engineers were going to wire it tomorrow.", win: "A unit on overwatch for it fires first."}
        secret: men have been crawling up a gully toward the post, from 7 inches off the {north} and {east} edges
        ours_score: [[You hold the post, 5], [Each enemy leader lost, 1]]
        theirs_score: [[An enemy unit has touched the post, 3], [They hold the post, 5], [Every two of your casualties, 1]]
        marks: [{name: Pallet, at: [35, 31], icon: package-variant}]
        not_with: [A jet, helicopter is lent, Football pitch]
        not_in: [balkans]
        won: Post held
        success: The other two walls go up next day.
        loose: One of the dead has a drawing of the post with every bed marked.
        lost: Post given up
        failure: What is left is blown up by our own engineers.
        aftermath: A case of night sights is missing from the post.

      - title: Ballot boxes
        situation: >-
          Two hundred people in {village} voted yesterday, though they were told not to. The boxes are still in the school, with the
          teacher sitting on them. {foe} wants the register.
        reason: The register has the name of everyone who came.
        goal: Fetch the boxes, and above all the register.
        wants: The names. He does not care who won.
        orders: Collect two ballot boxes and the register from the school, and take them off the {east} edge.
        rule_name: Loads
        rule: A unit carries one box, and then cannot move fast. The register weighs nothing. The enemy can carry them too.
        conduct: One cell races for the school while the others cut the road.
        odds: 115
        cells: [rifle-cell, village-cell, gun-cell, rocket-cell]
        event_turn: 5
        event: The enemy learns who has the register, and the nearest cell goes for it.
        ends: The count closes.
        roads: [[[48, 19], [37, 17], [23, 19], [11, 15], [0, 17]]]
        village: [23, 19]
        aside: [37, 29]
        bar: [33, 9]
        ours: [[43, 10], [48, 28]]
        theirs: [[0, 4], [8, 30]]
        ways: [[29, 1], [25, 35]]
        places:
          - {name: School, at: [23, 13], icon: school, text: "The teacher wants a receipt for each box. The register is not here: she gave it to the caretaker, and will say so once she has one.", win: "Two boxes."}
          - {name: Caretaker's hut, at: [19, 27], icon: book-open-variant, hidden: true, text: "He has put the register in his hen house, under a sitting hen.", win: "The register."}
        secret: the caretaker took the register home, to 19 inches from the {west} edge and 9 from the {south}
        ours_score: [["Each box off the {east} edge", 2], [You have the register, 3]]
        theirs_score: [[Each box that is not brought off, 1], [They have the register, 5], [Every two of your casualties, 1]]
        told_by: [witness]
        won: Votes counted
        success: The candidate whom the village liked comes fourth.
        loose: One box holds three hundred more papers than there were voters.
        lost: Votes lost
        failure: Families begin to leave that night.
        aftermath: The teacher has asked for shelter at the base, with nine relations.

      - title: The long walk home
        situation: >-
          The patrol is on its way back, out of water, when the point man loses a foot. {foe} laid the mine to stop it just here,
          and has had all morning to place his guns.
        reason: The medic gives him half an hour.
        goal: Get the wounded man to the helicopter.
        wants: The helicopter, at the moment when it is on the ground.
        orders: You have one urgent casualty. Carry him to the landing ground, and make it safe enough to land on.
        start: Set up in your zone, and say which unit has the casualty.
        rule_name: The helicopter
        rule: The casualty's unit cannot move fast or shoot. From turn 4 a leader may spend a die to call it to the landing ground, or a better spot if you find one. It lands at the end of that turn unless an unpinned enemy within 18 inches sees the spot.
        conduct: They cover the landing ground, and hold their rockets for the helicopter.
        odds: 105
        cells: [rocket-cell, gun-cell, marksman-cell]
        surprised: true
        event_turn: 6
        event: If the casualty is still here, the medic says that it must be this turn or the next.
        ends: The patrol walks on.
        roads: [[[0, 9], [11, 11], [25, 17], [37, 15], [48, 19]]]
        village: [37, 15]
        aside: [9, 25]
        bar: [17, 21]
        ours: [[2, 6], [14, 16]]
        theirs: [[28, 8], [44, 30]]
        ways: [[47, 19], [27, 1]]
        places:
          - {name: Landing ground, at: [25, 25], icon: helicopter, amid: open, text: "It has been used twice before. The pilots know it, and will land nowhere else until they are told of somewhere better.", win: "The quick way, if the guns are pinned."}
          - {name: Threshing floor, at: [9, 33], icon: circle-outline, hidden: true, text: "It is hard, level and walled, and nobody can see into it from more than 12 inches.", win: "A safe landing."}
        secret: there is a walled threshing floor 9 inches from the {west} edge and 3 from the {south}
        ours_score: [[The casualty is flown out by turn 7, 6], [Each enemy leader lost, 1]]
        theirs_score: [[The casualty is not flown out by turn 7, 5], [Each call that the helicopter refuses, 1], [Every two of your casualties, 1]]
        told_by: [witness]
        not_with: [Sandstorm, helicopter is lent]
        won: Flown out
        success: He wakes two days later, and asks who has his boots.
        loose: The patrol's route was known to only six people.
        lost: Too slow
        failure: Nobody speaks on the walk in.
        aftermath: The platoon has stopped believing its own maps, and wants a guide.

      - title: What is under the {farm}
        situation: >-
          Somewhere near {village} lie sixty rockets, meant for the airfield. An informer says that they are in the {farm}. They
          were, until {foe} began moving them last night, and half are gone.
        reason: The airfield is full of wounded waiting to fly home.
        goal: Find both halves of the store, and blow them up.
        wants: To save the rockets that he has not yet paid for.
        orders: Search the {farm} and destroy what you find. We were told of sixty rockets, so count them.
        rule_name: Charges
        rule: A search takes one activation, and laying a charge another. It blows when you say, once no unit of yours is within 6 inches.
        conduct: They fight for the {farm} only long enough to look serious.
        odds: 95
        cells: [gun-cell, village-cell, rocket-cell, rifle-cell]
        reserve: 3
        event_turn: 6
        event: Unless a unit has reached it, the trailer is towed toward way in A at 8 inches a turn. Any hit stops it.
        ends: The platoon is recalled.
        roads: [[[0, 27], [13, 25], [25, 19], [35, 11], [37, 0]]]
        village: [25, 19]
        aside: [11, 9]
        bar: [19, 31]
        ours: [[0, 16], [5, 34]]
        theirs: [[22, 6], [44, 28]]
        ways: [[37, 1], [47, 29]]
        places:
          - {name: "{Farm}", at: [19, 13], icon: barn, text: "Thirty rockets lie under the floor, beside thirty clean patches. Wheel tracks lead {east}.", win: "Half the store, and the tracks."}
          - {name: Trailer, at: [39, 21], icon: tractor, hidden: true, text: "It is heaped with onions, and sits very low on its springs. The driver is changing a wheel.", win: "The other half."}
        secret: a load of onions was guarded all night, 9 inches from the {east} edge and 15 from the {south}
        ours_score: [[Every thirty rockets destroyed, 4]]
        theirs_score: [[Every thirty rockets not destroyed, 2], [Every two of your casualties, 1]]
        won: Store blown
        success: Windows break a mile away, and must be paid for.
        loose: The rockets were made this year, and still have their shipping labels.
        lost: Rockets gone
        failure: The airfield sleeps in its shelters.
        aftermath: The informer wants paying, and says that he told us in time.

      - title: The bridge menders
        situation: >-
          Six local workmen are laying the last deck panels over the river at {village}. {foe} runs the only ferry, and
          takes a tenth of whatever crosses. He has warned them twice.
        reason: If they run today, nobody will take the job again.
        goal: Keep the work going until the bridge is finished.
        wants: The workmen frightened off. He would rather not kill them.
        orders: Guard the workmen until the bridge is done. You may have to cross to keep the enemy away from them.
        rule_name: The work
        rule: It needs five turns in which the enemy does not fire on the bridge. A leader there may spend a die to keep them at it through such a turn. Wading takes an activation.
        conduct: They snipe at the bridge from as far off as they can, and shift when answered.
        odds: 110
        cells: [marksman-cell, gun-cell, mortar-cell, rifle-cell]
        event_turn: 4
        event: The foreman's telephone rings, and a voice names his children. This turn counts only if a leader is with him.
        ends: The workmen go home.
        roads: [[[23, 36], [25, 29], [23, 19], [25, 9], [21, 0]]]
        rivers: [[[0, 17], [11, 21], [23, 19], [37, 17], [48, 21]]]
        village: [25, 29]
        aside: [39, 27]
        bar: [11, 11]
        ours: [[12, 22], [34, 32]]
        theirs: [[8, 0], [42, 8]]
        ways: [[21, 1], [47, 9]]
        places:
          - {name: Bridge, at: [23, 19], icon: bridge, text: "Men can cross on the girders. The crane driver is seventy, and is the only one who does not duck.", win: "A road to market."}
          - {name: Ferry, at: [41, 17], icon: ferry, hidden: true, text: "A raft on a cable, pulled in under the bank. The tolls are in a paint tin on board.", win: "If it is taken, the nearest cell goes home unpaid."}
        secret: the enemy's wages are on the ferry, under the {north} bank 7 inches from the {east} edge
        ours_score: [["Each turn of work done, up to five", 1], [The bridge is finished, 2]]
        theirs_score: [[The bridge is not finished, 5], [Every two of your casualties, 1]]
        won: Bridge open
        success: The first thing over it is a wedding.
        loose: The district's governor owned half of the ferry.
        lost: Tools down
        failure: The panels are stolen by morning.
        aftermath: The foreman has not been seen since he went to ask for his pay.

      - title: The interpreter's family
        situation: >-
          The platoon's interpreter has worn a scarf over his face for two years. On Friday it slipped. {foe} has given his
          family until today to hand him over, and has men watching {village}.
        reason: He has said that he will go alone if nobody else does.
        goal: Bring out all his family.
        wants: The interpreter, who knows every informer's face.
        orders: Fetch our interpreter's family from their house, and bring them off the {west} edge. He goes with your HQ.
        rule_name: The family
        rule: Each group follows a unit that touches it, and stops it moving fast. They will not open a door except to the interpreter, who can change units.
        conduct: They let the players in, and then close the road behind them.
        odds: 110
        cells: [rifle-cell, village-cell, rocket-cell, gun-cell]
        reserve: 3
        event_turn: 5
        event: If his sister has not been fetched, the interpreter runs to her alone, unless a leader spends a die.
        ends: The road is closed for good.
        roads: [[[0, 19], [13, 21], [25, 17], [37, 19], [48, 15]]]
        village: [25, 17]
        aside: [11, 9]
        bar: [13, 29]
        ours: [[0, 12], [6, 28]]
        theirs: [[28, 4], [44, 32]]
        ways: [[13, 1], [19, 35]]
        places:
          - {name: Family house, at: [21, 23], icon: home-account, text: "His parents have packed a carpet and a refrigerator. His sister went out at dawn, and they do not know where.", win: "One group, once the refrigerator is argued out."}
          - {name: Tailor's, at: [23, 7], icon: content-cut, hidden: true, text: "His sister and her twins are behind the bolts of cloth. The tailor has already been asked once.", win: "The second group."}
        secret: the interpreter's sister is hiding at the tailor's, 23 inches from the {west} edge and 7 from the {north}
        ours_score: [["His parents are off the {west} edge", 3], ["The rest of his family is off the {west} edge", 4]]
        theirs_score: [[Each of the two groups that is left behind, 2], [The interpreter's unit is wiped out, 3], [Every two of your casualties, 1]]
        told_by: [witness]
        won: Family out
        success: His mother takes over the platoon's cooking.
        loose: Their visas have been refused, for want of a form.
        lost: Left behind
        failure: He hands in his radio without a word.
        aftermath: The interpreter has left the base, and taken a pistol.

      - title: Two men and a goat
        situation: >-
          A sniper pair has watched {village} from the {tower} for three days. An hour ago a goat found their rubbish, and its owner looked up.
          {foe} has them surrounded, and is sending for a ladder.
        reason: They have nineteen rounds left, and their radio is dying.
        goal: Break through to the pair, and bring them back.
        wants: Their rifle, which would make his name.
        orders: Two of ours are trapped in the {tower}. Reach them before it is stormed, and bring them off the {south} edge.
        rule_name: The pair
        rule: Until you reach them they pin one enemy unit within 18 inches each turn, on a d6 roll of 4 or more. They are taken if an unpinned enemy ends two turns running at the foot of the {tower}.
        conduct: Two units face the {tower}, 12 inches off, and go in when the ladder comes. The rest face {south}.
        odds: 115
        cells: [rifle-cell, gun-cell, village-cell, rocket-cell]
        event_turn: 4
        event: The ladder arrives, on a motorcycle.
        ends: The light goes.
        roads: [[[11, 36], [13, 27], [19, 19], [17, 9], [19, 0]], [[19, 19], [33, 21], [48, 19]]]
        village: [19, 19]
        aside: [37, 29]
        bar: [27, 25]
        ours: [[6, 32], [32, 36]]
        theirs: [[14, 4], [42, 20]]
        ways: [[19, 1], [47, 19]]
        places:
          - {name: "{Tower}", at: [31, 11], icon: tower-fire, amid: hills, text: "One of the pair has a bullet through his hand. The goat is at the bottom, eating their net.", win: "Both men, and three days of notes."}
          - {name: Covered ditch, at: [43, 25], icon: pipe, hidden: true, text: "It runs {north} under the road, and ends 6 inches {east} of the {tower}.", win: "A unit goes through unseen in two activations."}
        secret: a covered ditch leads behind the enemy, from 5 inches off the {east} edge and 11 off the {south}
        ours_score: [[You have reached the pair, 4], ["They are off the {south} edge", 3]]
        theirs_score: [[The pair are taken, 6], [The pair are still waiting, 3], [Every two of your casualties, 1]]
        told_by: [witness]
        won: Pair relieved
        success: The goat follows them as far as the gate.
        loose: Their notes show a police car calling on the enemy every evening.
        lost: Not in time
        failure: The radio clicks twice, and stops.
        aftermath: Someone has begun shooting at the base with a very good rifle.

      - title: Market day
        situation: >-
          The market at {village} has opened for the first time in a year. {foe} has had a car filled with shells parked in it,
          and will fire it by wire when the governor walks through.
        reason: The governor is on his way, and will not hear of turning back.
        goal: Find the bomb or its trigger, without a battle in the crowd.
        wants: The governor. Failing that, soldiers firing into a market.
        orders: There is a bomb in the market, and the governor comes on turn 7. Make it safe. Mind the crowd.
        rule_name: The crowd
        rule: It fills the ground within 6 inches of the market. A leader there clears it by spending 3 dice in all. Each search of the cars takes an activation, and succeeds on a d6 roll of 6.
        conduct: They fire from beyond the crowd, to tempt an answer.
        odds: 90
        cells: [marksman-cell, rifle-cell, village-cell]
        reserve: 3
        event_turn: 7
        event: The governor arrives. Unless the wire is cut or the trigger man has run, the bomb goes off, and each unit within 6 inches takes two casualties.
        ends: The governor leaves, one way or the other.
        roads: [[[0, 21], [13, 19], [23, 17], [35, 19], [48, 17]], [[23, 17], [25, 0]]]
        village: [23, 17]
        aside: [11, 31]
        bar: [37, 29]
        ours: [[0, 14], [6, 28]]
        theirs: [[30, 4], [46, 24]]
        ways: [[25, 1], [47, 17]]
        places:
          - {name: Market, at: [21, 23], icon: store, amid: open, text: "There are eleven white cars. One has been washed, and nobody has set a stall against it.", win: "Searching that car needs no roll. One activation cuts its wire."}
          - {name: Trigger man, at: [31, 7], icon: flash, hidden: true, text: "He sits on a lone shed with a motorcycle battery, pretending to mend an aerial.", win: "He runs from any unit within 6 inches, leaving the wire."}
        secret: the bomb is in the washed car, and its wire runs to a shed 8 inches {east} of the village and 10 {north}
        ours_score: [[The bomb does not go off, 6], [It goes off after the crowd is cleared, 2]]
        theirs_score: [[The bomb goes off, 4], [Each time that you fire through the crowd, 2], [Every two of your casualties, 1]]
        won: Market saved
        success: The governor buys a hen, and is photographed.
        loose: The car is registered to the governor's own office.
        lost: Market shut
        failure: The stalls are not put up again.
        aftermath: "{village} has sent a list of names, and wants each one answered for."

      - title: The handover
        situation: >-
          {foe} has agreed to give back a kidnapped water engineer, for his own nephew. They are to walk past each other on the
          road below {village}. The man under the hood on his side is not the engineer.
        reason: She needs insulin, and had four days' worth.
        goal: Get the real hostage back.
        wants: His nephew, and to sell the engineer elsewhere.
        orders: Escort our prisoner to the crossroads, and exchange him for the engineer. Do not fire first. Bring her off the {south} edge.
        start: Set up in your zone, and say which unit has the prisoner.
        rule_name: The truce
        rule: Both sides may move and go on overwatch. It ends at the first shot. The prisoner goes over when you release him, at 6 inches a turn.
        conduct: They are in plain view. They fire once the nephew is safe, or the hood is lifted.
        odds: 100
        cells: [gun-cell, rifle-cell, veteran-cell]
        reserve: 4
        event_turn: 6
        event: Unless a unit has reached it, the van starts for way in B, at 8 inches a turn. Any unit in its path stops it.
        ends: She is out of reach.
        roads: [[[25, 36], [23, 21], [25, 9], [23, 0]], [[0, 23], [23, 21], [37, 19], [48, 7]]]
        village: [25, 9]
        aside: [33, 29]
        bar: [11, 15]
        ours: [[14, 30], [30, 36]]
        theirs: [[14, 4], [36, 14]]
        ways: [[23, 1], [47, 7]]
        places:
          - {name: Crossroads, at: [23, 21], icon: handshake, amid: open, text: "The hooded figure has her coat, and a man's boots. A leader within 6 inches notices on a success.", win: "Noticing in time keeps the nephew, who knows of the van."}
          - {name: Van, at: [35, 23], icon: van-utility, hidden: true, text: "It stands under a net with its engine running. She is in the back, and one frightened driver in front.", win: "The engineer."}
        secret: a woman is being held in a van 12 inches {east} of the crossroads
        ours_score: [[The engineer is with you, 4], ["She is off the {south} edge", 2], [You still have the prisoner, 1]]
        theirs_score: [[They keep the engineer, 4], [You fire first, 2], [Every two of your casualties, 1]]
        not_with: [Local police, A jet]
        won: Hostage freed
        success: She asks who has been looking after her pumps.
        loose: She heard another prisoner through the wall, counting aloud.
        lost: Cheated
        failure: The price has doubled by evening.
        aftermath: The go-between says that he was deceived too, and offers to try again.

      - title: Nine kilometres an hour
        situation: >-
          A low-loader is taking a new transformer to the substation beyond {village}, which has had no power since spring. It
          cannot leave the road or turn round. {foe} has had a week's notice, like everyone else.
        reason: There is no second transformer in the country.
        goal: Walk the low-loader across the table.
        wants: One rocket in the load. Lights in the village would be our doing.
        orders: Clear the way for the low-loader, from the {west} edge to the {east}. It must not be hit.
        rule_name: The low-loader
        rule: It comes on at turn 2, and moves 8 inches along the road each turn unless you halt it. Only rockets and heavy weapons harm it, and two hits wreck it.
        conduct: Rifles draw the escort off one way, while rockets creep in from the other.
        odds: 110
        cells: [rocket-cell, rifle-cell, gun-cell, heavy-cell]
        turns: 9
        event_turn: 5
        event: A low cable snags the load. It stays put until a unit spends an activation beside it.
        ends: The driver's nerve gives out.
        roads: [[[0, 19], [11, 17], [23, 19], [35, 17], [48, 19]]]
        village: [35, 17]
        aside: [11, 29]
        bar: [15, 9]
        ours: [[0, 12], [8, 26]]
        theirs: [[24, 2], [44, 34]]
        ways: [[21, 1], [25, 35]]
        places:
          - {name: "{Wood}", at: [27, 9], icon: tree, amid: "{cover}", text: "Branches have been cut to make a lane for a rocket. The cut ends are rubbed with mud.", win: "A unit here sees every enemy within 12 inches."}
          - {name: Mine, at: [23, 19], icon: mine, hidden: true, text: "It lies under a neat patch in the road, and only a lorry is heavy enough for it. It counts as one hit.", win: "A unit that walks over it sees the patch, and lifts it in an activation."}
        secret: the road was patched by night, 23 inches from the {west} edge
        ours_score: [["The load is off the {east} edge", 6], [Or it has reached the village unwrecked, 3]]
        theirs_score: [[Each hit on the load, 2], [The load is wrecked or short of the village, 2], [Every two of your casualties, 1]]
        not_with: [Generator, Mine tape, Soviet mines, Fallen cables]
        won: Lights on
        success: Every radio in the village comes on at once.
        loose: Someone is already collecting the electricity bills, and it is not the government.
        lost: Still dark
        failure: The transformer leaks oil by the road for a month.
        aftermath: The haulier wants his lorry back, and it is in enemy hands.

      - title: Pay day
        situation: >-
          The police at {village} have not been paid since spring, and half have said that they will change sides tonight.
          The platoon has their wages in two rucksacks. {foe} has made them a better offer, and is there already.
        reason: Twenty rifles and a walled station will go to whoever pays first.
        goal: Pay the police before he wins them.
        wants: The station, without a shot. Then the rucksacks.
        orders: Carry the wages to the police station, and see them into the right hands.
        start: Set up in your zone, and say which two units have the rucksacks.
        rule_name: The police
        rule: A unit pays over its rucksack with an activation at the station. Once they are all paid, the police pin one enemy unit within 12 inches each turn.
        conduct: They delay the players short of the station, and do not fire on it.
        odds: 105
        cells: [gun-cell, rifle-cell, marksman-cell]
        event_turn: 6
        event: If neither rucksack has been paid, the police open their gate to the enemy. Draw a card, and place it there.
        ends: The police make up their minds.
        roads: [[[9, 36], [13, 27], [23, 19], [33, 11], [39, 0]]]
        village: [23, 19]
        aside: [29, 31]
        bar: [11, 15]
        ours: [[2, 30], [20, 36]]
        theirs: [[20, 4], [44, 22]]
        ways: [[39, 1], [47, 25]]
        places:
          - {name: Station, at: [31, 15], icon: police-station, text: "The captain offers to hand the money out himself. If he is allowed to, the second rucksack never reaches the men.", win: "A leader who asks for the roll is told of the clerk."}
          - {name: Clerk's house, at: [17, 9], icon: book-open-variant, hidden: true, text: "The clerk was sacked for keeping a true roll. Half the captain's list are dead or babies.", win: "With the true roll, one rucksack pays everyone."}
        secret: a sacked clerk has the true pay roll, 17 inches from the {west} edge and 9 from the {north}
        ours_score: [[The police are all paid, 6], [Or half are, 3], [You still have a rucksack, 1]]
        theirs_score: [["Nobody is paid, or they hold the station", 5], [Each unit with a rucksack wiped out, 2], [Every two of your casualties, 1]]
        told_by: [witness]
        not_with: [Police post, Local police]
        won: Paid
        success: The police put their uniforms back on.
        loose: The captain has bought a second house.
        lost: Outbid
        failure: There is a different flag on the station by morning.
        aftermath: Twenty police uniforms are now in enemy hands.

      - title: Nobody left behind
        situation: >-
          The platoon broke contact at {village}, counted heads, and was one short. He was last seen going back for his pack.
          {foe} has found his helmet, and has set everyone looking for the rest.
        reason: His radio is keyed now and then, but he does not speak.
        goal: Go back in, and find him first.
        wants: The soldier, alive if it is no trouble.
        orders: One of ours is missing. Try where he was last seen, find him, and bring him off the {north} edge.
        start: Set up in your zone. Two units of your choice start pinned.
        rule_name: Clicks
        rule: Once a turn a leader may spend a die to call him. He clicks once if that leader is within 12 inches of him, and twice within 6. A unit finds him at 3.
        conduct: They spread out in a line and search to the {west}, at 4 inches a turn. Any unit that comes within 3 inches of him has him.
        odds: 110
        cells: [rifle-cell, village-cell, gun-cell, rifle-cell]
        surprised: true
        event_turn: 5
        event: His battery dies. There are no more clicks.
        ends: The platoon is ordered out, and the order is repeated.
        roads: [[[27, 0], [25, 9], [27, 19], [23, 29], [25, 36]]]
        village: [27, 19]
        aside: [9, 9]
        bar: [17, 15]
        ours: [[14, 0], [36, 5]]
        theirs: [[38, 12], [48, 34]]
        ways: [[25, 35], [47, 21]]
        places:
          - {name: Last seen, at: [31, 11], icon: map-marker-question, text: "The pack is here, with a hole through it. A dragged heel has left a line toward the {south}-{west}.", win: "The direction."}
          - {name: Oven, at: [15, 27], icon: account-injury, hidden: true, text: "The soldier's jaw is broken. A woman has hidden him in her bread oven, and is sitting in front of it shelling beans.", win: "The soldier, who can walk."}
        secret: a woman has not lit her oven today, 15 inches from the {west} edge and 9 from the {south}
        ours_score: [[The missing man is with you, 4], ["He is off the {north} edge", 3]]
        theirs_score: [[They have the missing man, 6], [Nobody has found him, 3], [Every two of your casualties, 1]]
        told_by: [witness]
        won: All present
        success: He writes on a pad that he is sorry about the pack.
        loose: The neighbours saw who hid him.
        lost: One short
        failure: His bed is left as it was.
        aftermath: His radio was keyed again last night, from six miles away.

      - title: The checkpoint
        situation: >-
          The platoon is searching cars outside {village}, on a tip that the enemy's paymaster will pass today. He is in the
          queue. So that he need not be searched, {foe} is about to start a fight.
        reason: He carries a month's wages for every cell in the district.
        goal: Keep the checkpoint working under fire, and find the paymaster.
        wants: The soldiers looking the other way for two minutes.
        orders: Search the cars. One of them carries the enemy's paymaster. Whatever happens, do not leave the barrier open.
        rule_name: The queue
        rule: Six cars wait in line. A unit at the barrier searches the first with an activation. In a turn when none does, the first car drives through.
        conduct: They fire from the side away from the queue, and fall back to draw the players after them.
        odds: 115
        cells: [gun-cell, rifle-cell, rocket-cell, marksman-cell]
        event_turn: 3
        event: The paymaster leaves the fifth car and walks to the footpath, then to way in B, at 6 inches a turn. His bag stays under the seat.
        ends: The road is empty.
        roads: [[[0, 19], [11, 21], [23, 19], [35, 21], [48, 19]]]
        village: [35, 21]
        aside: [29, 29]
        bar: [33, 9]
        ours: [[16, 14], [30, 26]]
        theirs: [[12, 0], [44, 6]]
        ways: [[47, 9], [35, 35]]
        places:
          - {name: Barrier, at: [19, 19], icon: boom-gate, text: "The queue is to the {west}: a hearse, two taxis, a load of hens, a doctor's car, and a bride. The doctor has no instruments.", win: "The money, in the fifth car."}
          - {name: Footpath, at: [17, 31], icon: walk, hidden: true, text: "Everyone with something to hide gets out and walks round this way, and is picked up beyond the village.", win: "A unit within 6 inches of him takes the paymaster."}
        secret: people dodge the barrier by a path 12 inches {south} of it
        ours_score: [[You find the money, 4], [You take the paymaster, 4]]
        theirs_score: [[Each car that goes through unsearched, 1], [The paymaster gets away, 2], [Every two of your casualties, 1]]
        not_with: [Stalled bus]
        won: Wages stopped
        success: Two cells go home unpaid.
        loose: The notes are in bank wrappers, and the bank is ours.
        lost: Waved through
        failure: There are new rifles in the district within the week.
        aftermath: The bride's father wants to know who will pay for the wedding.

      - title: Between two villages
        situation: >-
          {village} and its neighbour have agreed to reopen the sluice that they have fought over for three years. {foe} lives
          by that quarrel. He means to fire on both parties, dressed as the other.
        reason: The two headmen are already walking toward each other.
        goal: Keep both parties alive, and show them who is shooting.
        wants: One dead man on each side.
        orders: Two parties of villagers are meeting at the sluice. Keep them safe. If anyone attacks, take one of them alive.
        rule_name: The parties
        rule: They come from the {east} and {west} edges along the road, at 6 inches a turn. One that is shot at goes back 6 inches, unless a unit of yours is with it. A unit that touches a suppressed enemy takes a prisoner. The channel is ankle deep.
        conduct: Half fire on each party, and avoid the players.
        odds: 95
        cells: [marksman-cell, rifle-cell, gun-cell]
        event_turn: 3
        event: Each party now blames the other. Neither goes on until it has seen a prisoner or some other proof, or a leader spends a die on it.
        ends: Both go home.
        roads: [[[0, 21], [9, 19], [25, 19], [39, 21], [48, 19]]]
        rivers: [[[23, 0], [25, 9], [25, 19], [23, 36]]]
        village: [9, 19]
        aside: [35, 29]
        bar: [15, 11]
        ours: [[18, 26], [32, 34]]
        theirs: [[6, 2], [42, 10]]
        ways: [[9, 1], [41, 1]]
        places:
          - {name: Sluice, at: [25, 19], icon: valve, amid: open, text: "It takes two keys, and each village has one. Someone has set out plastic chairs.", win: "Water for both, if both arrive."}
          - {name: Lorry, at: [31, 9], icon: truck, hidden: true, text: "The gunmen changed here. Their own clothes are in the back, with their papers in the pockets.", win: "Proof, as good as a prisoner."}
        secret: strangers changed their clothes at a lorry, 17 inches from the {east} edge and 9 from the {north}
        ours_score: [[Each party that reaches the sluice, 3], [You have a prisoner or other proof, 2]]
        theirs_score: [[Each party that does not reach the sluice, 3], [Every two of your casualties, 1]]
        won: Sluice opened
        success: The speeches last until dark.
        loose: A third village, downstream, now has no water.
        lost: Feud renewed
        failure: Both villages dig up their rifles.
        aftermath: Each village says that the platoon sided with the other.

      - title: Last out
        situation: >-
          The base at {village} is being given up. The lorries have gone, and the platoon is left to burn what remains and walk
          to the helicopters. {foe} wants it to look like a rout.
        reason: The helicopters make two trips, and will not make a third.
        goal: Destroy what must not be left, and get everyone out.
        wants: To be seen chasing the last soldier.
        orders: Burn the stores, fall back to the pick-up, and fly out. Leave nobody.
        rule_name: The lifts
        rule: At the end of turns 5 and 8, up to four units within 6 inches of the pick-up fly out, with any leaders who are there. Burning the stores takes two activations.
        conduct: They press whoever is last, and rush the stores once those are left.
        odds: 120
        cells: [rifle-cell, gun-cell, mortar-cell, village-cell]
        event_turn: 3
        event: Villagers swarm in for the plywood. The stores cannot be burnt until a leader spends a die to clear them.
        ends: The last helicopter goes.
        roads: [[[0, 9], [13, 11], [25, 9], [48, 13]], [[25, 9], [23, 19]]]
        village: [13, 11]
        aside: [13, 27]
        bar: [31, 25]
        ours: [[16, 14], [30, 24]]
        theirs: [[4, 0], [44, 5]]
        ways: [[1, 21], [47, 13]]
        places:
          - {name: Stores, at: [23, 19], icon: package-variant, amid: open, text: "Batteries, mortar bombs and a running machine. The box that should hold the informers' files is empty.", win: "Nothing for the enemy to use."}
          - {name: Pick-up, at: [39, 31], icon: helicopter, amid: open, text: "The files were carried here by mistake, and are holding down a corner of the marker panel.", win: "The files, if anyone thinks to look."}
        secret: a box of files is holding down the marker panel at the pick-up
        ours_score: [[The stores are burnt, 3], [Every unit that is left flies out, 3], [No papers are left behind, 2]]
        theirs_score: [[The stores are not burnt, 3], [Each unit left behind, 2], [Every two of your casualties, 1]]
        told_by: [witness]
        not_with: [Sandstorm]
        won: Clean away
        success: The base dog turns out to be on the second helicopter.
        loose: The cook's helper was promised a seat, and nobody told him the day.
        lost: Run out
        failure: The film is set to music.
        aftermath: Somebody is reading the platoon's rubbish, page by page.

      - title: The doctor's round
        situation: >-
          A doctor is vaccinating children at {village}, and has asked the soldiers to keep well away. {foe} has given out that
          her needles are poison. His own daughter is ill, and is hidden nearby.
        reason: The vaccine is in a cool box, and the ice is nearly gone.
        goal: Let the doctor finish, without crowding her.
        wants: The doctor, for one patient, without anyone knowing that he asked.
        orders: Keep the enemy from the vaccination tent for six turns, and keep out of it yourselves.
        rule_name: The queue
        rule: A turn counts if no unit of either side is within 6 inches of the tent at its end. The doctor will go elsewhere with any unit that asks, and those turns count too.
        conduct: They fire high to draw the players off, while one cell goes to carry the doctor away.
        odds: 105
        cells: [rifle-cell, village-cell, gun-cell, marksman-cell]
        event_turn: 4
        event: An old woman tells the nearest of the players' units that a child is too ill to come, and points the way.
        ends: The ice has melted.
        roads: [[[0, 21], [13, 19], [25, 21], [37, 17], [48, 19]]]
        village: [13, 19]
        aside: [21, 31]
        bar: [21, 7]
        ours: [[4, 24], [30, 34]]
        theirs: [[30, 0], [48, 8]]
        ways: [[47, 19], [13, 1]]
        places:
          - {name: Tent, at: [23, 17], icon: needle, amid: open, text: "Forty mothers, and a boy who has been through twice for the sweet. The doctor has been shot at by better men.", win: "A village that will not have measles."}
          - {name: Sickroom, at: [39, 25], icon: bed, hidden: true, text: "A girl of six lies in a storeroom, under a man's combat jacket. Her guard has put down his rifle to fan her.", win: "If the doctor spends a turn here, the enemy gets no more dice."}
        secret: "{him}'s daughter lies ill, 9 inches from the {east} edge and 11 from the {south}"
        ours_score: [["Each turn that counts, up to six", 1], [The doctor makes a house call, 2]]
        theirs_score: [[Fewer than six turns count, 5], [They carry off the doctor, 3], [Every two of your casualties, 1]]
        not_with: [Clinic]
        won: Round finished
        success: The doctor complains in writing about the noise.
        loose: A basket of eggs has been left for her, with a cartridge case in it.
        lost: Tent struck
        failure: The vaccine is poured into the road.
        aftermath: There are spots in three villages, and on one of the platoon.

      - title: Bogged
        situation: >-
          The platoon's armoured truck has gone through the edge of the road outside {village}, and lies at an angle. {foe}
          had the road dug hollow, and has been waiting since Sunday for something heavy.
        reason: It carries a jammer that must not be captured, and is bolted in.
        goal: Get the truck out, or burn it.
        wants: The jammer. A buyer is waiting across the border.
        orders: Dig the truck out and drive it off the {west} edge. If you cannot, burn it, and explain that to the colonel.
        rule_name: The truck
        rule: Digging it out takes six activations, and no more than two in a turn. It then drives 12 inches a turn on the road. Burning it takes one.
        conduct: They pin the diggers from two sides, and fire no rocket at the truck.
        odds: 125
        cells: [gun-cell, rifle-cell, marksman-cell, village-cell]
        surprised: true
        event_turn: 4
        event: If the truck is still stuck, more of the road gives way. It needs two more activations.
        ends: An aircraft is sent to bomb whatever is left.
        roads: [[[0, 21], [11, 19], [23, 21], [35, 17], [48, 15]]]
        village: [35, 17]
        aside: [13, 29]
        bar: [15, 9]
        ours: [[16, 16], [28, 26]]
        theirs: [[28, 0], [48, 10]]
        ways: [[47, 27], [7, 1]]
        places:
          - {name: Truck, at: [23, 21], icon: truck, amid: open, text: "It is solid cover for one unit. The driver keeps saying that he was well over.", win: "The truck and the jammer."}
          - {name: Tractor shed, at: [29, 31], icon: tractor, hidden: true, text: "The owner has a chain, and has been watching with interest. He wants a new tyre, and to be seen to be forced.", win: "He comes with a unit, and pulls the truck out in one activation."}
        secret: there is a tractor in a shed, 19 inches from the {east} edge and 5 from the {south}
        told_by: [witness]
        ours_score: [["The truck is off the {west} edge", 7], [Or you burn it, 3]]
        theirs_score: [[The truck is neither driven off nor burnt, 5], [Every two of your casualties, 1]]
        not_in: [balkans, sahel]
        won: Jammer denied
        success: The driver is given a spade with his name on it.
        loose: The road was mended last month, on our own contract.
        lost: Stripped
        failure: The bomb falls on a truck with four empty bolt holes.
        aftermath: Bombs have begun to go off beside trucks with jammers.

      - title: The man who wants to come in
        situation: >-
          The second in command at {village} has offered to change sides, with a notebook. He will start a quarrel, and walk
          off in a temper. {foe} has read his messages, and has put another man in his coat.
        reason: The notebook has every arms store in the district.
        goal: Bring in the real defector.
        wants: The platoon gathered round the wrong man.
        orders: Meet a man in a yellow coat at the bus shelter, and bring him off the {south} edge. He is left-handed, and will have a notebook.
        rule_name: The meeting
        rule: A man moves with the unit that touches him. From within 6 inches, a leader may spend a die to have him do one thing, such as wave.
        conduct: They lie still until a unit is at the bus shelter, or the trick is seen. Then all fire on the nearest.
        odds: 100
        cells: [gun-cell, rifle-cell, marksman-cell, rocket-cell]
        reserve: 3
        event_turn: 6
        event: If the defector is still locked up, two guards walk him toward way in A, at 6 inches a turn. They run from any unit within 6.
        ends: His telephone is answered by somebody else.
        roads: [[[0, 19], [13, 21], [25, 23], [37, 19], [48, 21]], [[13, 21], [15, 9], [13, 0]]]
        village: [15, 9]
        aside: [37, 29]
        bar: [13, 29]
        ours: [[16, 32], [38, 36]]
        theirs: [[10, 4], [42, 14]]
        ways: [[47, 9], [13, 1]]
        places:
          - {name: Bus shelter, at: [25, 23], icon: bus-stop, amid: open, text: "The man in the coat smokes with his right hand. When a unit arrives he dives into a ready-dug hole, and that unit is pinned.", win: "Dragged out, he says where the other is."}
          - {name: Lock-up, at: [33, 13], icon: lock, hidden: true, text: "The defector is in his shirt, with a split lip. There is no notebook: he has it all by heart.", win: "The defector."}
        secret: a man without a coat is locked up, 15 inches from the {east} edge and 13 from the {north}
        ours_score: [[The defector is with you, 4], ["He is off the {south} edge", 3]]
        theirs_score: [[You do not have the defector, 4], [Every two of your casualties, 1]]
        not_with: [Stalled bus]
        won: Brought in
        success: He talks for eleven hours, and asks for his coat.
        loose: He says that his messages were read at our end.
        lost: The wrong man
        failure: The coat is found on the wire next morning.
        aftermath: Every store that we knew of has been moved.

      - title: Three bombs a day
        situation: >-
          Every afternoon a mortar near {village} drops three bombs on the base, and is gone before the answer lands. {foe}
          fires it from the back of a cart. The platoon has been lying out all day.
        reason: Yesterday's third bomb hit the cookhouse.
        goal: Catch the mortar in the act.
        wants: His three bombs off, and our guns to answer on somebody's house.
        orders: The mortar has been traced to the scorched patch. Let it show itself, and then destroy it before it gets away.
        start: Mark your units on this map, in your zone. They are hidden until they move or fire.
        rule_name: The mortar
        rule: It is not one of their units, and cannot be seen until it fires or you are within 6 inches. A unit that touches it destroys it. Any hit halts it for a turn.
        conduct: They walk out to look the ground over, and then stand between the players and the cart.
        odds: 100
        cells: [rifle-cell, gun-cell, village-cell, marksman-cell]
        reserve: 3
        event_turn: 4
        event: Unless it has been found, the mortar fires from the hay cart. From next turn the cart makes for way in A, at 5 inches a turn.
        ends: The base's guns answer, on the scorched patch.
        roads: [[[0, 9], [13, 11], [25, 9], [37, 11], [48, 7]], [[25, 9], [27, 21], [25, 36]]]
        village: [25, 9]
        aside: [9, 19]
        bar: [37, 27]
        ours: [[8, 24], [32, 34]]
        theirs: [[16, 2], [44, 12]]
        ways: [[47, 7], [1, 9]]
        places:
          - {name: Scorched patch, at: [17, 17], icon: fire, amid: open, text: "It was made with a blowlamp, beside a house with nine children in it. There are wheel ruts, but no mark of a baseplate.", win: "The ruts, which lead {east}."}
          - {name: Hay cart, at: [31, 15], icon: cart, hidden: true, text: "The tube is under the hay, and the mule has cotton in its ears.", win: "The mortar, and a range card in a neat hand."}
        secret: a deaf mule stands every afternoon 17 inches from the {east} edge and 15 from the {north}
        ours_score: [[The mortar is destroyed, 6], [It never fires, 1]]
        theirs_score: [[The mortar is not destroyed, 5], [Every two of your casualties, 1]]
        not_with: [Sandstorm]
        not_in: [balkans]
        won: A quiet afternoon
        success: The base takes cover at four from habit.
        loose: The range card was paced out from inside the base.
        lost: Same time tomorrow
        failure: Our answer takes the roof off a house.
        aftermath: The father of nine has walked to the gate, and is sitting outside it.

      - title: The road home
        situation: >-
          Twelve families who fled {village} are walking back to it today, behind a banner. {foe} has given their houses to
          his own men, and has turned out a crowd to meet them with stones.
        reason: If they are turned back, no other family will try.
        goal: Get the families to their houses, with no shot fired at the crowd.
        wants: One soldier to lose his temper.
        orders: Walk the families along the road to the village. There is a crowd at the barricade. Do not fire on it.
        rule_name: The families
        rule: They start at the {west} edge, and walk 6 inches a turn along the road while a unit is with them. They halt at the barricade until leaders there have spent 4 dice on the crowd.
        conduct: They keep out of sight until the families reach the barricade, and then snipe at the escort from behind the crowd.
        odds: 90
        cells: [marksman-cell, village-cell, rifle-cell, gun-cell]
        turns: 9
        reserve: 4
        event_turn: 5
        event: If the crowd is still there, the stones begin. Each unit within 6 inches of the barricade is pinned.
        ends: The families' buses leave, with whoever wants to be on them.
        roads: [[[0, 19], [11, 17], [21, 19], [35, 17], [48, 19]]]
        village: [35, 17]
        aside: [9, 29]
        bar: [13, 7]
        ours: [[0, 12], [8, 26]]
        theirs: [[26, 6], [44, 30]]
        ways: [[47, 19], [31, 1]]
        places:
          - {name: Barricade, at: [21, 19], icon: account-group, amid: open, text: "It is made of the families' own furniture. The crowd keeps looking over its shoulder, to the {south}.", win: "The road."}
          - {name: Pay table, at: [23, 31], icon: cash, hidden: true, text: "A man with a list and a cash box is paying by the hour, with extra for a hit.", win: "When a unit arrives he runs, and the crowd goes after its money."}
        secret: the crowd is being paid at a table, 23 inches from the {west} edge and 5 from the {south}
        ours_score: [[The families reach the village, 6]]
        theirs_score: [[The families do not reach the village, 4], [Each time that you fire at or through the crowd, 3], [Every two of your casualties, 1]]
        not_with: [flock, Local police]
        won: Home
        success: An old man tries his key, and it still turns.
        loose: One family will not go in, and wants the garden dug up first.
        lost: Turned back
        failure: The banner is left in the road.
        aftermath: The young men of the twelve families have been asking the price of rifles.

      - title: Friendly fire
        situation: >-
          Two posts of our local allies near {village} have been shooting at each other since dawn. {foe} started it with a
          stolen radio, and keeps it going by calling each for help in the other's voice.
        reason: When their ammunition is gone, he will walk into both.
        goal: Stop the two posts fighting, and be there when he comes.
        wants: Two posts, and their guns, for the price of a battery.
        orders: Our allies' posts are firing on each other, and do not believe the radio. Go to each in person, and stop it.
        rule_name: The posts
        rule: A leader calms a post by spending 2 dice at it. Until both are calm, a unit that ends its move on the road between them is pinned.
        conduct: They wait out of sight until turn 4, and then attack a post that has none of the players' units at it.
        odds: 110
        cells: [rifle-cell, gun-cell, rocket-cell, village-cell]
        reserve: 3
        event_turn: 5
        event: Unless the stolen radio has been taken, it says that the players are impostors. One calm post must be calmed again.
        ends: Both posts are out of ammunition.
        roads: [[[0, 19], [11, 19], [25, 21], [37, 19], [48, 19]], [[25, 21], [23, 36]]]
        village: [23, 31]
        aside: [9, 31]
        bar: [39, 29]
        ours: [[16, 30], [32, 36]]
        theirs: [[8, 0], [40, 6]]
        ways: [[1, 7], [47, 7]]
        marks: [{name: Second post, at: [37, 19], icon: shield-home}]
        places:
          - {name: First post, at: [13, 19], icon: shield-home, amid: open, text: "Its lieutenant has always said that the other post would turn traitor. The other is his brother-in-law.", win: "A calm post is solid cover for two units."}
          - {name: Stolen radio, at: [25, 11], icon: radio-handheld, hidden: true, text: "A former actor lies under a blanket, doing both voices. He is rather proud of it.", win: "Put on the air, he calms both posts at once."}
        secret: a man is talking to himself under a blanket, 23 inches from the {east} edge and 11 from the {north}
        ours_score: [[Each post that is calm and that they do not hold, 3], [You find who began it, 2]]
        theirs_score: [[Each post that is not calm or that they hold, 3], [Every two of your casualties, 1]]
        not_with: [Police post, Local police, Thunder]
        not_in: [balkans]
        won: Cease fire
        success: Four thousand rounds have been fired, and a water tank is dead.
        loose: The radio was signed out last week by a colonel's driver.
        lost: Posts lost
        failure: Each garrison reports that the other ran first.
        aftermath: The enemy now has a heavy machine gun, and our allies' passwords.
