# Hours, days and weeks.
records:
  _clock:
    about: The periods of a day, and which of them are dark
    inputs: {start: any, dusk: any, dawn: any}
    steps:
      _dawn_first:
        require: dawn <= dusk
        say: "`dawn` ($(dawn)) comes after `dusk` ($(dusk)); give both on the 24-hour clock, such as 5 and 21"
      periods:
        times: rules.periods()
        steps:
          slot: number
          begins: (start + (number - 1) * values.period_hours) % values.day_hours
          ends: (begins + values.period_hours - 1) % values.day_hours + 1
          _lit: "[dawn <= (begins + h) % values.day_hours < dusk for h in range(0, values.period_hours - 1)]"
          dark: 2 * sum(_lit) < values.period_hours

  _calendar:
    about: The campaign's week. Where it decides sides, it must agree with the days that the pack prints
    inputs:
      week: {range: 1-520, as: _week}
      territory: {keys_of: territories}
      presence: any
      needs_side: {type: flag, default: true, about: Whether a side may have to be rolled}
    steps:
      logs: pack_inputs('day-log').first_day + pack_inputs('journey').first_day
      days: "[day for day in logs or pack_inputs('record-sheet').first_day if day]"
      dated: count(logs or pack_inputs('record-sheet')) > 0
      first_day: min(days or 1)
      printed: ceil(first_day / values.week_days)
      week: _week or printed

      for_kalisz: needs_side and territory and rules._rolls_for_kalisz(territory=territory, presence=presence)
      agrees:
        require: not for_kalisz or week >= printed
        say: >-
          `week` is $(week), but this pack's days start at day $(first_day), in week $(printed); remove `week`,
          or change `first-day`
      covered:
        require: not for_kalisz or week <= count(rows(tables.kalisz_weeks))
        say: >-
          the Kalisz roll covers only the first $(count(rows(tables.kalisz_weeks))) weeks; for week $(week) set
          `territory` (the area probably becomes cantonment), or list the sides under `presence`

rules:
  _rolls-for-kalisz:
    about: Whether troops here get their side from the Kalisz roll
    inputs: {territory: text, presence: any}
    steps:
      rolls: rules.side_basis(territory=territory) == 'presence' and not presence

  _territory-in:
    about: What a territory is in that week. The country round Kalisz is not disputed for long
    inputs: {territory: text, week: any, presence: any}
    steps:
      over: week > count(rows(tables.kalisz_weeks)) and rules._rolls_for_kalisz(territory=territory, presence=presence)
      now: values.after_kalisz if over else territory

  _next-session:
    about: For `next`. It starts on the day after the pack's logs and journeys end, or a week on if it has none
    inputs: {calendar: any}
    steps:
      ends: >-
        [log.first_day + log.days for log in pack_inputs('day-log')]
        + [trip._last_day + 1 for trip in pack_steps('journey')]
      days_on: max(ends) - calendar.first_day if ends else values.week_days
      week: calendar.week + ceil((calendar.first_day + days_on) / values.week_days) - calendar.printed
      kalisz_ends: calendar.for_kalisz and week > count(rows(tables.kalisz_weeks))
    results: {days_on: any, week: any, kalisz_ends: any}
