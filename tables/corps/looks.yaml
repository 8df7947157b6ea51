# How enemies and obstacles show on cards, sheets, tokens and a mission's sketch.
tables:
  # Soldiers are solid and irregulars striped. `other` is for any unit not listed.
  unit-looks:
    title: Icons and bands
    source: house
    roll: none
    columns: [icon, band]
    rows:
      patrol: [shield-account, solid]
      guards: [police-badge, solid]
      mercenaries: [skull, solid]
      commandos: [knife-military, solid]
      militia: [pitchfork, striped]
      smugglers: [package-variant-closed, striped]
      other: [target-account, solid]

  # By the obstacle's name. `ground` is a map's terrain, and `across` is what cuts the route there.
  obstacle-looks:
    title: Icons and ground of obstacles
    source: house
    roll: none
    columns: [icon, ground, across]
    defaults: {across: ""}
    rows:
      Cane field: [barley, field]
      Sleeping village: [home-group, village]
      Cloudburst: [weather-pouring, jungle]
      Highway: [truck, open, road]
      Goatherd: [sheep, grass]
      Dry ridge: [white-balance-sunny, hills]
      River in flood: [waves, jungle, river]
      Rope bridge: [bridge, hills, river]
      Mangroves: [sprout, swamp]
      Spotter plane: [airplane, grass]
      Landslide: [landslide, rough]
      Wire fence: [fence, open]
      Mine tunnel: [tunnel, hills]
      Checkpoint: [boom-gate, open, road]
      Minefield: [mine, field]
      Cliff: [image-filter-hdr, mountains]
      Tracker dogs: [dog-side, jungle]
      Searchlights: [spotlight-beam, open]
      Rapids: [kayaking, rough, river]
      Grass fire: [fire, grass]
      Gunboat: [ferry, swamp, river]
      Barrage: [bomb, rough]
      High pass: [weather-snowy-rainy, mountains]
      Army camp: [tent, open]
      other: [sign-caution, rough]

rules:
  _obstacle-look:
    about: An obstacle's icon, and how a sketch shows it
    inputs: {name: text}
    steps:
      row: >-
        find(rules._theatre_rows(theatre=options.theatre, name='obstacles'), name, 'name')
        or tables.obstacle_looks[name if name in keys(tables.obstacle_looks) else 'other']
      instead: tables.theatres[options.theatre].instead if options.theatre else record()
      icon: row.icon
      ground: instead[row.ground] if row.ground in keys(instead) else row.ground
      across: row.across
    results: {icon: text, ground: text, across: text}
