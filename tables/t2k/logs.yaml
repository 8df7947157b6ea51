values:
  fuel_step: 11  # of the sequence: the first of those that end a period

aids:
  day-log:
    title: Day log
    about: A sheet for each day, with its encounter checks already rolled and room to write what happens and what it costs.
    inputs:
      days: {range: 1-60, default: 1, about: How many days}
      first-day: {range: 1-3650, default: 1, about: "The campaign day of the first sheet"}
      start: {range: 0-23, default: 0, about: The hour at which the first period begins}
      dusk: {range: 0-24, default: 20, about: "The hour at which it gets dark; a period is dark if most of it is"}
      dawn: {range: 0-24, default: 4, about: The hour at which it gets light}
    items: log
    steps:
      _clock: {use: _clock, pass: inputs}
      _calendar: {use: _calendar}
      log:
        times: days
        steps:
          day: first_day + number - 1
          periods:
            times: rules.periods()
            steps:
              begins: _clock.periods[number].begins
              ends: _clock.periods[number].ends
              dark: _clock.periods[number].dark
              camp: {when: options.static == 'each-period', use: camp-check}
              hexes: {when: options.checks == 'hex', use: hex-check, times: 20}
    next:
      first-day: first_day + rules._next_session(calendar=_calendar).days_on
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
          - heading: What happened$(', then fatigue' if options.fatigue == 'after-encounters' else '')
            roster: period in today.periods
            shade: period.dark
            columns:
              Period: {text: "$(pad(period.begins))–$(pad(period.ends))", sub: "$('night' if period.dark else 'day')", style: strong, width: 8}
              Travel, forage or stay: {width: 19}
              Km: {width: 7}
              Breakdowns, spotting, encounters: {}
          - heading: Upkeep
            let: {listed: "drop(rows(tables.sequence), values.fuel_step - 1)"}
            roster: step in listed
            columns:
              Step: {text: $(values.fuel_step + number - 1), style: strong, align: centre, width: 5}
              What: {head: "", text: $(step.brief), width: 23}
              $(pad(period.begins))–$(pad(period.ends)):
                for: period in today.periods
                align: centre
                shade: step == last(listed) and period != last(today.periods)
          - notes: Notes
