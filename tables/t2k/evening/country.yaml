# The country of an evening: rolled in the first week, and afterwards as play has left it. Both records give the same fields.
tables:
  theatres:
    source: house
    roll: none
    columns: [title, territory, ground, villages]
    rows:
      kalisz:
        title: East of Kalisz
        territory: Disputed
        ground: {open: 11, woods: 5, hills: 2, swamp: 1}
        villages: [Wilczyce, Chojno, Stawiska, Rososz, Kobylin, Długa Wola, Żytnia, Popowo, Sadki, Mącznik, Osiny, Topolno]
      silesia:
        title: The edge of Silesia
        territory: Anarchy
        ground: {open: 7, woods: 4, hills: 3, ruins: 3}
        villages: [Hutki, Kuźnia, Węglowa, Rudnik, Kamyk, Szyby, Żelazna, Siarki, Ligota, Wapienna, Kopanina, Dymarka]
      carpathians:
        title: The Carpathian foothills
        territory: Insular
        ground: {open: 5, woods: 6, hills: 8}
        villages: [Jodłowa, Owczary, Potoki, Bukowa, Zawada, Groń, Polanka, Roztoka, Jaworki, Smrek, Uboczna, Koszary]
      pomerania:
        title: The Pomeranian forest
        territory: Independent
        ground: {open: 6, woods: 9, hills: 2, swamp: 2}
        villages: [Rybaki, Trzcinno, Czaple, Wrzosy, Smolno, Żurawie, Mszary, Linowo, Borsuki, Sitno, Bagienko, Jagodna]

  # A village looks the same in every week, and its want is one that can wait.
  lasting-villages:
    source: house
    columns: [doing, mood, want]
    rows:
      - [The school bus is the henhouse now. Its bell is rung for strangers., Civil, They have had no soap since April.]
      - [Every gate is made from the side of an ammunition box., Wary, The smith is down to his last file.]
      - ["A list of the missing covers the church door, and goes on round the wall.", Civil, They want any letter carried that can be.]
      - [Tobacco dries in the bus shelter under the eye of an old woman with a shotgun., Wary, Rats are in the seed store.]
      - [The fire brigade governs here and wears its brass helmets to meetings., Civil, The hose has perished.]
      - [Beehives stand all round it in place of wire., Wary, They have honey and no jars.]
      - [The football pitch is down to cabbages. The goals hold up the beans., Friendly, The teacher has one piece of chalk.]
      - [A jet's drop tank is the horse trough and its canopy a cold frame., Civil, Both their horses need shoes.]
      - ["Half the people came from Łódź, and still wear their office shoes.", Civil, There are nine pairs of boots among them.]
      - [Geese are penned at each end of the street as sentries., Wary, A fox takes one goose a week.]
      - [The post office opens every morning although nothing comes., Friendly, They would give a ham for a newspaper.]
      - [The windows are all glazed with X-ray plates., Civil, Their only needle is lent by the hour.]

  hideouts:
    source: house
    columns: [name, icon, doing]
    rows:
      - [Hay barn, barn, "The party's first shelter. The roof is sound at one end."]
      - [Bus garage, garage, "The party's first shelter. Swallows nest in the last bus."]
      - [Brick kiln, factory, "The party's first shelter. A fire inside it shows no light."]
      - [Roadside chapel, church, "The party's first shelter. Someone still changes the flowers."]

  survivors:
    source: house
    columns: [rank, names, role, weapon]
    rows:
      - [Lt., american-names, Platoon leader, "M16A2, M9 pistol"]
      - [SSgt., american-names, Scout, M16A2 with M203]
      - [Spc., american-names, Driver and mechanic, M249]
      - ["", polish-women, Interpreter and nurse, AKM]

values:
  evening_villages: 5
  first_vehicles: [{name: 2½t truck, notes: Tows a small still}]
  first_stores:
    - {item: Food, amount: 22 kg}
    - {item: 5.56 mm rounds, amount: 610}
    - {item: 7.62 mm rounds, amount: 90}
    - {item: 40 mm grenades, amount: 3}
    - {item: Medical kits, amount: 2}

records:
  _new-country:
    about: A rolled country with its villages, two secrets, and a shelter on the road from which the party starts
    inputs: {region: any}
    steps:
      _from: {roll: d12}
      _looks: {times: values.evening_villages, draw: lasting-villages}
      _listed: >-
        [record(name=cycle(region.villages, _from + n), what='Village', doing=_looks[n].doing, mood=_looks[n].mood)
        for n in range(1, count(_looks))]
        + [record(name='Lonely spot', what='Find', hidden=true), record(name='Camp', what='Hunters', icon='tent', hidden=true)]
      land:
        map: {size: 12x8, rivers: roll, roads: roll}
        with:
          scale: f'{values.hex_km} km'
          roll: region.ground
          places: >-
            [record(name=one.name, hidden=one.what != 'Village', terrain='woods' if one.name == 'Camp' else ['open', 'woods', 'hills'])
            for one in _listed]
      _placed: "[record(one, at=map_cell(land, one.name).at) for one in _listed]"
      villages: "[record(name=one.name, at=one.at, held=false) for one in find_all(_placed, 'Village', 'what')]"
      _beside: flatten([[one.at] + map_cell(land, one.at).neighbours for one in villages])
      _free: "[cell for cell in map_cells(land) if not cell.place and cell.terrain != 'swamp']"
      _starts: "[cell for cell in _free if cell.road and not cell.river and cell.at not in _beside] or _free"
      _which: {roll: d100}
      _hideout: {draw: hideouts}
      start: >-
        record(name=_hideout.name, at=cycle(_starts, _which).at, words=f'at the {lower(_hideout.name)}')
      places: _placed + [record(name=start.name, at=start.at, icon=_hideout.icon, doing=_hideout.doing)]
      carded: _placed.at
      wants: _looks.want
      # One village keeps to itself, or is the one ordered spot in such country.
      _apart: map_cell(land, last(villages).at)
      territories: >-
        [record(territory='Organized' if region.territory == 'Insular' else 'Insular', cells=join([_apart.at] + _apart.neighbours, ' '))]
      claimed: "[start.at, _apart.at] + _apart.neighbours"
      title: region.title
      territory: region.territory
      dominant: none
      presence: none
      typed: typed_map(land)
      holds: "[]"
      held: "''"
      afterwards: "[]"

  _old-country:
    about: Last week's map. Its scenes are over, and those of their places that the party never found are gone
    inputs: {map: any, trip: any, memory: any, follows: any}
    steps:
      land: map.land
      _at: trip._end.at if trip and trip.map else first(map.keyed).at if map.keyed else first(map_cells(land)).at
      _all:
        for: place in map.keyed
        steps:
          _site: map._sites[number]
          _row: >-
            record(map.places[number] if number <= count(map.places)
            else record(what=_site.what, doing=_site.doing, icon=_site.icon, hidden=_site.hidden), name=place.name, at=place.at)
          _ticks: find(map.progress, place.name, 'name')
          _group: map.cards[place.card_number].group if place.card_number else none
          _scene: find(memory.afterwards, place.name, 'name')
          holder: _ticks.held_by if _ticks else ''
          _cleared: _ticks and _ticks.cleared
          # He keeps his places for as long as he wins.
          his: follows == 'failure' and place.name in memory.holds and not (_cleared or holder)
          _reached: follows and place.name == last(memory.holds) or place.at == _at
          stays: not (_scene and _row.hidden) or _ticks or _reached
          village: (_group and _group.village or _site.icon == 'village') and not (_cleared or place.hidden)
          row: >-
            record(name=place.name, at=place.at, icon=_site.icon, hidden=(_row.hidden and not _reached) or none,
            doing=join([_scene.look, f'{memory.territory} men hold it.' if his else ''], ' ')) if _scene
            else record(_row, see=none, what=none, doing=_site.doing or _site.what or place.name) if _site.see else _row
      _staying: "[one for one in _all if one.stays]"
      places: _staying.row
      villages: "[record(name=one.row.name, at=one.row.at, held=one.holder != '') for one in _staying if one.village]"
      _here: find(places, _at, 'at')
      start: >-
        record(name=_here.name if _here else _at, at=_at, words=f"where the party stopped, in {_at}{f' (near {_here.name})' if _here else ''}")
      carded: "[place.at for place in map.keyed if place.card_number]"
      wants: "[]"
      _regions: >-
        [record(row, hexes=[cell.at for cell in map_cells(land) if cell.region == row.title]) for row in map.regions
        if not memory.territory or row.name != memory.territory]
      territories: >-
        [record(territory=row.territory, name=row.name, dominant=row.dominant, hidden=row.hidden or none,
        cells=row.cells or join(row.hexes, ' ')) for row in _regions]
      claimed: flatten(_regions.hexes)
      title: none
      territory: map.territory
      dominant: map.dominant
      presence: map.presence
      # What was rolled is written down, so that new places move none of it.
      typed: >-
        none if map._typed and not map._further and all(map.places.at) and 'roll' not in map.roads + map.rivers else typed_map(land)
      holds: "[one.row.name for one in _staying if one.his]"
      held: >-
        join([f'{one.row.name}: {one.holder or memory.territory + " men"}.' for one in _staying if one.holder or one.his], ' ')
      afterwards: "[one for one in memory.afterwards if one.name in places.name]"

  _party-now:
    about: The day on which the party sets out, how it travels and what it has
    inputs: {trip: any, sheet: any}
    steps:
      day: trip._end.day + 1 + values.days_between if trip else 1
      drives: trip.travel == 'Vehicle' if trip else true
      travel: trip.travel if trip else 'Vehicle'
      own: >-
        record(road=trip.road, off_road=trip.off_road, fuel_use=trip.fuel_use if drives else none)
        if trip else record(road=none, off_road=none, fuel_use=none)
      light: trip.light if trip and (drives or trip.light != 'headlights') else 'dark'
      goggles: trip.goggles if trip else false
      vehicles: sheet.vehicles if sheet else values.first_vehicles if drives else []
      stores: none if sheet else values.first_stores
      # The referee's figure counts first, then one that the players have changed, and then the plan's.
      _written: >-
        number_in(first(vehicles).fuel or '')
        if sheet and vehicles and take(vehicles.fuel, 1) != take(sheet.before.vehicles.fuel, 1) else none
      fuel: either(trip.fuel_left, _written, trip._end.litres) if trip else none
