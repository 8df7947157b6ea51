# What is kept of the pack beside this file. It prints as written here, whatever the seed.
# Change any value that you like. Delete an entry, from its dash on, to let the item roll again.
format: 1
kept:

- aid: force
  item: 1
  make: squad
  keys: {size: '2'}
  fields:
    name: Tạ Quang Khánh
    _named: false
    role: Squad leader
    weapon: AK-47
    cuf: 7
    agility: 48
    roll_off: 10

- aid: force
  item: 2
  make: squad
  keys: {size: '2'}
  fields:
    name: Hồ Công Tài
    _named: false
    role: Rifleman
    weapon: AK-47
    cuf: 5
    agility: 55
    roll_off: 2

- aid: met
  item: 1
  make: deck
  keys: {count: '1'}
  fields:
    situation:
      doing: Wiring a dud shell to a stump where patrols like to rest.
      unit: vc-militia
      state: Unaware
      size: 5
      range: 40
      led: true
    name: VC militia
    leader:
      name: Võ Văn Sơn
      role: Cell leader
      weapon: MAT-49
      cuf: 3
      agility: 49
      roll_off: 9
    figures:
      - name: Võ Văn Sơn
        role: Cell leader
        weapon: MAT-49
        cuf: 3
        agility: 49
        roll_off: 9
        place: 1
        tied: false
      - name: Huỳnh Hữu Chính
        role: Trap setter
        weapon: Grenades
        cuf: 1
        agility: 71
        roll_off: 4
        place: 2
        tied: false
      - name: Trịnh Ngọc Lộc
        role: Guerrilla
        weapon: Mosin-Nagant
        cuf: 1
        agility: 65
        roll_off: 6
        place: 3
        tied: false
      - name: Trần Công Khoa
        role: Guerrilla
        weapon: SKS
        cuf: 1
        agility: 60
        roll_off: 2
        place: 4
        tied: false
      - name: Mai Thị Hiền
        role: Guide
        weapon: M1 carbine
        cuf: 1
        agility: 58
        roll_off: 8
        place: 5
        tied: false
