# The article's own tables.
tables:
  special-weapon:
    title: Special weapon
    roll: 2d6
    rows:
      2: Rapira-3
      3: 82mm Mortar
      4: 120mm Mortar
      5: AT-4
      6: RPG-16
      7: PK MG
      8: RPG-16
      9: AGS-17
      10: 120mm Mortar
      11: 82mm Mortar
      12: D-30 Howitzer
  vehicle:
    title: Vehicle
    roll: 2d6
    rows:
      2: T-90/T-72
      3: BMP-2
      4: BTR-70/OT-64
      5: 5t truck
      6: ¾t truck
      7: 2½t truck (still)
      8: UAZ-469
      9: 5t truck
      10: BRDM/OT-65
      11: BMP-3
      12: T-80
  military-cargo:
    title: Military cargo
    roll: 2d6
    rows:
      2: Mines
      3: Parts
      4: Medical
      5: Ammo
      6: Fuel
      7: Food
      8: Fuel
      9: Ammo
      10: Medical
      11: Small Arms
      12: Radios
  merchant-cargo:
    title: Merchant cargo
    roll: 2d6
    rows:
      2: Electronics
      3: Scrap Metal
      4: Shell Casings
      5: Wool
      6: Wood
      7: Food
      8: Clothing
      9: Ammunition
      10: Hardware
      11: Furnishings
      12: Bicycles

  grades:
    title: Observation by grade
    roll: none
    columns: [observation, about, short, letter]  # the letter is the Type in the book's chart
    defaults: {about: "", short: "", letter: ""}
    rows:
      Elite: [16, The best that an army has left]
      Veteran: [14, Long in the field, Veteran, V]
      Experienced: [12, Has seen some fighting, Exper., X]
      Novice: [8, New to it, Novice, N]

  # `pistols` go as sidearms to the first people; `special` counts rolls on special-weapon.
  compositions:
    title: Groups
    roll: none
    columns: [pistols, special]
    rows:
      Military unit: [2, 1]
      Military convoy: [0, 1]
      Stragglers: [1, 0]
      Marauders: [0, 1]
      Hunters: [0, 0]
      Merchants: [3, 0]
      Refugees: [0, 0]

  # One weapon a head, the leader's first, so the counts give the group's size. Hunters have a rule instead.
  arms:
    title: Arms by group
    columns: [group, count, weapon, or_else]
    defaults: {or_else: ""}
    rows:
      - [Military unit, 1, SMG]
      - [Military unit, 1, sniper rifle]
      - [Military unit, 1, automatic rifle]
      - [Military unit, 7, assault rifle]
      - [Military convoy, 1, SMG]
      - [Military convoy, 8, assault rifle]
      - [Stragglers, 1, SMG]
      - [Stragglers, 2, assault rifle]
      - [Marauders, 1, SMG]
      - [Marauders, 1, automatic rifle]
      - [Marauders, 3, assault rifle]
      - [Merchants, 1, shotgun]
      - [Merchants, 1, sniper rifle]
      - [Merchants, 1, assault rifle]
      - [Merchants, 1, automatic rifle]
      - [Merchants, 1, sporting rifle]
      - [Refugees, 1, pistol]
      - [Refugees, 1, shotgun, sporting rifle]
      - [Refugees, 1, knife]
      - [Refugees, 1, spear]
      - [Refugees, 2, club]

  military-grades:
    title: Grades of soldiers
    columns: [group, count, grade]
    rows:
      - [Military unit, 1, Elite]
      - [Military unit, 3, Veteran]
      - [Military unit, 4, Experienced]
      - [Military unit, 2, Novice]
      - [Military convoy, 1, Veteran]
      - [Military convoy, 3, Experienced]
      - [Military convoy, 5, Novice]

  territories:
    title: Whose troops they are
    roll: none
    columns: [about, side]
    defaults: {about: ""}
    rows:
      Organized: [The dominant faction, dominant]
      Independent: [The dominant faction, dominant]
      Cantonment: [The dominant faction, dominant]
      Insular: [The nearest large faction, nearest]
      Terrorized: ["Marauders if plausible, else the nearest large faction", marauders]
      Anarchy: ["Marauders if plausible, else the nearest large faction", marauders]
      Disputed: [In proportion to presence, presence]
      Devastated: [Your call, referee]

  # By week: the highest roll that means US troops.
  kalisz-weeks:
    title: Around Kalisz
    roll: none
    rows: {1: 2, 2: 1}

  night-speed:
    title: Share of the day's distance at night
    roll: none
    columns: [top, bottom]
    rows: {goggles: [3, 4], unaided: [1, 2]}

  # The place of a row is its step number. `brief` is for the day log and the cards.
  sequence:
    title: Sequence of play
    columns: [brief, text]
    rows:
      - ["Travel, forage or stay",
         "The party says how it spends the period: on the march, foraging or the like, or in place."]
      - ["Distance, breakdown",
         "Work out how far it gets, given terrain, load and any forced march. Test each vehicle for breakdown."]
      - ["Encounter check", "Check for an encounter: the terrain's table, modified for the territory."]
      - ["Type, range, numbers", "Find its type and range, its Observation, and how many people and vehicles."]
      - ["Disease", "See whether it carries disease, by the chart for its kind."]
      - ["Personality, sentiment", "Draw two cards for personality. Roll a village's crisis, and any group's sentiment."]
      - ["Spotting", "Each side tries to spot the other. Animals make no test."]
      - ["Animal reaction", "Roll the reaction of any animals."]
      - ["Play the encounter", "Play it. Type, personality, sentiment and who saw whom suggest how it goes."]
      - ["Another? Back to 3", "If time and checks remain in this period, go back to step 3."]
      - ["Fuel used", "Cross off the fuel burned."]
      - ["Forage, fish, gather", "Stock up with any catch or forage."]
      - ["Alcohol and food made", "Likewise alcohol distilled and food prepared."]
      - ["Repairs, other work", "Roll for repairs, modifications and other skilled jobs."]
      - ["Maintenance", "Note the maintenance done."]
      - ["Rest and sleep", "Note who rested and who slept."]
      - ["Fatigue", "Bring everyone's fatigue up to date."]
      - ["Food, last period only", "If the day is over, cross off what each ate."]
