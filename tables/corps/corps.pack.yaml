format: 1
title: The Beacon on Cerro Mudo
about: >-
  The republic of San Lázaro, in the rains. Three commandos have one night to climb a mountain, free a
  weather observer and silence the mast that guides the colonel's gun flights. One evening, three players.
game: corps
seed: cerro-mudo

aids:
  brief:
    make: sheet
    title: Running the evening
    kicker: The Corps · Scenario · Referee
    icon: radio-tower
    blocks:
      - style: lead
        text: >-
          Colonel Ibarra has taken the weather station on Cerro Mudo and hung a radio beacon on its mast. At dawn it
          will guide in a cargo plane with rifles for two thousand men. The observer, Inés Carvajal, got out one message
          before they locked her in the battery shed. The team lands on the river bank at 1800.
      - side_by_side:
          - - heading: 1. The climb
              label: ROUTE
              text: >-
                Play the first four legs of the mission sheet in order. Ask who leads and how, and then roll.


                Whenever a leg is lost, turn up a card. If it is an enemy, the team may fight, or lose an hour
                going round. A fight that reaches the overrun is heard at the summit.
          - - heading: 2. The station
              label: MAST
              text: >-
                Five mercenaries hold a tin hut, the shed and the mast. If they have heard nothing and the team got
                through the wire, their sniper and gunner are asleep and miss the first round.


                Voss bargains once two men are out: the observer for a head start. Felling the mast takes an hour.
          - - heading: 3. The way down
              label: ROUTE
              text: >-
                The helicopter comes to the old quarry at 0600 and cannot wait. The mule road takes two hours and
                two cards. The goat trail, the last leg on the sheet, takes one hour and is a long shot.


                Inés knows a drain that makes the trail **Tricky**, and tells anyone who thinks to ask her.
      - heading: People
        icon: account-group
        fields:
          Inés Carvajal: >-
            Fifty, short-sighted and furious about her instruments. She will not leave without eleven years of rain
            records. She does not fight; Stamina 8.
          Gerhard Voss: >-
            Leads the mercenaries. Courteous, tired and owed three months' pay. He would sell the beacon's code for a
            seat on the helicopter.
          The cargo pilot: >-
            Calls every half hour from 0400. With the code, the team can send him to the government's airfield instead.
      - heading: How it ends
        icon: flag-checkered
        fields:
          Plane turned: The rifles land among loyal troops, and the colonel's rising is over by lunch.
          Mast down: The plane goes home. Ibarra will try again by river, next week.
          Beacon still on: The rifles arrive. The next mission is to get the embassy staff out.
          Helicopter missed: It is forty miles to the border. Shuffle the cards and deal five.
      - notes: Notes

  sketch:
    make: sheet
    title: Cerro Mudo
    kicker: The Corps · Sketch map · Referee
    icon: map-outline
    blocks:
      - handout: Cerro Mudo, from the air
        height: 153
        map:
          grid: none
          scale: 300 m
          symbols: {orchard: {title: Coffee}}
          ground: |
            jjj..jjjjjjjjjjjjj
            jj...oooojjjjjjjjj
            jj...ooooohhhhjjjj
            j....oooohhhhhhjjj
            j....ooohhmmmmhhjj
            j...jjjhhmmmmmmhjj
            jj..jjjhmmmmmmmhhj
            jj..jjjhmmm..mmhhj
            jj..jjjhmm....mhhj
            jj..jjjhhm....mhhj
            jjj..jjjhhmmmmhhjj
            jjj..jjjjhhhhhhjjj
            jjj..jjjjjhhhhjjjj
            jjjj..jjjjjjxxxjjj
            jjjj..jjjjjx...xjj
            jjjj..jjjjjx...xjj
          rivers: [{name: Río Negro, through: E1 D4 C7 D11 F16}]
          roads: [{name: Mule road, through: Weather station I10 H12 J13 I15 Old quarry}]
          tracks: [{through: Weather station Goat trail Old quarry, hidden: true}]
          places:
            Landing: {at: B3, icon: parachute}
            Crossing: {at: D4, icon: numeric-1, badge: ROUTE}
            Terraces: {at: G3, icon: numeric-2, badge: ROUTE}
            North face: {at: L5, icon: numeric-3, badge: ROUTE}
            Wire: {at: M7, icon: numeric-4, badge: ROUTE, hidden: true}
            Weather station: {at: L9, icon: radio-tower, badge: MAST}
            Goat trail: {at: O12, icon: numeric-5, badge: ROUTE, hidden: true}
            Old quarry: {at: N15, icon: helicopter}
          route: [Landing, Crossing, Terraces, North face, Wire, Weather station]
          players_route: none
      - heading: What is where
        icon: map-marker
        fields:
          Legs 1 to 4: Up from the river, an hour each, on $(badge('ROUTE')). A lost leg turns up one of the $(badge('CARDS')).
          The station: The hut, the mast and Inés in the battery shed. Voss and his men are on $(badge('MAST')).
          The way down: Two hours and two cards by the mule road, or leg 5. The players' copy lacks the wire and the goat trail.
      - notes: Notes

  route:
    make: mission
    title: Up Cerro Mudo and down
    team: team
    objective: Silence the beacon, bring out Inés Carvajal, and reach the quarry within twelve hours.
    complication: Voss's men are unpaid, and he knows the code that steers the plane.
    legs: 0
    route:
      - {name: The Río Negro, about: "Chest deep, and rising.", level: Tricky,
         win: All cross on a line., lose: An hour lost downstream.}
      - {name: Coffee terraces, about: Pickers' huts and their dogs., level: Tricky,
         win: Nobody wakes., lose: An hour lost in hiding.}
      - {name: The north face, about: Wet rock in the dark., level: Severe,
         win: You come up behind the hut., lose: Two hours lost on a ledge.}
      - {name: The station wire, about: Hung with tins and flares., level: Hard,
         win: You are in unseen., lose: A flare wakes everyone.}
      - {name: The goat trail, about: Straight down to the quarry., difficulty: 16, fatigue: 3,
         win: You are there in an hour., lose: It takes three.}

  mast:
    make: squad
    title: Mercenaries at the mast
    unit: mercenaries
    team: team
    figures:
      - {name: Gerhard Voss, combat: 11, hand_to_hand: 12, stamina: 12}
      - {number: 3, combat: 11}
      - {number: 4, combat: 11}
      - {number: 5, role: Radio, weapon: Pistol}

  cards:
    make: deck
    title: On the mountain
    count: 9
    units: [patrol, militia, smugglers]
    team: team

  team: {make: record-sheet, title: The team, from: team.csv}
  rules: {make: reference-sheet}
  hand: {make: reference-cards, title: Rules to hand round}
