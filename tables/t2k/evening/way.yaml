# Where an evening's three places lie, and the journey between them.
records:
  _first-site:
    about: A village near the start, and the free hexes round it, each with the `ground` that it offers a scene
    inputs: {country: any, drives: flag, last_village: text}
    steps:
      gap: 2 if drives else 1  # hexes from one place to the next
      # With `slant`, a distance in hexes is the greatest of three differences.
      cells: "[record(cell, slant=cell.row - ceil(cell.column / 2)) for cell in map_cells(country.land)]"
      _start: find(cells, country.start.at, 'at')
      _roadside: flatten([cell.neighbours for cell in cells if cell.road])
      _taken: country.places.at + [_start.at]
      _open: >-
        [record(cell, fault=(0 if cell.road else 1 if cell.at in _roadside else 4) + (2 if cell.at in country.claimed else 0))
        for cell in cells if cell.terrain not in ['swamp', 'water'] and cell.at not in _taken]

      _villages: >-
        [record(find(cells, one.at, 'at'), name=one.name, fault=(4 if one.name == last_village else 0) + (4 if one.held else 0))
        for one in country.villages if one.at != _start.at]
      is_new: not _villages
      _best: {use: _best-cell, with: {cells: _villages or _open, aims: "[record(_start, gap=gap)]"}}
      _new_name: {when: is_new, draw: village-names, where: "not find(country.places, it, 'name')"}
      village: record(_best.cell, name=_new_name or _best.cell.name)

      # The party must not come on a later scene on its way to the opening.
      _passed: map_route(country.land, [_start.at, village.at]).at
      free: >-
        [record(cell, ground='road' if cell.road else 'river' if cell.river else cell.terrain) for cell in _open
        if cell.at not in _passed]
      ring: unique(flatten([find(cells, at, 'at').neighbours for at in village.neighbours]))
      _reach: unique(flatten([find(cells, at, 'at').neighbours for at in ring]))
      grounds: >-
        unique([cell.ground for cell in free if cell.at in _reach and cell.at not in village.neighbours])
        + (['near'] if any([cell.at in village.neighbours for cell in free]) else [])

  _later-sites:
    about: A hex on the right ground for the last scene, one on the way there, and the opponent's country
    inputs: {country: any, opening: any, on: text}
    steps:
      _village: opening.village
      _suited: >-
        [cell for cell in opening.free if (cell.at in _village.neighbours if on == 'near'
        else on == cell.ground and cell.at not in _village.neighbours)]
      _finale:
        use: _best-cell
        with:
          cells: _suited or opening.free
          aims: "[record(_village, gap=1 if on == 'near' else 2 * opening.gap if on == 'road' else opening.gap + 1)]"
      finale: _finale.cell
      _others: "[cell for cell in opening.free if cell.at != finale.at]"
      _ways: "[record(cell, way=map_route(country.land, [_village.at, cell.at]).at) for cell in _others if cell.at in opening.ring]"
      _before: "[record(cell, fault=cell.fault + 2 * max(0, count(cell.way) - 3)) for cell in _ways if finale.at not in cell.way]"
      _wayside:
        use: _best-cell
        with:
          cells: _before or _others
          aims: "[record(_village, gap=1 if on == 'near' else opening.gap), record(finale, gap=opening.gap)]"
      wayside: _wayside.cell

      # His country leaves out the hexes that have cards, whose people would otherwise change with it.
      _bases: "[finale] + [find(opening.cells, find(country.places, name, 'name').at, 'at') for name in country.holds]"
      his_cells: >-
        [at for at in unique(flatten([[cell.at] + cell.neighbours for cell in _bases]))
        if at not in country.claimed + country.carded + [_village.at]]

  _best-cell:
    about: One of the cells that come nearest to being `gap` hexes from each aim
    inputs: {cells: any, aims: any}
    steps:
      _faults: >-
        [cell.fault + 2 * sum([abs(aim.gap - max(abs(cell.column - aim.column), abs(cell.slant - aim.slant),
        abs(cell.column + cell.slant - aim.column - aim.slant))) for aim in aims]) for cell in cells]
      _least: min(_faults)
      _which: {roll: d100}
      cell: cycle([cells[n] for n in range(1, count(cells)) if _faults[n] == _least], _which)

  _way:
    about: The journey through the stops as its own sheet will have it, and the fuel that it needs
    inputs: {country: any, territories: any, stops: any, party: any}
    steps:
      # A truck cannot cross a swamp, so one that lies in the way has a causeway.
      _through: "[country.start.at] + stops.at"
      _first_try: map_route(country.land, _through)
      _causeways: >-
        [f'{_first_try[n - 1].at} {_first_try[n].at}' for n in range(2, count(_first_try))
        if _first_try[n].terrain in ['swamp', 'water'] and not _first_try[n].by]
      _tracks: "country.land.tracks.through + _causeways"
      tracks: _tracks if _causeways or country.typed else none
      _regions: >-
        [record(record(dominant=none), territories[n], title=to_text(n)) for n in range(1, count(territories))]
      _land:
        map: country.land
        with: {tracks: _tracks, regions: "[record(name=row.title, cells=row.cells) for row in _regions]"}
      _route:
        use: _route
        with:
          map: record(land=_land, keyed=[], regions=_regions, territory=country.territory, dominant=country.dominant)
          route: _through
          stops: "[record(at=stops[1].at, halt=1, forage=false, fuel=0, travel=none)]"
          travel: party.travel
      _clock: {use: _clock, pass: values.evening_hours}
      clock: _clock.periods
      _plenty: 100000
      _plan:
        use: _itinerary
        with:
          stretches: _route.stretches
          clock: clock
          days: none
          first: record(km=0, next=1, fuel=_plenty, dry=none, halt=0)
          party: >-
            record(travel=party.travel, march=values.evening_march, light=party.light, goggles=party.goggles,
            rates=overlay(tables.travel_rates[party.travel], party.own),
            fuel_use=party.own.fuel_use or tables.travel_rates['Vehicle'].fuel_use)
      _periods: _plan.end.periods
      _kms: "[(count(map_route(_land, take(_through, n + 1))) - 1) * values.hex_km for n in range(1, count(stops))]"
      arrivals: "[count([one for one in _periods if one.end < km]) + 1 for km in _kms]"
      hexes: >-
        [record(terrain=one.terrain if one.terrain == 'Road' else one.beside, territory=rules._territory_in(territory=one.territory,
        week=ceil(party.day / values.week_days), presence=country.presence)) for one in [find(_route.stretches, km, 'ends') for km in _kms]]

      # The party has enough to reach the village, whose pay covers the rest with a little over.
      _to_village: _plenty - _periods[first(arrivals)].fuel_left
      _in_all: _plenty - last(_periods).fuel_left
      fuel: max(10 * ceil((_to_village + 5) / 10), 0 if party.fuel == none else party.fuel + values.distilled)
      short: fuel < _in_all
      pay: max(20, 10 * ceil((_in_all - fuel + 15) / 10))
