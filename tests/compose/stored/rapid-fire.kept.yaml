# What is kept of the pack beside this file. It prints as written here, whatever the seed.
# Change any value that you like. Delete an entry, from its dash on, to let the item roll again.
format: 1
kept:

- aid: force
  item: 0
  make: squad
  keys: {size: '2'}
  rolls: {_chief: Fred Varley}

- aid: force
  item: 1
  make: squad
  keys: {size: '2'}
  fields:
    _cells: null
    made:
      unit: british-infantry
      _seed: ''
      type: hq
      name: Platoon HQ
      quality: Militia
      leader: Lt. Alec Pickering
      markers: 0
      weapon: ''
      support: ''
      crew: null
      figures: 4
      _kit: {leader: Revolver, others: Lee-Enfield, crew: 0}
      _rolled: [quality, figures, leader, weapon, support]

- aid: force
  item: 2
  make: squad
  keys: {size: '2'}
  fields:
    _cells: null
    made:
      unit: british-infantry
      _seed: ''
      type: rifle
      name: Rifle team
      quality: Regular
      leader: Cpl. Frank Birch
      markers: 0
      weapon: ''
      support: ''
      crew: null
      figures: 7
      _kit: {leader: Sten, others: Lee-Enfield, crew: 0}
      _rolled: [quality, figures, leader, weapon, support]

- aid: met
  item: 1
  make: deck
  keys: {count: '1'}
  fields:
    situation:
      doing: Carrying two wounded men on doors, and worn out.
      team: carriers
      stance: Shaken
      range: 8
      markers: 2
    team:
      unit: japanese-infantry
      _seed: null
      type: carriers
      name: Carrying party
      quality: Elite
      leader: Cpl. Aoki Kenji
      markers: 2
      weapon: ''
      support: ''
      crew: null
      figures: 5
      _kit: {leader: Arisaka, others: Arisaka, crew: 0}
      _rolled: [quality, figures, leader, weapon, support]
      lost: 0
      leader_dead: false
      fallen: ''
      arms:
        - {item: Arisaka, count: 5}
