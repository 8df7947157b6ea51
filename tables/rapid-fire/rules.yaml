tables:
  # In the three rally dice, a number is the change in the team's markers: -1 takes one off.
  marker-die:
    title: Marker die
    about: Figures killed, and the change in markers for each quality.
    roll: d6
    columns: [killed, militia, regular, elite]
    rows:
      1: [1, -1, -1, -1]
      2-3: [0, 0, 0, 0]
      4: [0, 0, 0, -1]
      5: [0, 0, -1, -1]
      6: [0, -1, -1, -1]
  officer-die:
    title: Officer die
    about: The change in markers.
    roll: d6
    rows: {1: 1, 2-4: 0, 5: -1, 6: -2}
  commander-die:
    title: Commander die
    about: The change in markers.
    roll: d6
    rows: {1: 1, 2-3: 0, 4: -1, 5: -2, 6: -3}

  search-die:
    title: Searching forest and jungle
    roll: d6
    rows: {1: panic, 2-4: nothing, 5-6: seen}

  qualities:
    title: Qualities
    rows: {militia: Militia, regular: Regular, elite: Elite}

rules:
  rally:
    about: One team's rally, and the penalty on its morale test (0 is no test)
    inputs:
      quality: &quality {keys_of: qualities, default: regular}
      markers: &markers 0-$(values.most_markers)
      figures: &figures 1-$(values.most_figures)
      commander: &commander {range: 0-1, default: 0}
    steps:
      thrown: {use: rally-dice, with: {quality: quality, markers: markers, commander: commander}}
      killed: min(figures, thrown.deaths)
      markers_left: thrown.markers_left
      morale_penalty: values.morale_step * max(0, markers_left - (figures - killed)) if killed < figures else 0
    # Wide bounds leave room for a referee's own dice.
    results: {markers_left: 0-99, killed: 0-$(values.most_figures), morale_penalty: 0-99}

  rally-dice:
    about: What a rally's dice come to, whatever the team's size
    inputs: {quality: *quality, markers: *markers, commander: *commander}
    steps:
      pool: {use: _rally-die, with: {quality: quality}, times: markers, combine: sum}
      leaders: {use: _leaders-dice, with: {commander: commander}, when: markers > 0, else: 0}
      deaths: pool.killed
      markers_left: max(0, markers + pool.change + leaders)
    results: {deaths: 0-99, markers_left: 0-99}

  _rally-die:
    about: The die for one marker
    inputs: {quality: *quality}
    steps:
      face: {roll: marker-die}
      killed: face.killed
      change: face[quality]
    results: {killed: 0-9, change: number}

  _leaders-dice:
    about: The change in markers from the officer die, and the commander die if it is added
    inputs: {commander: *commander}
    steps:
      officer: {roll: officer-die}
      chief: {roll: commander-die, when: commander, else: 0}
      change: officer + chief

  under-fire:
    about: The markers that a team gains between one rally and the next
    inputs:
      shot_at: {range: 0-6, default: 0, about: How many times small arms fired on it}
      batteries: {range: 0-6, default: 0}
      casualties: {range: 0-$(values.most_figures), default: 0}
    steps:
      gained: (values.small_arms if shot_at else 0) + values.per_battery * batteries + values.per_casualty * casualties
    results: {gained: 0-99}

  confusion:
    about: The figures that can act and the inches lost, if the team keeps together or leaves the confused behind
    inputs:
      figures: *figures
      markers: *markers
      leave: {type: flag, default: false}
    steps:
      active: max(0, figures - markers * values.idle_figures)
      left_behind: figures - active if leave else 0
      inches_lost: 0 if leave else markers * values.inches_lost
    results: {active: 0-$(values.most_figures), left_behind: 0-$(values.most_figures), inches_lost: 0-99}

  search:
    about: Looking for a unit in forest or jungle
    inputs: {inches: 0-48}
    steps:
      rolled: {roll: search-die, when: inches > values.sight and inches <= values.search}
      outcome: ('seen' if inches <= values.sight else lower(rolled or 'nothing'))
      markers: values.panic if outcome == 'panic' else 0
    results: {outcome: [seen, nothing, panic], markers: 0-9}

  attack:
    about: The markers that a team gains from its own attack dice
    inputs:
      attack_dice: {range: 1-12, default: 1}
      forest: {type: flag, default: true}
    steps:
      fumbled: {use: _fumble, times: attack_dice, combine: sum}
      counted: fumbled if options.fumble_markers == 'per-die' else min(fumbled, 1)
      markers: values.per_fumble * counted if forest or options.fumbles == 'anywhere' else 0
    results: {markers: 0-99}

  _fumble:
    about: Whether one attack die is fumbled
    steps:
      face: {roll: $(values.attack_die)}
      fumbled: 1 if face == values.fumble else 0
    results: {fumbled: 0-1}

  _die-faces:
    about: A rally die as it is printed, face by face
    inputs: {which: [militia, regular, elite, officer, commander]}
    steps:
      leader: which in ['officer', 'commander']
      name: f'{which}-die' if leader else 'marker-die'
      faces:
        for: face in totals(table(name))
        steps:
          row: table(name)[face]
          killed: 0 if leader else row.killed
          change: row if leader else row[which]
          shows: face
          # Markers come “off” and go “on”, so that a minus sign on the pages is always a morale penalty.
          way: ('off' if change < 0 else 'on')
          markers: "f'{abs(change)}\_{way}' if change else ''"
          deaths: f'{killed} KILLED' if killed > 1 else 'KILLED' if killed else ''
          good: change < 0 and not killed
