format: 1
title: The road from Kalisz
about: >-
  Poland, July 2000. The division is gone, and four survivors have one truck, too little fuel and a day
  to get over the Warta. One evening, one day of travel, four players.
game: t2k
seed: kalisz-6

aids:
  brief:
    make: sheet
    title: Running the evening
    kicker: Twilight 2000 · Scenario · Referee
    blocks:
      - style: lead
        text: >-
          It is 0400 on the third day since the division broke up at Kalisz. The party's truck stands in Kania's barn,
          90 km from the last bridge over the Warta. Soviet engineers will close that bridge at midnight.
          The truck has 40 litres, which is one period's driving.
      - side_by_side:
          - - heading: 1. The barn
              text: >-
                The farmer, **Stefan Kania**, wants them gone by sunrise. For a rifle, or a visit from the nurse to
                his wife, he tells them of the still at Wilczyce, 40 km on.


                **To be chosen:** drive by day and be seen, or wait for dark and miss the bridge.
          - - heading: 2. The still
              label: M01
              text: >-
                Wilczyce has a broken mash pump. Mending it takes a period and a mechanic's skill check at
                step 14. The village pays 60 litres.


                **To be learned:** the bridge is held by deserters, who have the miller's daughter, Agata, as a hostage.
          - - heading: 3. The bridge
              label: BRIDGE
              text: >-
                **Major Gromov**, a cook until last spring, takes half of every load. He does not know that the engineers
                are coming. Agata is locked in the toll house, and knows the ford at 1003.


                **To be won:** a crossing, by payment, bluff, force or the ford.
      - heading: Between the scenes
        steps:
          - Give the players their map. Yours also has the ford, and two places that they may stumble on.
          - Read each period off the journey sheet. Its checks are rolled, and each badge is that of a card and its roster.
          - If they leave the road, a marked hex on your map has an encounter. Use a spare card.
          - Anyone met on the way has heard of the bridge. If their mood is civil or better, they say how many hold it.
      - heading: What can go wrong
        fields:
          The pump: A failed check costs a second period, and the village pays only 40 litres. That is still enough.
          The fuel: With none from Wilczyce, the truck stops in 0604, 40 km short. That is two periods on foot.
          The toll: Gromov wants half the ammunition. If he sees the nurse's bag, he will settle for having a tooth pulled.
          The clock: By the plan they reach the bridge before 1600, with two periods in hand. From dusk the engineers' scouts are on the far bank.
      - heading: How it ends
        fields:
          Over with Agata: The mill hides them for a week, and its owner knows a bargeman bound for the Oder.
          Over without her: They are across, but no village on the far bank will sell them so much as an egg.
          Too late: The engineers shoot Gromov and mine the bridge. That leaves the ford, without the truck.
      - notes: Notes

  map:
    make: map
    title: East of Kalisz
    handout: East of Kalisz
    ground: |
      w w w . . . h h . . w w
      w w . . . . h h h . w w
      w . . . . . . h h . . w
      . . . . . . . . . . . .
      . . . s s s . . w . . .
      h . . s s w w . w w . .
      h h . . . w w . . . . s
      h h h . . . . . . . s s
    roads: [0104 0203 0303 0403 Wilczyce 0604 0704 0803 0904 Toll bridge 1205]
    tracks: [0303 0305 Zalesie, Toll bridge The mill]
    rivers: [1001 1005 1008]
    territories:
      - {territory: terrorized, name: Gromov's, cells: 0803-1006, hidden: true}
      - {territory: insular, cells: 0106-0408}
    places:
      - {name: Kania's barn, at: 0104, icon: barn, what: Farm, doing: "The truck is under the hay, and Stefan Kania wants it gone."}
      - {name: Wilczyce, at: 0504, what: village, mood: Civil, doing: "It reeks of mash, but the still behind the fire station is cold."}
      - {name: Toll bridge, at: 1004, icon: bridge, see: BRIDGE, what: Five marauders, doing: Gromov takes half of every load.}
      - {name: The mill, at: 1103, icon: wind-turbine, what: Safe house, doing: "Agata's father has not turned the wheel since they took her."}
      - {name: Zalesie, at: 0307}
      - {name: Ford, at: 1003, icon: waves, hidden: true, what: Crossing, doing: "Chest deep, and marked by two willows. No truck will pass."}
      - {name: Camp, at: 0706, icon: tent, hidden: true, what: hunters, doing: Venison is smoking under a roof of boughs.}
      - {name: Cache, at: 0802, hidden: true, what: find}
    edit:
      1: {crisis: "The mash pump has seized, and nobody can mend it."}

  trip:
    make: journey
    title: The third day
    map: map
    route: [Kania's barn, Wilczyce, Toll bridge]
    stops: [{at: Wilczyce, halt: 1, fuel: 60}]
    first-day: 3
    road: 50
    off-road: 25
    fuel: 40
    fuel-use: 40

  bridge:
    make: squad
    title: Gromov's toll bridge
    group: marauders
    territory: terrorized
    origin: Soviet
    leader: “Major” Yuri Gromov
    people: [{number: 1, grade: veteran}]
    doing: >-
      Holding the east end of the bridge from a brick toll house. Two work the barrier, one minds the
      machine gun upstairs, and the last is losing at cards to the Major.
    camouflaged: false
    mood: Greedy. They would rather be paid than fight.
    special: PK MG
    range: 300
  party:
    make: record-sheet
    from: party.csv
    first-day: 3
    vehicles: [{name: 2½t truck, fuel: 40 litres, notes: No spare wheel}]
    stores:
      - {item: Food, amount: 22 kg}
      - {item: 5.56 mm rounds, amount: 610}
      - {item: 7.62 mm rounds, amount: 90}
      - {item: 40 mm grenades, amount: 3}
      - {item: Medical kits, amount: 2}
  rules: {make: reference-sheet}
  flow: {make: flowchart}
  cards: {make: reference-cards, title: Rules to hand round}
