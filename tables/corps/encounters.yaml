tables:
  # A table of your own needs only `doing`.
  encounters:
    title: Enemy encounters
    source: house
    columns: [doing, unit, state, size]
    defaults: {unit: patrol, state: Alert, size: $(1d3+2)}
    rows:
      - ["Filling canteens at a spring, with one man watching the wrong way.", patrol, Unaware]
      - ["Following your boot prints, and arguing about how old they are.", patrol, Alert]
      - ["Pushing a jeep out of a ditch, their rifles piled on the seat.", patrol, Unaware]
      - ["Lying along a bend in the trail. A radio hisses and is cut off.", patrol, In ambush]
      - ["Searching a bus. The passengers kneel in a row in the road.", patrol, Alert]
      - ["Hauling your supply parachute down out of a tree.", patrol, Unaware]
      - ["Strung out along a ridge, calling a helicopter onto their smoke.", patrol, Alert]
      - ["Sheltering from the rain under a bridge, sharing one cigarette.", patrol, Unaware]
      - ["Marching a roped prisoner to the rear. He has seen you.", patrol, Alert]
      - ["Taking a toll at a felled tree. They would rather be paid than fight.", militia, Alert, $(1d2+3)]
      - ["Beating the cane field in a line, with dogs out in front.", militia, Alert, $(1d2+3)]
      - ["Asleep on a store porch after a wedding, boots off.", militia, Unaware, $(1d2+3)]
      - ["On the roofs of a street that has gone too quiet.", militia, In ambush, $(1d2+3)]
      - ["Shooting at bottles behind the school, and mostly missing.", militia, Unaware, $(1d2+3)]
      - ["Loading a farmer's pigs onto a truck while he pleads with them.", militia, Unaware, $(1d2+3)]
      - ["Waving you in to the ferry landing. Their guns are under the nets.", militia, In ambush, $(1d2+3)]
      - ["Carrying torches up the hill to burn out a family of informers.", militia, Alert, $(1d2+3)]
      - ["Passing crates from a launch to a mule train by lantern light.", smugglers, Unaware]
      - ["Setting out flare pots along a dirt strip. An engine drones above.", smugglers, Alert]
      - ["Counting money on an oil drum, each sure that he is being cheated.", smugglers, Unaware]
      - ["Waiting for a buyer they have never met. It might be you.", smugglers, Alert]
      - ["Stripping a crashed spotter plane of its radios and wiring.", smugglers, Unaware]
      - ["Behind the waterfall that hides their store, with guns cocked.", smugglers, In ambush]
      - ["Drifting downriver with the motor off, under a heap of bananas.", smugglers, Alert]
      - ["Playing dominoes in the gatehouse. The alarm bell is by the door.", guards, Unaware]
      - ["Walking the fence of a fuel dump, where a stray shot would be fatal.", guards, Alert]
      - ["Changing the watch at a radio mast, so that both shifts are here.", guards, Alert, $(1d2+3)]
      - ["Trying to restart the generator. The searchlight is dark for now.", guards, Unaware]
      - ["Checking passes at a dam. They have a photograph of one of you.", guards, Alert]
      - ["Waiting inside a cell block whose door has been left invitingly ajar.", guards, In ambush]
      - ["Dug in above the only clearing where a helicopter could land.", mercenaries, In ambush]
      - ["Cleaning weapons and complaining. They have not been paid since May.", mercenaries, Unaware]
      - ["Wiring a footbridge with charges, working from the far end back.", mercenaries, Alert]
      - ["Escorting an engineer with a steel case chained to his wrist.", mercenaries, Alert]
      - ["Sending a distress call on your channel, in very good English.", mercenaries, In ambush]
      - ["Burning papers behind a villa, with the car's engine running.", mercenaries, Unaware]
      - ["Sliding down ropes from a helicopter, across your line of march.", commandos, Alert, $(1d2+1)]
      - ["Up to their necks in the reeds beside the place you hid your boat.", commandos, In ambush, $(1d2+1)]
      - ["Rehearsing a raid on a mock-up of the embassy, marked out in tape.", commandos, Unaware, $(1d2+2)]
      - ["A mile behind you since dawn, and now closing at a run.", commandos, Alert, $(1d2+1)]
    revisions:
      2:
        - ["Holding down their corporal while the cook pulls his tooth.", patrol, Unaware]
        - ["Walking a hooded informer past the market stalls. He stops at you.", patrol, Alert]
        - ["Nailing up posters of your faces. The reward has been doubled.", patrol, Alert]
        - ["Ringed round a cockfight, with their month's pay on the ground.", militia, Unaware, $(1d2+3)]
        - ["Bearing the saint through the street, with carbines under her skirts.", militia, In ambush, $(1d2+3)]
        - ["Sewing banknotes into a dead man's suit, with the hearse waiting.", smugglers, Unaware]
        - ["Creeping after a jaguar that has broken out of its crate.", smugglers, Alert]
        - ["Bailing out the flooded magazine with their helmets.", guards, Unaware]
        - ["Drawn up for a general's inspection. He is an hour late.", guards, Alert, $(1d2+3)]
        - ["Dressed as a medical mission, with very heavy vaccine boxes.", mercenaries, In ambush]
        - ["Cutting into their own employer's safe, and wanting no witnesses.", mercenaries, Alert]
        - ["Peeling off wet suits under the jetty, beside a row of limpet mines.", commandos, Unaware, $(1d2+1)]

  finds:
    title: Found on the enemy
    source: house
    rows: [
      A map of the minefields, Tonight's password, A radio on their net, Keys to a truck, A signed travel pass,
      A flare pistol, A coil of climbing rope, Two days' rations, Bolt cutters, A roll of dollars, A guard roster,
      A smoke grenade, A list of informers, Field glasses, A demolition charge, An officer's cap and coat,
      A river chart, A letter never posted, A can of petrol, A roll of film, A box of morphine,
      A wanted poster of you, A compass, The paymaster's route, A pair of dry boots, A hooded torch, A tide table,
      A key to the armoury, A bottle of rum, A spade, A press card, A book of call signs, A police whistle,
      A bag of uncut emeralds, A hostage's wristwatch, A can of clean water, A reel of tripwire, A priest's cassock,
      Orders for tomorrow, A sketch of the airstrip,
    ]
    revisions:
      2: [
        A pawn ticket for a radio, Half of a torn banknote, A snakebite kit, A dog whistle, A railway timetable,
        The colonel's laundry list, A rubber stamp, An outboard's spark plug, A homing pigeon, A stethoscope,
        A wax key impression, A ticket to the governor's ball,
      ]
