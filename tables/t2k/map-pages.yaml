# The sheets of `make: map`.
blocks:
  map-sheet:
    - let:
        small: count(_cells) <= values.small_map
        trip: first([one for one in pack_steps('journey') if one.map and one.map.land == land])
        places_now: rules._keyed_now(map=_whole)
      blocks:
        - &crawl
          when: small
          map: land
          height: 134
          checklist: false
          with:
            route: trip.hexes if trip else none
            marks: "[record(name='Encounter', icon='alert-circle', cells=marked)] if marked else none"
            places: "[record(one, hidden=one.secret) for one in places_now]"
        - {<<: *crawl, when: not small, height: 250}
    - heading: What is where
      icon: map-marker
      let: {places_now: rules._keyed_now(map=_whole)}
      roster: place in sort(places_now, 'at')
      columns:
        Hex: {text: $(place.at), style: strong, width: 6}
        Place: {text: "$(icon(place.icon)) **$(place.name)** $(quiet('hidden') if place.hidden else '')", width: 15}
        What is there: >-
          $(place.what)$(mark('keyed-places') if place.card_number and not place.cleared else '')$(' Check for an encounter too.' if place.check else '')
        Card: {when: any(keyed.badge), text: "$(badge(place.badge) if place.badge else '')", align: right, width: 8}
        Found:
          when: any(places_now.secret)
          track: {boxes: 1 if place.secret else 0, ticked: place.found, feeds: place.found}
          align: centre
        Visited: {track: {boxes: 1, ticked: place.visited, feeds: place.visited}, align: centre}
        Cleared: {track: {boxes: 1, ticked: place.cleared, feeds: place.cleared}, align: centre}
        Held by: {text: $(place.held_by), feeds: place.held_by, width: 12}
    - let:
        card_tags: tags(count(cards + spare_cards))
        today: rules._territory_today(territory=territory, map=_whole)
        last_week: count(rows(tables.kalisz_weeks))
        changing: >-
          [name for name in unique([territory] + regions.territory)
          if rules._territory_in(territory=name, week=last_week + 1, presence=presence) != name]
      fields:
        Territory: >-
          $(today)$(', outside the borders' if regions else '').
          $(f'From week {last_week + 1}, {lower(join(changing))} country is {lower(values.after_kalisz)}.' if changing and today == territory else '')
        Checks:
          text: >-
            $(f"Each hex's {values.hex_percent}% chance is rolled: on first entering one with {icon('alert-circle')}, the party has an encounter."
            if options.checks == 'hex' else 'One for each period on the move.' if options.checks == 'book'
            else f'One for each {values.km_per_check} km or part of a period.')
            A keyed place $("replaces its hex's roll" if options.checks == 'hex' else 'comes as well as those').[^keyed-hexes]
        Cards: >-
          $(join([join([ground] + [badge(card_tags[count(cards) + n]) for n in range(1, count(spare_cards))
          if spare_cards[n].terrain == ground], ' ') for ground in unique(spare_cards.terrain)], ' · '))
    - notes: Notes

  map-for-players:
    - map: land
    - notes: What we have found
