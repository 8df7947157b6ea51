game:
  title: "Twilight 2000"
  about: A sequence of play for travel and encounters in Twilight 2000 v2.2, Poland in the summer of 2000
  aids: [map, journey, squad, deck, day-log, record-sheet, reference-sheet, reference-cards]
  language: en
  accent: "#23456b"
  cover:
    pattern: hexes
    emblem: truck
    icons: [pine-tree, home-group, grass, terrain, factory, pine-tree]
    motto: Poland, the summer of 2000, $(values.period_hours) hours at a time.
    points:
      - icon: map-marker-distance
        text: "**Travel** by periods, and check for encounters on the move and in camp."
      - icon: eye
        text: "**Spot** with each group's best Observation."
      - icon: campfire
        text: "**Count the cost** in fuel, food and fatigue."
  credit: Twilight 2000 v2.2 sequence of play, an unsigned blog article
  credits:
    - >-
      The sequence of play and its suggestions come from an unsigned blog article on Twilight 2000 v2.2;
      its groups and equipment table come from earlier editions. The article and the game belong to
      their authors. You need the game for tasks, combat, movement rates, upkeep and the map.
    - >-
      Encounter, range, personality, village, disease, animal and wayside tables, names and situations are playaid's own.
      So are rolled maps, travel rates, and the choice of which groups have a vehicle or a cargo.

values:
  period_hours: 4
  day_hours: 24
  week_days: 7
  km_per_check: 20
  hex_km: 10
  hex_die: d100
  hex_percent: 50
  static_die: d6
  static_meets: 1  # or less
  kalisz_die: d6
  after_kalisz: Cantonment  # what the country round it probably becomes
  hunters_die: 1d6
  percent_per_point: 5  # of Observation
  villagers_per_guard: 20  # our own figure
  log_lines: 20  # of earlier weeks, on the party record
  book_camouflage: Difficult
  house_camouflage: Formidable
  # Our own words and lists, for the cards
  section_rank: Sgt.  # of whoever leads each further section of a large unit
  local_origin: Polish  # of troops who have no side
  local_language: Polish  # a card names any other that civilians speak
  mixed_sides: [Warsaw Pact, Marauders]  # a card says where these are from
  good_moods: [Civil, Friendly, Welcoming]
  crowd: {hunters: 4, villagers: 110}  # too many for a row with the tag `few`
  western_origins: [American, German]  # of troops who are far from home
  left_alone: The others have since gone.  # on the sheet of one person, whose situation speaks of several
  usual_stores: [Food, Fuel, Ammunition, Medical, Parts]
  wayside_results: [Wreck, Obstacle, Weather, Sign, Find]  # on an encounter table
  full_meter: 5  # boxes, for the worst mood
  animal_results: [Animal, Animals]  # on an encounter table

options:
  checks:
    title: Checks on the move
    about: How often a moving party rolls for an encounter
    choices:
      per-20-km: One for each $(values.km_per_check) km or part
      book: One a period, as in the book
      hex: $(values.hex_percent)% for each $(values.hex_km) km hex
  static:
    title: Checks in camp
    about: How often a party that stays put rolls for an encounter
    choices:
      each-period: A $(values.static_die) each period
      book: One a day, as in the book
  night:
    title: Night movement
    about: Whether darkness slows the party
    choices: {slower: Slower without light, book: "No penalty, as in the book"}
  camouflage:
    title: Spotting the camouflaged
    about: The Observation task to spot a group that is still and camouflaged
    choices:
      formidable: $(values.house_camouflage)
      difficult: $(values.book_camouflage), as in the book
  fatigue:
    title: Fatigue
    about: Whether fatigue is also worked out after each encounter, which slows a party a great deal
    choices: {each-period: Once a period, after-encounters: After each encounter too}
  cast:
    about: Survivors and recurring people, whom any group can name. `playaid next` keeps this list
    columns:
      name: {type: text, required: true}
      grade: {keys_of: grades}
      weapon: text
      wounds: text
      dead: {type: flag, default: false}

rulings:
  equipment-dice: >-
    The equipment table is rolled on $(dice(tables.special_weapon)), once for each column wanted. Of two
    vehicles in a row, choose either; a truck marked “(still)” carries a distillery. The AT-4 is probably the Soviet missile.
  odd-hunter: Hunters divide evenly between sporting rifles and shotguns; one left over has an assault rifle.
  who-carries: >-
    The best grade leads and has the first weapon listed. Merchants' pistols are sidearms, and an
    either-or weapon is an even chance. A special weapon is extra kit, one to a section, with no extra crew:
    the first of the rank and file carries or serves it.
  swamp-guns: On a card for a swamp, a special weapon that is too heavy to carry is rolled again.
  sections: A patrol is taken to be one military unit, and a large unit several.
  observation: >-
    A group's Observation is that of its best member's grade. If you give the book's percentage
    instead, it is divided by $(values.percent_per_point) and rounded down.
  allegiance: >-
    Only military units, patrols, convoys and large units have a side. In a territory that the article
    does not list, the referee chooses it.
  kalisz: >-
    The Kalisz roll is a $(values.kalisz_die), and weeks count from the campaign's first day. Any face
    that is not US is Warsaw Pact.
  static-roll:
    when: options.static == 'each-period'
    text: >-
      A $(values.static_meets) in camp means a roll on the encounter table at step 3. There is no
      daily limit, and $(percent(chance(rules.camp_day(), checks == 0), 1)) of days have none.
  distance:
    when: options.checks == 'per-20-km'
    text: Distance counts afresh each period and rounds up. A party that moves or forages checks at least once.
  loop: One way of checking applies at a time. Steps 3 to 10 repeat while checks remain; the later steps run once.
  night-factors:
    when: options.night == 'slower'
    text: >-
      Night multiplies with other reductions, and only the final distance is rounded. Torches serve
      anywhere on foot, and headlights only on roads. The referee says which periods are dark.
  camouflage-task:
    when: options.camouflage == 'formidable'
    text: >-
      A camouflaged group is $(values.house_camouflage) to spot, as the article prefers; the book
      says $(values.book_camouflage).
  extra-fatigue:
    when: options.fatigue == 'after-encounters'
    text: Fatigue after an encounter is worked out as well as at step 17, not in its place.
  keyed-hexes: >-
    A keyed place's card takes the place of its hex's roll, unless the place asks for a check too. Under the other
    ways of checking it comes as well as the period's checks.
  journey: >-
    A journey checks a hex on reaching its middle, and a period's other checks fall evenly along its distance.
    Fuel is burned by the time spent driving. Nothing that stands still is met in camp.
  adventure: A set adventure still has its check at step 3.
