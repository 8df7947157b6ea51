# How each kind of card shows from across the table.
tables:
  # The band of troops is by their side: solid for the party's enemies, and split for the rest.
  card-looks:
    source: house
    roll: none
    columns: [icon, band, family]
    rows:
      Military unit: [shield-account, split, Troops]
      Patrol: [binoculars, split, Troops]
      Large unit: [flag-variant, split, Troops]
      Military convoy: [truck, split, Troops]
      Marauders: [skull, striped, ""]
      Stragglers: [walk, plain, ""]
      Hunters: [bow-arrow, plain, Civilians]
      Merchants: [scale-balance, plain, Civilians]
      Refugees: [human-male-female-child, plain, Civilians]
      Village: [home-group, tint, Village]
      Animals: [paw, dotted, Animals]
      Wreck: [car-wrench, double, Wreck]
      Obstacle: [boom-gate, double, Obstacle]
      Weather: [weather-partly-rainy, double, Weather]
      Sign: [shoe-print, double, Sign]
      Find: [treasure-chest, double, Find]
      Other: [map-marker-question, plain, ""]

  # How much of the meter a mood or a reaction fills. One that is not here has no meter.
  threat-levels:
    source: house
    roll: none
    rows: {Hostile: 5, Threatening: 4, Suspicious: 3, Wary: 2, Civil: 1, Friendly: 0, Welcoming: 0,
           Attack: 5, Threat: 4, Indifference: 2, Unease: 1, Flight: 0}

  # A figure of the wayside takes the icon of the first of these words in its label.
  figure-icons:
    source: house
    columns: [words, icon]
    rows:
      - [old alone, history]
      - [hours hours' minutes minutes', clock-outline]
      - [sight, eye]
      - [detour, arrow-u-right-top]
      - [km metres cm floors, arrow-expand-horizontal]
      - [litres, barrel]
      - [food, food-drumstick]
      - [kg, weight]
      - [rounds guns mines flares, ammunition]
      - [doses dressings, medical-bag]
      - [rads, radioactive]
      - [people riders, account-group]
      - [bodies graves, grave-stone]
      - [vehicles wagons, truck]
      - [fires, fire]
      - [batteries, car-battery]
      - [bunks, bed]
      - [gold, gold]
      - [suitcases sacks, bag-suitcase]
      - [trees, tree]
      - [houses, home]
      - [manuals, book-open-variant]

rules:
  _face:
    about: The head of an encounter's card, and the encounter in one line
    inputs: {card: any}
    steps:
      group: card.group
      kind: group.kind if group else 'Animals' if card.animals else card.result if card.wayside else ''
      look: find_or_other(tables.card_looks, kind)
      side: group.side if group else none
      faction: find(tables.factions, side)
      beasts: card.animals
      title: >-
        group.title if group else card.wayside.name if card.wayside
        else (beasts.habits.one if beasts.head_count == 1 and beasts.habits else '') or beasts.name if beasts
        else card.result
      kicker: join([side or look.family or (group.origin if group else ''), card.terrain], ' · ')
      icon: look.icon
      band: >-
        tables.card_looks['Marauders'].band if side == 'Marauders' else 'solid' if faction and faction.mood < 0
        else look.band
      summary: >-
        join([f'{title} ({side})' if side else f'{title} (village)' if group.village else title,
        group.head_count, lower(group.mood)]) if group
        else join([title, beasts.head_count]) if beasts
        else to_text(title)
      playing_cards: >-
        join([f'{one.rank}{suit(one.suit)}' for one in group.personality.cards if one.suit], ' ')
        if group and group.traits == group.personality.cards.trait else ''
    results: {title: any, playing_cards: text, kicker: text, icon: text, band: text, summary: text}

  _meter:
    about: The meter for a mood or a reaction, or nothing
    inputs: {mood: any}
    steps:
      level: find(tables.threat_levels, mood)
      bar: meter(level.result, values.full_meter) if level else ''
