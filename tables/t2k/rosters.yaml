# The people of a `group`: in brief after a deck's cards, and with room to run a fight on a group sheet.
blocks:
  short-roster:
    - heading: $(group.title)$(' guard' if group.village else f' · {group.side}' if group.side else '')
      label: $(tag)
      icon: $(rules._face(card=card).icon)
      roster: person in present
      columns:
        Name[^origins]: {text: "$(bold(person.name) if person.leads else person.name)", width: 34}
        Grade: &grade
          head: Grade$(mark('irregular-grades') if group.rolled_grades else '')
          text: $(person.grade)
          width: 20
        Weapon: &arms $(capital(join([bold(person.carries), person.weapon, 'pistol' if person.pistol else ''])))
        Wounds: &wounds {text: "$(person.cast.wounds if person.cast else '')", feeds: person.wounds, width: 15}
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
        Grade: {<<: *grade, width: 13}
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
    - *dead
