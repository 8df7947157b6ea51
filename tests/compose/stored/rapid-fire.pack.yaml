game: rapid-fire
aids:
  force: {make: squad, size: 2}
  met: {make: deck, count: 1}
