# An evening of Twilight 2000: a day's journey by way of a village and a wayside place to where the opponent is.
# The country lasts from week to week (country.yaml), and the way over it is planned by the journey's own rules (way.yaml).
# The writing is in the other files. Its `{slots}` are the fields of the step `slots`.
values:
  spare_periods: 2
  days_between: 2  # of rest, before the following evening
  distilled: 30  # litres, in those days
  evening_march: 5  # periods
  evening_hours: {start: 4, dusk: 21, dawn: 4}

evening:
  inputs:
    theatre: {keys_of: theatres, about: The part of Poland}
  updates: [map, party]
  wound: member.wounds

  steps:
    # What last week has left: its map, the end of its journey, and its opponent if he got away.
    _old_map: find(last_aids, 'map', 'taken_as')
    _old_trip: find(last_aids, 'journey', 'make')
    _old_party: find(last_aids, 'party', 'taken_as')
    _memory: record(record(origin='', band='', traits=[], lost='', holds=[], territory='', afterwards=[]), last.remember if last else record())
    back: last.opponent if last and last.opponent.got_away else none
    follows: >-
      none if not last or not last.ending else 'failure' if last.ending.name == _memory.lost else last.opponent.fate
    _fresh: {when: not _old_map, use: _new-country, with: {region: "tables.theatres[theatre]"}}
    _kept: {when: _old_map, use: _old-country, with: {map: _old_map, trip: _old_trip, memory: _memory, follows: follows}}
    country: _fresh or _kept
    party: {use: _party-now, with: {trip: _old_trip, sheet: _old_party}}

    # Tonight's trouble, and who is behind it
    opening:
      use: _first-site
      with: {country: country, drives: party.drives, last_village: "first(last.scenes).name if last and last.scenes else ''"}
    _his: "[row for row in rows(tables.troubles) if not back or row.army == (_memory.band == 'army')]"
    _possible: "[row.id for row in _his if row.on in opening.grounds] or _his.id"
    _trouble: {draw: troubles, where: it.id in _possible}
    _new: {when: not back, draw: opponents, where: it.army == _trouble.army and _trouble.id not in it.unfit}
    origin: (_memory.origin or values.local_origin) if back else _new.origin
    _name: {when: not back, draw: "$(tables.origins[origin].names)"}
    foe: back.name if back else f'{_new.rank} {_name}'
    traits: _memory.traits if back else _new.traits
    his_men: >-
      record(group='Patrol', side=f'{origin} Army', territory='Cantonment') if _trouble.army
      else record(group='Marauders', side=none, territory='Terrorized')

    # Its three places
    sites: {use: _later-sites, with: {country: country, opening: opening, on: _trouble.on}}
    _wayside: {draw: waysides, where: "it.on in ['any', sites.wayside.ground] and not (it.outlaws and _trouble.army)"}
    _places: >-
      [record(row, place=f'{row.place} {letter(week)}' if find(country.places, row.place, 'name') else row.place)
      for row in [_wayside, _trouble]]
    stops: >-
      [record(name=opening.village.name, at=opening.village.at),
      record(name=_places[1].place, at=sites.wayside.at), record(name=_places[2].place, at=sites.finale.at)]
    territory: >-
      record(territory=his_men.territory, name=f"{last(words(foe))}'s", dominant=his_men.side, hidden=true, cells=join(sites.his_cells, ' '))
    territories: country.territories + ([territory] if sites.his_cells else [])
    way: {use: _way, with: {country: country, territories: territories, stops: stops, party: party}}

    # The clock gives a party that keeps to the plan some time in hand.
    spare: values.spare_periods + (1 if follows == 'taken' else 0)
    boxes: >-
      [record(cycle(way.clock, n), day=party.day + (n - 1) // count(way.clock)) for n in range(1, last(way.arrivals) + spare)]
    _due: last(boxes)
    _due_day: _due.day + (1 if _due.ends <= first(boxes).begins else 0) - party.day
    _man: {draw: polish-men}
    _woman: {draw: polish-women}
    _american: {draw: american-names}
    slots: >-
      record(foe=foe, him=last(words(foe)), village=opening.village.name, man=_man, woman=_woman, american=_american,
      pay=f'{way.pay} litres of fuel' if party.drives else "three days' food",
      deadline=('dawn' if _due.ends == values.evening_hours.dawn else 'midnight' if _due.ends == values.day_hours else f'{pad(_due.ends)}00')
      + ('' if not _due_day else ' tomorrow' if _due_day == 1 else f' on day {party.day + _due_day}'))
    trouble: fill(_trouble, slots)
    _clued: fill(_wayside, record(slots, clue=trouble.clue))
    _more: {times: 2, roll: d3}
    fights:
      for: row in [_clued, trouble]
      steps:
        _hex: way.hexes[number + 1]
        _own: number == 2 or not row.group
        _group: his_men.group if _own else row.group
        _size: row.size + _more[number] - 1
        fight: >-
          record(row, stops[number + 1], own=_own, group=_group, size=_size, terrain=_hex.terrain, territory=_hex.territory,
          who=f"{_size} {'soldiers' if _group == 'Patrol' else lower(_group)}")
    _days: last(way.arrivals) > count(way.clock)
    hours: >-
      [(f'Day {boxes[n].day}, ' if _days else '') + f'{pad(boxes[n].begins)}–{pad(boxes[n].ends)}' for n in way.arrivals]
    _stranger: {draw: strangers}
    _stranger_name: {draw: "$(_stranger.names)"}
    stranger: record(name=_stranger_name, text=fill(_stranger.text, slots))

    _past: >-
      record(slots, old=last.opponent.name, there=f'the {lower(last(last.scenes).name)}' if last.scenes else 'their last meeting')
      if last else none
    _grudge: {when: back, draw: grudges}
    _scar: {when: back and back.wounded and not back.wound, draw: scars}
    grudge: >-
      join([f'Unhealed: {back.wound}.' if back.wound else f'He has {_scar}.' if _scar else '', fill(_grudge, _past)], ' ') if back else ''
    sequel: fill(tables.sequels[follows], _past) if follows in keys(tables.sequels) else ''

    # A ready party, for a referee who has none.
    survivors:
      for: post in rows(tables.survivors)
      steps:
        _name: {draw: $(post.names)}
        _observation: {roll: player-observation}
        row: record(name=join([post.rank, _name], ' '), role=post.role, weapon=post.weapon, observation=_observation)

  pack:
    title: $(trouble.title)
    about: >-
      Poland, the summer of 2000. One evening, which opens at $(opening.village.name).
      The story, its people and its places are playaid's own invention.
    # Put your own characters here, or name a spreadsheet: `players: party.csv`.
    players: $(survivors.row)

    # Change any word. For the rules, add `rules: {make: reference-sheet}`, `cards: {make: reference-cards}` or
    # `screen: {make: screen}`.
    aids:
      brief:
        make: brief
        house: true
        situation: $(trouble.situation)
        reason: $(join([trouble.reason, sequel], ' '))
        goal: $(trouble.goal)
        opponent: $(foe)
        manner: $(back.manner if back else f"{_new.past} He {join(traits, ' and ')}.")
        wants: $(trouble.wants)
        grudge: $(grudge)
        scenes:
          - name: $(opening.village.name)
            facts: Hex $(opening.village.at), $(hours[1]). The task takes a period.
            text: $(trouble.task)
            learn: $(trouble.learn)
            leads: $(_clued.sign), in $(stops[2].at).
          - for: fight in fights.fight
            name: $(fight.name)
            see: $(upper(fight.id))
            facts: Hex $(fight.at), $(hours[number + 1]). $(fight.who)$(f', counting {slots.him}' if number == 2 else '').
            text: $(fight.doing) $(fight.text)
            learn: $(fight.learn if number == 1 else '')
            leads: $(f'The {lower(stops[3].name)}, in {stops[3].at}.' if number == 1 else '')
            win: $(fight.win if number == 2 else '')
        people: [$(stranger)]
        running:
          - name: The start
            text: >-
              Day $(party.day), $(pad(first(boxes).begins))00, $(country.start.words).
              $(f'{values.days_between} days of distilling have brought the fuel from {party.fuel} to {way.fuel} litres.'
              if party.drives and party.fuel != none else f'The party has {way.fuel} litres.' if party.drives else '')
              $(f'Without more from {opening.village.name}, it runs dry on the way.' if way.short else '')
          - name: The way
            text: >-
              Read each period off the journey sheet. A stop at the $(lower(stops[2].name)), a failed task or a detour costs a box.
              Anyone at one place knows the next.
          - {when: country.held, name: Who holds what, text: $(country.held)}
        clock:
          - for: box in boxes
            at: $(pad(box.begins))–$(pad(box.ends))
            what: $(f'At {slots.deadline}, {trouble.late}' if number == count(boxes) else trouble.warning if number == count(boxes) - 1 else '')
        # After play, tick one on the PDF, or add `ticked: true` to it here. If he got away hurt and you kept the
        # wounds in pencil, make that `opponent: wounded`.
        endings:
          - {name: "$(trouble.won); $(slots.him) dead", text: $(trouble.success), opponent: dead, thread: $(trouble.loose)}
          - {name: "$(trouble.won); $(slots.him) taken", text: $(trouble.success), opponent: taken}
          - {name: "$(trouble.won); $(slots.him) gets away", text: $(trouble.success), opponent: escaped}
          - {name: $(trouble.lost), text: $(trouble.failure), opponent: escaped, thread: $(trouble.aftermath)}

      # The country lasts. After play, tick what was found, visited or cleared, and write in who holds what.
      map:
        let: {typed: country.typed}
        make: map
        title: $(country.title)
        handout: $(country.title)
        territory: $(country.territory if country.title else none)
        rosters: $(false if country.title else none)
        rolled: $(0 if typed and not country.title else none)
        ground: $(typed.ground if typed else none)
        rivers: $(typed.rivers.through if typed else none)
        roads: $(typed.roads.through if typed else none)
        tracks: $(way.tracks)
        territories: $(territories)
        places:
          - {for: place in country.places, value: $(place)}
          - {when: opening.is_new, name: $(opening.village.name), at: $(opening.village.at), icon: village, what: Hamlet, doing: Six houses and a pump.}
          - for: fight in fights.fight
            name: $(fight.name)
            at: $(fight.at)
            icon: $(fight.icon)
            hidden: true
            see: $(upper(fight.id))
            what: $(fight.who)
            doing: $(fight.look)
        edit:
          $(number): {for: want in country.wants, crisis: $(want)}

      # If the party does not end as planned, write where it stopped at the foot of this sheet.
      trip:
        make: journey
        title: To the $(lower(stops[3].name))
        map: $(_old_map.id if _old_map else 'map')
        route: $([country.start.name] + stops.name)
        stops: [{at: $(opening.village.name), halt: 1, fuel: $(way.pay if party.drives else none)}]
        first-day: $(party.day)
        $(key): {for: key in keys(values.evening_hours), value: "$(values.evening_hours[key])"}
        march: $(values.evening_march)
        travel: $(party.travel)
        fuel: $(way.fuel if party.drives else none)
        fuel-use: $(party.own.fuel_use)
        road: $(party.own.road)
        off-road: $(party.own.off_road)
        light: $(party.light if party.light != 'dark' else none)
        goggles: $(party.goggles or none)
        spares: 2

      $(fight.id):
        for: fight in fights.fight
        make: squad
        title: $(fight.name)
        group: $(fight.group)
        size: $(fight.size)
        side: $(his_men.side if fight.own else none)
        origin: $(origin if fight.own else none)
        leader: $(foe if number == 2 else none)
        people: {when: number == 2, value: [{number: 1, grade: Veteran}]}
        terrain: $(fight.terrain)
        territory: $(fight.territory)
        range: $(fight.range)
        doing: $(fight.doing)
        camouflaged: $(fight.camouflaged)
        mood: $(fight.mood)
        special: $(fight.special)
        edit:
          "0":
            traits: $(traits if number == 2 else fight.traits)
            knows: $(capital(trouble.clue if number == 1 else trouble.secret)).

      party:
        make: record-sheet
        vehicles:
          - for: vehicle in party.vehicles
            value: $(record(vehicle, fuel=f'{way.fuel} litres') if number == 1 and party.drives else vehicle)
        stores: $(party.stores)
    evening:
      remember:
        origin: $(origin)
        band: $('army' if trouble.army else 'outlaws')
        traits: $(traits)
        lost: $(trouble.lost)
        holds: $(country.holds + [stops[3].name])
        territory: $(territory.name)
        afterwards: $(country.afterwards + [record(name=fight.name, look=fight.look) for fight in fights.fight])
