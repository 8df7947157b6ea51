# An evening of The Corps: one night's mission, with a Tactical test on the way to each of its three scenes.
# The writing is in the files beside this one. Its `{slots}` are the fields of the step `slots`.
values:
  spare_hours: 2
  map_side: 17  # cells, which leaves room for the route's eight points at every other one

tables:
  # How far from one side of the map each point of the route lies.
  courses:
    source: house
    rows:
      - 4 3 5 9 12 14 12 8
      - 13 14 11 7 4 4 8 12
      - 9 5 3 6 10 14 13 9
      - 3 6 10 13 14 11 7 4
      - 14 11 12 8 9 5 6 3
      - 8 12 14 10 5 3 7 11

  # An obstacle is not met in weather that has any of these words.
  weather-clashes:
    source: house
    columns: [obstacle, weathers]
    rows:
      - [Ironstone, [Dust hangs, hot wind]]
      - [Old battlefield, [hot wind]]
      - [Blowing sand, [No wind, Clear and]]
      - [Camel patrol, [hot wind]]
      - [Oil road, [Dust hangs]]
      - [Logging road, [Warm rain]]
      - [Ski patrol, [Steady snow]]
      - [Whiteout, [Northern lights, and still]]
      - [Ice fall, [and still]]

  # A fight before or after the main one. Three fresh players win it about nine times in ten, and are the weaker for it.
  skirmishes:
    source: house
    roll: none
    columns: [grade, stamina, combat]
    rows:
      guards: [Veteran, 9, [11, 10, 9]]
      smugglers: [Veteran, 9, [11, 10, 9]]
      militia: [Regular, 7, [10, 9, 8, 8, 7, 7]]

evening:
  inputs:
    theatre: {keys_of: theatres, about: Where it is set}
  carries: [team]
  wound: f'{member.stamina_lost} Stamina lost' if member.stamina_lost else ''

  steps:
    region: tables.theatres[theatre]
    district: {draw: districts, where: it.theatre == theatre}
    arrival: {draw: theatre-arrivals, where: it.theatre == theatre}

    # Whoever got away is back. Otherwise the opponent is a new man.
    back: last.opponent if last and last.opponent.got_away else none
    _new: {when: not back, draw: opponents}
    _known: flatten([words(name) for name in last.met.name + [last.opponent.name]]) if last else []
    _names:
      times: 2
      draw: $('foreign-names' if number == 2 and _new and _new.foreign else region.names)
      where: last(words(it)) not in _known
    foe: back.name if back else f'{_new.rank} {last(_names)}'
    rated: >-
      record(combat=back.member.combat, hand_to_hand=back.member.hand_to_hand, stamina=back.member.stamina)
      if back and back.member else record(combat=11, hand_to_hand=12, stamina=12)

    _who: find(tables.opponents, back.manner, 'manner') if back else _new
    _mission: {draw: missions, where: "not (_who and any([scene.place in _who.unfit for scene in it.scenes]))"}
    _crossed: "[scene.across for scene in _mission.scenes if 'across' in keys(scene)]"
    legs:
      for: level in take(keys(tables.difficulties), 3)
      draw: theatre-obstacles
      where: it.theatre == theatre and it.level == level and it.across not in _crossed
    _denied: flatten([row.weathers for row in rows(tables.weather_clashes) if row.obstacle in legs.name])
    weather: {draw: theatre-weathers, where: "it.theatre == theatre and not any([phrase in it.text for phrase in _denied])"}

    _lost_last: last.remember.lost if last and 'lost' in keys(last.remember) else none
    _follows: none if not last or not last.ending else 'failure' if last.ending.name == _lost_last else last.opponent.fate
    _there: last.remember.there if last and 'there' in keys(last.remember) else 'their last meeting'
    _past: record(old=last.opponent.name if last else '', there=_there)
    sequel: fill(tables.sequels[_follows], _past) if _follows in keys(tables.sequels) else none
    _grudge: {when: back, draw: grudges}
    # His scar goes by his name, so that it is the same each week.
    _scar: cycle(rows(tables.scars).result, count(foe)) if back and back.wounded else ''
    grudge: fill(join([_scar, _grudge], ' '), _past) if back else ''

    # The clock runs back from the deadline: an hour for each leg and each scene, and some to spare.
    spare: values.spare_hours + (sequel.hours if sequel else 0)
    allowed: 2 * count(legs) + spare
    hours: "[f'{pad((_mission.deadline - allowed + n) % 24)}00' for n in range(0, allowed + 2)]"

    # The route runs straight across the map, so that no river or road is met twice.
    _course: {draw: courses}
    _turn: {roll: d4}
    _asides: "[to_number(word) for word in words(_course)]"
    _bearings:
      for: step in [_asides[5] - _asides[3], _asides[7] - _asides[5]]
      steps:
        _ahead: cycle(['east', 'south', 'west', 'north'], _turn)
        _aside: "'' if abs(step) < 2 else cycle(['south', 'east'] if step > 0 else ['north', 'west'], _turn)"
        words: join([_aside, _ahead] if _turn % 2 else [_ahead, _aside], '-')
    slots: >-
      record(district, foe=foe, him=last(words(foe)), man=first(_names), deadline=hours[allowed + 1],
      beasts='mules' if theatre == 'jungle' else 'camels' if theatre == 'desert' else 'reindeer')
    scenes:
      for: scene in _mission.scenes
      value: >-
        fill(record(record(unit='', main=false, known=false, ground='', across='', learn='', leads='', win=''), scene),
        record(slots, next=f'the {lower(nearest(_mission.scenes, number + 1).place)}, further {nearest(_bearings, number).words}'))
    main: first([scene for scene in scenes if scene.main])
    clash: first([scene for scene in scenes if scene.unit and not scene.main])
    enemy: tables.skirmishes[clash.unit]
    mission: fill(record(_mission, scenes=[]), slots)
    _bare: record(ground='', across='')
    points:
      for: what in [_bare] + flatten([[legs[n], scenes[n]] for n in range(1, 3)]) + [_bare]
      use: _point
      with: {what: what, along: 2 * number, aside: "_asides[number]", turn: _turn}
    # The cells round an obstacle or a scene are its own ground, and the rest are rolled.
    _patches: "[point for point in points if point.what.ground]"
    _ground: >-
      [join([first([point.what.ground for point in _patches if max(abs(column - point.column), abs(row - point.row)) <= 1] + ['?'])
      for column in range(1, values.map_side)], ' ') for row in range(1, values.map_side)]
    _country: {map: {grid: none}, with: {ground: _ground, roll: region.ground}}

    _signs: {times: 3, draw: call-signs}

  pack:
    title: $(mission.title)
    about: >-
      $(tables.countries[theatre]). One night's work for a team of commandos, near $(district.town). The country, the
      mission and its people are playaid's own invention.
    options: {theatre: $(theatre)}
    # Put your own characters here, or name a spreadsheet: `players: team.csv`.
    ## Their ratings are fixed, as the smaller fights are made for them.
    players:
      - {name: "$(_signs[1])", role: Team leader, combat: 10, hand_to_hand: 9, tactical: 12, esprit: 10, stamina: 19}
      - {name: "$(_signs[2])", role: Gunner, combat: 11, hand_to_hand: 10, tactical: 8, esprit: 9, stamina: 22}
      - {name: "$(_signs[3])", role: Scout, combat: 9, hand_to_hand: 12, tactical: 10, esprit: 11, stamina: 18}

    # Change any word. For the rules, add `rules: {make: reference-sheet}`, `hand: {make: reference-cards}` or
    # `screen: {make: screen}`.
    aids:
      brief:
        make: brief
        house: true
        situation: $(mission.situation)
        reason: $(mission.reason)
        goal: $(mission.goal)
        opponent: $(foe)
        manner: $(back.manner if back else _new.manner)
        wants: $(mission.wants)
        grudge: $(grudge)
        scenes:
          - for: scene in scenes
            name: $(scene.place)
            see: $('MAIN' if scene.main else 'CLASH' if scene.unit else '')
            facts: >-
              From $(hours[2 * number]).
              $(f'{tables.units[scene.unit].name}, under {slots.him}' if scene.main
              else f'{tables.units[scene.unit].name}, {count(enemy.combat)} strong' if scene.unit else 'No fight').
            text: $(scene.text)
            learn: $(scene.learn)
            leads: $(scene.leads)
            win: $(scene.win)
        running:
          - {name: $(mission.person), text: $(mission.about_person)}
          - {name: $(mission.rule), text: $(mission.about_rule)}
          - name: Time and noise
            text: >-
              Each scene, and the leg before it, takes an hour. A lost leg takes another, and turns up a card: fight, or lose
              one more. A good plan stops the enemy's hits in round 1, unless there was shooting on the leg before.
        clock:
          - for: hour in hours
            at: $(hour)
            what: >-
              $(f'The team sets out, with {plural(spare, "hour")} to spare.' if number == 1 else mission.warning if number == allowed
              else mission.late if number == allowed + 1
              else 'The pickup leaves. It is an hour from the last scene, with no test.' if number == count(hours) else '')
        # After play, tick one on the PDF, or add `ticked: true` to it here. If he got away hurt and you kept his
        # Stamina in pencil, make that `opponent: wounded`.
        endings:
          - {name: "$(mission.won); $(slots.him) dead", text: $(mission.success), opponent: dead, thread: $(mission.loose)}
          - {name: "$(mission.won); $(slots.him) taken", text: "$(mission.success) $(slots.him) goes out with the team.", opponent: taken}
          - {name: "$(mission.won); $(slots.him) gets away", text: "$(mission.success) $(slots.him) will be back.", opponent: escaped}
          - {name: $(mission.lost), text: $(mission.failure), opponent: escaped, thread: $(mission.aftermath)}
        area: The country near $(district.town)
        # The players' copy leaves out all that is hidden.
        map:
          grid: none
          scale: 400 m
          symbols: $(region.symbols)
          ground: $(typed_map(_country).ground)
          $(kind)s:
            for: kind in ['river', 'road', 'railway']
            value: $([point.line for point in points if point.what.across == kind])
          places:
            - {name: $(mission.start or 'Start'), at: $(first(points).at), icon: "$('airplane-alert' if mission.start else arrival.icon)"}
            - {for: leg in legs, name: $(leg.name), at: "$(points[2 * number].at)", icon: numeric-$(number), badge: ROUTE, hidden: true}
            - for: scene in scenes
              name: $(scene.place)
              at: $(points[2 * number + 1].at)
              icon: $(scene.icon)
              badge: $('MAIN' if scene.main else 'CLASH' if scene.unit else '')
              hidden: $(none if scene.known else true)
            - {name: Pickup, at: $(last(points).at), icon: exit-run}
          route: $(points.at)
          players_route: none
        # The players get a page with the map, their orders and what they know.
        orders: $(mission.orders)
        known:
          - {when: sequel, name: Since last time, text: $(sequel.known)}
          - {name: Way in, text: "You come in $(mission.arrival or arrival.way_in), and set out at $(first(hours)). It is an hour to each place, if all goes well."}
          - {name: Way out, text: "$(capital(arrival.way_out)), at the pickup. You must be there by $(last(hours))."}
          - {name: Weather, text: $(weather.text)}

      route:
        make: mission
        title: The three legs
        objective: $(mission.goal)
        complication: $(mission.secret)
        weather: $(weather.text)
        arrival: In $(mission.arrival or arrival.way_in). Out by $(arrival.way_out).
        hours: 0
        legs: 0
        route:
          - for: leg in legs
            name: $(leg.name)
            about: $(leg.about)
            level: $(leg.level)
            win: $(leg.win)
            lose: $(leg.lose)

      clash:
        make: squad
        title: $(clash.place)
        unit: $(clash.unit)
        # Made for three players. For more, put `danger: easy` in place of `grade`, `size` and `figures`.
        grade: $(enemy.grade)
        size: $(count(enemy.combat))
        figures: [{for: combat in enemy.combat, combat: $(combat), stamina: $(enemy.stamina)}]

      main:
        make: squad
        title: $(main.place)
        unit: $(main.unit)
        # Sized for the team as it stands: easy, fair, even, hard or deadly. The first build takes some seconds over it.
        danger: fair
        figures: ["$(record(record(name=foe), rated))"]
        edit: {when: back and back.wounded and not back.wound, $(foe): {stamina_lost: $(rated.stamina // 3)}}

      cards: {make: deck, title: Met on the way, kind: enemies, count: 8, units: [patrol, militia, smugglers, guards]}
      team: {make: record-sheet, title: The team}
    evening:
      remember: {lost: $(mission.lost), there: "the $(lower(main.place))"}

records:
  _point:
    about: A point of the route, turned to the route's heading, with a line through it from one side of the map to the other
    inputs: {what: any, along: number, aside: number, turn: number}
    steps:
      _along: along if turn <= 2 else values.map_side + 1 - along
      _cells: >-
        [record(column=_along, row=n) if turn % 2 else record(column=n, row=_along) for n in [1, aside, values.map_side]]
      _names: "[f'{letter(cell.column)}{cell.row}' for cell in _cells]"
      column: _cells[2].column
      row: _cells[2].row
      at: _names[2]
      line: join(_names, ' ')
