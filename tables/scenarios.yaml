# What the evenings of all wargames share. It is read with any game's folder `evening`, and by no build.
#
# The record `_scenario` makes a brief's map, scenes and endings from one row of a game's scenarios, whose `{slots}` have
# been filled. Positions are inches from the west and north edges. The row has:
#   roads, rivers  the points that each runs through
#   village, aside, bar  where the village, the site and the obstacle lie
#   ours, theirs  the rectangles in which the two sides set up
#   ways  the two points at which more of the enemy arrive
#   places  two scenes, each with `name`, `at`, `icon`, `text` and `win`, and perhaps `amid` or `hidden`
#   secret  what the site tells of the second place; it follows the word "that"
#   ours_score, theirs_score  what each side scores, with its points
#   won, success, loose; lost, failure, aftermath  the name, text and open thread of each result
values:
  _rout: 6  # the lead in points at which the opponent is taken

tables:
  scenario-scars:
    source: house
    rows:
      - His arm is strapped across his chest.
      - He walks with a stick now, and will not be helped.
      - A bandage covers one ear, and he shouts without knowing it.
      - He has left hospital with the stitches still in.
      - Two fingers are gone, and someone else loads his pistol.

  # `{there}` is the village where they last met.
  scenario-grudges:
    source: house
    rows:
      - He buried his oldest friend after {there}. Whoever can see the players' HQ fires at it first.
      - He was called a coward for {there}. Tonight he gives no order to fall back.
      - He has drawn the fight at {there} over and over. After the players' first move, shift one of his units 6 inches.
      - He picked up the players' map at {there}. They must say where their HQ will start before he sets up.
      - He lost his kit at {there}, with his wife's letters in it. He keeps his best unit beside him.
      - Another man got the credit for {there}. He moves toward the first shot, to be seen there.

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
    inputs: {plan: any, country: any, site: any, obstacle: any, slots: any, markers: any}
    steps:
      _places: >-
        [record(name=slots.village, at=plan.village, icon='village')]
        + [record(name=one.name, at=one.at, icon=one.icon, hidden=one.hidden or none)
        for one in [record(record(hidden=false), place) for place in plan.places]]
        + [record(name=site.name, at=plan.aside, icon=site.icon), record(name=obstacle.name, at=plan.bar, icon=obstacle.icon)]
      _country:
        map: {size: 48x36 in}
        with:
          roll: country.ground
          roads: plan.roads
          rivers: plan.rivers
          places: >-
            [record(first(_places), amid='open', houses=country.houses)] + drop(_places, 1)
            + [record(at=one.at, amid=one.amid) for one in plan.places if 'amid' in keys(one)]
      _land: typed_map(_country)
      map: >-
        record(size=_land.size, ground=_land.ground, symbols=country.symbols, roads=plan.roads, rivers=plan.rivers,
        places=_places + markers
        + [record(name=f'Way in {letter(n)}', at=plan.ways[n], icon='location-enter', hidden=true) for n in [1, 2]],
        zones=[record(name=f'{slots.us} set-up', cells=plan.ours, side=slots.us),
        record(name='Enemy set-up', cells=plan.theirs, side='Enemy', hidden=true)])
      scenes: >-
        [record(name=site.name, text=site.text, learn=f'{site.tells} that {plan.secret}.', leads=f'{last(plan.places).name}.')]
        + [record(name=one.name, text=one.text, win=one.win) for one in plan.places]
      score: >-
        [record(side=slots.us, what=line[1], points=line[2]) for line in plan.ours_score]
        + [record(side=slots.us, what=f'A unit spends a turn at the {lower(site.name)}, and hears what is known there', points=1)]
        + [record(side='Enemy', what=line[1], points=line[2]) for line in plan.theirs_score]
      victory: >-
        f'Score after turn {plan.turns}. You win with more points than the enemy, and a lead of {values._rout} captures their
        commander. To hold a place, be the only side with an unsuppressed unit within 3 inches of it.'
      _him: slots.him
      endings: >-
        [record(name=f'{plan.won}; {_him} dead', text=plan.success, opponent='dead', thread=plan.loose),
        record(name=f'Won by {values._rout} or more', text=f'{plan.success} {_him} is taken.', opponent='taken'),
        record(name=f'Won by 1 to {values._rout - 1}', text=f'{plan.success} {_him} gets away, hurt.', opponent='wounded'),
        record(name=plan.lost, text=plan.failure, opponent='escaped', thread=plan.aftermath),
        record(name=f'{plan.lost}; {_him} dead', text=plan.failure, opponent='dead')]
