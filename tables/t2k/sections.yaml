# Who is in one of the article's groups, and what each carries. The tables are in article.yaml.
tables:
  # The article gives one size for each group. On a card, a new pack's are a percentage of that.
  group-sizes:
    title: Sizes of groups
    source: house
    rows: [100]
    revisions:
      2: [60, 70, 80, 90, 120, 140]

records:
  section:
    about: One of the article's groups, as grades and weapons, the leader first
    inputs:
      composition: {keys_of: compositions, default: Military unit}
      size: 1-100
      varied: {type: flag, default: false, as: _varied, about: "With no `size`, roll one near the article's"}
      portable: {type: flag, default: false, as: _portable, about: Roll again for a special weapon that cannot be carried}
    steps:
      _kit: tables.compositions[composition]

      # Hunters are armed by a rule.
      _hunters: {when: composition == 'Hunters' and not size, use: hunters}
      _guns: rules.hunter_arms(size=size or _hunters.size) if composition == 'Hunters' else none
      _armed_hunters:
        when: _guns
        deal: 2 * _guns.each + _guns.odd
        kit:
          weapon: {sporting rifle: _guns.each, shotgun: _guns.each, assault rifle: _guns.odd}

      # Everyone else has lines in the table `arms`. An either-or line is settled by a toss.
      _lines:
        for: line in [row for row in rows(tables.arms) if row.group == composition]
        steps:
          toss: {when: line.or_else, roll: d2}
          weapons: repeat(line.or_else if toss == 2 else line.weapon, line.count)
      _weapons: _armed_hunters.weapon if _guns else flatten(_lines.weapons)
      _percent: {when: _varied and not (size or _guns), roll: group-sizes, else: 100}
      # No group shrinks below three, as a situation may speak of so many.
      _size: size or max(1, min(3, count(_weapons)), round(count(_weapons) * _percent / 100))
      _resized: not size and _size != count(_weapons)

      # Soldiers have set grades. The others roll theirs, and the best of them leads.
      _set: flatten([repeat(row.grade, row.count) for row in rows(tables.military_grades) if row.group == composition])
      _rolled: {when: not _set, roll: irregular-grades, column: composition, times: _size}
      _rated: "[record(grade=grade, observation=tables.grades[grade].observation) for grade in _rolled]"
      _grades: _set or sort(_rated, '-observation').grade

      # A special weapon goes to the first of the rank and file: those with the last weapon listed.
      _gunner: min(_size, max(2, position(_weapons, last(_weapons))))

      # A larger group than the article's repeats its last weapon and grade; a smaller one loses them.
      people:
        times: _size
        value: >-
          record(grade=nearest(_grades, number), weapon=nearest(_weapons, number),
          pistol=number <= _kit.pistols, leads=number == 1, gunner=number == _gunner)
      _heavy: rows(tables.heavy_weapons).result
      _light:
        when: _portable and any([name not in _heavy for name in rows(tables.special_weapon).result])
        roll: special-weapon
        where: it not in _heavy
        times: _kit.special
      special: {when: not _light, roll: special-weapon, times: _kit.special, else: _light}
