# The sheets of `make: journey`. A route is drawn on its map's own page.
values:
  new_line: "\n"

blocks:
  journey-sheet:
    - let:
        all_cards: cards + spare_cards
        card_tags: tags(count(all_cards))
        keyed: rules._keyed_now(map=map) if map else []
        dry_period: first([period for period in periods if period.runs_dry != none])
        dry_stretch: first([one for one in _stretches if one.ends > dry_at]) if dry_period else none
      blocks:
        - include: journey-head
        - when: spare_cards
          heading: If the party strays
          icon: sign-direction
          text: >-
            $(join([f'{badge(card_tags[n])} {all_cards[n].terrain}, {lower(all_cards[n].territory)}'
            for n in range(count(cards) + 1, count(all_cards))], ' · ')).
        - for: today in range(1, days_taken)
          group: [include: journey-day]
        - heading: Where the party stopped
          icon: map-marker-check
          aside: If not as planned. Next week goes on from here
          across: 3
          entries:
            Hex or place: {when: map, text: $(stopped_at), feeds: inputs.stopped_at}
            At km: {when: not map, text: $(stopped_km), feeds: inputs.stopped_km}
            On day: {text: $(stopped_on), feeds: inputs.stopped_on}
            Litres left: {when: drives, text: $(fuel_left), feeds: inputs.fuel_left}
        - when: rosters and rules._few_on_rosters(cards=all_cards)
          let: {form: "'wide'"}
          blocks: [{for: card in all_cards, include: encounter-roster}]
        - notes: Notes

  journey-head:
    - figures:
        Km: {text: $(reached - covered), icon: map-marker-distance}
        $('Day' if days_taken == 1 else 'Days'): {text: $(days_taken), icon: calendar}
        Km a period, road$('' if road else mark('travel-rates')): {text: $(party.rates.road), icon: road-variant}
        Off road$('' if off_road else mark('travel-rates')): {text: $(party.rates.off_road), icon: terrain}
        Litres$('' if fuel != none else mark('travel-rates')): {when: drives, text: $(party.fuel), icon: barrel}
        Litres a period$('' if fuel_use else mark('travel-rates')): {when: drives, text: $(party.fuel_use), icon: gas-station}
    - let:
        origin: _way.start.name or _way.start.at
        goal: last(_stretches).name or last(_stretches).at
        slowed: any([part.pace != 'full' for part in flatten(periods.parts)])
        rough: any([not _stretches[part.stretch].way and not _stretches[part.stretch].rate for part in flatten(periods.parts)])
      text: >-
        **$(party.rates.about)$(f' from {origin}' if origin else ',')**
        $(join([badge(place.badge) for place in keyed if place.at == _way.start.at and place.badge], ' '))
        $(join([bold(f'to {goal},') if goal else '', f'{length} km'], ' '))$(f', going on from km {covered}' if covered else ''),
        $(plural(party.march, 'period')) a day$('' if march else mark('travel-rates')).
        $(f'{length - reached} km are left for later.' if reached < length else '')
        $(f"Rough country is slower.{mark('going')}" if rough else '')
        $(f"Night cuts the distance.{mark('night-factors')}" if slowed else '')
        $('Each badge is that of a card.' if cards else '')
        $('Checks fall evenly along the way.' if options.checks != 'hex' else 'A hex is checked at its middle.' if map
        else f'Each {values.hex_km} km counts as a hex.')[^journey]
    - when: dry_period
      style: callout
      text: >-
        **The fuel runs out at km $(dry_at)**$(f', short of {dry_stretch.name or dry_stretch.at}' if dry_stretch.name or dry_stretch.at else ''),
        on day $(first_day + dry_period.day - 1) in the period $(pad(dry_period.begins))–$(pad(dry_period.ends)).
        From there the party is on foot.

  journey-day:
    - let:
        day: first_day + today - 1
        week: ceil(day / values.week_days)
        slots: range((today - 1) * rules.periods() + 1, today * rules.periods())
        crossed: >-
          unique([_stretches[part.stretch].territory for part in flatten([periods[n].parts for n in slots])]
          or [checks[slots[1]][1].stretch.territory])
        lines: >-
          [record(periods[n], rules._ground_in_words(period=periods[n], way=_way, travel=travel),
          rules._checks_in_words(checks=checks[n], met=_met_before[n], cards=cards, tags=card_tags, keyed=keyed)) for n in slots]
      heading: >-
        Day $(day), week $(week) · $(join(unique([rules._territory_in(territory=name, week=week, presence=_setting.presence)
        for name in crossed]), ', then '))
      roster: period in lines
      shade: period.dark
      columns:
        Period: {text: "$(pad(period.begins))–$(pad(period.ends))", style: big, width: 10}
        Ground: {text: $(period.ground or period.doing), sub: $(period.goal), width: 15}
        Km: {text: $(period.km or ''), sub: $(period.night), style: big, align: right, width: 6}
        Litres:
          when: drives
          text: $(f'{period.fuel_left} left' if period.fuel_used or period.fuel_gained else '')
          sub: >-
            $('runs out' if period.runs_dry != none else join([f'−{period.fuel_used}' if period.fuel_used else '',
            f'+{period.fuel_gained}' if period.fuel_gained else ''], ' '))
          style: strong
          align: right
          width: 9
        Checks, rolled: {text: $(period.found), sub: $(period.quiet), width: 28}
        What happened: {}
    - entries:
        $(step.brief): {for: "step in drop(rows(tables.sequence), values.fuel_step)", text: ""}
      across: 4

rules:
  _ground-in-words:
    about: What a period crosses, where it ends, and what the night leaves of its distance
    inputs: {period: any, way: any, travel: text}
    steps:
      over: "[way.stretches[part.stretch] for part in period.parts]"
      here: first([one for one in way.stretches if one.ends >= period.end]) if period.end else record(way.start, ends=0)
      named: here.name if period.end == here.ends else ''
      ground: >-
        join(unique([f'{one.terrain} track' if one.way == 'track' else one.terrain for one in over])
        + (['a ford'] if any(over.ford) else [])
        + unique([lower(tables.travel_rates[part.travel].about) for part in period.parts if part.travel != travel]))
      goal: >-
        (named or here.at or f'km {period.end}') if not period.km else f'to {named}' if named else f'to km {period.end}' if not here.at
        else f"{'to' if period.end == here.ends else 'into'} {here.at}"
      night: join([f'× {fraction(rules._night_share(pace=pace))}' for pace in unique(period.parts.pace) if pace != 'full'])
    results: {ground: any, goal: any, night: any}

  _checks-in-words:
    about: >-
      A period's checks: a line for each that has `found` something, and one for the `quiet` ones. The cards are in the order
      of their checks, and `met` of them have come before
    inputs: {checks: any, met: any, cards: any, tags: any, keyed: any}
    steps:
      tie: "'\u00a0'"  # a space that does not break
      numbered: >-
        [record(checks[n], place=checks[n].place and find(keyed, checks[n].place.name, 'name'), card=met + sum(take(checks, n).meets), spot=checks[n].stretch.at or f'km{tie}{checks[n].km}')
        for n in range(1, count(checks))]
      said: >-
        [join([badge(one.place.badge) if one.place.badge else icon(one.place.icon), bold(one.place.name),
        quiet(one.place.state) if one.place.state else ''], ' ') if one.place
        else join([die(one.face) if one.face else '', badge(tags[one.card]), bold(rules._face(card=cards[one.card]).title),
        'village' if cards[one.card].group and cards[one.card].group.village else '', '' if one.camp else quiet(one.spot)], ' ') if one.meets
        else join([die(one.face) if one.face else '', quiet('Quiet')], ' ') if one.camp else '' for one in numbered]
      passed: join([one.spot for one in numbered if not (one.place or one.meets or one.camp)])
      found: join(said, values.new_line) or quiet(f'Quiet at {passed}' if passed else 'None due')
      quiet: f'Quiet at {passed}' if passed and any(said) else ''
    results: {found: any, quiet: any}
