aids:
  day-log:
    title: Day log
    about: A sheet for each day, with its encounter checks already rolled and a box for every step of every period.
    inputs:
      days: {range: 1-60, default: 1, about: How many days}
      first-day: {range: 1-3650, default: 1, about: "The campaign day of the first sheet"}
      start: {range: 0-23, default: 0, about: The hour at which the first period begins}
      dusk: {range: 0-24, default: 20, about: "The hour at which it gets dark; a period is dark if most of it is"}
      dawn: {range: 0-24, default: 4, about: The hour at which it gets light}
    items: log
    steps:
      _dawn_first:
        require: dawn <= dusk
        say: "`dawn` ($(dawn)) comes after `dusk` ($(dusk)); give both on the 24-hour clock, such as 5 and 21"
      log:
        times: days
        steps:
          day: first_day + number - 1
          periods:
            times: rules.periods()
            steps:
              begins: (start + (number - 1) * values.period_hours) % values.day_hours
              ends: (begins + values.period_hours - 1) % values.day_hours + 1
              _lit: "[dawn <= (begins + h) % values.day_hours < dusk for h in range(0, values.period_hours - 1)]"
              dark: 2 * sum(_lit) < values.period_hours
              camp: {when: options.static == 'each-period', use: camp-check}
              hexes: {when: options.checks == 'hex', use: hex-check, times: 20}
    parts:
      - for: today in log
        let: {week: "ceil(today.day / values.week_days)"}
        title: Day $(today.day), week $(week)
        label: $(tag if days > 1 else aid.label)
        fillable: true
        pages: 1
        blocks:
          - entries: {From: "", Making for: "", Terrain and territory: ""}
            across: 3
          - heading: Encounter checks, step 3
            roster: period in today.periods
            shade: period.dark
            columns:
              Period: "**$(pad(period.begins))–$(pad(period.ends))** $(quiet('night' if period.dark else ''))"
              Staying:
                when: options.static == 'each-period'
                head: Staying put[^static-roll]
                text: >-
                  $(die(period.camp.face)) $(bold('Draw a card') if period.camp.meets else quiet('Quiet'))
              $(n * values.km_per_check)$(' km' if n == 1 else ''):
                for: n in range(1, 10)
                when: options.checks == 'per-20-km'
                track: 1
                align: centre
              By hex:
                when: options.checks == 'hex'
                head: "Moving: tick each $(values.hex_km) km hex, and draw a card on $(box('heavy'))"
                track: {boxes: count(period.hexes), style: "$('heavy' if period.hexes[box] else 'dotted')"}
              By period:
                when: options.checks == 'book'
                head: Moving or foraging, any distance
                text: $(box()) Draw one card
              Cards drawn: {width: 20}
          - text: >-
              $(f"{box()} {bold('Staying put:')} draw one card a day, in a period of your choice."
              if options.static == 'book' else '')
              $(f"{bold('Moving:')} tick a box and draw a card for each {values.km_per_check} km or part; "
              + f"one for foraging.{mark('distance')}"
              if options.checks == 'per-20-km' else '')
              $('In a hex with notes of its own, follow those.' if options.checks == 'hex' else '')
              A card settles steps 4 to 6 and 8. In a set adventure, its scenes come in at steps 4 to 9.
          - include: night-in-brief
          - heading: Each period
            let:
              listed: rows(tables.sequence)
            roster: step in listed
            columns:
              Step: {text: $(number), style: strong, align: centre, width: 5}
              What:
                head: ""
                text: $(step.brief)$(', then fatigue' if number == 9 and options.fatigue == 'after-encounters' else '')
                width: 26
              $(pad(period.begins))–$(pad(period.ends)):
                for: period in today.periods
                head: $(pad(period.begins))–$(pad(period.ends))$(' night' if period.dark else '')
                align: centre
                shade: step == last(listed) and period != last(today.periods)
          - notes: Notes

  record-sheet:
    title: Party record
    about: One sheet for the whole party, with its people, vehicles, stores and a week of fatigue and food.
    audience: players
    inputs:
      from:
        about: The party's roster
        as: roster
        columns:
          name: {type: text, required: true, also: [character, character name, pc]}
          player: {type: text, also: [player name, played by]}
          role: {type: text, also: [mos, job]}
          observation: {range: 0-30, also: [obs, observe]}
          weapon: {type: text, also: [weapons]}
          fatigue: {range: 0-20, default: 0}
      vehicles:
        about: The party's vehicles
        columns:
          name: {type: text, required: true, also: [vehicle]}
          fuel: {type: text, also: [litres, liters]}
          notes: {type: text, also: [wear, condition]}
      stores:
        about: What the party starts with
        columns:
          item: {type: text, required: true, also: [name]}
          amount: {type: text, also: [quantity]}
      first-day:
        range: 1-3650
        as: _first_day
        about: The campaign day at which the week starts; by default the start of the week of the pack's day log
    items: party
    steps:
      _calendar: {use: _calendar}
      first_day: _first_day or (_calendar.week - 1) * values.week_days + 1
      party:
        for: row in roster
        steps:
          _observation: {roll: player-observation, seeded_by: row.name}
          character: record(row, observation=either(row.observation, _observation), rolled=row.observation == none)
    parts:
      - title: Party record
        fillable: true
        handout: true
        let:
          people: party.character
          week: range(first_day, first_day + values.week_days - 1)
          spare: max(1, 6 - count(people))
        blocks:
          - heading: Who we are
            roster: pc in people
            shade: pc.observation == max(people.observation)
            blank: spare
            columns:
              Name: {text: $(pc.name), style: strong, width: 27}
              Player: {text: $(pc.player), width: 14}
              Role: {text: $(pc.role), width: 19}
              Weapon: $(pc.weapon)
              Observation:
                text: $(pc.observation)$(mark('player-observation') if pc.rolled else '')
                style: big
                align: centre
                width: 13
          - text: The party spots with its best Observation$(f', {bold(max(people.observation))}' if people else '').
            style: note
          - heading: Fatigue and food
            roster: pc in people
            blank: spare
            columns:
              Name: {text: $(pc.name), width: 27}
              Fatigue now: {track: {boxes: "max(people.fatigue, 4)", ticked: pc.fatigue}, blank: "max(people.fatigue, 4)"}
              Day $(day): {for: day in week, align: centre, width: 8}
          - style: note
            text: >-
              Work out fatigue every period$(', and after each encounter' if options.fatigue == 'after-encounters' else '').
              In the day's last period, write down the food that each has eaten.
          - heading: Vehicles
            roster: vehicle in vehicles
            blank: max(1, 2 - count(vehicles))
            columns:
              Vehicle: {text: $(vehicle.name), style: strong, width: 27}
              Fuel at start: {text: $(vehicle.fuel), width: 14}
              Fuel now: {width: 14}
              Maintenance: {width: 14}
              Wear and damage: $(vehicle.notes)
          - heading: Stores at the end of each day
            roster: >-
              store in stores or
              [record(item=name, amount='') for name in ['Food', 'Fuel', 'Ammunition', 'Medical', 'Parts']]
            fill: true
            columns:
              Item: {text: $(store.item), style: strong, width: 27}
              At start: $(store.amount)
              Day $(day): {for: day in week, align: centre, width: 8}
