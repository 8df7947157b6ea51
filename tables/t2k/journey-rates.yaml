# How fast a party goes, where the referee does not say. The article leaves all of this to the book.
values:
  march_periods: 3  # of each day, on the move
  sleep_periods: 2  # the last of the day
  longest_journey: 60  # days
  not_in_camp: [Village, Wreck, Obstacle, Sign, Find]  # they do not come to a party that stays put
  usual_legs:  # for a journey with no legs and no map
    - {terrain: Road, km: 50}
    - {terrain: Woods, km: 25}
    - {terrain: Open, km: 30}

tables:
  # Kilometres in a period; litres at the start, and for a period of driving.
  travel-rates:
    title: Travel rates
    source: house
    roll: none
    columns: [about, road, off_road, fuel, fuel_use]
    defaults: {fuel: 0, fuel_use: 0}
    rows:
      Foot: [On foot, 20, 16]
      Horse: [On horseback, 32, 24]
      Vehicle: [By vehicle, 60, 30, 300, 40]

  # The percentage of the rate off roads that is left. At 0 there is no way through. A track is open going.
  going:
    title: Going by terrain
    source: house
    roll: none
    columns: [Foot, Horse, Vehicle]
    rows:
      Open: [100, 100, 100]
      Woods: [75, 50, 50]
      Hills: [75, 75, 50]
      Swamp: [50, 25, 0]
      Ruins: [75, 50, 50]

rules:
  _rate:
    about: Kilometres in a period on one stretch, unrounded
    inputs: {stretch: any, travel: text, party: any, dark: flag}
    steps:
      rates: party.rates if travel == party.travel else tables.travel_rates[travel]
      going: find(tables.going, 'Open' if stretch.way else stretch.terrain) or tables.going['Open']
      by_day: >-
        stretch.rate if stretch.rate and travel == stretch.travel
        else rates.road if stretch.way == 'road' else rates.off_road * going[travel] / 100
      pace: >-
        rules.night_pace(on_foot=travel == 'Foot', road=stretch.way == 'road' or (stretch.way == 'track' and travel == 'Foot'),
        light=party.light, goggles=party.goggles) if dark else 'full'
      rate: by_day * rules._night_share(pace=pace)
      fuel_use: party.fuel_use if travel == 'Vehicle' else 0
    results: {rate: any, pace: text, fuel_use: any}
