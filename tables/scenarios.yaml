# What the evenings of all wargames share. It is read with any game's folder `evening`, and by no build.
#
# The record `_scenario` makes a brief's map, scenes and endings from one row of a game's scenarios, whose `{slots}` have
# been filled. A position is `[x, y]`, in inches from the edges that the row calls `{west}` and `{north}`. The row has:
#   roads, rivers  the points that each runs through
#   village, aside, bar  where the village, the site and the obstacle lie
#   ours, theirs  opposite corners of the rectangles in which the two sides set up
#   ways  the two points at which more of the enemy arrive
#   places  two scenes, each with `name`, `at`, `icon`, `text` and `win`, and perhaps `amid` or `hidden`
#   marks  any other places that its rules name
#   secret  what the site tells of the second place; it follows the word "that"
#   told_by  who could know the secret: a `witness`, the `enemy`, or both
#   not_with  the sites, weather and obstacles that would contradict it, and words of the twists that would
#   ours_score, theirs_score  what each side scores, with its points
#   won, success, loose; lost, failure, aftermath  the name, text and open thread of each result
values:
  _rout: 6  # the lead in points at which the opponent is taken
  _table: [48, 36]  # in inches

tables:
  # A scenario is laid out as it is written, or as one of its three mirror images.
  scenario-compass:
    source: house
    columns: [north, south, west, east]
    rows: [[north, south, west, east], [north, south, east, west], [south, north, west, east], [south, north, east, west]]

  scenario-scars:
    source: house
    rows:
      - His arm is strapped across his chest.
      - He walks with a stick now, and will not be helped.
      - A bandage covers one ear, and he shouts without knowing it.
      - He has left hospital with the stitches still in.
      - Two fingers are gone, and someone else loads his pistol.

  # `{there}` is the village where they last met. Each must suit a win and a defeat.
  scenario-grudges:
    source: house
    rows:
      - He buried his oldest friend after {there}. Whoever can see the players' HQ fires at it first.
      - His chief has called him timid since {there}. Tonight he gives no order to fall back.
      - He has drawn the fight at {there} over and over. After the players' first move, shift one of his units 6 inches.
      - He picked up the players' map at {there}. They must say where their HQ will start before he sets up.
      - He lost his kit at {there}, with his wife's letters in it. He keeps his best unit beside him.
      - He was left out of the report on {there}. He moves toward the first shot, to be seen there.

  # What the last result changes. `odds` is added to the enemy's strength, in per cent of the players'.
  scenario-sequels:
    source: house
    roll: none
    columns: [odds, known]
    rows:
      dead: [0, "{old} fell at {there}. His successor is new to the men, and help will be slow to reach him."]
      taken: [0, "{old} has talked. Once the enemy have set up, the referee shows you where two of their units are."]
      wounded: [-5, "{old} was carried away from {there}, and is said to be back. He has not made good his losses."]
      lost: [5, "The enemy's success at {there} has brought him more men."]

rules:
  _has_none_of:
    about: Whether a text has none of these words
    inputs: {text: any, not_with: any}
    steps:
      suits: not any([word in text for word in not_with])

  _laid:
    about: Positions as a map takes them, mirrored to agree with the compass
    inputs: {points: any, compass: any}
    steps:
      laid: >-
        [f'{at[1] if compass.west == "west" else values._table[1] - at[1]}/{at[2] if compass.north == "north" else values._table[2] - at[2]}'
        for at in points]

records:
  _meeting:
    about: Whether the opponent is last week's, what he holds against the players, and what the last result changes
    inputs: {last: any}
    steps:
      back: last.opponent if last and last.opponent.got_away else none
      _known: last.remember if last and 'village' in keys(last.remember) else record(village='the last fight')
      _past: record(old=last.opponent.name, there=_known.village) if last else none
      _grudge: {when: back, draw: scenario-grudges}
      _scar: {when: back and back.wounded, draw: scenario-scars}
      grudge: fill(join([_scar, _grudge], ' '), _past) if back else ''
      _fate: last.opponent.fate if last else ''
      _result: ('lost' if _fate == 'escaped' else _fate)
      sequel: fill(tables.scenario_sequels[_result], _past) if _result else record(odds=0, known='')

  _scenario:
    about: The map, scenes, score and endings of a scenario
    inputs: {plan: any, country: any, site: any, obstacle: any, slots: any, marks: any}
    steps:
      _written: >-
        [record(name=slots.village, at=plan.village, icon='village')] + plan.places
        + [record(name=site.name, at=plan.aside, icon=site.icon), record(name=obstacle.name, at=plan.bar, icon=obstacle.icon)]
        + plan.marks + marks
        + [record(name=f'Way in {letter(n)}', at=plan.ways[n], icon='location-enter', hidden=true) for n in [1, 2]]
      _placed: "[record(record(hidden=none, amid=none), one, at=first(rules._laid(points=[one.at], compass=slots))) for one in _written]"
      _places: "[record(name=one.name, at=one.at, icon=one.icon, hidden=one.hidden) for one in _placed]"
      _roads: "[join(rules._laid(points=line, compass=slots), ' ') for line in plan.roads]"
      _rivers: "[join(rules._laid(points=line, compass=slots), ' ') for line in plan.rivers]"
      _zones: "[join(rules._laid(points=corners, compass=slots), '-') for corners in [plan.ours, plan.theirs]]"
      _country:
        map: {}
        with:
          size: f'{values._table[1]}x{values._table[2]} in'
          roll: country.ground
          roads: _roads
          rivers: _rivers
          places: >-
            [record(name=slots.village, at=first(_places).at, icon='village', amid='open', houses=country.houses)]
            + [record(name=one.name, at=one.at, icon=one.icon) for one in drop(_places, 1)]
            + [record(at=one.at, amid=one.amid) for one in _placed if one.amid]
      _land: typed_map(_country)
      map: >-
        record(size=_land.size, ground=_land.ground, symbols=country.symbols, roads=_roads, rivers=_rivers, places=_places,
        zones=[record(name=f'{slots.us} set-up', cells=_zones[1], side=slots.us),
        record(name='Enemy set-up', cells=_zones[2], side='Enemy', hidden=true)])
      scenes: >-
        [record(name=site.name, text=site.text, learn=f'{site.tells} that {plan.secret}.', leads=f'{last(plan.places).name}.')]
        + [record(name=one.name, text=one.text, win=one.win) for one in plan.places]
      score: >-
        [record(side=slots.us, what=line[1], points=line[2]) for line in plan.ours_score]
        + [record(side=slots.us, what=f'{site.name}: a unit spends a turn there, and learns something', points=1)]
        + [record(side='Enemy', what=line[1], points=line[2]) for line in plan.theirs_score]
      _holding: >-
        ' To hold a place, be the only side with an unsuppressed unit within 3 inches of it.'
        if 'hold' in join(score.what) else ''
      victory: >-
        f'Score after turn {plan.turns}. You win with more points than the enemy, so a tie is theirs. A lead of {values._rout}
        captures their commander.{_holding}'
      _him: slots.him
      endings: >-
        [record(name=f'{plan.won}; {_him} dead', text=plan.success, opponent='dead', thread=plan.loose),
        record(name=f'Won by {values._rout} or more', text=f'{plan.success} {_him} is taken.', opponent='taken', thread=plan.loose),
        record(name=f'Won by 1 to {values._rout - 1}', text=f'{plan.success} {_him} gets away, hurt.', opponent='wounded', thread=plan.loose),
        record(name=plan.lost, text=plan.failure, opponent='escaped', thread=plan.aftermath),
        record(name=f'{plan.lost}; {_him} dead', text=plan.failure, opponent='dead')]
