values:
  most_tallies: 30  # not a rule: where the odds stop counting

rules:
  firefights-to-improve:
    about: The firefights, from an empty tally, until CUF rises. `improved` is false if the count stops first
    inputs: {cuf: $(values.lowest)-$(values.ceiling)}
    steps:
      end:
        repeat: {tallies: 0, risen: false}
        until: risen or tallies == values.most_tallies
        steps: {improves: {use: improve, with: {cuf: cuf}}}
        next: {tallies: tallies + 1, risen: improves}
      firefights: end.tallies * options.firefights
      improved: end.risen
    results: {firefights: number, improved: flag}
