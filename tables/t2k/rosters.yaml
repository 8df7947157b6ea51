# The people of a `group`: in brief after a deck's cards, and with room to run a fight on a group sheet.
values:
  # In rows: what a roster's heading takes, the most that go on a journey's own sheet, and the most that a page holds in each form.
  roster_rows: {heading: 2, few: 9, wide: 30, tall: 37}

rules:
  _roster-form:
    about: >-
      How the rosters of these cards use their page: `wide` is one column, `tall` two with two lines for each person,
      and `close` two with one line. It is empty if there is nobody
    inputs: {cards: any}
    steps:
      most: values.roster_rows
      needed: sum([count(card.group.people) + most.heading for card in cards if card.group])
      form: ('' if not needed else 'wide' if needed <= most.wide else 'tall' if needed <= most.tall else 'close')

  _few-on-rosters:
    about: Whether the rosters of these cards are too short to have a page of their own
    inputs: {cards: any}
    steps:
      few: sum([count(card.group.people) + values.roster_rows.heading for card in cards if card.group]) <= values.roster_rows.few
    results: {few: flag}

blocks:
  card-rosters:
    - {for: card in met, include: encounter-roster}
    - notes: Notes

  short-roster:
    - &short
      when: form == 'close'
      heading: $(group.title)$(' guard' if group.village else f' · {group.side}' if group.side else '')
      label: $(tag)
      icon: $(rules._face(card=card).icon)
      roster: person in present
      columns:
        Name[^origins]: {text: &name "$(bold(person.name) if person.leads else person.name)", width: 33}
        Grade:
          head: &grade Grade$(mark('irregular-grades') if group.rolled_grades else '')
          text: $('Exp.' if person.grade == 'Experienced' else person.grade)
          width: 14
        Weapon: &arms $(capital(join([bold(person.carries), person.weapon, 'pistol' if person.pistol else ''])))
        Wounds: &wounds {text: $(person.wounds), feeds: person.wounds, width: 24}
    - <<: *short
      when: form == 'tall'
      columns:
        Name[^origins]: {text: *name, sub: "$(person.grade)$(mark('irregular-grades') if group.rolled_grades else '')", width: 36}
        Weapon: *arms
        Wounds: {<<: *wounds, width: 34}
    - <<: *short
      when: form == 'wide'
      columns:
        Name[^origins]: {text: *name, width: 24}
        Grade: {head: *grade, text: $(person.grade), width: 14}
        Weapon: {text: *arms, width: 26}
        Wounds: {<<: *wounds, width: 30}
        Out: {track: 1, align: centre}
    - {when: group.vehicle, text: "With them: $(group.vehicle).", style: note}
    - &dead {when: dead, text: "**Dead:** $(join(dead, ', ', ' and ')).", style: note}

  fight-roster:
    - heading: $('The village guard' if group.village else 'Roster')
      icon: account-group
      roster: person in present
      shade: person.leads
      blank: 2 if count(group.people) < 8 else 0
      columns:
        "No.": {text: "$(position(everyone, person))", style: quiet, align: centre, width: 5}
        Name[^origins]: {text: $(person.name), style: strong}
        Grade: {head: *grade, text: $(person.grade), width: 13}
        Observe:
          when: not group.from_percent
          text: $(tables.grades[person.grade].observation)
          style: big
          align: centre
        Weapon[^who-carries]: *arms
        Ammo: {width: 8}
        Wounds: {<<: *wounds, width: 20}
        Out: {track: 1, align: centre, width: 5}
        Dead: {track: {boxes: 1, feeds: person.dead}, blank: 1, align: centre, width: 5}
        Back: {track: {boxes: 0 if person._named else 1, feeds: person.returns}, blank: 0, align: centre, width: 5}
    - *dead
