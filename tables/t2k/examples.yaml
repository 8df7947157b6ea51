examples:
  # The article's comparison: a period in a swamp, and a period on the road in two UAZs.
  twenty-km-of-swamp-is-one-check: {use: distance-checks, with: {km: 20}, expect: {checks: 1}}
  two-hundred-km-of-road-is-ten: {use: distance-checks, with: {km: 200}, expect: {checks: 10}}
  a-part-counts-as-a-whole: {use: distance-checks, with: {km: 21}, expect: {checks: 2}}
  foraging-is-one-check: {use: distance-checks, with: {km: 0}, expect: {checks: 1}}

  a-one-disturbs-the-camp: {use: camp-check, rolls: [1], expect: {meets: true}}
  a-day-in-camp-has-no-limit: {use: camp-day, rolls: [1, 2, 1, 6, 1, 4], expect: {checks: 3}}
  half-of-all-hexes: {use: hex-march, with: {hexes: 2}, rolls: [50, 51], expect: {checks: 1}}

  a-two-is-american-in-week-one: {use: kalisz, with: {week: 1}, rolls: [2], expect: {side: US}}
  but-not-in-week-two: {use: kalisz, with: {week: 2}, rolls: [2], expect: {side: Warsaw Pact}}
  anarchy-without-marauders:
    use: side-basis
    with: {territory: Anarchy, marauders: false}
    expect: {basis: nearest}

  five-hunters:
    use: hunters
    rolls: [5]
    expect: {size: 5, sporting_rifles: 2, shotguns: 2, assault_rifles: 1}
  a-lone-hunter-has-an-assault-rifle:
    use: hunters
    rolls: [1]
    expect: {sporting_rifles: 0, shotguns: 0, assault_rifles: 1}

  a-percentage-rounds-down: {use: observation-from-percent, with: {percent: 64}, expect: {observation: 12}}

  night-multiplies-and-rounds-last:
    use: night-distance
    with: {km: 25, pace: unaided, percent: 50}
    expect: {distance: 6}
  goggles-keep-three-quarters: {use: night-distance, with: {km: 40, pace: goggles}, expect: {distance: 30}}
  torches-need-no-path: {use: night-pace, with: {light: torches}, expect: {pace: full}}
  the-moon-does: {use: night-pace, with: {light: full-moon}, expect: {pace: unaided}}
  headlights-are-no-help-off-the-road:
    use: night-pace
    with: {on_foot: false, light: headlights, goggles: true}
    expect: {pace: goggles}
