# The rules in words, shared by the sheets and the cards.
blocks:
  some-steps:
    - roster: n in range(from_step, to_step)
      columns:
        Step: {head: "", text: $(n), style: strong, align: centre, width: 9}
        What:
          head: ""
          text: >-
            $(rows(tables.sequence)[n].text)$(' Then work out fatigue.'
            if n == 9 and options.fatigue == 'after-encounters' else '')

  checks-in-words:
    - fields:
        By distance:
          when: options.checks == 'per-20-km'
          text: One roll for each **$(values.km_per_check) km or part**; one for foraging.[^distance]
        By hex:
          when: options.checks == 'hex'
          text: >-
            Each **$(values.hex_km) km hex** calls for a roll $(chance(rules.hex_check())) of the time. In a hex
            with notes of its own, follow those.
        Moving: {when: options.checks == 'book', text: "**One roll a period**, whatever the distance."}
        In camp: >-
          $(f"Each period, a {values.static_die}: {bold('one roll on')} "
          + f"{die(range(1, values.static_meets))}.{mark('static-roll')}"
          if options.static == 'each-period' else f"{bold('One roll a day')}, when the referee likes.")

  checks:
    - include: checks-in-words
    - when: options.checks == 'per-20-km'
      roster: row in [1]
      columns:
        Km, up to: {text: Rolls, style: strong, width: 22}
        $(n * values.km_per_check):
          width: 13
          for: n in range(1, 6)
          text: $(rules.distance_checks(km=n * values.km_per_check))
          style: big
          align: centre
    - when: options.checks == 'hex'
      roster: row in [1]
      columns:
        Hexes: {text: Any roll, style: strong}
        $(n): {for: "n in range(1, 5)", text: "$(chance(rules.hex_march(hexes=n), checks > 0))", align: centre}
    - when: options.static == 'each-period'
      roster: row in [1]
      columns:
        Rolls in a day's camp: {text: Chance, style: strong}
        $(n)$('+' if n == 3 else ''):
          for: n in range(0, 3)
          text: $(percent(chance(rules.camp_day(), min(checks, 3) == n), 1))
          align: centre
    - when: options.checks != 'book'
      style: note
      text: Step 10 loops while rolls remain, mostly for drivers and riders.[^loop]

  night-in-brief:
    - when: options.night == 'slower'
      style: callout
      let: &night {goggles: "tables.night_speed['goggles']", unaided: "tables.night_speed['unaided']"}
      text: >-
        **Night:** distance **× $(fraction(unaided.top / unaided.bottom))**, or
        **× $(fraction(goggles.top / goggles.bottom))** with IR goggles, on top of load and terrain. No loss when
        walking by torchlight, walking a path at full moon, or driving a road with headlights.[^night-factors]

  night:
    - {when: options.night == 'book', text: Darkness does not slow the party.}
    - when: options.night == 'slower'
      let: *night
      blocks:
        - figures:
            IR goggles or the like: × $(fraction(goggles.top / goggles.bottom))
            Without: × $(fraction(unaided.top / unaided.bottom))
        - text: >-
            Multiply with the other reductions, and round last.[^night-factors] There is **no loss** for walkers with
            torches, walkers on a path at full moon, or drivers on a road with their headlights on.
        - roster: pace in ['goggles', 'unaided']
          columns:
            Km by day: {text: "$('Goggles' if pace == 'goggles' else 'Without')", style: strong}
            $(km):
              for: km in [10, 20, 40, 60, 100]
              text: $(rules.night_distance(km=km, pace=pace))
              align: centre

  spotting:
    - text: A group tests with its **best Observation**.[^observation]
    - figures:
        $((grade.short or grade.key) if on_card else f'{grade.key} ({grade.letter})' if grade.letter else grade.key):
          for: grade in rows(tables.grades)
          text: $(grade.observation)
    - text: >-
        A group that is still and camouflaged is **$(rules.camouflage_task())** to
        spot$(f"{mark('camouflage-task')} (the book says {values.book_camouflage})"
        if options.camouflage == 'formidable' else '').
    - text: >-
        The book's Observation figures are old percentages: **divide by $(values.percent_per_point)**, rounding down.
        Where that beats a group's grade, its leader is an old hand.

  sides:
    - roster: basis in unique(rows(tables.territories).side)
      columns:
        Territory:
          text: $(join(find_all(tables.territories, basis, 'side').key))
          style: strong
          width: 44
        Patrols, convoys, units: $(find(tables.territories, basis, 'side').about)

  kalisz:
    - roster: week in rows(tables.kalisz_weeks)
      columns:
        Week: {text: $(week.key), style: strong, align: centre}
        US: $(die(range(1, week.result))) $(quiet(chance(rules.kalisz(week=week.key), side == 'US')))
        Warsaw Pact: $(die(range(week.result + 1, max(totals(values.kalisz_die)))))
    - {text: "For country not mapped in detail. Later it changes, probably to Cantonment.", style: note}
