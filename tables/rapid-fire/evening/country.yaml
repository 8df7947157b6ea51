# Where an evening is set, who is met there, and who commands the enemy. The villages are invented.
tables:
  # `words` fill the scenarios' slots. Where water is dry or frozen, no scenario has a river.
  countries:
    source: house
    roll: none
    columns: [ground, houses, symbols, words, note, no_river, family_first]
    defaults: {note: "", no_river: false, family_first: false}
    rows:
      normandy:
        ground: {open: 8, field: 4, orchard: 3, woods: 4}
        houses: 7
        symbols: {field: {title: Standing wheat}, orchard: {title: Apple orchard}, woods: {icon: tree}, building: {title: Stone house}}
        words: {us: British, them: Germans, cover: woods, wood: copse, farm: cider farm, tower: water tower, beast: horse, local: farmer}
        note: Woods and orchards count as forest.
      eastern:
        ground: {open: 11, woods: 7, swamp: 2}
        houses: 8
        symbols: {open: {title: Snow}, woods: {title: Pines}, swamp: {title: Frozen marsh}, building: {title: Log house}}
        words: {us: Soviet, them: Germans, cover: woods, wood: pine wood, farm: flax barn, tower: windmill, beast: pony, local: forester}
        no_river: true
      burma:
        ground: {jungle: 11, open: 4, paddy: 3, hills: 2}
        houses: 6
        symbols: {open: {title: Clearing}, paddy: {title: "Dry paddy, open"}, building: {title: House on stilts}}
        words: {us: British, them: Japanese, cover: jungle, wood: teak grove, farm: rice mill, tower: pagoda, beast: mule, local: headman}
        family_first: true
      desert:
        ground: {open: 7, desert: 5, rough: 6, hills: 2}
        houses: 4
        symbols:
          open: {title: Gravel}
          desert: {title: Sand, icon: dots-horizontal}
          rough: {title: Rocks and thorn}
          hills: {title: Low ridge}
          building: {title: Mud-brick house}
        words: {us: British, them: Germans, cover: rough, wood: thorn patch, farm: pump house, tower: old fort, beast: camel, local: herdsman}
        note: Rocks and thorn count as forest.
        no_river: true

  villages:
    source: house
    columns: [theatre, name]
    rows: [
      [normandy, Le Mesnil-Aubrac], [normandy, Saint-Orvin], [normandy, Bréqueville], [normandy, La Houssière], [normandy, Tournelay],
      [eastern, Malye Lozy], [eastern, Zabolotki], [eastern, Staraya Rudka], [eastern, Olkhovets], [eastern, Krivaya Gat],
      [burma, Thayetkyin], [burma, Nyaungbinzu], [burma, Kyaukpalin], [burma, Letpangwe], [burma, Sinthegon],
      [desert, Bir el Hamra], [desert, Sidi Mabruk], [desert, Gasr el Rih], [desert, Ain Zeituna], [desert, Bir Tarfa],
    ]

  platoons: {source: house, rows: [2, 3, 4, 5, 6, 8, 9, 11, 12]}

  # Each has a habit that the referee can play, and the players can learn.
  opponents:
    source: house
    rows:
      - A surveyor before the war. He has paced every range, and lets nobody fire beyond 12 inches until he is fired on.
      - Twenty-four, and the third to hold the post this month. Whatever he loses, he attacks at once to get back.
      - He came up from the ranks and knows every man's mother's name. A team that has lost half its figures is pulled back.
      - A staff officer sent forward for being right too often. His die always goes to the team nearest the players.
      - He has dysentery and has not slept for three nights. On a turn when E01 is shot at, he forgets to use his die.
      - He taught musketry for eleven years. All his teams that can see one target fire at it together.
      - A stationmaster with a stopwatch. No team of his fires from one place for more than two turns.
      - He shoots duck at home, and uses decoys here. One team fires early and runs, to draw the players past the rest.
      - Deaf from the guns, he commands by whistle. The players hear it, and are told where E01 is whenever he uses his die.
      - He has been promised leave if this goes well. He spends his riflemen freely, and never risks a support weapon.
      - A doctor's son who carries the platoon's morphine himself. He never fires on a team that is falling back.
      - He was overrun once, and has not forgotten. One team always faces his rear, whatever is happening in front.

  # A place off the direct way, where the scenario's secret can be learned from a `witness` or from the `enemy`.
  # `tells` comes before the word "that".
  sites:
    source: house
    columns: [name, icon, text, tells, told_by]
    defaults: {told_by: enemy}
    rows:
      - [Crashed fighter, airplane, "The pilot has lived under its wing for three days on boiled sweets. He wants a cigarette before he will talk.", "He has had nothing to do but look, and says", witness]
      - [Field kitchen, pot-steam, "The stove is warm. An enemy cook is hiding in the cold boiler, with the lid on.", "He takes the rations round, and knows"]
      - [Staff car, car, "It is on its side, with one wheel gone. A map case is jammed under the driver's seat.", A report in it says]
      - [Dugout, home-floor-negative-1, "Eleven villagers and a clock. The {local} will come out if someone lowers his rifle first.", "He goes out at night for water, and knows", witness]
      - [Cable joint, phone-classic, "Two enemy telephone lines are spliced on a stake. A lineman has left his handset clipped on.", A bored voice lets slip]
      - [Aid post, medical-bag, "An enemy orderly has stayed with four men who cannot be moved. One of them is ours.", "Our man has kept his ears open, and says"]
      - [Fresh graves, grave-stone, "Three of them, and a fourth half dug. The digger has put his hands up without letting go of the spade.", "Glad to be out of it, he says"]
      - [Lost patrol, account-question, "A corporal from the next battalion lies here with a broken ankle. He challenges with Tuesday's password.", He has watched long enough to know, witness]
      - [Well, water-well, "A girl of nine is drawing water for a {beast}, and does not stop for the shooting.", "She goes everywhere, and knows", witness]
      - [Mail sack, email, "It fell off a ration cart and burst. An enemy clerk is chasing the letters, and stops for nobody.", "Helped to gather them, he says"]
      - [Dead runner, run, "He lies beside his boots, which he had stopped to change. His satchel is still buckled.", The message in it says]
      - [Dummy gun, pipe, "A drainpipe on cart wheels. The man who was left to fire flashes from it is asleep.", "Woken, he admits"]
      - [Sniper's hole, crosshairs, "One of ours, who has not fired for two days because nobody was worth it. He resents the company.", "To be rid of them, he says", witness]
      - [Shrine, candle, "An old woman comes every day to sweep it, and sweeps round the soldiers' feet.", "If they take off their helmets, she says", witness]
      - [Burnt truck, truck, "Our own padre is going through the cab for a name. He has been lost since breakfast.", "He has walked all over, and says", witness]
      - [Scrap heap, sack, "A boy collects shell cases here, and has a live one among them. He sells news by the tin.", "For two tins, he says", witness]

  # What goes wrong, or right, on one turn of the evening.
  twists:
    source: house
    rows:
      - One of our own fighters strafes the road. Every team within 3 inches of it takes a marker, on both sides.
      - The players' team that has fired most is out of ammunition, until it touches another.
      - Three stragglers from another regiment, with one rifle, join the players' smallest team.
      - A runner orders the players' HQ to come to the telephone. It sets off for the nearest table edge, or its side has no commander die for two turns.
      - A {beast} bolts across the table with a field cooker. Each hidden team within 12 inches of the village fires at it on a d6 roll of 1 or 2.
      - An enemy stretcher party walks out under a flag. If nobody fires this turn, every team on both sides sheds a marker.
      - The enemy's own guns fall short. One battery fires on his team that is nearest the players.
      - A house in the village catches fire. Its smoke blocks sight along a line 12 inches to the east.
      - A sniper, who is never found, puts a marker on the players' HQ this turn and next.
      - The players' largest team finds a crate of smoke grenades. Once, it can move without being seen.
      - A voice calls "Cease fire" in the players' language. Their nearest team to the enemy obeys for a turn on a d6 roll of 1 to 3.
      - A war photographer attaches himself to the players' leading team, and stands up. It can no longer hide.
