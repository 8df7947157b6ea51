aids:
  record-sheet:
    title: Party record
    about: One sheet for the whole party, with its people, vehicles, stores and a week of fatigue and food.
    audience: players
    inputs:
      from:
        about: The party's roster
        as: roster
        people: party
        columns:
          name: {type: text, required: true, also: [character, character name, pc]}
          player: {type: text, also: [player name, played by]}
          role: {type: text, also: [mos, job]}
          observation: {range: 0-30, also: [obs, observe]}
          weapon: {type: text, also: [weapons]}
          fatigue: {range: 0-20, default: 0}
          wounds: {type: text, also: [injuries]}
          dead: {type: flag, default: false, also: [killed, kia]}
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
      log:
        about: What has happened so far, a line to a row. The record prints the last lines
        columns:
          what: {type: text, also: [event, text]}
          day: text
      first-day:
        range: 1-3650
        as: _first_day
        about: The campaign day at which the week starts; by default the start of the week of the pack's day log
    items: party
    party: party.character
    steps:
      _calendar: {use: _calendar}
      first_day: _first_day or (_calendar.week - 1) * values.week_days + 1
      party:
        for: row in roster
        steps:
          _observation: {roll: player-observation, seeded_by: row._listed_as}
          character: fill_blanks(row, observation=_observation, rolled=row.observation == none)
      _stores: stores or [record(item=name, amount='') for name in values.usual_stores]
    next:
      from: {rows: party.character, join: [wounds]}
      vehicles: {join: [notes]}
      stores: _stores
      log: {}
      first-day: >-
        first_day + rules._next_session(calendar=_calendar).days_on
        if given('first-day') or not _calendar.logs else none
    parts:
      - title: Party record
        icon: bag-personal
        fillable: true
        handout: true
        let:
          people: "[pc for pc in party.character if not pc.dead]"
          fallen: "[pc for pc in party.character if pc.dead]"
          best: max(present(people).observation, 0)
          week: range(first_day, first_day + values.week_days - 1)
          spare: max(1, 5 - count(people))
        blocks:
          - heading: Who we are
            icon: account-group
            roster: pc in people
            shade: pc.observation == best and not pc.absent
            blank: spare
            adds: {to: from}
            columns:
              Name:
                text: $(pc.name)
                sub: $(join(['absent' if pc.absent else '', caption(pc)], ' · '))
                adds: name
                style: strong
                width: 20
              Player: {text: $(pc.player), adds: player, width: 9}
              Role: {text: $(pc.role), adds: role, width: 18}
              Weapon: {text: $(pc.weapon), feeds: pc.weapon, adds: weapon, width: 18}
              Observe:
                text: $(pc.observation)$(mark('player-observation') if pc.rolled else '')
                adds: observation
                style: big
                align: centre
                width: 8
              Wounds: {text: $(pc.wounds), feeds: pc.wounds, adds: wounds}
              Dead: {track: {boxes: 1, feeds: pc.dead}, blank: 1, adds: dead, align: centre, width: 5}
          - text: The party spots with its best Observation$(f', {bold(best)}' if present(people) else '').
            style: note
          - when: fallen
            text: >-
              **The fallen:** $(join([f'{pc.name} ({pc.role})' if pc.role else pc.name for pc in fallen], ', ', ' and ')).
          - heading: Fatigue and food
            icon: sleep
            roster: pc in people
            blank: spare
            columns:
              Name: {text: $(pc.name), width: 27}
              Fatigue now:
                track: {boxes: "max(people.fatigue, 4)", ticked: pc.fatigue, feeds: pc.fatigue}
                blank: max(people.fatigue, 4)
              Day $(day): {for: day in week, align: centre, width: 8}
          - style: note
            text: >-
              Work out fatigue every period$(', and after each encounter' if options.fatigue == 'after-encounters' else '').
              In the day's last period, write down the food that each has eaten.
          - heading: Vehicles
            icon: truck
            roster: vehicle in vehicles
            blank: max(1, 2 - count(vehicles))
            adds: {to: vehicles}
            columns:
              Vehicle: {text: $(vehicle.name), adds: name, style: strong, width: 27}
              Fuel at start: {text: $(vehicle.fuel), adds: fuel, width: 16}
              Fuel now: {feeds: vehicle.fuel, adds: fuel, width: 14}
              Maintenance: {width: 14}
              Wear and damage: {text: $(vehicle.notes), feeds: vehicle.notes, adds: notes}
          - heading: Stores at the end of each day
            icon: package-variant-closed
            roster: store in _stores
            blank: 1
            adds: {to: stores}
            columns:
              Item: {text: $(store.item), adds: item, style: strong, width: 27}
              At start: {text: $(store.amount), adds: amount}
              Day $(day): {for: day in week, feeds: store.amount, adds: amount, align: centre, width: 8}
          - heading: Log
            icon: notebook-outline
            roster: line in take_last(log, values.log_lines)
            blank: 3
            adds: {to: log}
            columns:
              Day: {text: $(line.day), adds: day, align: centre, width: 8}
              What happened: {text: $(line.what), adds: what}
          - notes: Notes
