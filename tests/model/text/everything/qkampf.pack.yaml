language: de
game: .
bestiary: {file: qwesen.csv, hit_points: Qleben}
players: [{name: Qheld, Qleben: 30, hp-lost: 4}]
aids:
  qstapel: {make: deck, table: qwetter, count: 1}
  qkampf: {make: squad, enemies: "2 Qwicht, Qriese", initiative: d6}
  qheld: {make: record-sheet}
