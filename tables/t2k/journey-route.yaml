# A journey's way as a list of stretches: its legs, or the hexes of its route. Each `ends` so many km from the start,
# and the halt, fuel and change of travel of its row come at that end.
records:
  _legs:
    about: The stretches of a journey without a map
    inputs: {legs: any, journey: any, travel: text}
    steps:
      stretches:
        for: leg in legs
        steps:
          _so_far: take(legs, number)
          ends: sum(_so_far.km)
          terrain: leg.terrain
          beside: ('Open' if terrain == 'Road' else terrain)
          way: ('road' if terrain == 'Road' else '')
          water: false
          ford: false
          territory: last([journey.territory] + [row.territory for row in _so_far if row.territory])
          dominant: last([journey.dominant] + [row.dominant for row in _so_far if row.dominant])
          travel: last([inputs.travel] + [row.travel for row in _so_far if row.travel])
          rate: leg.rate
          at: "''"
          name: leg.to or ''
          places: "[]"
          halt: leg.halt or 0
          forage: leg.forage or false
          fuel: leg.fuel or 0
      start: record(at='', name='', places=[])

  _route:
    about: The stretches of a journey on a map
    inputs: {map: any, route: any, stops: any, travel: text}
    steps:
      _known: "[place.at for place in sort(map.keyed, 'at') if not place.hidden]"
      _waypoints: >-
        route or ([map.land.route] if map.land.route else [first(_known), last(_known)] if count(unique(_known)) > 1
        else [first(map_cells(map.land)).at, last(map_cells(map.land)).at])
      cells: map_route(map.land, _waypoints)
      _goes: {require: count(cells) > 1, say: "`route` needs a start and an end in different hexes"}
      _entered: drop(cells, 1)
      # A hex that the route enters twice takes its stops in turn.
      _stop_hexes: "[map_cell(map.land, stop.at).at for stop in stops]"
      _stops:
        for: stop in stops
        steps:
          _hex: _stop_hexes[number]
          _visits: "[n for n in range(1, count(_entered)) if _entered[n].at == _hex]"
          _visit: count(find_all(take(_stop_hexes, number), _hex))
          _on_route:
            require: _visit <= count(_visits)
            say: >-
              the route does not come to the stop at $(stop.at)$(' again' if _visits else '');
              $('to stay at the start, give `wait`' if _hex == cells[1].at else 'add it to `route`')
          row: record(stop, step=_visits[_visit])
      stretches:
        for: cell in _entered
        steps:
          _hex:
            use: _hex
            with: {cell: cell, territories: map.regions, territory: map.territory, dominant: map.dominant}
          _stop: find(_stops.row, number, 'step') or record(halt=0, forage=false, fuel=0)
          ends: number * values.hex_km
          terrain: ('Road' if cell.by == 'road' else _hex.terrain)
          beside: _hex.terrain
          way: cell.by
          water: cell.terrain == 'water' and not way
          ford: cell.river and not way and not cells[number].river
          territory: _hex.condition
          dominant: _hex.held_by
          travel: last([inputs.travel] + [row.travel for row in sort(_stops.row, 'step') if row.travel and row.step < number])
          rate: none
          at: cell.at
          places: find_all(map.keyed, at, 'at')
          name: join(places.name)
          halt: _stop.halt or 0
          forage: _stop.forage or false
          fuel: _stop.fuel or 0
      _there: find_all(map.keyed, cells[1].at, 'at')
      start: record(at=cells[1].at, name=join(_there.name), places=_there)
