# What is kept of the pack beside this file. It prints as written here, whatever the seed.
# Change any value that you like. Delete an entry, from its dash on, to let the item roll again.
format: 1
kept:

- aid: a
  item: 2
  make: squad
  keys: {size: '1', villain: Khôi}
  fields:
    _nth: ''
    _called: Ann
    name: Ann
    _named: true
    role: Rifleman
    weapon: AK-47
    cuf: 7
    agility: 55
    roll_off: 3
    notes: null
  row:
    name: Ann
    count: 1
    role: null
    weapon: null
    hits_for: null
    cuf: null
    grade: null
    agility: null
    unit: null
    notes: null

- aid: a
  item: 3
  make: squad
  keys: {size: '1', villain: Khôi}
  fields:
    _nth: ''
    _called: Ben
    name: Ben
    _named: true
    role: Rifleman
    weapon: AK-47
    cuf: 5
    agility: 46
    roll_off: 7
    notes: null
  row:
    name: Ben
    count: 1
    role: null
    weapon: null
    hits_for: null
    cuf: null
    grade: null
    agility: null
    unit: null
    notes: null

- aid: a
  item: 4
  make: squad
  keys: {size: '1', villain: Khôi}
  fields:
    name: Khôi
    _named: true
    role: Company commander
    weapon: K-54 pistol
    cuf: 10
    agility: 64
    roll_off: 8
