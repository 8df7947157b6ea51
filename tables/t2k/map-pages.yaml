# The sheets of `make: map`.
blocks:
  map-sheet:
    - let: {small: count(map_cells(land)) <= values.small_map}
      blocks:
        - {when: small, map: land, height: 142}
        - {when: not small, map: land}
    - heading: What is where
      icon: map-marker
      roster: place in sort(keyed, 'at')
      columns:
        Hex: {text: $(place.at), style: strong, width: 7}
        Place: {text: "$(icon(place.icon)) **$(place.name)** $(quiet('hidden') if place.hidden else '')", width: 21}
        What is there: >-
          $(place.what)$(mark('keyed-places') if place.card_number else '')$(' Check for an encounter too.' if place.check else '')
        Card: {text: $(badge(place.badge)), align: right, width: 10}
    - style: note
      text: >-
        $('Outside the borders, the' if regions else 'The') territory is **$(lower(territory))**.
        $(f"Each hex entered has a {bold(f'{values.hex_percent}%')} chance of a roll on its terrain's table; in a keyed hex, use its card instead."
        if options.checks == 'hex' else "A keyed place's card comes as well as the period's checks.")[^keyed-hexes]
    - notes: Notes

  map-for-players:
    - map: land
    - notes: What we have found
