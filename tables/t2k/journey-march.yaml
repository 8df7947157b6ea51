# Steps 1, 2 and 11 for each period of a journey. Nothing here is rolled.
records:
  _march:
    about: One period on the move, which ends when its time is up, or at a halt, or at the end of the way
    inputs: {stretches: any, party: any, before: any, dark: flag}
    steps:
      end:
        repeat:
          km: before.km
          next: before.next  # the stretch that the party is on
          fuel: before.fuel
          dry: before.dry  # the km at which the fuel ran out
          time: 1  # left of the period
          halt: 0
          gained: 0
          parts: "[]"
        until: time <= 0 or halt > 0 or next > count(stretches)
        steps:
          stretch: stretches[next]
          travel: ('Foot' if stretch.travel == 'Vehicle' and dry != none else stretch.travel)
          speed: rules._rate(stretch=stretch, travel=travel, party=party, dark=dark)
          _passable:
            require: speed.rate > 0 and not stretch.water
            say: >-
              $(f'the route crosses open water at {stretch.at}; add a hex to `route` that leads round it' if stretch.water
              else f'a {lower(travel)} cannot cross the {lower(stretch.terrain)} at {stretch.at}; add a hex to `route` that leads round it, or a stop before it with `travel: foot`'
              if stretch.at else f'a {lower(travel)} cannot cross the {lower(stretch.terrain)} of leg {next}; give that leg `travel: foot`, or a `rate`')
          # Only the period's last piece is rounded, as all before it are whole kilometres.
          in_time: min(stretch.ends - km, max(round(speed.rate * time), 1 if time == 1 else 0))
          takes: min(time, in_time / speed.rate) if km + in_time == stretch.ends else time
          runs_dry: in_time > 0 and takes * speed.fuel_use > fuel
          gone: floor(speed.rate * fuel / speed.fuel_use) if runs_dry else in_time
          arrives: km + gone == stretch.ends
          found: stretch.fuel if arrives and dry == none and not runs_dry else 0
        next:
          km: km + gone
          next: next + arrives
          fuel: 0 if runs_dry else max(0, fuel - takes * speed.fuel_use) + found
          dry: km + gone if runs_dry else dry
          time: time - (fuel / speed.fuel_use if runs_dry else takes)
          halt: stretch.halt if arrives else 0
          gained: gained + found
          parts: parts + ([record(stretch=next, km=gone, travel=travel, pace=speed.pace)] if gone else [])

  _itinerary:
    about: Every period from the start to the end of the last day
    inputs: {stretches: any, party: any, clock: any, first: any, days: any}
    steps:
      _limit: count(clock) * (days or values.longest_journey)
      end:
        repeat: {now: first, periods: "[]"}
        until: >-
          count(periods) == _limit
          or (not days and periods and count(periods) % count(clock) == 0 and now.next > count(stretches) and not now.halt)
        steps:
          slot: count(periods) % count(clock) + 1
          marching: slot <= party.march
          arrived: now.next > count(stretches)
          stays: marching and now.halt > 0
          moved:
            when: marching and not (stays or arrived)
            use: _march
            with: {stretches: stretches, party: party, before: now, dark: "clock[slot].dark"}
          after: >-
            record(km=moved.end.km, next=moved.end.next, fuel=round(moved.end.fuel), dry=moved.end.dry, halt=moved.end.halt)
            if moved else record(now, halt=now.halt - stays)
          forages: stays and now.next > 1 and stretches[now.next - 1].ends == now.km and stretches[now.next - 1].forage
          gained: moved.end.gained if moved else 0
          period: >-
            record(clock[slot], day=count(periods) // count(clock) + 1, start=now.km, end=after.km, km=after.km - now.km,
            doing='Travel' if moved else 'Forage' if forages else 'Halt' if stays
            else 'Sleep' if slot > max(party.march, count(clock) - values.sleep_periods) else 'Rest',
            parts=moved.end.parts if moved else [], fuel_used=now.fuel + gained - after.fuel, fuel_gained=gained,
            fuel_left=after.fuel, runs_dry=after.dry if now.dry == none else none)
        next: {now: after, periods: "periods + [period]"}
      _ends:
        require: days or end.now.next > count(stretches)
        say: this journey takes over $(values.longest_journey) days; give `days` to plan the first of them
