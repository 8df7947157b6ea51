# What is kept of the pack beside this file. It prints as written here, whatever the seed.
# Change any value that you like. Delete an entry, from its dash on, to let the item roll again.
format: 1
kept:

- aid: marsh
  item: 1
  make: deck
  keys: {count: '4', terrain: swamp, territory: anarchy}
  fields:
    terrain: Swamp
    territory: Anarchy
    presence: []
    dominant: Warsaw Pact
    nearest: Warsaw Pact
    marauders: true
    sections: 3
    observation: []
    without: []
    week: 1
    result: Stragglers
    range: 100
    group:
      kind: Stragglers
      military: false
      side: null
      origin: Soviet
      village: null
      doing: Asleep under a heap of brush. They move only at night.
      camouflaged: true
      head_count: 3
      special: []
      leader: ''
      people:
        - leads: true
          name: Cpl. Boris Nikitin
          _named: false
          grade: Experienced
          weapon: SMG
          pistol: true
          carries: ''
        - leads: false
          name: Leonid Galkin
          _named: false
          grade: Experienced
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Sergei Tkachenko
          _named: false
          grade: Novice
          weapon: assault rifle
          pistol: false
          carries: ''
      title: Stragglers
      observation: 12
      rolled_grades: true
      from_percent: false
      vehicle: null
      cargo: null
      captured: false
      personality:
        cards:
          - {rank: 5, suit: diamonds, trait: needs a drink by noon}
          - {rank: 3, suit: spades, trait: used to drive a bus}
      traits: [needs a drink by noon, used to drive a bus]
      mood: Suspicious
      mood_rolled: true
      sentiment: {mood: Suspicious, means: Weapons stay raised.}
      disease: None
      knows: There is a price on Americans, paid in flour.
    animals: null

- aid: marsh
  item: 2
  make: deck
  keys: {count: '4', terrain: swamp, territory: anarchy}
  fields:
    terrain: Swamp
    territory: Anarchy
    presence: []
    dominant: Warsaw Pact
    nearest: Warsaw Pact
    marauders: true
    sections: 3
    observation: []
    without: []
    week: 1
    result: Animals
    range: 90
    group: null
    animals:
      name: Beavers
      head_count: 4
      doing: Adding to the dam that has drowned the track on your map.
      habits:
        key: Beavers
        meat: 9
        temper: -4
        danger: The bank is undermined and will not bear weight.
        use: The pelts are waterproof and trade well.
      reaction: {reaction: Flight, means: Gone at the first sound or scent of you.}
      disease: Tick fever, if handled

- aid: marsh
  item: 3
  make: deck
  keys: {count: '4', terrain: swamp, territory: anarchy}
  fields:
    terrain: Swamp
    territory: Anarchy
    presence: []
    dominant: Warsaw Pact
    nearest: Warsaw Pact
    marauders: true
    sections: 3
    observation: []
    without: []
    week: 1
    result: Refugees
    range: 100
    group:
      kind: Refugees
      military: false
      side: null
      origin: Polish civilian
      village: null
      doing: Showing a photograph to everyone they meet.
      camouflaged: false
      head_count: 6
      special: []
      leader: ''
      people:
        - leads: true
          name: Dariusz Lipiński
          _named: false
          grade: Experienced
          weapon: pistol
          pistol: false
          carries: ''
        - leads: false
          name: Jadwiga Mróz
          _named: false
          grade: Experienced
          weapon: sporting rifle
          pistol: false
          carries: ''
        - leads: false
          name: Witold Zając
          _named: false
          grade: Novice
          weapon: knife
          pistol: false
          carries: ''
        - leads: false
          name: Beata Laskowska
          _named: false
          grade: Novice
          weapon: spear
          pistol: false
          carries: ''
        - leads: false
          name: Ryszard Chmielewski
          _named: false
          grade: Novice
          weapon: club
          pistol: false
          carries: ''
        - leads: false
          name: Halina Nowicka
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
          - {rank: 6, suit: spades, trait: was once left for dead}
          - {rank: J, suit: clubs, trait: bluffs outrageously}
      traits: [was once left for dead, bluffs outrageously]
      mood: Friendly
      mood_rolled: true
      sentiment: {mood: Friendly, means: Glad of company.}
      disease: None
      knows: A beekeeper guides people through the minefield.
    animals: null

- aid: marsh
  item: 4
  make: deck
  keys: {count: '4', terrain: swamp, territory: anarchy}
  fields:
    terrain: Swamp
    territory: Anarchy
    presence: []
    dominant: Warsaw Pact
    nearest: Warsaw Pact
    marauders: true
    sections: 3
    observation: []
    without: []
    week: 1
    result: Refugees
    range: 120
    group:
      kind: Refugees
      military: false
      side: null
      origin: Polish civilian
      village: null
      doing: Robbed yesterday by men in uniforms like yours.
      camouflaged: false
      head_count: 6
      special: []
      leader: ''
      people:
        - leads: true
          name: Alina Marciniak
          _named: false
          grade: Novice
          weapon: pistol
          pistol: false
          carries: ''
        - leads: false
          name: Edward Wrona
          _named: false
          grade: Novice
          weapon: shotgun
          pistol: false
          carries: ''
        - leads: false
          name: Leszek Pietrzak
          _named: false
          grade: Novice
          weapon: knife
          pistol: false
          carries: ''
        - leads: false
          name: Jolanta Brzezicka
          _named: false
          grade: Novice
          weapon: spear
          pistol: false
          carries: ''
        - leads: false
          name: Bogdan Kalinowski
          _named: false
          grade: Novice
          weapon: club
          pistol: false
          carries: ''
        - leads: false
          name: Barbara Mróz
          _named: false
          grade: Novice
          weapon: club
          pistol: false
          carries: ''
      title: Refugees
      observation: 8
      rolled_grades: true
      from_percent: false
      vehicle: null
      cargo: null
      captured: false
      personality:
        cards:
          - {rank: 9, suit: diamonds, trait: will take a bribe}
          - {rank: K, suit: hearts, trait: never breaks a promise}
      traits: [will take a bribe, never breaks a promise]
      mood: Wary
      mood_rolled: true
      sentiment: {mood: Wary, means: 'Will talk, at a distance.'}
      disease: Typhus, carried by lice
      knows: A market meets each Sunday under the viaduct.
    animals: null

- aid: road
  item: 1
  make: deck
  keys: {count: '5', territory: organized}
  fields:
    terrain: Road
    territory: Organized
    presence: []
    dominant: Warsaw Pact
    nearest: Warsaw Pact
    marauders: true
    sections: 3
    observation: []
    without: []
    week: 1
    result: Military convoy
    range: 150
    group:
      kind: Military convoy
      military: true
      side: Warsaw Pact
      origin: Polish
      village: null
      doing: Winching a burnt-out bus off the carriageway.
      camouflaged: false
      head_count: 9
      special: [120mm Mortar]
      leader: ''
      people:
        - leads: true
          name: Sgt. Rafał Sawicki
          _named: false
          grade: Veteran
          weapon: SMG
          pistol: false
          carries: ''
        - leads: false
          name: Grzegorz Wróbel
          _named: false
          grade: Experienced
          weapon: assault rifle
          pistol: false
          carries: 120mm Mortar
        - leads: false
          name: Wojciech Sokołowski
          _named: false
          grade: Experienced
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Andrzej Kołodziej
          _named: false
          grade: Experienced
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Witold Duda
          _named: false
          grade: Novice
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Wiktor Majewski
          _named: false
          grade: Novice
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Kazimierz Rutkowski
          _named: false
          grade: Novice
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Józef Mróz
          _named: false
          grade: Novice
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Tomasz Lis
          _named: false
          grade: Novice
          weapon: assault rifle
          pistol: false
          carries: ''
      title: Military convoy
      observation: 14
      rolled_grades: false
      from_percent: false
      vehicle: 2½t truck (still)
      cargo: Medical
      captured: false
      personality:
        cards:
          - {rank: 2, suit: spades, trait: has met one of you}
          - {rank: 4, suit: clubs, trait: puts off decisions}
      traits: [has met one of you, puts off decisions]
      mood: Suspicious
      mood_rolled: true
      sentiment: {mood: Suspicious, means: Weapons stay raised.}
      disease: None
      knows: null
    animals: null

- aid: road
  item: 2
  make: deck
  keys: {count: '5', territory: organized}
  fields:
    terrain: Road
    territory: Organized
    presence: []
    dominant: Warsaw Pact
    nearest: Warsaw Pact
    marauders: true
    sections: 3
    observation: []
    without: []
    week: 1
    result: Patrol
    range: 350
    group:
      kind: Patrol
      military: true
      side: Warsaw Pact
      origin: Polish
      village: null
      doing: Queuing at a soup boiler while the cook stretches it with nettles.
      camouflaged: false
      head_count: 10
      special: [AGS-17]
      leader: ''
      people:
        - leads: true
          name: Sgt. Stefan Rutkowski
          _named: false
          grade: Elite
          weapon: SMG
          pistol: true
          carries: ''
        - leads: false
          name: Antoni Makowski
          _named: false
          grade: Veteran
          weapon: sniper rifle
          pistol: true
          carries: ''
        - leads: false
          name: Marian Kania
          _named: false
          grade: Veteran
          weapon: automatic rifle
          pistol: false
          carries: ''
        - leads: false
          name: Karol Woźniak
          _named: false
          grade: Veteran
          weapon: assault rifle
          pistol: false
          carries: AGS-17
        - leads: false
          name: Jan Brzezicki
          _named: false
          grade: Experienced
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Jacek Borowski
          _named: false
          grade: Experienced
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Janusz Kurek
          _named: false
          grade: Experienced
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Dariusz Górski
          _named: false
          grade: Experienced
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Witold Sobczak
          _named: false
          grade: Novice
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Roman Jasiński
          _named: false
          grade: Novice
          weapon: assault rifle
          pistol: false
          carries: ''
      title: Patrol
      observation: 16
      rolled_grades: false
      from_percent: false
      vehicle: null
      cargo: null
      captured: false
      personality:
        cards:
          - {rank: 7, suit: hearts, trait: always eats last}
          - {rank: K, suit: diamonds, trait: wants to be obeyed}
      traits: [always eats last, wants to be obeyed]
      mood: Suspicious
      mood_rolled: true
      sentiment: {mood: Suspicious, means: Weapons stay raised.}
      disease: Typhus, carried by lice
      knows: null
    animals: null

- aid: road
  item: 3
  make: deck
  keys: {count: '5', territory: organized}
  fields:
    terrain: Road
    territory: Organized
    presence: []
    dominant: Warsaw Pact
    nearest: Warsaw Pact
    marauders: true
    sections: 3
    observation: []
    without: []
    week: 1
    result: Merchants
    range: 150
    group:
      kind: Merchants
      military: false
      side: null
      origin: Polish civilian
      village: null
      doing: Haggling with a farmer's wife, over scales that are not quite honest.
      camouflaged: false
      head_count: 5
      special: []
      leader: ''
      people:
        - leads: true
          name: Beata Pietrzak
          _named: false
          grade: Veteran
          weapon: shotgun
          pistol: true
          carries: ''
        - leads: false
          name: Grzegorz Michalak
          _named: false
          grade: Veteran
          weapon: sniper rifle
          pistol: true
          carries: ''
        - leads: false
          name: Tomasz Czarnecki
          _named: false
          grade: Experienced
          weapon: assault rifle
          pistol: true
          carries: ''
        - leads: false
          name: Maria Nowicka
          _named: false
          grade: Novice
          weapon: automatic rifle
          pistol: false
          carries: ''
        - leads: false
          name: Elżbieta Urbańska
          _named: false
          grade: Novice
          weapon: sporting rifle
          pistol: false
          carries: ''
      title: Merchants
      observation: 14
      rolled_grades: true
      from_percent: false
      vehicle: null
      cargo: Electronics
      captured: false
      personality:
        cards:
          - {rank: J, suit: diamonds, trait: drives a hard bargain}
          - {rank: 3, suit: spades, trait: used to drive a bus}
      traits: [drives a hard bargain, used to drive a bus]
      mood: Civil
      mood_rolled: true
      sentiment: {mood: Civil, means: Ready to trade.}
      disease: None
      knows: A woman at the inn sells passes with a real stamp.
    animals: null

- aid: road
  item: 4
  make: deck
  keys: {count: '5', territory: organized}
  fields:
    terrain: Road
    territory: Organized
    presence: []
    dominant: Warsaw Pact
    nearest: Warsaw Pact
    marauders: true
    sections: 3
    observation: []
    without: []
    week: 1
    result: Village
    range: 250
    group:
      kind: Village
      military: false
      side: null
      origin: Polish civilian
      village:
        name: Żabno
        population: 150
        doing: 'Barter day: eggs, nails and cartridges lie on blankets by the pump.'
        crisis: The next village has dammed the stream.
      doing: 'Barter day: eggs, nails and cartridges lie on blankets by the pump.'
      camouflaged: false
      head_count: 150
      special: []
      leader: ''
      people:
        - leads: true
          name: Lidia Bednarz
          _named: false
          grade: Experienced
          weapon: sporting rifle
          pistol: false
          carries: ''
        - leads: false
          name: Wiktor Głowacki
          _named: false
          grade: Experienced
          weapon: sporting rifle
          pistol: false
          carries: ''
        - leads: false
          name: Rafał Pawlak
          _named: false
          grade: Novice
          weapon: sporting rifle
          pistol: false
          carries: ''
        - leads: false
          name: Maria Urbańska
          _named: false
          grade: Novice
          weapon: shotgun
          pistol: false
          carries: ''
        - leads: false
          name: Jerzy Madej
          _named: false
          grade: Novice
          weapon: shotgun
          pistol: false
          carries: ''
        - leads: false
          name: Andrzej Kalinowski
          _named: false
          grade: Novice
          weapon: shotgun
          pistol: false
          carries: ''
        - leads: false
          name: Dorota Kubiak
          _named: false
          grade: Novice
          weapon: assault rifle
          pistol: false
          carries: ''
      title: Żabno
      observation: 12
      rolled_grades: true
      from_percent: false
      vehicle: null
      cargo: null
      captured: false
      personality:
        cards:
          - {rank: Q, suit: clubs, trait: smiles when angry}
          - {rank: A, suit: spades, trait: informs for the KGB}
      traits: [smiles when angry, informs for the KGB]
      mood: Wary
      mood_rolled: true
      sentiment: {mood: Wary, means: 'Will talk, at a distance.'}
      disease: None
      knows: There is a price on Americans, paid in flour.
    animals: null

- aid: road
  item: 5
  make: deck
  keys: {count: '5', territory: organized}
  fields:
    terrain: Road
    territory: Organized
    presence: []
    dominant: Warsaw Pact
    nearest: Warsaw Pact
    marauders: true
    sections: 3
    observation: []
    without: []
    week: 1
    result: Military convoy
    range: 150
    group:
      kind: Military convoy
      military: true
      side: Warsaw Pact
      origin: Polish
      village: null
      doing: Giving a lift to a priest and a mail sack, both against orders.
      camouflaged: false
      head_count: 9
      special: [RPG-16]
      leader: ''
      people:
        - leads: true
          name: Sgt. Janusz Madej
          _named: false
          grade: Veteran
          weapon: SMG
          pistol: false
          carries: ''
        - leads: false
          name: Tomasz Głowacki
          _named: false
          grade: Experienced
          weapon: assault rifle
          pistol: false
          carries: RPG-16
        - leads: false
          name: Dariusz Zając
          _named: false
          grade: Experienced
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Maciej Kania
          _named: false
          grade: Experienced
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Łukasz Dąbrowski
          _named: false
          grade: Novice
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Rafał Sadowski
          _named: false
          grade: Novice
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Feliks Adamczyk
          _named: false
          grade: Novice
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Marian Jaworski
          _named: false
          grade: Novice
          weapon: assault rifle
          pistol: false
          carries: ''
        - leads: false
          name: Roman Bąk
          _named: false
          grade: Novice
          weapon: assault rifle
          pistol: false
          carries: ''
      title: Military convoy
      observation: 14
      rolled_grades: false
      from_percent: false
      vehicle: 5t truck
      cargo: Fuel
      captured: false
      personality:
        cards:
          - {rank: J, suit: spades, trait: did time for fraud}
          - {rank: 6, suit: hearts, trait: trusts only kin}
      traits: [did time for fraud, trusts only kin]
      mood: Suspicious
      mood_rolled: true
      sentiment: {mood: Suspicious, means: Weapons stay raised.}
      disease: None
      knows: null
    animals: null
