# Step 3 for each period of a journey, in the way that the pack's options choose.
records:
  _checks:
    about: >-
      One period's checks and keyed places, in order. Each has its `km`, its `stretch`, and whether it `meets`
      something, and so needs a card
    inputs: {period: any, stretches: any, hexes: any, luck: any}
    steps:
      _blank: record(meets=false, camp=false, face=none, place=none)
      _crossed: "[stretches[n] for n in unique(period.parts.stretch)]"
      _passed: "[one for one in _crossed if one.ends <= period.end]"
      _keyed: flatten([[record(_blank, km=one.ends, place=place) for place in one.places] for one in _passed])
      _unrolled: "[one.ends for one in _passed if one.places and not any(one.places.check)]"
      _step: values.km_per_check
      _moving: >-
        [record(_blank, km=period.end, meets=options.checks != 'hex' or luck.forage)] if period.doing == 'Forage'
        else [] if not period.km
        else [record(_blank, km=hex.km, meets=hex.meets) for hex in take(drop(hexes, period.start // values.hex_km),
        ceil(period.km / values.hex_km) + 1) if period.start < hex.km <= period.end and hex.km not in _unrolled]
        if options.checks == 'hex'
        else [record(_blank, km=ceil((period.start + period.end) / 2), meets=true)] if options.checks == 'book'
        else [record(_blank, meets=true, km=period.start + ceil(((n - 1) * _step + min(n * _step, period.km)) / 2))
        for n in range(1, rules.distance_checks(km=period.km))]
      _staying: >-
        [record(_blank, km=period.end, camp=true, meets=luck.meets, face=luck.face)]
        if period.doing not in ['Travel', 'Forage'] else []
      checks: >-
        [record(check, day=period.day, slot=period.slot, begins=period.begins, ends=period.ends, dark=period.dark,
        stretch=first([one for one in (_crossed or stretches) if one.ends >= check.km]))
        for check in sort(_moving + _staying + _keyed, 'km')]
