# Put your own monsters, tables and party in place of these three files.
bestiary: monsters.csv  # a spreadsheet, Markdown, JSON, Word, or a folder of notes
tables: [tables.md]
players: party.csv  # any columns

# Each aid also takes `title`, and `reroll: 1` to roll it again and keep the others.
aids:
  fen: {make: deck, table: fen, count: 9, repeats: false, also: {Treasure: loot, Feet: 2d6*10}}
  weir: {make: squad, enemies: 2d4 Bog imps and a Peat troll, initiative: d20 + Init, also: {Treasure: loot}}
  party: {make: record-sheet}
  # tokens: {make: tokens}
