# Where a journey leaves the party for next week: as the referee has written it down, or else as planned.
records:
  _journey-end:
    about: The day, the kilometre and the fuel at which a journey stopped, and its route if the party left the old one
    inputs:
      {way: any, plan: any, party: any, drives: flag, map: any, stops: any, covered: any, first_day: any,
       stopped_at: any, stopped_km: any, stopped_on: any, fuel_left: any}
    steps:
      _length: last(way.stretches).ends
      _right_key:
        require: stopped_km == none if map else not stopped_at
        say: $('on a map, give the hex as `stopped-at`' if map else 'with no map, give the distance as `stopped-km`')
      _on_the_way:
        require: (stopped_km or 0) <= _length
        say: the party cannot stop at km $(stopped_km), as the way is only $(_length); add a leg
      _not_before:
        require: not stopped_on or stopped_on >= first_day
        say: the journey starts on day $(first_day), so it cannot stop on day $(stopped_on); give the day as the sheet numbers it
      _has_fuel: {require: drives or fuel_left == none, say: "`fuel-left` needs a vehicle; remove it"}
      day: stopped_on or first_day + last(plan.periods).day - 1

      _hex: map_cell(map.land, stopped_at) if stopped_at else none
      _cells: "[record(way.cells[n], km=(n - 1) * values.hex_km) for n in range(1, count(way.cells))] if _hex else []"
      # Of two visits to a hex, the one nearer to the plan is meant.
      _visit: first(sort([record(one, off=abs(one.km - plan.now.km)) for one in _cells if one.at == _hex.at], 'off'))
      _detour:
        when: _hex and not _visit
        use: _detour
        with: {land: map.land, cells: _cells, hex: _hex, stops: stops, covered: covered}
      new_route: _detour.route if _detour else none
      km: _detour.km if _detour else _visit.km if _visit else either(stopped_km, plan.now.km)
      at: _hex.at if _hex else way.cells[km // values.hex_km + 1].at if map else none
      _as_planned: km == plan.now.km and not _detour
      halt: plan.now.halt if _as_planned else 0

      # Unless it is written down, the fuel is what the plan has after the same distance.
      _passed: _detour.left_at if _detour else km
      _gained: sum([one.fuel for one in way.stretches if covered < one.ends <= _passed])
      _burnt: >-
        sum([one.fuel_used * clamp((km - one.start) / one.km, 0, 1) for one in plan.periods if one.km])
        + party.fuel_use * max(0, km - plan.now.km) / party.rates.road
      litres: either(fuel_left, plan.now.fuel if _as_planned else max(0, round(party.fuel + _gained - _burnt)))

  _detour:
    about: A route through a hex that the old one missed. It leaves the old one where that comes nearest
    inputs: {land: any, cells: any, hex: any, stops: any, covered: any}
    steps:
      _to_come: "[one for one in cells if one.km >= covered] or [last(cells)]"
      _nearest: first(sort([record(one, far=count(map_route(land, [one.at, hex.at]))) for one in _to_come], 'far'))
      _stop_hexes: "[map_cell(land, stop.at).at for stop in stops]"
      _fixed: "[record(one, name=one.place or one.at) for one in cells if one.waypoint or one.at in _stop_hexes]"
      _behind: "[one for one in _fixed if one.km < _nearest.km or one.km <= covered]"
      left_at: last(_behind).km
      km: (count(map_route(land, _behind.at + [hex.at])) - 1) * values.hex_km
      route: _behind.name + [hex.place or hex.at] + [one.name for one in drop(_fixed, count(_behind))]
