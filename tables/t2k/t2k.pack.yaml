format: 1
title: The road from Kalisz
about: >-
  Poland, July 2000. The division is gone, and four survivors have one truck, too little fuel and a day
  to get over the Warta. One evening, one day of travel, four players.
game: t2k
seed: kalisz-168

aids:
  brief:
    make: sheet
    title: Running the evening
    kicker: Twilight 2000 · Scenario · Referee
    blocks:
      - style: lead
        text: >-
          It is 0400 on the third day since the division broke up at Kalisz. The party's truck stands in a barn,
          60 km of back roads from the last bridge over the Warta. Soviet engineers will close that bridge
          at midnight. The truck has fuel for 40 km.
      - side_by_side:
          - - heading: 1. The barn
              text: >-
                The farmer, **Stefan Kania**, wants them gone by sunrise. For a rifle, or a visit from the nurse to
                his wife, he tells them of the distillery at Wilczyce, 20 km on.


                **To be chosen:** drive by day and be seen, or wait for dark and risk the deadline.
          - - heading: 2. The distillery
              text: >-
                Wilczyce has 60 litres of alcohol and a broken mash pump. Mending it takes a period and a
                mechanic's skill check at step 14. The village pays in fuel.


                **To be learned:** the bridge is held by deserters, who have the miller's daughter, Agata, as a hostage.
          - - heading: 3. The bridge
              label: BRIDGE
              text: >-
                **Major Gromov**, a cook until last spring, takes half of every load. He does not know that the engineers
                are coming. Agata is locked in the toll house, and knows a ford upstream.


                **To be won:** a crossing, by payment, bluff, force or the ford.
      - heading: Between the scenes
        steps:
          - Run each period down its column of the day log. The checks for a halt are already rolled.
          - When a check calls for a card, draw one. Its badge is the badge of its roster.
          - Anyone met on the road has heard of the bridge. If their mood is civil or better, they say how many hold it.
          - After a firefight, the next Warsaw Pact group that they meet is looking for them.
      - heading: What can go wrong
        fields:
          The pump: A failed check costs a second period. The village still pays half, and feeds them.
          The fuel: With none, the truck stops 20 km short. A farmer will tow it with oxen, for the M249.
          The toll: Gromov wants half the ammunition. If he sees the nurse's bag, he will settle for having a tooth pulled.
          The clock: From dusk the engineers' scouts are on the far bank, and report any shooting.
      - heading: Kilometres driven
        track: {boxes: 12, style: large, caption: "$(5 * box)"}
      - heading: How it ends
        fields:
          Over with Agata: The mill hides them for a week, and its owner knows a bargeman bound for the Oder.
          Over without her: They are across, but no village on the far bank will sell them so much as an egg.
          Too late: The engineers shoot Gromov and mine the bridge. That leaves the ford, without the truck.
      - notes: Notes

  bridge:
    make: squad
    title: Gromov's toll bridge
    group: marauders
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
  encounters: {make: deck, title: On the road, count: 9, terrain: road, territory: disputed}
  log: {make: day-log, title: The third day, first-day: 3, start: 4}
  party:
    make: record-sheet
    from: party.csv
    first-day: 3
    vehicles: [{name: 2½t truck, fuel: 40 km of alcohol, notes: No spare wheel}]
    stores:
      - {item: Food, amount: 22 kg}
      - {item: 5.56 mm rounds, amount: 610}
      - {item: 7.62 mm rounds, amount: 90}
      - {item: 40 mm grenades, amount: 3}
      - {item: Medical kits, amount: 2}
  rules: {make: reference-sheet}
  cards: {make: reference-cards, title: Rules to hand round}
