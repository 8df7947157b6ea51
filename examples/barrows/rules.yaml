rules:
  blow:
    steps:
      die: {roll: $(values.die)}
      hit: die >= values.hit_on
    results: {hit: flag}
  strike:
    inputs: {might: 1-6}
    steps:
      hits: {use: blow, times: might, combine: sum}
    results: {hits: 0-6}

examples:
  three-dice-two-hits: {use: strike, with: {might: 3}, rolls: [5, 2, 6], expect: {hits: 2}}
