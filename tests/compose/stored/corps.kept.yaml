# What is kept of the pack beside this file. It prints as written here, whatever the seed.
# Change any value that you like. Delete an entry, from its dash on, to let the item roll again.
format: 1
kept:

- aid: force
  item: 1
  make: squad
  keys: {size: '2'}
  fields:
    name: Sgt. Félix Campos
    _one_of_many: false
    _named: false
    level: Veteran
    role: Leader
    combat: 11
    hand_to_hand: 9
    stamina: 10
    weapon: SMG
    damage: '4'
    melee: Knife

- aid: force
  item: 2
  make: squad
  keys: {size: '2'}
  fields:
    name: Iván Cano
    _one_of_many: false
    _named: false
    level: Regular
    role: Point
    combat: 9
    hand_to_hand: 9
    stamina: 7
    weapon: Rifle
    damage: '5'
    melee: Knife

- aid: met
  item: 1
  make: deck
  keys: {count: '1'}
  fields:
    obstacle: null
    difficulty: null
    fatigue: null
    situation:
      doing: Changing the watch at a radio mast, so that both shifts are here.
      unit: guards
      state: Alert
      size: 5
    enemy:
      unit: guards
      size: 5
      grade: null
      _listed: null
      name: Guards
      blade:
        name: Bare hands
        _stated: ''
        _arm: Bare hands
        _listed: {key: Bare hands, chance: chance 1/10, result: '2'}
        damage: '2'
      leader: ''
      figures:
        - name: Cpl. Omar Quiroga
          _one_of_many: false
          _named: false
          level: Regular
          role: Leader
          combat: 7
          hand_to_hand: 7
          stamina: 8
          weapon: Pistol
          damage: '3'
          melee: Bare hands
        - name: Iván Mena
          _one_of_many: false
          _named: false
          level: Regular
          role: Sentry
          combat: 9
          hand_to_hand: 7
          stamina: 6
          weapon: SMG
          damage: '4'
          melee: Bare hands
        - name: Saúl Lara
          _one_of_many: false
          _named: false
          level: Regular
          role: Sentry
          combat: 7
          hand_to_hand: 7
          stamina: 7
          weapon: Rifle
          damage: '5'
          melee: Bare hands
        - name: Adán Zamora
          _one_of_many: false
          _named: false
          level: Regular
          role: Sentry
          combat: 7
          hand_to_hand: 9
          stamina: 7
          weapon: Rifle
          damage: '5'
          melee: Bare hands
        - name: Ramiro Urbina
          _one_of_many: false
          _named: false
          level: Regular
          role: Sentry
          combat: 9
          hand_to_hand: 8
          stamina: 7
          weapon: Rifle
          damage: '5'
          melee: Bare hands
    find: A signed travel pass
