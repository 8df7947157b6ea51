# What is kept of the pack beside this file. It prints as written here, whatever the seed.
# Change any value that you like. Delete an entry, from its dash on, to let the item roll again.
format: 1
kept:

- aid: force
  item: 1
  make: squad
  keys: {size: '2'}
  fields:
    element: us-hq
    head:
      name: Lt. Sandoval
      leader: Lt. Sandoval
      unit: Platoon HQ
      role: Platoon leader
      dice: true
      boss: 0
      quality: Trained
      figures: 4
      state: clear
      arms: 4 M4
    _under_him: []

- aid: force
  item: 2
  make: squad
  keys: {size: '2'}
  fields:
    element: us-squad
    head:
      name: SSgt. Boone
      leader: SSgt. Boone
      unit: 1st Squad
      role: Squad leader
      dice: true
      boss: 1
      quality: Trained
      figures: 0
      state: clear
      arms: ''
    _under_him:
      - unit: Alpha 1
        quality: Trained
        figures: 4
        state: clear
        rifle: M4
        special: [M249, M203]
      - unit: Bravo 1
        quality: Trained
        figures: 4
        state: clear
        rifle: M4
        special: [M249, M203]

- aid: force
  item: 3
  make: squad
  keys: {size: '2'}
  fields:
    element: us-squad
    head:
      name: SSgt. Delaney
      leader: SSgt. Delaney
      unit: 2nd Squad
      role: Squad leader
      dice: true
      boss: 1
      quality: Trained
      figures: 0
      state: clear
      arms: ''
    _under_him:
      - unit: Alpha 2
        quality: Trained
        figures: 4
        state: clear
        rifle: M4
        special: [M249, M203]
      - unit: Bravo 2
        quality: Trained
        figures: 4
        state: clear
        rifle: M4
        special: [M249, M203]

- aid: force
  item: 4
  make: squad
  keys: {size: '2'}
  fields:
    element: us-guns
    head:
      name: SFC Farrow
      leader: SFC Farrow
      unit: Gun teams
      role: Platoon sergeant
      dice: true
      boss: 1
      quality: Veteran
      figures: 0
      state: clear
      arms: ''
    _under_him:
      - unit: Left gun
        quality: Veteran
        figures: 2
        state: clear
        rifle: M4
        special: [M240]
      - unit: Right gun
        quality: Veteran
        figures: 2
        state: clear
        rifle: M4
        special: [M240]

- aid: force
  item: 5
  make: squad
  keys: {size: '2'}
  fields:
    name: Alpha 1
    leader: ''
    unit: Alpha 1
    role: ''
    dice: false
    boss: 2
    quality: Trained
    figures: 4
    state: clear
    arms: 2 M4, 1 M249, 1 M203

- aid: force
  item: 6
  make: squad
  keys: {size: '2'}
  fields:
    name: Bravo 1
    leader: ''
    unit: Bravo 1
    role: ''
    dice: false
    boss: 2
    quality: Trained
    figures: 4
    state: clear
    arms: 2 M4, 1 M249, 1 M203

- aid: force
  item: 7
  make: squad
  keys: {size: '2'}
  fields:
    name: Alpha 2
    leader: ''
    unit: Alpha 2
    role: ''
    dice: false
    boss: 3
    quality: Trained
    figures: 4
    state: clear
    arms: 2 M4, 1 M249, 1 M203

- aid: force
  item: 8
  make: squad
  keys: {size: '2'}
  fields:
    name: Bravo 2
    leader: ''
    unit: Bravo 2
    role: ''
    dice: false
    boss: 3
    quality: Trained
    figures: 4
    state: clear
    arms: 2 M4, 1 M249, 1 M203

- aid: force
  item: 9
  make: squad
  keys: {size: '2'}
  fields:
    name: Left gun
    leader: ''
    unit: Left gun
    role: ''
    dice: false
    boss: 4
    quality: Veteran
    figures: 2
    state: clear
    arms: 1 M4, 1 M240

- aid: force
  item: 10
  make: squad
  keys: {size: '2'}
  fields:
    name: Right gun
    leader: ''
    unit: Right gun
    role: ''
    dice: false
    boss: 4
    quality: Veteran
    figures: 2
    state: clear
    arms: 1 M4, 1 M240

- aid: met
  item: 1
  make: deck
  keys: {count: '1'}
  fields:
    situation:
      doing: The gun pokes through the slits of a grape-drying hut.
      cell: gun-cell
      where: In cover, 21 inches from any enemy
      state: clear
    cell: gun-cell
    name: Gun cell
    leader: Rafiq Kharoti
    quality: Untrained
    grade: Untrained
    die: 6
    allowance: 2
    figures: 4
    arms: 4 AK
    teams:
      - _team:
          name: PKM team
          leader: ''
          unit: PKM team
          role: ''
          dice: false
          boss: 0
          quality: Untrained
          figures: 2
          state: clear
          arms: 1 AK, 1 PKM
        unit: PKM team
        figures: 2
        arms: 1 AK, 1 PKM
    units:
      - name: Rafiq Kharoti
        leader: Rafiq Kharoti
        unit: Gun cell
        role: Cell leader
        dice: true
        boss: 0
        quality: Untrained
        figures: 4
        state: clear
        arms: 4 AK
      - name: PKM team
        leader: ''
        unit: PKM team
        role: ''
        dice: false
        boss: 0
        quality: Untrained
        figures: 2
        state: clear
        arms: 1 AK, 1 PKM
