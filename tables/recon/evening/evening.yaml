# An evening of Recon: a mission against a named opponent, reached by way of two other places.
# The writing is in the files beside this one. Its `{slots}` are the fields of the step `slots`.
values:
  leg_cells: 4  # of the map, in one leg of the march
  leg_hours: 2
  spare_legs: 2
  dusk: 18  # o'clock

evening:
  inputs:
    theatre: {keys_of: theatres, about: The part of the country}
  carries: [team]
  wound: plural(member.wounds, 'wound') if member.wounds else ''

  steps:
    region: tables.theatres[theatre]
    district: {draw: districts, where: it.theatre == theatre}

    # Whoever got away is back. Otherwise the opponent is a new man.
    back: last.opponent if last and last.opponent.got_away else none
    _mission: {draw: missions, where: not (back and it.settled)}
    # The team is at the second place by this hour, counted on past midnight, and at the first a leg sooner.
    _latest: 24 + _mission.deadline - values.leg_hours * (values.spare_legs + 1)
    _first:
      draw: waypoints
      where: it.unit and it.light != 'night' and (it.light != 'day' or _latest - values.leg_hours <= values.dusk)
    _second:
      draw: waypoints
      where: >-
        it.on != _first.on and it.unit != _first.unit
        and (_latest <= values.dusk if it.light == 'day' else _latest >= values.dusk + 2 * values.leg_hours if it.light else true)
    _new: {when: not back, draw: opponents}
    _name: {when: not back, draw: vietnamese-men}
    foe: back.name if back else f'{_new.rank} {_name}'
    _american: {draw: american-men}
    _local: {draw: vietnamese-men}

    # The places are chosen backwards from the landmark, each a leg or two from the one before.
    _country:
      map: {grid: none, size: 17x14, scale: 400 m, rivers: roll, roads: roll}
      with:
        roll: region.ground
        # A rolled road runs through its places, so this one makes it cross the river on a cell.
        places: "[record(name='Bridge', terrain='river')] if _mission.landmark_on == 'bridge' else []"
    _cells: "[cell for cell in map_cells(_country) if 1 < cell.column < 17 and 1 < cell.row < 14]"
    _landmark: {use: _site, with: {cells: _cells, on: _mission.landmark_on, taken: "[]"}}
    _third_site: {use: _site, with: {cells: _cells, on: _mission.on, taken: "[_landmark.cell]"}}
    _second_site: {use: _site, with: {cells: _cells, on: _second.on, taken: _third_site.sites}}
    _first_site: {use: _site, with: {cells: _cells, on: _first.on, taken: _second_site.sites}}
    _landing: {use: _site, with: {cells: _cells, on: "'grass'", taken: _first_site.sites}}
    _hamlet:
      when: "'{hamlet}' not in _mission.landmark"
      use: _site
      with: {cells: _cells, on: "'paddy'", taken: _landing.sites}
    path: reverse(drop(_landing.sites, 1))
    marches: {times: 3, use: _march, with: {start: "path[number]", end: "path[number + 1]"}}

    # The clock runs back from the mission's deadline, so that a team which keeps moving has time in hand.
    lost_last: last.remember.lost if last and 'lost' in keys(last.remember) else none
    follows: >-
      none if not last or not last.ending else 'failure' if last.ending.name == lost_last else last.opponent.fate
    boxes: sum(marches.legs) + values.spare_legs + (1 if follows == 'taken' else 0)
    hours: "[f'{pad((_mission.deadline - values.leg_hours * (boxes - n)) % 24)}00' for n in range(0, boxes)]"

    slots: >-
      record(district, base=region.base, foe=foe, him=last(words(foe)), deadline=last(hours),
      american=_american, surname=last(words(_american)), local=_local)
    mission: fill(_mission, slots)
    _stops: "[_first, _second, _mission]"
    scenes:
      for: stop in _stops
      steps:
        _next: nearest(_stops, number + 1)
        _way: nearest(marches, number + 1).words
        row: >-
          fill(stop, record(slots, clue=nearest(mission.clues, number), next=f'the {lower(_next.place)}, {_way}'))
        at: path[number + 1].at
        hour: hours[1 + sum(take(marches.legs, number))]
        light: >-
          'dusk' if to_number(hour) == 100 * values.dusk else 'daylight' if 600 < to_number(hour) < 100 * values.dusk else 'dark'
        force: >-
          f"{tables.units[stop.unit].name}, {stop.size} strong{f', and {slots.him}' if number == 3 else ''}"
          if stop.unit else ''
    weather: {draw: weathers}
    _snag: {draw: snags}
    snag: fill(_snag, slots)
    _past: >-
      record(slots, old=last.opponent.name, there=f'the {lower(last(last.scenes).name)}' if last.scenes else 'their last meeting')
      if last else none
    _grudge: {when: back, draw: grudges}
    _scar: {when: back and back.wounded, draw: scars}
    grudge: fill(join([_scar, _grudge], ' '), _past) if back else ''
    sequel: fill(tables.sequels[follows], _past) if follows in keys(tables.sequels) else none

    # A ready team, for a referee who has none. Recon teams roll as the elite do.
    _team: {use: unit, with: {unit: "'recon-team'", size: 4}}
    team:
      for: man in _team.figures
      steps:
        _cuf: {use: cuf, with: {method: "'elite'"}}
        row: record(name=man.name, role=man.role, weapon=man.weapon, cuf=_cuf, agility=man.agility)

  pack:
    title: $(mission.title)
    about: >-
      $(region.name), $(region.year). One evening for a recon team, near $(district.hamlet). The mission, its people
      and its places are playaid's own invention.
    # Put your own characters here, or name a spreadsheet: `players: team.csv`.
    players: $(team.row)

    # Change any word. For the rules, add `rules: {make: reference-sheet}`, `cards: {make: reference-cards}` or
    # `screen: {make: screen}`.
    aids:
      brief:
        make: brief
        house: true
        situation: $(mission.situation)
        reason: $(join([mission.reason, sequel.reason if sequel else ''], ' '))
        goal: $(mission.goal)
        # His fight sheet and the cast know him by this name, so change it everywhere or not at all.
        opponent: $(foe)
        manner: $(back.manner if back else _new.manner)
        wants: $(mission.wants)
        grudge: $(grudge)
        scenes:
          - for: scene in scenes
            name: $(scene.row.place)
            see: $(upper(scene.row.id) if scene.force else '')
            facts: >-
              About $(scene.hour), $(scene.light). $(f'{scene.force}. {scene.row.range} m off, {scene.row.state}.' if scene.force else 'No fight.')
            text: $(scene.row.text)
            learn: $(scene.row.learn if number < 3 else '')
            leads: $(scene.row.leads if number < 3 else '')
            win: $(scene.row.win if number == 3 else '')
        running:
          - name: The march
            text: >-
              A leg is $(values.leg_cells * number_in(_country.scale)) m and one box of the clock; so is lying up, or finding a lost trail. On each, roll
              a d6 and turn up a contact card on $('1 to 3' if follows == 'failure' else '1 or 2'), or after gunfire on 1 to 4.
              Anyone who gets away puts the next place on alert.
          - {name: $(weather.name), text: $(weather.text)}
          - {name: $(snag.name), text: $(snag.text)}
        clock:
          - for: hour in hours
            at: $(hour)
            what: >-
              $(f'The team lands. By the direct way it has {plural(boxes - sum(marches.legs), "box", "boxes")} to spare.'
              if number == 1 else mission.late if number > boxes else mission.warning if number == boxes else '')
        # After play, tick one on the PDF, or add `ticked: true` to it here. If he got away hurt and you kept the
        # wounds in pencil, make that `opponent: wounded`.
        endings:
          - {name: "$(mission.won); $(slots.him) dead", text: $(mission.success), opponent: dead, thread: $(mission.loose)}
          - {name: "$(mission.won); $(slots.him) taken", text: "$(mission.success) $(slots.him) talks, in time.", opponent: taken}
          - {name: "$(mission.won); $(slots.him) gets away", text: "$(mission.success) $(slots.him) will be back.", opponent: escaped}
          - {name: $(mission.lost), text: $(mission.failure), opponent: escaped, thread: $(mission.aftermath)}
        area: The country round $(district.hamlet)
        # The players' copy leaves out all that is hidden.
        map:
          let:
            land: typed_map(_country)
          grid: none
          scale: $(land.scale)
          symbols: {grass: {title: Elephant grass}}
          ground: $(land.ground)
          rivers: [{name: $(district.river), through: $(first(land.rivers).through)}]
          roads: [{name: $(district.road), through: $(first(land.roads).through)}]
          places:
            - {name: Landing zone, at: $(first(path).at), icon: helicopter}
            - {name: $(mission.landmark), at: $(_landmark.cell.at), icon: $(mission.landmark_icon)}
            - {when: _hamlet, name: $(district.hamlet), at: $(_hamlet.cell.at), icon: village}
            - for: scene in scenes
              name: $(scene.row.place)
              at: $(scene.at)
              icon: $(scene.row.icon)
              badge: $(upper(scene.row.id) if scene.force else '')
              hidden: $(none if number == 1 and follows == 'dead' else true)
          route: $(path.at)
          players_route: none
        # The players get a page with the map, their orders and what they know.
        orders: $(mission.orders)
        known:
          - {name: First lead, text: "$(first(scenes).row.sign). Start $(first(marches).words) of the landing zone."}
          - {when: sequel, name: Since last time, text: $(sequel.known)}
          - name: The march
            text: >-
              You land at $(first(hours)). A leg of $(values.leg_cells * number_in(_country.scale)) m takes $(values.leg_hours) hours. The helicopter
              from $(region.base) comes once, to lift you out from any grass that you can name.
          - {name: $(weather.name), text: $(weather.text)}

      $(scene.row.id):
        for: scene in scenes
        when: scene.force
        make: squad
        title: $(scene.row.place)
        unit: $(scene.row.unit)
        size: $(scene.row.size)
        figures: $(scene.row.figures or none)
        villain: $(foe if number == 3 else '')
        edit: {when: number == 3 and back and back.wounded and not back.wound, $(foe): {wounds: 1}}

      contacts: {make: deck, title: Contacts on the march, count: 9, units: $(region.units)}
      team: {make: record-sheet, title: The team}
    evening: {remember: {lost: $(mission.lost)}}

records:
  _site:
    about: A cell for a place, on the right ground, about five cells from the last one and clear of the others
    inputs: {cells: any, on: text, taken: any}
    steps:
      _ground: >-
        [cell for cell in cells if
        (cell.road and cell.river if on == 'bridge' else cell.road and not cell.river if on == 'road'
        else cell.river and not cell.road if on == 'river' else cell.terrain == on and not cell.river and not cell.road)]
      _rated:
        for: cell in _ground or cells
        steps:
          _gaps: "[max(abs(cell.column - one.column), abs(cell.row - one.row)) for one in taken]"
          it: cell
          fault: >-
            2 * abs(last(_gaps) - 5) + sum([3 * (4 - gap) for gap in _gaps if gap < 4])
            + sum([7 - gap for gap in drop(reverse(_gaps), 1) if gap < 7]) if taken else 0
      _best: "[one.it for one in _rated if one.fault <= min(_rated.fault) + 1]"
      _which: {roll: d100}
      cell: cycle(_best, _which)
      sites: taken + [cell]

  _march:
    about: The legs and the bearing from one cell to another
    inputs: {start: any, end: any}
    steps:
      _east: end.column - start.column
      _south: end.row - start.row
      _long: max(abs(_east), abs(_south))
      legs: max(1, round((_long + min(abs(_east), abs(_south)) * 2 / 5) / values.leg_cells))
      _bearing: >-
        join([('south' if _south > 0 else 'north') if 5 * abs(_south) > 2 * _long else '',
        ('east' if _east > 0 else 'west') if 5 * abs(_east) > 2 * _long else ''], '-')
      words: f"{nearest(['one leg', 'two legs', 'three legs', 'four legs', 'five legs'], legs)} {_bearing}"
