game:
  title: Low Water
  credit: Lantern & Tide

tables:
  sands:
    title: The sands
    roll: 2d6
    rows:
      2: Quicksand. Drop a find or lose a turn
      3-4: Soft going. You stay where you are
      5-9: Firm. Take one step
      10-11: A ridge of shingle. Take two steps
      12: A wreck! Take one step and draw a find
  tide:
    title: The tide
    roll: 1d6
    rows:
      1-2: Slack water. Nothing changes
      3-5: It floods the outermost bank
      6: It floods the two outermost banks
  weather:
    title: The weather
    roll: 1d8
    rows:
      1-3: Moonlight. Search with one more die
      4-6: Overcast. Nothing changes
      7: Fog. A step goes the wrong way on a double
      8: Onshore gale. Roll the tide twice
  haul:
    title: What the sea leaves
    columns: [result, draw]
    roll: 1d6
    rows:
      1-3: [Weed and rope, 0]
      4-5: [Draw a find, 1]
      6: [Draw two finds and keep one, 2]

rules:
  search:
    inputs: {dice: 1-9}
    steps:
      best: {roll: d6, times: dice, combine: max}
      found: {look_up: haul, key: best}
      finds: found.draw >= 1
      choice: found.draw >= 2
    results: {finds: flag, choice: flag}
