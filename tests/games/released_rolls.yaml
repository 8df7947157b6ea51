# What the first release rolled under the seed `stored`. Users' stored packs must go on rolling the same,
# so never mend a failure by changing a value here. A path goes into every item of a list.
corps:
  squad:
    aid: {make: squad, unit: mercenaries, size: 3}
    rolls:
      enemies.figure.name: [Robert Falk, Felix Strand, Lucas Novak]
      enemies.figure.combat: [11, 10, 10]
      enemies.figure.stamina: [12, 9, 9]
  deck:
    aid: {make: deck, count: 2, reroll: {2: 1}}
    rolls:
      cards.enemy.name: [Guards, Militia]
      cards.enemy.figures.combat: [[9, 9, 7], [8, 6, 6, 6, 7]]
  roster:
    aid: {make: record-sheet, from: [{name: Ann Rook, role: sniper}, {name: Bo Lind}]}
    rolls:
      team.combat: [10, 11]
      team.esprit: [8, 10]
      team.stamina: [16, 17]
fimp:
  squad:
    aid: {make: squad, unit: taliban-group}
    rolls:
      side.leaders.leader: [Mullah Hashim Agha, Hanif Khan, Qasim Nurzai, Majid Zadran]
      side.units.figures: [3, 4, 4, 2, 4, 2]
  deck:
    aid: {make: deck, count: 3, reroll: {2: 1}}
    rolls:
      arrivals.leader: [Naim Tarakai, Rashid Barakzai, Rahim Ishaqzai]
      arrivals.units.figures: [[4, 2], [3, 2], [6]]
  roster:
    aid: {make: squad, from: [{unit: HQ}, {unit: First, under: hq, role: squad leader}]}
    rolls:
      side.leaders.leader: [Farrow, Dawson]
rapid-fire:
  squad:
    aid: {make: squad, unit: partisans, size: 3}
    rolls:
      force.commander: Capt. Anatoli Lapin
      force.teams.leader: [Lt. Aleksei Danilov, Sgt. Vasili Frolov, Sgt. Nikolai Antonov]
      force.teams.figures: [4, 5, 7]
  deck:
    aid: {make: deck, count: 3, reroll: {2: 1}}
    rolls:
      contacts.team.leader: [Cpl. Nakano Yoshio, Cpl. Gotō Hajime, Cpl. Takeda Hideo]
      contacts.team.figures: [4, 4, 4]
      contacts.situation.range: [6, 7, 9]
  roster:
    aid: {make: record-sheet, unit: chindits, from: [{name: Red}, {name: Blue}, {name: Green, type: gun}]}
    rolls:
      teams.quality: [Elite, Elite, Elite]
      teams.figures: [5, 5, 4]
recon:
  squad:
    aid: {make: squad, unit: us-line-squad, size: 3, villain: true}
    rolls:
      order.name: [Bruce Hendricks, SSgt. Steve Castillo, Pfc. Lonnie Abbott, Sp4 Ron Ortiz]
      order.cuf: [10, 7, 5, 5]
      order.agility: [54, 55, 60, 45]
  deck:
    aid: {make: deck, count: 3, reroll: {2: 1}}
    rolls:
      contacts.name: [NVA squad, VC militia, VC militia]
      contacts.figures.agility: [[75, 58, 56, 53], [75, 56, 46], [64, 78, 65, 58, 57]]
  roster:
    aid: {make: record-sheet, from: [{name: Ann Rook}, {name: Bo Lind}]}
    rolls:
      characters.character.cuf: [4, 6]
      characters.character.agility: [48, 54]
t2k:
  squad:
    aid: {make: squad, group: hunters, size: 3}
    rolls:
      met.people.name: [Witold Borowski, Wacław Marciniak, Irena Sokołowska]
      met.people.grade: [Experienced, Novice, Novice]
      met.sentiment.mood: Wary
      metres: 150
  roster:
    aid: {make: record-sheet, from: [{name: Ann Rook}, {name: Bo Lind}]}
    rolls:
      party.character.observation: [11, 8]
