title: The hill
game: recon
seed: week2-d1aa
options:
  cast: week2-cast.csv
print: {cover: false}
aids:
  hill: {make: squad, size: 1, villain: Khôi, from: week2-team.csv}
  team: {make: record-sheet, count: 1, from: week2-team.csv}
