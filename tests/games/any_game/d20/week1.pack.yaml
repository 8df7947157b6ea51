bestiary: monsters.json
tables: [foundry.md, loot.csv]
players: party.csv
aids:
  foundry: {make: deck, table: foundry, count: 9, also: {Treasure: loot, Feet: 2d6*10}}
  kiln: {make: squad, enemies: 3 soot goblins and a kiln dragon, also: {Treasure: loot}}
  party: {make: record-sheet}
  tokens: {make: tokens}
