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
      From an unsigned blog article on Twilight 2000 v2.2, whose groups and equipment table come from earlier editions.
      The article and the game belong to their authors. You need the game for tasks, combat, movement rates, upkeep and the map.
      What is marked as house content is playaid's own.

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
    title: The cast
    about: Survivors and recurring people, whom any group can name. Making next week’s pack keeps this list
    people: cast
    columns:
      name: {type: text, required: true}
      grade: {keys_of: grades}
      weapon: text
      wounds: text
      dead: {type: flag, default: false}

rulings:
  equipment-dice: >-
    Equipment is rolled on $(dice(tables.special_weapon)), once for each column. Of two vehicles, choose either;
    “(still)” is a distillery. The AT-4 is probably the Soviet missile.
  odd-hunter: The hunter who is left over has the assault rifle.
  who-carries: >-
    The best grade leads, with the first weapon listed. Merchants' pistols are sidearms; either-or is an even chance.
    A special weapon is extra, one to a section, and needs no extra crew.
  swamp-guns: On a card for a swamp, a weapon too heavy to carry is rolled again.
  sections: A patrol is one military unit, and a large unit several.
  observation: >-
    A group's Observation is that of its best grade, or else the book's percentage divided by $(values.percent_per_point) and rounded down.
  allegiance: Only troops have a side. In an unlisted territory, you choose it.
  kalisz: The Kalisz roll is a $(values.kalisz_die); any face that is not US is Warsaw Pact.
  static-roll:
    when: options.static == 'each-period'
    text: >-
      A $(values.static_meets) in camp means a roll on the encounter table. There is no
      daily limit, and $(percent(chance(rules.camp_day(), checks == 0), 1)) of days have none.
  distance:
    when: options.checks == 'per-20-km'
    text: Distance counts afresh each period and rounds up. A party that moves or forages checks at least once.
  loop: Steps 3 to 10 repeat while checks remain; the later steps run once.
  night-factors:
    when: options.night == 'slower'
    text: >-
      Night multiplies with other reductions, and is rounded last. Torches serve
      anywhere on foot, and headlights only on roads.
  camouflage-task:
    when: options.camouflage == 'formidable'
    text: The camouflaged are $(values.house_camouflage) to spot; the book says $(values.book_camouflage).
  extra-fatigue:
    when: options.fatigue == 'after-encounters'
    text: Fatigue after an encounter comes as well as that of step 17.
  keyed-hexes: >-
    $("A keyed place replaces its hex's roll, unless it asks for a check." if options.checks == 'hex'
    else "A keyed place comes as well as the period's checks.")
  journey: >-
    $('A hex is checked at its middle.' if options.checks == 'hex' else "Checks fall evenly along a period's distance.")
    Fuel is burned by the time spent driving. Nothing that stands still is met in camp.
  adventure: A set adventure still has its check at step 3.
