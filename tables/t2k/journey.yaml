# A journey: its way (journey-route.yaml), the march along it (journey-march.yaml), its checks (journey-checks.yaml)
# and a card for each that meets something. Its sheets are in journey-pages.yaml.
aids:
  journey:
    title: Journey
    about: Each period of a journey with its ground, distance, fuel and checks, and the cards that those need.
    inputs:
      legs:
        about: The way, if it is not on a map. A territory or a way of travel holds until a later leg changes it
        not_with: map
        columns:
          terrain: {keys_of: terrains, required: true, also: [ground]}
          km: {range: 1-5000, required: true, also: [distance]}
          territory: {keys_of: territories}
          dominant: {keys_of: factions, also: [side]}
          to: {type: text, also: [name], about: The name of its end}
          rate: {range: 1-400, about: "Km a period, in place of all other rates. A vehicle needs one to enter a swamp"}
          <<: &at-a-stop
            travel: {keys_of: travel-rates}
            halt: {range: 0-180, about: Periods of the march that are spent there}
            forage: flag
            fuel: {range: 0-100000, about: Litres that are gained there}
      map: {aid: map, about: The pack's map}
      route: {type: text, many: true, about: "On the map: the hexes or places that the party goes by"}
      stops:
        about: "On the map: where the party halts, gets fuel or changes its way of travel"
        columns: {at: {type: text, required: true, also: [hex, place]}, <<: *at-a-stop}
      travel: {keys_of: travel-rates, as: _travel, about: "How the party goes; by default on foot, or by vehicle if you give fuel"}
      road: {range: 1-400, about: Its kilometres in a period on a road}
      off-road: {range: 1-400, about: Its kilometres in a period over open country}
      fuel: {range: 0-100000, about: Litres at the start}
      fuel-use: {range: 1-10000, about: Litres for a period of driving}
      march: {range: 1-24, about: "Periods on the move each day, from `start`"}
      start: {range: 0-23, default: 4, about: The hour at which each day's first period begins}
      light: {choices: [dark, full-moon, torches, headlights], default: dark, about: What the party travels by at night}
      goggles: {type: flag, default: false, about: Whether it has IR goggles}
      days: {range: 1-$(values.longest_journey), about: Days to plan; by default as many as the way takes}
      covered: {range: 0-100000, default: 0, about: "Kilometres of the way that are behind the party. Making next week’s pack sets it"}
      wait: {range: 0-180, default: 0, about: Periods of the march that pass before it sets off}
      stopped-at: {type: text, about: "After play, on a map: the hex or place where the party really stopped"}
      stopped-km: {range: 0-100000, about: "After play, with `legs`: how far along the way it really stopped"}
      stopped-on: {range: 1-3650, about: "After play: the day on which it really stopped"}
      fuel-left: {range: 0-100000, about: "After play: the litres that it really had left"}
      spares: {range: 0-100, default: 3, about: "Spare cards, for when the party strays"}
    inputs_from:
      day-log: [first-day, dusk, dawn]
      deck: [territory, presence, dominant, nearest, marauders, sections, observation, rosters]
    items: [cards, spare_cards]
    draws: shared
    steps:
      _needs_map: {require: map or not (route or stops), say: "`route` and `stops` are on a map; name it, as in `map: country`"}
      _map_decides:
        require: not (map and (given('territory') or given('dominant')))
        say: the map says whose territory each hex is; give `territory` and `dominant` there
      _fits_a_day:
        require: not march or march <= rules.periods()
        say: "`march` is $(march), but a day has $(rules.periods()) periods"
      _clock: {use: _clock, pass: inputs}
      _calendar: {use: _calendar}

      # The party
      _changes: legs + stops
      travel: _travel or ('Vehicle' if fuel != none or fuel_use else 'Foot')
      drives: travel == 'Vehicle' or 'Vehicle' in _changes.travel
      _has_vehicle:
        require: drives or not (fuel or fuel_use or any(_changes.fuel) or light == 'headlights')
        say: "fuel and headlights need a vehicle; give `travel: vehicle`, or remove them"
      _forage_halts:
        require: all([row.halt for row in _changes if row.forage])
        say: "`forage` needs a `halt`, of the periods that it takes"
      _van: tables.travel_rates['Vehicle']
      party: >-
        record(travel=travel, march=march or values.march_periods, light=light, goggles=goggles,
        rates=overlay(tables.travel_rates[travel], record(road=road, off_road=off_road)),
        fuel=either(fuel, _van.fuel) if drives else 0, fuel_use=fuel_use or _van.fuel_use)

      # The way, and the march along it
      _blank_leg: record(territory=none, dominant=none, to=none, rate=none, travel=none, halt=0, forage=false, fuel=0)
      _by_legs:
        when: not map
        use: _legs
        with: {legs: "legs or [record(_blank_leg, leg) for leg in values.usual_legs]", journey: inputs, travel: travel}
      _by_map: {when: map, use: _route, with: {map: map, route: route, stops: stops, travel: travel}}
      _way: _by_map or _by_legs
      _stretches: _way.stretches
      hexes: _way.cells.at if map else []
      length: last(_stretches).ends
      _on_the_way:
        require: covered <= length
        say: "`covered` is $(covered) km, but the way is only $(length); for a new way, remove `covered`"
      _plan:
        use: _itinerary
        with:
          stretches: _stretches
          party: party
          clock: _clock.periods
          days: days
          first: >-
            record(km=covered, next=count([one for one in _stretches if one.ends <= covered]) + 1, fuel=party.fuel,
            dry=none, halt=wait)
      periods: _plan.end.periods
      days_taken: last(periods).day
      reached: _plan.end.now.km
      dry_at: _plan.end.now.dry
      _done:
        when: covered == length
        note: >-
          the party is at the end of its way, so it stays in camp; add to $('`route`' if map else '`legs`'), or
          give a new way and remove `covered`
      _dry:
        when: dry_at != none
        note: the fuel runs out at km $(dry_at), and the party goes on from there on foot
      _end:
        use: _journey-end
        pass: inputs
        with: {way: _way, plan: _plan.end, party: party, drives: drives}
      _last_day: _end.day

      # The dice belong to the hex and to the hour, so a change of pace moves none of them.
      hex_dice: {when: options.checks == 'hex', else: "[]", use: hex-check, times: ceil(length / values.hex_km)}
      day_dice:
        times: days_taken
        steps:
          camp: {use: camp-check, times: rules.periods()}
          forage: {use: hex-check, times: rules.periods()}
          daily: {roll: d60}  # picks the period of the book's one check, evenly among up to six
      # On first entering a hex of a map, the die is the one that the map shows.
      _entered: _stretches.at
      _hexes: >-
        [record(km=min(n * values.hex_km, length), meets=_entered[n] in map.marked
        if map and position(_entered, _entered[n]) == n else hex_dice[n]) for n in range(1, count(hex_dice))]
      _in_camp: >-
        [[one.slot for one in take(drop(periods, (n - 1) * rules.periods()), rules.periods())
        if one.doing not in ['Travel', 'Forage']] for n in range(1, days_taken)]
      _by_period:
        for: period in periods
        use: _checks
        with:
          period: period
          stretches: _stretches
          hexes: _hexes
          luck: >-
            record(day_dice[period.day].camp[period.slot] if options.static == 'each-period'
            else record(face=none, meets=_in_camp[period.day] and cycle(_in_camp[period.day], day_dice[period.day].daily) == period.slot),
            forage=day_dice[period.day].forage[period.slot])
      checks: _by_period.checks
      _met: "[sum(own.meets) for own in checks]"
      _met_before: "[sum(take(_met, n - 1)) for n in range(1, count(_met))]"

      # The cards
      _due: >-
        [record(check, terrain=check.stretch.beside if map and check.camp else check.stretch.terrain,
        week=ceil((first_day + check.day - 1) / values.week_days)) for check in flatten(checks) if check.meets]
      _setting: >-
        record(inputs, record(presence=presence or map.presence, nearest=nearest if given('nearest') else map.nearest,
        marauders=marauders if given('marauders') else map.marauders, observation=observation or map.observation,
        sections=sections if given('sections') else map.sections) if map else record(), _week_checked=true)
      cards:
        for: check in _due
        use: encounter
        pass: _setting
        with: &for-the-check
          terrain: check.terrain
          territory: rules._territory_in(territory=check.stretch.territory, week=check.week, presence=_setting.presence)
          dominant: check.stretch.dominant
          week: check.week
          in_camp: check.camp
          dark: check.dark
      # The spares take the country beside the way in turn.
      _near: "[_stretches[part.stretch] for part in flatten(periods.parts)] or [checks[1][1].stretch]"
      _beside: >-
        unique([record(terrain=one.beside, camp=false, dark=false, week=ceil(first_day / values.week_days),
        stretch=record(territory=one.territory, dominant=one.dominant)) for one in _near])
      spare_cards:
        for: check in [cycle(_beside, n) for n in range(1, spares)]
        use: encounter
        pass: _setting
        with: *for-the-check
    next:
      first-day: first_day + rules._next_session(calendar=_calendar).days_on
      covered: _end.km
      route: _end.new_route
      wait: _end.halt
      fuel: _end.litres if drives else none
      stopped-at: "''"
      stopped-km: "''"
      stopped-on: "''"
      fuel-left: "''"
      # With fuel given, the party would otherwise be taken to drive.
      travel: travel if drives and travel != 'Vehicle' else none
      cast:
        rows: flatten([with_cast(card.group.people) for card in cards + spare_cards if card.group])
        join: [wounds]
    parts:
      - title: Journey
        icon: map-marker-path
        fillable: true
        blocks: [include: journey-sheet]
      - layout: card
        for: card in cards + spare_cards
        let:
          face: rules._face(card=card)
          check: _due[number] if number <= count(_due) else none
        kicker: $(face.kicker)
        title: $(face.title)
        icon: $(face.icon)
        band: $(face.band)
        foot: >-
          $(join([bold(f'Day {first_day + check.day - 1}, {pad(check.begins)}–{pad(check.ends)}' if check else 'Spare'),
          check.stretch.at if check else '', face.playing_cards, card.territory], ' · '))
        blocks: [include: encounter-card]
      - &rosters
        let: {met: cards + spare_cards, form: rules._roster_form(cards=cards + spare_cards)}
        when: rosters and form == 'wide' and not rules._few_on_rosters(cards=met)
        title: On the way
        kicker: Twilight 2000 · Rosters · Referee
        icon: account-group
        fillable: true
        blocks: [include: card-rosters]
      - {<<: *rosters, when: "rosters and form in ['tall', 'close']", columns: 2}
