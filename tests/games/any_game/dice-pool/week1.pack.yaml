bestiary: foes.csv
tables: [docks.csv]
players: crew.csv
aids:
  docks: {make: deck, count: 6}
  gang: {make: squad, enemies: 3 dock toughs and a customs drone, initiative: 2d6 + Reflex}
  spare: {make: squad, table: docks, count: 3, initiative: 2d6 + Reflex}
  crew: {make: record-sheet}
