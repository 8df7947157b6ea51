language: de
game: .
print: {booklet: true}
aids:
  qbogen: {make: sheet, blocks: [{markdown: "# Qkapitel\n\nQtext"}]}
  qschirm: {make: screen, tables: [qwetter], players: [{text: Qtext}]}
