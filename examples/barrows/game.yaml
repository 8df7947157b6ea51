game:
  title: Barrows
  about: Grave robbers with one lantern, against the restless dead
  accent: "#4a3a6b"

values: {die: d6, hit_on: 5, oil: 8}

tables:
  dead:
    title: The dead
    columns: [name, might, bones, icon, band]
    rows:
      thralls: [Thralls, 1, 1, skull, tint]
      housecarls: [Housecarls, 2, 3, shield-sword, split]
      wight: [Barrow wight, 4, 6, crown, solid]
  chamber:
    roll: 2d6
    columns: [place, dead, size]
    rows:
      4 or less: [The king's bier, wight, 1]
      5-6: [A hall of shields, housecarls, $(1d3+1)]
      7-9: [A flooded gallery, thralls, $(1d6+1)]
      10+: [A collapsed niche, thralls, 1]
  loot:
    weights: {Dust: 3, $(2d6) silver rings: 4, A $(metal) torc: 2, "$(loot), and $(loot)": 1}
  metal:
    rows: [bronze, silver, gold]
  epithet:
    rows: [One-Arm, the Drowned, Jawless, the Tall, Rustmail, the Whisperer, Moss-Beard, the Burnt]
