title: The King under the Hill
game: .
aids:
  guard: {make: squad, unit: housecarls}
  mob: {make: squad, unit: thralls, size: 8}
  chambers: {make: deck}
  robber: {make: record-sheet, from: [Sigrun]}
  rules: {make: reference-sheet}
