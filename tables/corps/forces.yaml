tables:
  # Damage is only ever printed. It is text so that a table of your own may give dice.
  weapons:
    title: Weapon damage
    source: house
    roll: none
    rows:
      Bare hands: "2"
      Knife: "3"
      Machete: "4"
      Pistol: "3"
      SMG: "4"
      Shotgun: "5"
      Rifle: "5"
      Sniper rifle: "6"
      Machine gun: "7"
      Rocket: "8"

  # Whoever has one of these uses it in a melee, and has no other blade.
  melee-weapons:
    source: house
    rows: [Bare hands, Knife, Machete, Bayonet, Club, Sword, Bite, Claws]

  grades:
    title: Enemy grades
    source: house
    roll: none
    columns: [about, combat, hand_to_hand, stamina]
    defaults: {about: ""}
    rows:
      Rabble: [Armed but untrained, $(1d2+5), $(1d3+5), $(1d3+3)]
      Regular: [Trained soldiers, $(1d3+6), $(1d3+6), $(1d3+5)]
      Veteran: [Nearly a match for a player, $(1d3+8), $(1d3+8), $(1d3+7)]
      Elite: [As skilled as the best players, $(1d2+10), $(1d3+10), $(1d2+10)]

  # `arms` and `roles` go to the figures in order, the leader first. A larger unit repeats the last.
  units:
    title: Enemy units
    source: house
    columns: [name, size, grade, leader_grade, rank, names, blade, arms, roles]
    defaults:
      size: 6
      grade: Regular
      leader_grade: Veteran
      rank: ""
      names: local-names
      blade: Knife
      arms: [Rifle]
      roles: [Leader, Rifleman]
    rows:
      patrol:
        name: Army patrol
        rank: Sgt.
        arms: [SMG, Rifle, Rifle, Machine gun, Rifle]
        roles: [Leader, Point, Radio, Gunner, Rifleman]
      militia:
        name: Militia
        size: 8
        grade: Rabble
        leader_grade: Regular
        blade: Machete
        arms: [Pistol, Shotgun, Rifle, Shotgun, Rifle]
        roles: [Headman, Tracker, Militiaman]
      smugglers:
        name: Smugglers
        size: 5
        grade: Rabble
        leader_grade: Veteran
        arms: [SMG, Shotgun, Pistol, SMG, Pistol]
        roles: [Boss, Bodyguard, Lookout, Gunman]
      guards:
        name: Guards
        size: 4
        leader_grade: Regular
        rank: Cpl.
        blade: Bare hands
        arms: [Pistol, SMG, Rifle]
        roles: [Leader, Sentry]
      mercenaries:
        name: Mercenaries
        size: 5
        grade: Veteran
        leader_grade: Elite
        names: foreign-names
        arms: [SMG, Rifle, Sniper rifle, Machine gun, Rocket, Rifle]
        roles: [Leader, Scout, Sniper, Gunner, Rocketeer, Rifleman]
      commandos:
        name: Commandos
        size: 4
        grade: Elite
        leader_grade: Elite
        rank: Lt.
        arms: [SMG, SMG, Rifle, Machine gun, Rifle]
        roles: [Leader, Scout, Sapper, Gunner, Commando]

records:
  unit:
    about: An enemy unit, each figure with a name, ratings and weapons
    source: house
    inputs:
      unit: {keys_of: units, default: patrol}
      size: 1-200
      grade: {keys_of: grades}
      listed: {type: any, as: _listed, about: "The referee's own figures, who come first"}
      fixes: {type: any, as: _fixes, about: "Changes to figures, by number"}
      rated: {type: any, as: _chosen, about: "Each figure's grade, Combat and Stamina, where a danger chose them"}
    steps:
      _unit: {look_up: units, key: unit}
      _arms: as_list(_unit.arms)
      _roles: as_list(_unit.roles)
      _names: >-
        tables.theatres[options.theatre].names
        if options.theatre and _unit.names == 'local-names' and not any([replaced(f'local-{part}') for part in ['names', 'given', 'family']])
        else _unit.names
      name: _unit.name
      blade: {use: weapon, with: {name: _unit.blade}}
      leader: {text: ""}  # a name to use in place of the one that is drawn

      _own: each_of(_listed)
      _room:
        require: either(size, count(_own)) >= count(_own)
        say: "`size` is $(size), but $(count(_own)) enemies are listed; raise it, or leave it out"

      # The first of the unit's own figures is its leader, with its rank and a grade of his own.
      figures:
        times: size or count(_own) or _unit.size
        edits: _own or _fixes
        figure: record(name=leader if number == 1 else '')
        steps:
          _row: _own[number] if number <= count(_own) else none
          _place: number - count(_own)
          _name: {draw: $(_names)}
          name: join([_unit.rank if _place == 1 else '', _name], ' ')
          level: _chosen[number].level if _chosen else either(grade, _unit.leader_grade if _place == 1 else _unit.grade)
          _rated: {look_up: grades, key: level}
          _fights: _chosen[number] if _chosen and _chosen[number].level == level else _rated
          role: "'' if _row else nearest(_roles, _place)"
          combat: _fights.combat
          hand_to_hand: _rated.hand_to_hand
          stamina: _fights.stamina

          weapon: >-
            '' if (_row and _row.damage) or (_known and _known.damage)
            else last(_arms) if _row else nearest(_arms, _place)
          _weapon: {use: weapon, with: {name: weapon}}
          damage: _weapon.damage
          # A dog has its bite and no knife: a weapon of the referee's own making is all that a figure has.
          _only: >-
            find(rows(tables.melee_weapons).result, _weapon._arm)
            or ((_row or _known or _weapon._stated) and not _weapon._listed)
          melee: weapon if _only else blade.name

  _lists:
    about: The people whom a referee may name for a fight
    inputs:
      figures:
        about: Fix anything about a figure, by its number on the sheet
        not_with: enemies
        columns:
          number: 1-200
          name: {type: text, from_cast: true}
          role: text
          weapon: text
          damage: text
          combat: &rating 1-$(values.most_rating)
          hand_to_hand: *rating
          stamina: *rating
      enemies:
        about: Your own enemies, in place of the unit's. Whatever is blank is rolled, or comes from the cast
        as: _enemies
        columns: &listed
          name: {type: text, also: [enemy, npc], from_cast: true}
          count: {range: 1-200, default: 1, also: [qty, quantity, how many]}
          role: text
          level: {keys_of: grades, also: [grade]}
          combat: *rating
          hand_to_hand: {range: *rating, also: [hth, h2h]}
          stamina: *rating
          weapon: {type: text, also: [weapons, attack]}
          damage: {type: text, also: [weapon damage]}
          melee: {type: text, also: [melee weapon]}
      allies: {about: "Others on the players' side, listed as enemies are", as: _allies, columns: *listed}
      team: {aid: record-sheet, about: "The players' record sheets, if they are not the pack's `players`"}
    steps: {}

  # Apart from `unit`, so that a kept figure still prints what is changed by hand.
  _in-play:
    about: A figure of a unit with his weapons as they print
    inputs: {man: any, blade: any}
    steps:
      _gun: {use: weapon, with: {name: man.weapon}}
      _steel: {use: weapon, with: {name: man.melee}}
      _usual: man.damage == _gun.damage
      _shown: join([_gun._arm if _usual else man.weapon, bold(man.damage) or line(6)], ' ')
      _melee: >-
        _shown if man.melee == man.weapon
        else join([_steel._arm, bold(blade.damage if man.melee == blade.name else _steel.damage) or line(6)], ' ')
      # What follows from the weapon is not written into the cast, so that it goes on following.
      _for_cast: >-
        record(damage='' if _usual else man.damage,
        melee='' if man.melee == man.weapon and not _gun._listed else man.melee)
      figure: record(man, _shown=_shown, _melee_shown=_melee, _for_cast=_for_cast)

  weapon:
    about: A weapon's damage, from its name, as in “Bite 2”, or from the table; or else nothing
    source: house
    inputs: {name: {type: text, required: true}}
    steps:
      # The damage starts at a word with dice in it, or is a small number at the end.
      _words: "[] if find(tables.weapons, name) else words(name)"
      _starts:
        for: word in _words
        value: >-
          any([f'd{sides}' in lower(word) for sides in [3, 4, 6, 8, 10, 12, 20]]) or (number == count(_words)
          and word in [f'{number_in(word)}', f'({number_in(word)})'] and (number_in(word) or 0) <= values.most_damage)
      _at: position(_starts, true)
      _stated: join(drop(_words, _at - 1), ' ') if _at else ''
      _arm: join(take(_words, _at - 1), ' ') if _at else name
      _listed: find(tables.weapons, _arm)
      damage: _stated or (to_text(_listed.result) if _listed else '')
