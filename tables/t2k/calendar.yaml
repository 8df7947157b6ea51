records:
  _calendar:
    about: The campaign's week. Where it decides sides, it must agree with the days that the pack prints
    inputs:
      week: {range: 1-520, as: _week}
      territory: {keys_of: territories}
      presence: any
      needs_side: {type: flag, default: true, about: Whether a side may have to be rolled}
    steps:
      first_days: pack_inputs('day-log').first_day or pack_inputs('record-sheet').first_day
      days: "[day for day in first_days if day]"
      printed: ceil(min(days or 1) / values.week_days)
      week: _week or printed

      disputed: territory and rules.side_basis(territory=territory) == 'presence'
      for_kalisz: needs_side and disputed and not presence
      kalisz_weeks: count(rows(tables.kalisz_weeks))
      agrees:
        require: not for_kalisz or week >= printed
        say: >-
          `week` is $(week), but this pack's days start at day $(min(days)), in week $(printed); remove `week`,
          or change `first-day`
      covered:
        require: not for_kalisz or week <= kalisz_weeks
        say: >-
          the Kalisz roll covers only the first $(kalisz_weeks) weeks; for week $(week) set
          `territory` (the area probably becomes cantonment), or list the sides under `presence`

      # Next session starts on the day after the pack's day logs end, or a week on if it has none.
      logs: pack_inputs('day-log')
      days_on: >-
        max([log.first_day + log.days for log in logs]) - min(logs.first_day) if logs else values.week_days
      dated: count(first_days) > 0
      next_week: week + ceil((min(days or 1) + days_on) / values.week_days) - printed
      kalisz_ends: for_kalisz and next_week > kalisz_weeks
