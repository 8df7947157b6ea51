# What is kept of the pack beside this file. It prints as written here, whatever the seed.
# Change any value that you like. Delete an entry, from its dash on, to let the item roll again.
format: 1
kept:

- aid: hill
  item: 1
  make: squad
  keys: {size: '1', villain: Khôi}
  fields:
    name: Phạm Đình Tư
    _named: false
    role: Squad leader
    weapon: AK-47
    cuf: 7
    agility: 78
    roll_off: 4
