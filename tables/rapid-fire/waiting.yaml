values:
  # Not rules: how far the odds of clearing a team go
  most_to_clear: 6
  most_rallies: 8

rules:
  turns-to-clear:
    about: >-
      The rallies until a team has no markers, if it gains no more and neither dies nor breaks. `clear` is false if
      the count stops first
    inputs:
      quality: {keys_of: qualities, default: regular}
      markers: 1-$(values.most_to_clear)
    steps:
      end:
        repeat: {left: markers, rallies: 0}
        until: left == 0 or rallies == values.most_rallies
        steps:
          thrown: {use: rally-dice, with: {quality: quality, markers: left}}
          after: min(thrown.markers_left, values.most_markers)
        next: {left: after, rallies: rallies + 1}
      turns: end.rallies
      clear: end.left == 0
    results: {turns: 1-$(values.most_rallies), clear: flag}

  # One forecast serves a whole column, as each forecast works out the odds of every rally anew.
  _usual-turns:
    about: The median of the rallies until a team has no markers, by the markers that it has
    inputs: {quality: {keys_of: qualities}}
    steps:
      _odds: "[outcomes(rules.turns_to_clear(quality=quality, markers=n)) for n in range(1, values.most_to_clear)]"
      turns: >-
        [min([way.turns for way in ways if sum([one.chance for one in ways if one.turns <= way.turns]) >= 1 / 2])
        for ways in _odds]
    results: {turns: {type: number, many: true}}
