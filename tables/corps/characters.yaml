tables:
  # The four numbers are bonuses. There is no column for Esprit, which never takes one.
  profiles:
    title: Profiles
    source: house
    columns: [role, combat, hand_to_hand, tactical, stamina, weapon, about]
    defaults: {combat: 0, hand_to_hand: 0, tactical: 0, stamina: 0, weapon: Rifle, about: ""}
    rows:
      - [Team leader, 0, 0, 2, 1, Rifle, "Has led nine patrols behind the lines, and walked home from two of them."]
      - [Sniper, 2, 0, 0, 0, Sniper rifle, "Won the army rifle match three years running, and seldom speaks of it."]
      - [Scout, 0, 1, 1, 0, SMG, "Reads ground quickly, picks the route, and was taught the knife by an expert."]
      - [Gunner, 1, 0, 0, 2, Machine gun, "Trained on every belt-fed gun in service, and can carry one all day."]
      - [Medic, 0, 0, 1, 1, SMG, "Years of night shifts in a city ambulance: decides fast and does not tire."]
      - [Sapper, 1, 0, 1, 0, Shotgun, "Schooled in special weapons, and thinks clearly with a fuse burning."]
      - [Martial artist, 0, 2, 0, 0, SMG, "Taught unarmed combat at the depot until the recruits ran out."]
      - [Diver, 0, 1, 0, 1, SMG, "Swims three miles before breakfast, and is trained to take a sentry silently."]
      - [Signaller, 0, 0, 1, 0, Rifle, "Ran a command post under shellfire when the officers were down."]
      - [Mountaineer, 0, 0, 0, 2, Rifle, "Once spent four nights on an ice ledge, and then finished the climb."]
      - [Pilot, 1, 0, 1, 0, Pistol, "A pistol champion who has put down two burning helicopters with no one lost."]
      - [Paratrooper, 1, 1, 0, 1, Rifle, "A marksman and regimental boxer with two hundred jumps."]

  call-signs:
    source: house
    rows: [
      Anvil, Badger, Bishop, Brick, Buckshot, Cinder, Compass, Cricket, Deacon, Domino, Dynamo, Fathom, Gantry, Gecko,
      Halyard, Heron, Jackdaw, Kestrel, Lantern, Magpie, Mallet, Mongoose, Nickel, Otter, Piston, Quarry, Ratchet,
      Rivet, Sable, Shale, Sparrow, Tinder, Trestle, Tundra, Wicket, Winch,
    ]

records:
  character:
    about: A player character. What his roster row leaves blank hangs on his name, so it holds from week to week
    inputs: {row: any}
    steps:
      _most_esprit: max(totals(values.esprit_dice))
      _no_bonus:
        require: not row.esprit_bonus and (row.esprit or 0) <= _most_esprit
        say: >-
          $(row.name): Esprit never takes a profile bonus; leave that blank, and keep Esprit to $(_most_esprit) or less

      # A role in the table `profiles` brings that profile, unless the player has his own, in words or in bonuses.
      _listed: find(tables.profiles, row.role, 'role')
      _own: either(row.profile, row.combat_bonus, row.hand_to_hand_bonus, row.tactical_bonus, row.stamina_bonus)
      _stock: _listed if _own == none else none
      _bonus:
        steps:
          combat: _stock.combat if _stock else row.combat_bonus or 0
          hand_to_hand: _stock.hand_to_hand if _stock else row.hand_to_hand_bonus or 0
          tactical: _stock.tactical if _stock else row.tactical_bonus or 0
          stamina: _stock.stamina if _stock else row.stamina_bonus or 0

      # Every rating is rolled, and used only where the row leaves it blank.
      _combat: {use: rating, with: {rating: "'combat'", bonus: _bonus.combat}, seeded_by: row._listed_as}
      _hand_to_hand: {use: rating, with: {rating: "'hand-to-hand'", bonus: _bonus.hand_to_hand}, seeded_by: row._listed_as}
      _tactical: {use: rating, with: {rating: "'tactical'", bonus: _bonus.tactical}, seeded_by: row._listed_as}
      _esprit: {use: rating, with: {rating: "'esprit'"}, seeded_by: row._listed_as}
      _stamina: {use: rating, with: {rating: "'stamina'", bonus: _bonus.stamina}, seeded_by: row._listed_as}

      _weapon: row.weapon or (_listed.weapon if _listed else '')
      _arms: {use: weapon, with: {name: _weapon}}

      # `stock` and `stock_damage` say what came from our tables, which the sheet marks.
      character: >-
        record(
          fill_blanks(row, combat=_combat, hand_to_hand=_hand_to_hand, tactical=_tactical, esprit=_esprit, stamina=_stamina),
          profile=_stock.about if _stock else row.profile,
          stock=_stock != none or find(tables.profiles, row.profile, 'about') != none,
          bonus=_bonus,
          weapon=_weapon,
          damage=row.damage or _arms.damage,
          stock_damage=not row.damage and _arms.damage != '')
