# The sheets of `make: map`.
blocks:
  map-sheet:
    - let:
        small: count(_cells) <= values.small_map
        trip: first([one for one in pack_steps('journey') if one.map and one.map.land == land])
      blocks:
        - &crawl
          when: small
          map: land
          height: 134
          with:
            route: trip.hexes if trip else none
            marks: "[record(name='Encounter', icon='alert-circle', cells=marked)] if marked else none"
        - {<<: *crawl, when: not small, height: 250}
    - heading: What is where
      icon: map-marker
      roster: place in sort(keyed, 'at')
      columns:
        Hex: {text: $(place.at), style: strong, width: 7}
        Place: {text: "$(icon(place.icon)) **$(place.name)** $(quiet('hidden') if place.hidden else '')", width: 18}
        What is there: >-
          $(place.what)$(mark('keyed-places') if place.card_number else '')$(' Check for an encounter too.' if place.check else '')
        Card: {when: any(keyed.badge), text: "$(badge(place.badge) if place.badge else '')", align: right, width: 10}
    - let: {card_tags: tags(count(cards + spare_cards))}
      fields:
        Territory: $(territory)$(', outside the borders' if regions else '').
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
