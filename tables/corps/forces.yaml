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
    steps:
      _unit: {look_up: units, key: unit}
      _arms: as_list(_unit.arms)
      _roles: as_list(_unit.roles)
      name: _unit.name
      blade: {use: weapon, with: {name: _unit.blade}}
      # The first figure is the leader, with the unit's rank and a grade of his own.
      figures:
        times: either(size, _unit.size)
        steps:
          _name: {draw: $(_unit.names)}
          name: join([_unit.rank if number == 1 else '', _name], ' ')
          role: nearest(_roles, number)
          level: either(grade, _unit.leader_grade if number == 1 else _unit.grade)
          _rated: {look_up: grades, key: level}
          combat: _rated.combat
          hand_to_hand: _rated.hand_to_hand
          stamina: _rated.stamina
          weapon: nearest(_arms, number)
          _weapon: {use: weapon, with: {name: weapon}}
          damage: _weapon.damage

  weapon:
    about: A weapon's damage, or nothing if the table lacks it
    source: house
    inputs: {name: {type: text, required: true}}
    steps:
      _row: find(tables.weapons, name)
      damage: to_text(_row.result) if _row else ''
