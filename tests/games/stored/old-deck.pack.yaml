game: t2k
seed: k3
aids:
  marsh: {make: deck, count: 4, terrain: swamp, territory: anarchy}
  road: {make: deck, count: 5, territory: organized}
