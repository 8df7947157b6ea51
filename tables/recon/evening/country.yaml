# Where an evening is set, and what makes this night unlike another. The hamlets and posts are invented.
tables:
  theatres:
    source: house
    roll: none
    columns: [name, year, base, units, ground]
    rows:
      north: [Quảng Trị province, 1968, Đông Hà, [nva-squad, main-force-vc, sappers], {jungle: 9, hills: 5, grass: 4, paddy: 2}]
      highlands: [The Central Highlands, 1969, Kon Tum, [nva-squad, main-force-vc, vc-militia], {jungle: 8, hills: 8, grass: 3, paddy: 1}]
      coast: [Bình Định province, 1967, An Khê, [vc-militia, main-force-vc, sappers], {paddy: 7, jungle: 6, hills: 3, grass: 3}]

  districts:
    source: house
    columns: [theatre, hamlet, road, river, post]
    rows:
      - [north, Làng Kha, Route 9, Rào Vịnh, Firebase Anvil]
      - [north, Tà Rụt Hạ, Route 616, Khe Mèo, Firebase Dunlin]
      - [north, Mai Đông, Route 556, Rào Lau, Firebase Kettle]
      - [north, Ba Tầng Thượng, Route 926, Khe Xanh, Firebase Tinker]
      - [north, Cù Đinh, Route 558, Rào Trăng, Firebase Gannet]
      - [highlands, Plei Krong Tơ, Route 14, Đăk Mơng, Firebase Ladder]
      - [highlands, Kon Hơring Dưới, Route 512, Đăk Sia, Firebase Marlin]
      - [highlands, Plei Yăng, Route 511, Ia Tơmơt, Firebase Cobbler]
      - [highlands, Đăk Rơleang, Route 5B, Đăk Hơnia, Firebase Sexton]
      - [highlands, Kon Braih Cũ, Route 509, Ia Rơlang, Firebase Pewter]
      - [coast, Phú Cốc, Route 19, Suối Cạn, Firebase Hatchet]
      - [coast, An Quý, Route 3A, Sông Đục, Firebase Juniper]
      - [coast, Mỹ Trúc, Route 506, Suối Đá, Firebase Ferris]
      - [coast, Vĩnh Cửu, Route 505, Sông Quéo, Firebase Quill]
      - [coast, Hội Sơn Tây, Route 504, Suối Tre, Firebase Osprey]

  # The players read these too.
  weathers:
    source: house
    columns: [name, text]
    rows:
      - [Drizzle, "It has not stopped for nine days. Nobody hears a footstep beyond 10 m, and every print stays in the mud."]
      - [Dry leaves, "No rain for a month. Anyone faster than a crawl is heard at 30 m, and tracer sets the grass alight."]
      - [Ground fog, "It lies waist deep in the paddy and along the water, where a man who crawls is not seen beyond 5 m."]
      - [Full moon, "After dark a man in grass or paddy is seen at 100 m. Under the trees it is as black as ever."]
      - [Leeches, "The rains have brought them out. After wading, or a leg in paddy, a man who does not stop to strip leaves a trail of blood."]
      - [Thunder, "A storm walks round the hills. One shot may pass for thunder, and the radio works one try in two."]
      - [Heat, "Canteens are dry after three legs. A team that has not touched the river by then must lie up for one."]
      - [Burning fields, "Farmers are firing the slopes. The haze hides anyone beyond 100 m, and the pilots cannot tell the team's smoke from the rest."]
      - [High wind, "Bamboo knocks like rifle bolts, and covers any noise short of a shot. Smoke is gone in one round."]
      - [No moon, "After dark each man holds the pack in front. A lamp or a cigarette shows at 200 m, and a man without one at 5."]

  # Only the referee reads these.
  snags:
    source: house
    columns: [name, text]
    rows:
      - [The battery, "The spare is dead. The radio has three calls left in it, and the operator finds out on the first."]
      - [The colonel, "He is overhead in his own helicopter for the first two legs, asking the team to show him where it is."]
      - [The dog, "A yellow pup follows from the landing zone. Fed, it growls a round before any contact. Chased off, it barks."]
      - [The map, "It was drawn in 1953. The second leg ends at a ravine that is not on it: rope down unarmed, or lose a box."]
      - [The guns, "{post} shells trail junctions at random, and has not been told of the team. Four rounds fall on the third leg."]
      - [The tracker, "One barefoot man follows, 200 m back, and clacks two sticks at each halt. An ambush catches him, at the cost of a box."]
      - [The boy, "A buffalo boy of ten sees the team on its first leg. He wants a watch for his silence, and keeps his word."]
      - [The leaflet, "A man with a safe-conduct leaflet and an abscessed jaw gives himself up on the second leg. He cannot stop coughing."]
      - [The fever, "The man with the lowest CUF starts to shake on the third leg. He can carry his pack or his weapon, but not both."]
      - [The voice, "Someone on the team's frequency asks for its position, in good English, with last week's password."]
      - [The tiger, "It has learned what gunfire means. After the first fight it comes for the dead, and then trails any wounded man."]
      - [The bombers, "{base} calls after the second leg: that ground will be bombed within the hour. There is no going back the same way."]
