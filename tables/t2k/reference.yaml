aids:
  reference-sheet:
    title: Quick reference
    about: The sequence of play with this pack's options on one side; groups, equipment and sides on the other.
    parts:
      - title: The $(values.period_hours)-hour period
        icon: clock-outline
        pages: 1
        let: {on_card: false}
        blocks:
          - side_by_side:
              - - include: sequence-of-play
                - style: note
                  text: >-
                    In a set adventure, its own scenes usually stand in for, or extend, steps 4 to 9.[^adventure] Steps 4 to 6 can be
                    prepared beforehand, as on the encounter cards. Rates, tasks and upkeep are in the rulebook; the
                    article finds its advanced wear and repair rules too slow to use, and offers none instead.
              - - {heading: "Encounter checks, step 3", icon: dice-multiple, include: checks}
                - {heading: "Night movement, step 2", icon: weather-night, include: night}
                - {heading: "Spotting, step 7", icon: eye, include: spotting}
          # A referee's own tables may be of any length, and are in the rulebook anyway.
          - side_by_side:
              - - include: sentiment-table
              - - include: reaction-table
                - include: sentiment-modifiers
          - notes: Notes
      - title: Groups and their kit
        icon: shield-account
        pages: 1
        blocks:
          - include: group-table
          - include: equipment-table
          - side_by_side:
              - - {heading: "Whose troops they are[^allegiance]", icon: flag, include: sides}
              - - {heading: "Around Kalisz[^kalisz]", icon: map-marker, include: kalisz}
          - notes: Notes

  flowchart:
    title: Flowchart
    about: A period from start to end as a flowchart, with the rules for its encounter checks.
    parts:
      - title: A period, step by step
        icon: sitemap
        pages: 1
        blocks:
          - include: period-flow
          - {heading: "Encounter checks, step 3", icon: dice-multiple, include: checks-in-words}
          - notes: Notes

  reference-cards:
    title: Rule cards
    about: The sequence of play, checks, night movement and spotting as cards to hand round.
    audience: players
    inputs:
      sets: {range: 1-20, default: 1, about: How many of each card}
    parts:
      - &card
        layout: card
        for: copy in range(1, sets)
        kicker: Each $(values.period_hours)-hour period
        label: ""
        reusable: true
        title: On the move
        icon: hiking
        band: solid
        let: {from_step: 1, to_step: 3}
        blocks:
          - include: some-steps
          - include: checks-in-words
          - entries: {Km on a road: "", Off it: ""}
            across: 2
      - <<: *card
        title: The encounter
        icon: account-group
        let: {from_step: 4, to_step: 10}
        blocks: [include: some-steps]
      - <<: *card
        title: Upkeep
        icon: wrench
        let: {from_step: 11, to_step: 18}
        blocks:
          - include: some-steps
          - entries: {Fuel a period: "", Food a day: ""}
            across: 1
      - <<: *card
        kicker: Step 2
        title: Night movement
        icon: weather-night
        band: tint
        blocks:
          - include: night
          - {when: options.night == 'book', notes: Our travel rates}
      - <<: *card
        kicker: Step 7
        title: Spotting
        icon: eye
        band: tint
        let: {on_card: true}
        blocks:
          - include: spotting
          - entries: {Our best Observation: ""}
            across: 1
      - <<: *card
        title: Watch roster
        reusable: false
        icon: sleep
        band: tint
        blocks:
          - roster: period in range(1, rules.periods())
            columns:
              Period: {text: $(period), style: strong, align: centre, width: 18}
              On watch: {}
              Asleep: {}
          - {text: Step 16 records rest and sleep., style: note}

blocks:
  sequence-of-play:
    - heading: Sequence of play
      icon: format-list-numbered
      steps:
        - for: step in rows(tables.sequence)
          text: >-
            $(step.text)$(f" {bold('Then work out fatigue.')}{mark('extra-fatigue')}"
            if number == 9 and options.fatigue == 'after-encounters' else '')

  period-flow:
    - let: {step: rows(tables.sequence), check: 3, again: values.fuel_step - 1}
      flow:
        move: &numbered
          for: n in range(1, check - 1)
          do: $(n). $(step[n].brief)
          sub: $(step[n].text)
        check:
          ask: $(check). $(step[check].brief)
          sub: $(step[check].text)
          answers: {Encounter: meet, None: again}
        meet: {<<: *numbered, for: "n in range(check + 1, again - 1)"}
        tire: {when: options.fatigue == 'after-encounters', do: "Then work out fatigue.[^extra-fatigue]"}
        again: {ask: "$(again). Time and checks left?", answers: {"Yes": check, "No": upkeep}}
        upkeep: {<<: *numbered, for: "n in range(again + 1, count(step))"}

  sentiment-table:
    - when: not replaced('sentiment')
      heading: Sentiment of a village or any group[^sentiment]
      icon: emoticon-neutral-outline
      roster: row in rows(tables.sentiment)
      columns:
        $(dice(tables.sentiment)): {text: $(row.key), style: strong, align: centre}
        Mood: "$(rules._meter(mood=row.mood)) **$(row.mood).** $(row.means)"

  reaction-table:
    - when: not replaced('animal-reaction')
      heading: Animal reaction[^animal-reaction]
      icon: paw
      roster: row in rows(tables.animal_reaction)
      columns:
        $(dice(tables.animal_reaction)): {text: $(row.key), style: strong, align: centre}
        Reaction: "$(rules._meter(mood=row.reaction)) **$(row.reaction).** $(row.means)"
    - when: not replaced('animal-reaction')
      style: note
      text: >-
        Add from $(signed(min(rows(tables.animal_kinds).temper))) for the shyest animals to
        $(signed(max(rows(tables.animal_kinds).temper))) for the boldest.

  sentiment-modifiers:
    - when: not replaced('sentiment')
      style: note
      text: >-
        Sentiment: $(join([f'{lower(g.key)} {signed(g.mood)}' for g in rows(tables.groups) if g.mood], ', ')).
        The cards also allow for side, territory and situation.

  group-table:
    - heading: Groups[^who-carries]
      icon: account-group
      roster: kind in rows(tables.compositions)
      columns:
        Group:
          text: $(join([icon(look.icon) for look in find_all(tables.card_looks, kind.key)] + [kind.key], ' '))
          style: strong
          width: 19
        People:
          text: >-
            $(values.hunters_die if kind.key == 'Hunters'
            else sum([a.count for a in rows(tables.arms) if a.group == kind.key]))
          style: big
          align: centre
        Arms: >-
          $('Sporting rifles and shotguns in equal numbers; one left over has an assault rifle' + mark('odd-hunter')
          if kind.key == 'Hunters' else
          join([plural(a.count, join([a.weapon, a.or_else], ' or '))
          for a in rows(tables.arms) if a.group == kind.key]
          + [plural(kind.pistols, 'pistol') if kind.pistols else '',
          bold(plural(kind.special, 'special weapon')) if kind.special else ''], ', '))
        Quality:
          text: >-
            $(join([plural(g.count, lower(g.grade), lower(g.grade))
            for g in rows(tables.military_grades) if g.group == kind.key], ', ')
            or quiet('Rolled' + mark('irregular-grades')))
          width: 25
    - style: note
      text: >-
        A patrol is one military unit, and a large unit several.[^sections] These sizes are from earlier
        editions, and v2's encounter table may differ.

  equipment-table:
    - heading: Equipment, one roll for each column[^equipment-dice]
      icon: truck
      roster: roll in totals(tables.special_weapon)
      columns:
        $(dice(tables.special_weapon)): {text: $(roll), style: strong, align: centre}
        Chance: {chance: "chance(dice(tables.special_weapon), result == roll)"}
        $(name[2]):
          for: >-
            name in [['special-weapon', 'Special weapon'], ['vehicle', 'Vehicle'],
            ['military-cargo', 'Military cargo'], ['merchant-cargo', 'Merchant cargo']]
          when: dice(table(name[1])) == dice(tables.special_weapon)
          text: $(table(name[1])[roll])
