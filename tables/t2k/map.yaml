# The hex crawl: a map, its territories, and a card for each keyed place. Its pages are in map-pages.yaml.
aids:
  map:
    title: Map
    about: A map of hexes, typed or rolled, with territories, keyed places and their cards, and a copy for the players.
    inputs:
      ground: {type: map, about: "A line of letters for each row, or a spreadsheet; by default it is rolled"}
      size: {type: text, about: "Columns and rows of a rolled map, such as 12x8"}
      roads: {type: text, many: true, about: "Each is the hexes and places that it runs through, or `roll`"}
      tracks: {type: text, many: true, about: As roads are}
      rivers: {type: text, many: true, about: As roads are}
      territories:
        about: The parts of the map that are not of its `territory`
        columns:
          territory: {keys_of: territories, required: true}
          cells: {type: text, also: [hexes]}
          name: text
          dominant: {keys_of: factions, also: [side]}
          hidden: flag
      places:
        about: Your own keyed places. Whatever a row leaves out is rolled
        columns:
          name: {type: text, required: true}
          at: {type: text, also: [hex]}
          what: {type: text, also: [kind]}
          doing: {type: text, also: [notes]}
          hidden: flag
          icon: text
          leader: text
          mood: text
          side: {keys_of: factions}
          see: {type: text, about: "Another aid to point to, in place of a card"}
          check: {type: flag, about: Rolls for its hex as well}
      changes: {type: map-changes, about: "Changes by hand, which move nothing else. A place that they add has no card"}
      rolled: {range: 0-40, about: "Further places to roll; by default several if you list none"}
      spares: {range: 0-100, about: "Cards for checks, by terrain; by default two of each unless a journey is on a map"}
      handout: {type: text, title: Title of the players' copy, about: "The aid's `title` is for the referee alone"}
    inputs_from: {deck: [territory, week, presence, dominant, nearest, marauders, sections, observation, rosters]}
    items: [cards, spare_cards]
    draws: first
    lasting: true
    options: {checks: hex}
    steps:
      _keys: "[lower(key) for key in keys(ground or record())]"
      _own_keys: "[key for key in _keys if key in ['places', 'regions', 'scale', 'grid', 'route']]"
      _only_ground:
        require: not _own_keys
        say: >-
          `ground` cannot have `$(first(_own_keys))` here: this map is of $(values.hex_km) km hexes, and takes
          `places` and `territories` beside `ground`
      _typed: ('ground' in _keys)
      _calendar: {use: _calendar, pass: inputs, with: {needs_side: false}}
      week: _calendar.week

      # The country
      _rolled_territories:
        when: not (_typed or territories or given('territory'))
        else: "[]"
        draw: map-territories
        times: values.rolled_territories
      regions: >-
        [record(row, title=f'{row.name} ({lower(row.territory)})' if row.name else row.territory,
        hidden=either(row.hidden, not row.cells)) for row in territories
        + [record(territory=name, cells='', name='', dominant=none, hidden=none) for name in _rolled_territories]]
      _country:
        map: ground
        with:
          size: size
          scale: f'{values.hex_km} km'
          roll: none if 'roll' in _keys or (_typed and '?' not in to_text(ground.ground)) else 'map-ground'
          rivers: rivers or (none if _typed or 'rivers' in _keys else 'roll')
          places: "[record(name=row.name, at=row.at, hidden=row.hidden) for row in places if row.at]"
          regions: >-
            [record(name=row.title, cells=row.cells, hidden=row.hidden,
            share=none if row.cells else min(values.territory_percent,
            60 // count([other for other in regions if row.hidden or not other.hidden]))) for row in regions]

      # The places
      _own:
        for: row in places
        use: _own-place
        with: {row: row}
      _further:
        times: either(rolled, 0 if places else values.rolled_places)
        use: _rolled-place
        with: {village: number % 2, taken: places.name, river: count(_country.rivers) > 0}
      _sites: _own + _further.place
      _unlike:
        require: count(unique([lower(name) for name in _own.name])) == count(_own)
        say: two of `places` have one name; rename one
      _placed:
        map: _country
        with:
          places: "[record(site, terrain=site.near) for site in _sites]"
          roads: roads or (none if _typed or 'roads' in _keys else 'roll')
          tracks: tracks
      # Until the cards are rolled, a place's badge says which site it is. One that was added by hand has none.
      _changed:
        map: _placed
        with: {places: "[record(_placed.places[n], badge=f'site {n}') for n in range(1, count(_sites))]"}
        changes: changes
      _standing: "[find(_changed.places, f'site {n}', 'badge') for n in range(1, count(_sites))]"
      _hexes:
        for: site in _sites
        use: _hex
        pass: inputs
        with: {cell: "map_cell(_changed, (_standing[number] or _placed.places[number]).at)", territories: regions}
      _keyed: "[record(_sites[n], hex=_hexes[n], nth=n) for n in range(1, count(_sites)) if _sites[n].result]"

      # Their cards
      cards:
        for: site in _keyed
        use: encounter
        pass: record(inputs, _week_checked=true)
        with:
          kind: site.result
          terrain: site.hex.terrain
          territory: rules._territory_in(territory=site.hex.condition, week=week, presence=presence)
          dominant: site.hex.held_by
          week: week
          fixed: site.fixed
        edits: "[record(name=site.village) for site in _keyed]"
      _tags: tags(count(cards))
      _listed:
        for: site in _sites
        steps:
          _card: position(_keyed.nth, number)
          _village: cards[_card].group.village if _card and cards[_card].group else none
          name: _village.name if _village else site.name
          at: _hexes[number].at
          hidden: (_standing[number] or site).hidden
          check: site.check
          card_number: _card
          badge: site.see or (_tags[_card] if _card else '')
          # The players see the icon, so it must not tell them who is there.
          icon: site.icon or (rules._face(card=cards[_card]).icon if _card and (_village or hidden) else 'map-marker')
          what: >-
            rules._place_in_brief(card=cards[_card], site=site) if _card
            else join([bold(site.what + '.') if site.what else '', site.doing], ' ')
      keyed: >-
        [_listed[n] for n in range(1, count(_sites)) if _standing[n]]
        + [record(place, icon=place.icon or 'map-marker', check=false, card_number=none, what='')
        for place in _changed.places if not place.badge]
      _removed: "[n for n in range(1, count(cards)) if n not in keyed.card_number]"
      land: {map: _changed, with: {places: keyed}}
      _whole: record(land=land, keyed=keyed, cards=cards, week=week, presence=presence, _calendar=_calendar)

      # The crawl: the hexes whose chance has come up, and cards for them
      _cells: map_cells(land)
      _dice: {when: options.checks == 'hex', else: "[]", use: hex-check, times: count(_cells)}
      _unrolled: "[place.at for place in keyed if not any(find_all(keyed, place.at, 'at').check)]"
      marked: "[_cells[n].at for n in range(1, count(_dice)) if _dice[n] and _cells[n].at not in _unrolled]"
      _terrains: >-
        unique((['Road'] if any(_cells.road) else [])
        + [rules._terrain_of(ground=name) for name in unique(_cells.terrain) if name != 'water']) or ['Swamp']
      _spares: either(spares, 0 if any(pack_inputs('journey').map) else count(_terrains) * values.cards_per_terrain)
      spare_cards:
        for: ground in [cycle(_terrains, n) for n in range(1, _spares)]
        use: encounter
        pass: record(inputs, _week_checked=true)
        with:
          terrain: ground
          territory: rules._territory_in(territory=territory, week=week, presence=presence)
          week: week
    next:
      # The places keep the sides that they were rolled with.
      week: week if not given('week') else none
      cast:
        rows: flatten([with_cast(card.group.people) for card in cards + spare_cards if card.group])
        join: [wounds]
    parts:
      - title: Hex crawl
        icon: map
        fillable: true
        blocks: [include: map-sheet]
      - layout: card
        for: card in cards + spare_cards
        let:
          face: rules._face(card=card)
          place: find(rules._keyed_now(map=_whole), number, 'card_number')
          what: card.group.kind if card.group else face.title
        when: not (place and place.cleared or number in _removed)
        kicker: $(join([place.at, what, card.group.side if card.group else ''], ' · ') if place else face.kicker)
        title: $(place.name if place else face.title)
        icon: $((place and _keyed[number].icon) or face.icon)
        band: $(face.band)
        foot: >-
          $(join([bold('Roster ' + tag) if card.group and rosters else '', face.playing_cards, card.terrain if place else '',
          rules._territory_today(territory=card.territory, map=_whole), f'Hex {line(10)}' if not place else 'Hidden' if place.hidden else ''], ' · '))
        blocks: [include: encounter-card]
      - &rosters
        let:
          gone: find_all(rules._keyed_now(map=_whole), true, 'cleared').card_number + _removed
          met: "[record(cards[n], group=none) if n in gone else cards[n] for n in range(1, count(cards))] + spare_cards"
          form: rules._roster_form(cards=met)
        when: rosters and form == 'wide'
        title: Who is there
        kicker: Twilight 2000 · Rosters · Referee
        icon: account-group
        fillable: true
        blocks: [include: card-rosters]
      - {<<: *rosters, when: "rosters and form in ['tall', 'close']", columns: 2}
      - audience: players
        title: $(handout or 'Map')
        icon: map
        handout: true
        blocks: [include: map-for-players]
