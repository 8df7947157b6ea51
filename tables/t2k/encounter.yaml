# Steps 4 to 6 and 8, rolled ahead of play. `scene` holds an aid's inputs; `fixed` is what the referee has settled.
records:
  sighting:
    about: Animals, what they are doing and how they react
    source: house
    inputs:
      terrain: {keys_of: terrains, default: Woods, as: _terrain}
    steps:
      _suits: tables.terrains[_terrain].suits
      _seen: {draw: animals, where: lower(it.terrain) in _suits}
      name: _seen.animal
      head_count: _seen.number
      doing: _seen.doing
      habits: tables.animal_kinds[name] if name in keys(tables.animal_kinds) else none
      reaction: {roll: animal-reaction, plus: "habits.temper if habits and not replaced('animal-reaction') else 0"}
      disease: {roll: animal-disease}

  _side-of:
    about: The side of a military group; none where the referee must choose
    inputs: {scene: {type: any, required: true}}
    steps:
      basis: rules.side_basis(territory=scene.territory, marauders=scene.marauders)
      kalisz: {when: basis == 'presence' and not scene.presence, use: kalisz, with: {week: scene.week}}
      _shares: flatten([repeat(row.side, row.share) for row in scene.presence])
      _pick: {when: basis == 'presence' and count(_shares) > 1, roll: d$(count(_shares)), else: 1}
      side: >-
        scene.dominant if basis == 'dominant' else scene.nearest if basis == 'nearest'
        else 'Marauders' if basis == 'marauders' else (kalisz or _shares[_pick]) if basis == 'presence' else none

  section:
    about: One of the article's groups, as grades and weapons, the leader first
    inputs:
      composition: {keys_of: compositions, default: Military unit}
      size: 1-100
    steps:
      _hunters: {when: composition == 'Hunters' and not size, use: hunters}
      _guns: rules.hunter_arms(size=size or _hunters.size) if composition == 'Hunters' else none
      _lines:
        for: line in [row for row in rows(tables.arms) if row.group == composition]
        steps:
          toss: {when: line.or_else, roll: d2}
          weapons: repeat(line.or_else if toss == 2 else line.weapon, line.count)
      _weapons: >-
        repeat('sporting rifle', _guns.each) + repeat('shotgun', _guns.each) + repeat('assault rifle', _guns.odd)
        if _guns else flatten(_lines.weapons)
      _size: size or count(_weapons)
      _set: flatten([repeat(row.grade, row.count) for row in rows(tables.military_grades) if row.group == composition])
      _rolled: {when: not _set, roll: irregular-grades, column: composition, times: _size}
      _grades: >-
        _set or sort([record(grade=g, sees=tables.grades[g].observation) for g in _rolled], '-sees').grade
      # A larger group than the article's repeats its last weapon and grade; a smaller one loses them.
      people:
        times: _size
        value: >-
          record(
            grade=_grades[min(number, count(_grades))], weapon=_weapons[min(number, count(_weapons))],
            pistol=number <= tables.compositions[composition].pistols, leads=number == 1)
      special: {roll: special-weapon, times: "tables.compositions[composition].special"}

  leader:
    about: Two playing cards of different suits, and what they say of a leader
    source: house
    steps:
      _main: {draw: personality}
      _other:
        draw: personality
        where: it.suit != _main.suit if _main.suit else it.trait != _main.trait or count(rows(tables.personality)) == 1
      cards: "[_main, _other]"

  _group:
    about: A group of people with its side, roster, kit, leader, mood and health
    inputs:
      kind: {keys_of: groups, default: Marauders}
      scene: {type: any, required: true, as: _scene}
      fixed: {type: any, as: _fixed}
    steps:
      _fix: >-
        overlay(record(side=none, origin=none, size=none, leader=none, people=[], doing=none, camouflaged=none,
          mood=none, special=none, vehicle=none, cargo=none), _fixed)
      _row: {look_up: groups, key: kind}
      _land: tables.terrains[_scene.terrain]
      military: _row.origin == 'side'
      _side: {when: military and not _fix.side, use: _side-of, with: {scene: _scene}}
      side: _fix.side or (_side.side if _side else none)
      _faction: {when: side, look_up: factions, key: side}
      origin: _fix.origin or (_faction.origin if _faction else 'Polish' if military else _row.origin)

      village:
        when: _row.situations == 'village'
        steps:
          name: {draw: village-names}
          population: {roll: village-size}
          _look: {draw: villages, where: lower(it.terrain) in _land.suits}
          doing: _look.doing
          crisis: {draw: crises}
      _situation:
        when: not village and not _fix.doing
        draw: situations
        where: >-
          lower(it.group) in [_row.situations, 'any'] and lower(it.terrain) in _land.suits
          and (_fix.camouflaged in [none, tables.stances[it.stance].camouflaged] or replaced('situations'))
      _stance: tables.stances[_situation.stance if _situation else 'plain']
      doing: _fix.doing or (village or _situation).doing
      camouflaged: either(_fix.camouflaged, _stance.camouflaged)

      _size: _fix.size or (clamp(village.population // values.villagers_per_guard, 1, 100) if village else none)
      _sections:
        use: section
        with: {composition: _row.composition, size: _size}
        times: _scene.sections if kind == 'Large unit' else 1
      _names: tables.origins[origin].names
      people:
        for: person in flatten(_sections.people)
        steps:
          _name: {draw: $(_names)}
          _rank: _row.rank if number == 1 else 'Sgt.' if person.leads else ''
          _own: first([row for row in _fix.people if row.number == number]) or record(name='', grade='', weapon='')
          name: _own.name or (number == 1 and _fix.leader) or join([_rank, _name], ' ')
          grade: _own.grade or person.grade
          # A referee's “Assault rifle” is counted with our “assault rifle”.
          weapon: >-
            first([w for w in rows(tables.arms).weapon if lower(w) == lower(_own.weapon)]) or _own.weapon
            if _own.weapon else person.weapon
          pistol: person.pistol
          leads: person.leads
      title: village.name if village else 'Lone hunter' if kind == 'Hunters' and count(people) == 1 else kind
      head_count: village.population if village else count(people)
      _percent: first([row.percent for row in _scene.observation if row.group == kind])
      observation: >-
        rules.observation_from_percent(percent=_percent) if _percent
        else max([tables.grades[grade].observation for grade in unique(people.grade)])
      # Whether Observation rests on grades that we rolled.
      rolled_grades: _row.composition not in rows(tables.military_grades).group
      from_percent: _percent != none

      special: as_list(_fix.special) or flatten(_sections.special)
      _vehicle: {when: _row.vehicle or _stance.vehicle, roll: vehicle}
      vehicle: _fix.vehicle or _vehicle
      _cargo: {when: _row.cargo, roll: $(_row.cargo)}
      cargo: _fix.cargo or _cargo
      captured: _faction.captures and not _fix.special and not _fix.vehicle if _faction else false

      personality: {use: leader}
      _temper: >-
        _row.mood + _stance.mood + tables.territory_modifiers[_scene.territory].mood
        + (_faction.mood if _faction else 0)
      # Those who want a toll, a sale or help do not have the worst mood, which shoots on sight.
      _never: first(rows(tables.sentiment)).mood if _stance.talks and not replaced('sentiment') else none
      _sentiment: {roll: sentiment, plus: "_temper if not replaced('sentiment') else 0", where: it.mood != _never}
      sentiment: record(mood=_fix.mood, means='') if _fix.mood else _sentiment
      mood_rolled: not _fix.mood
      disease: {roll: $(_row.disease)}
      knows: {when: not military, draw: rumours}
