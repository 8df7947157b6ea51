bestiary: monsters.md
tables: [wandering.txt, reaction.csv]
players: party.csv
aids:
  wandering: {make: deck, count: 9, also: {Reaction: reaction}}
  hill: {make: squad, rooms: rooms.csv, initiative: d6}
  party: {make: record-sheet}
