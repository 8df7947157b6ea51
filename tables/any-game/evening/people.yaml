# Where an evening is set, and who stands against the party. `{there}` is where they last met.
tables:
  evening-homes:
    source: house
    rows: [Harrow End, Low Tally, Cinder Cross, Marl, New Providence, Stoke Landing, Far Anvil, Tanner's Rest]

  # The side of the party's home on which the evening is set, and the rows or columns of the map that lead away from it.
  # It has dice, so that `default_tables()` has one to give in a pack with no tables.
  evening-sides:
    source: house
    columns: [name, by_rows, lines]
    rows:
      1: [North, true, [9, 7, 4, 2]]
      2: [East, false, [1, 4, 8, 11]]
      3: [South, true, [1, 3, 6, 8]]
      4: [West, false, [12, 9, 5, 2]]

  # A name is what people call the opponent, who need not know of it.
  evening-opponents:
    source: house
    columns: [name, manner]
    rows:
      - [Longshanks, "Drags one side, and leaves a track like a comma. Always turns to the left, and can be got behind."]
      - [Smiler, "Has a split across the face that looks like a grin. Goes for whoever laughed or spoke last."]
      - [Clatter, "Trails a length of chain from some old capture, and is heard a round before being seen."]
      - [Old Patience, "Keeps quite still until somebody is alone. Has been walked past, and once sat on."]
      - [Whitewash, "Was drenched in paint by a terrified decorator, and shows up in any dark. Goes for anyone with a bucket."]
      - [Pincushion, "Still carries the broken ends of other people's weapons. Attacks the best-armed first."]
      - [Grandmother, "Is the oldest of the kind that anyone has seen, and half blind. Finds people by their noise."]
      - [Magpie, "Takes one thing from everyone who falls, and stops for a round to do it."]
      - [Bellows, "Wheezes. Fights furiously for three rounds, and then must stand and rest for one."]
      - [Scorch, "Is burned all down one side, and flinches from any blow aimed there. Keeps that side to a wall."]
      - [Latecomer, "Lets the rest take the first blows, and then goes for whoever is already busy."]
      - [Nursemaid, "Stands over any follower who is hurt, and can be drawn anywhere by one that cries out."]
      - [Possum, "Has been reported dead four times. Drops when badly hurt, and gets up when backs are turned."]
      - [Doorstop, "Likes to fight in a gap, and when hurt backs into the nearest and blocks it."]

  evening-grudges:
    source: house
    rows:
      - Remembers who struck first at {there}, and goes past everyone else to get at them.
      - Has kept something that the party dropped at {there}, and has worried it to rags.
      - Has learned from {there}. No trick that worked then will work again.
      - Has followed the party since {there}, and knows which of them lags behind.
      - Lost every follower's respect at {there}, and dares not run a second time.

  evening-scars:
    source: house
    rows:
      - The wound is packed with dirt, and smells.
      - The wound has healed crooked.
      - The wound opens at any sudden turn, and leaves a trail.
