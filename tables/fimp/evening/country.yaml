# Where an evening is set, who is met there, and who commands the enemy. The villages are invented.
tables:
  # `words` fill the scenarios' slots. Where water is dry or frozen, no scenario has a river. A commander is known by the first
  # `short_name` words of his name.
  countries:
    source: house
    roll: none
    columns: [ground, houses, symbols, words, no_river, short_name]
    defaults: {no_river: false, short_name: 1}
    rows:
      afghanistan:
        ground: {open: 9, field: 4, orchard: 4, ruins: 1}
        houses: 8
        symbols: {field: {title: Low crops}, orchard: {title: Pomegranates}, building: {title: Walled compound}}
        words: {us: US, them: Taliban, cover: orchard, wood: orchard, farm: grape hut, tower: old fort, local: elder, drink: tea}
        short_name: 2
      iraq:
        ground: {open: 9, orchard: 4, field: 2, ruins: 3}
        houses: 10
        symbols: {field: {title: Low crops}, orchard: {title: Date palms, icon: palm-tree}, building: {title: Flat-roofed house}}
        words: {us: US, them: insurgents, cover: orchard, wood: palm grove, farm: brickworks, tower: water tower, local: sheikh, drink: tea}
      balkans:
        ground: {open: 8, woods: 6, hills: 3, ruins: 1}
        houses: 9
        symbols: {open: {title: Pasture}, ruins: {title: Burnt houses}, building: {title: House}}
        words: {us: British, them: paramilitaries, cover: woods, wood: fir wood, farm: sawmill, tower: fire tower, local: mayor, drink: coffee}
      sahel:
        ground: {open: 8, desert: 4, rough: 5, field: 2}
        houses: 7
        symbols: {desert: {title: Sand, icon: dots-horizontal}, rough: {title: Thorn scrub}, field: {title: Millet}, building: {title: Mud-brick house}}
        words: {us: French, them: raiders, cover: rough, wood: thicket, farm: granary, tower: water tower, local: chief, drink: tea}
        no_river: true

  villages:
    source: house
    columns: [theatre, name]
    rows: [
      [afghanistan, Tor Karez], [afghanistan, Spin Wala], [afghanistan, Anar Kalay], [afghanistan, Zor Manda], [afghanistan, Loy Bagh Kalay],
      [iraq, Abu Nakhla], [iraq, Umm al-Tin], [iraq, Tall Rumman], [iraq, Al-Jadwal], [iraq, Khan Safra],
      [balkans, Donja Lipica], [balkans, Javorac], [balkans, Gornji Brod], [balkans, Suha Luka], [balkans, Orahovik],
      [sahel, Tin Zaraten], [sahel, Koïra Tao], [sahel, In Tafok], [sahel, Gourma Béri], [sahel, Bangou Kiré],
    ]

  # Each has a habit that the referee can play, and the players can learn.
  opponents:
    source: house
    rows:
      - He taught school here, and half his men were his pupils. He spends his dice on un-pinning them before anything else.
      - A smuggler who knows every back door. He moves every turn, and is never within 12 inches of where he last fired.
      - He owns four telephones and trusts none. He gives no order by radio, so he has to walk to his cells.
      - He was an army sergeant, and still polishes his boots. He puts a unit on overwatch before he moves another.
      - His brother did the thinking, and was killed in the spring. He sends everything at the first unit that he sees.
      - He is paid by the film. He keeps where he can see the players, and holds his fire until they bunch.
      - A mechanic who has timed the helicopters. From turn 6 he spends his dice only on getting his own group away.
      - He worked for a year in the base laundry, and can read rank. His men fire at leaders when they can.
      - Sixty, with a bad hip, on his third war. He never leaves his first position, and commands by radio.
      - He has promised every mother to bring her son back. A unit that has lost half its men is pulled out.
      - He talks on the players' frequency, politely, in their language. Each turn he names one unit that he can see.
      - He took command last week, and the cell leaders dislike him. He orders only his own group until a leader is lost.

  # A place off the direct way, where the scenario's secret can be learned from a `witness` or from the `enemy`.
  # `tells` comes before the word "that".
  sites:
    source: house
    columns: [name, icon, text, tells, told_by]
    defaults: {told_by: witness}
    rows:
      - [Tyre shop, tire, "The owner has pulled his shutter down to a foot from the ground. He will talk through the gap, for the price of a tyre.", He has noticed]
      - [Clinic, medical-bag, "A midwife is sweeping up glass. She wants the soldiers' boots off her floor, and their spare dressings.", "Given those, she says"]
      - [Fallen drone, quadcopter, "It is the platoon's own, lost on Monday. A boy who misses nothing is using one wing to shade his rabbits.", "If he may keep it, he says"]
      - [Beehives, bee, "An old man goes on mending his hives through the firing. He is deaf, so questions must be written in the dirt.", He writes back]
      - [Police post, police-badge, "One constable is left, in a vest. The others took the pickup and the rifles.", "He is owed five months' pay, and gladly says"]
      - [Spotter's perch, binoculars, "A mat, a flask, and a radio left switched on. Whoever sat here has just gone.", The interpreter hears on it, enemy]
      - [Stalled bus, bus, "Thirty passengers are lying under it. The driver came through the enemy's checkpoint an hour ago.", He overheard, enemy]
      - [Bakery, bread-slice, "The baker has an order for forty loaves, from a man who did not pay.", "The delivery boy, asked nicely, says"]
      - [Football pitch, soccer, "The goalkeeper stayed when the others ran, because it is his ball. It needs a pump.", He has heard from his brother]
      - [Widow's house, home-heart, "Her claim for a cow that was shot last year has been stamped three times and never paid.", "For a signature on it, she says"]
      - [Sheepfold, sheep, "A fighter of sixteen has hidden his rifle in the trough, and wants to go home.", "If he is let go, he says", enemy]
      - [Generator, engine, "The man who sells the village its power is guarding it with a spanner. He visits every house for his money.", He knows]

  # What goes wrong, or right, on one turn of the evening.
  twists:
    source: house
    rows:
      - The colonel wants a report, now. The players' senior leader rolls no dice this turn.
      - A jet passes very low, with nothing to drop. Every enemy unit in the open is pinned.
      - A flock is driven down the road. Nobody fires across the road this turn.
      - The enemy's radio is overheard. Show the players one hidden unit, or say what one will do next.
      - A father carries a hurt child to the nearest of the players' units. If it stops for a turn to help, he points out a hidden unit.
      - The players' radios have lost their keys. Until a leader spends a die on it, they give no orders by radio.
      - Two enemy leaders quarrel over who is in charge. The cell that is furthest from {him} gives no dice this turn.
      - A reporter who should be at the rear is found with the leading unit. It cannot move fast until she is handed to another.
      - A man in the players' largest unit goes through a cesspit's roof. That unit is pinned.
      - A helicopter is lent for one turn. The players name a spot, and see every unit within 9 inches of it.
      - Local police drive up and fire at everything. The unit of each side that is nearest the village is pinned.
      - A loudspeaker calls the village out. Two men with rifles join the enemy unit that is nearest to it.
