# What is kept of the pack beside this file. It prints as written here, whatever the seed.
# Change any value that you like. Delete an entry, from its dash on, to let the item roll again.
format: 1
kept:

- aid: force
  item: 0
  make: squad
  keys: {size: '2'}
  rolls:
    _range: 250
    met._side.kalisz.face: 5
    met._faction:
      key: Warsaw Pact
      about: Soviet or Polish troops
      origin: Polish
      mood: -3
      captures: false
    met._situation:
      group: soldiers
      terrain: road
      stance: plain
      doing: Wiring a culvert for demolition while traffic still crosses it.
      weight: 3000
    met._sections.1.special: [RPG-16]
    met.personality._main: {rank: 2, suit: clubs, trait: is sick of killing}
    met.personality._other: {rank: 4, suit: spades, trait: escaped a labour camp}
    met._sentiment: {mood: Threatening, means: Demands come first.}
    met.disease: Typhus, carried by lice

- aid: force
  item: 1
  make: squad
  keys: {size: '2'}
  fields:
    leads: true
    name: Lt. Witold Pawlak
    _named: false
    grade: Elite
    weapon: SMG
    pistol: true
    carries: ''

- aid: force
  item: 2
  make: squad
  keys: {size: '2'}
  fields:
    leads: false
    name: Antoni Sawicki
    _named: false
    grade: Veteran
    weapon: sniper rifle
    pistol: true
    carries: RPG-16

- aid: met
  item: 1
  make: deck
  keys: {count: '1'}
  fields:
    terrain: Road
    territory: Disputed
    presence: []
    dominant: Warsaw Pact
    nearest: Warsaw Pact
    marauders: true
    sections: 3
    observation: []
    without: []
    week: 1
    result: Refugees
    range: 200
    group:
      kind: Refugees
      military: false
      side: null
      origin: Polish civilian
      village: null
      doing: Going back to their village, not knowing that it was burned.
      camouflaged: false
      head_count: 6
      special: []
      leader: ''
      people:
        - leads: true
          name: Jerzy Rutkowski
          _named: false
          grade: Experienced
          weapon: pistol
          pistol: false
          carries: ''
        - leads: false
          name: Agata Krajewska
          _named: false
          grade: Novice
          weapon: sporting rifle
          pistol: false
          carries: ''
        - leads: false
          name: Marta Król
          _named: false
          grade: Novice
          weapon: knife
          pistol: false
          carries: ''
        - leads: false
          name: Paweł Cieślak
          _named: false
          grade: Novice
          weapon: spear
          pistol: false
          carries: ''
        - leads: false
          name: Lidia Tomczak
          _named: false
          grade: Novice
          weapon: club
          pistol: false
          carries: ''
        - leads: false
          name: Teresa Górska
          _named: false
          grade: Novice
          weapon: club
          pistol: false
          carries: ''
      title: Refugees
      observation: 12
      rolled_grades: true
      from_percent: false
      vehicle: null
      cargo: null
      captured: false
      personality:
        cards:
          - {rank: 9, suit: diamonds, trait: will take a bribe}
          - {rank: 3, suit: spades, trait: used to drive a bus}
      traits: [will take a bribe, used to drive a bus]
      mood: Wary
      mood_rolled: true
      sentiment: {mood: Wary, means: 'Will talk, at a distance.'}
      disease: None
      knows: The church bell rings twice when soldiers are near.
    animals: null
