# A character sheet over an artist's background: one for each row of a roster, and a blank one to sell.
title: The Cloud Road
print: {cover: false}
aids:
  captains: {make: sheet, title: Captains, audience: players, front: captain.yaml, from: captains.csv}
  blank: {make: sheet, title: Captain's papers, audience: players, front: captain.yaml}
