rules:
  hunters:
    about: A band of hunters, and how it is armed
    steps:
      size: {roll: $(values.hunters_die)}
      arms: rules.hunter_arms(size=size)
      sporting_rifles: arms.each
      shotguns: arms.each
      assault_rifles: arms.odd
    results: {size: 1-100, sporting_rifles: 0-50, shotguns: 0-50, assault_rifles: 0-1}

  hunter-arms:
    about: How many hunters have each of the two common guns, and whether one is left over
    source: ruling
    inputs: {size: 1-100}
    steps:
      each: size // 2
      odd: size % 2
    results: {each: 0-50, odd: 0-1}

  observation-from-percent:
    about: An Observation percentage from the book, as an asset
    inputs: {percent: 1-100}
    steps:
      observation: percent // values.percent_per_point
    results: {observation: 0-100}

  side-basis:
    about: What decides the side of a military group
    inputs:
      territory: {keys_of: territories}
      marauders: {type: flag, default: true, about: Whether marauders are plausible here}
    steps:
      listed: tables.territories[territory].side
      basis: ('nearest' if listed == 'marauders' and not marauders else listed)
    results:
      basis: [dominant, nearest, marauders, presence, referee]

  kalisz:
    about: The side of a military group around Kalisz
    inputs: {week: {keys_of: kalisz-weeks, default: 1}}
    steps:
      face: {roll: $(values.kalisz_die)}
      side: ('US' if face <= tables.kalisz_weeks[week] else 'Warsaw Pact')
    results:
      side: [US, Warsaw Pact]

  periods:
    about: The periods in a day
    steps:
      periods: values.day_hours // values.period_hours
    results: {periods: 1-24}

  camp-check:
    about: Whether a party that stays put rolls on the encounter table this period
    steps:
      face: {roll: $(values.static_die)}
      meets: face <= values.static_meets
    results: {face: 1-100, meets: flag}

  camp-day:
    about: Rolls on the encounter table in a whole day in camp
    steps:
      day: {use: camp-check, times: rules.periods(), combine: sum}
      checks: day.meets
    results: {checks: 0-24}

  hex-check:
    about: Whether a hex without notes of its own calls for a roll on the encounter table
    steps:
      face: {roll: $(values.hex_die)}
      meets: face <= values.hex_percent
    results: {meets: flag}

  hex-march:
    about: Rolls on the encounter table over several hexes
    inputs: {hexes: 1-20}
    steps:
      checks: {use: hex-check, times: hexes, combine: sum}
    results: {checks: 0-20}

  distance-checks:
    about: Rolls on the encounter table for a period's distance; 0 km is foraging
    inputs: {km: 0-400}
    steps:
      checks: max(1, ceil(km / values.km_per_check))
    results: {checks: 1-400}

  night-pace:
    about: Which night speed applies
    inputs:
      on_foot: {type: flag, default: true}
      road: {type: flag, default: false, about: "On a road or, on foot, a path"}
      light: {choices: [dark, full-moon, torches, headlights], default: dark}
      goggles: {type: flag, default: false}
    steps:
      walking_lit: on_foot and (light == 'torches' or (light == 'full-moon' and road))
      driving_lit: not on_foot and road and light == 'headlights'
      pace: ('full' if options.night == 'book' or walking_lit or driving_lit else 'goggles' if goggles else 'unaided')
    results:
      pace: [full, goggles, unaided]

  night-distance:
    about: Kilometres covered in a dark period
    inputs:
      km: {range: 1-400, about: The distance by day}
      pace: {choices: [full, goggles, unaided], default: unaided}
      percent: {range: 1-100, default: 100, about: What load and terrain leave of it}
    steps:
      distance: round(km * rules._night_share(pace=pace) * percent / 100)
    results: {distance: 0-400}

  _night-share:
    about: What darkness leaves of the distance
    inputs: {pace: [full, goggles, unaided]}
    steps:
      share: 1 if pace == 'full' else tables.night_speed[pace].top / tables.night_speed[pace].bottom

  camouflage-task:
    about: The task to spot a group that is still and camouflaged
    steps:
      task: values.house_camouflage if options.camouflage == 'formidable' else values.book_camouflage
    results:
      task: text
