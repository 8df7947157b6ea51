tables:
  objectives:
    title: Mission objectives
    source: house
    rows:
      - Bring out a downed pilot who is hidden in a mission hospital.
      - Blow up the radio mast that guides the arms flights in.
      - Photograph what is under the tarpaulins at the river docks.
      - Free a judge from the police barracks before her trial.
      - Recover a code machine from a wreck before the salvage crew does.
      - Take the colonel's paymaster alive, with his ledgers.
      - Wreck the pumps at the fuel depot that feeds the offensive.
      - Carry serum to a mining town that is under blockade.
      - Meet a defecting major at a sawmill and walk him to the border.
      - Spike the two guns that command the harbour mouth.
      - Find a survey party that stopped answering its radio on Monday.
      - Plant a beacon on the roof of a hidden rocket store.
  complications:
    title: Mission complications
    source: house
    rows:
      - The guide has been paid by both sides.
      - The enemy has the team's radio frequency.
      - A reporter has followed the team in, and cannot be left.
      - The map is twenty years old, and the river has moved.
      - A truce starts at dawn. Any shot after that breaks it.
      - The enemy commander once trained one of the team.
      - A second team is after the same thing, for someone else.
      - The pickup has room for one fewer than will be coming out.

aids:
  mission:
    title: Mission sheet
    about: Orders, a route of Tactical tests with their odds, a clock and the team's ratings, for the referee.
    inputs:
      objective: {type: text, about: What the team must do; rolled if left out}
      complication: {type: text, about: What they have not been told; rolled if left out}
      weather: {type: text, about: "Rolled if left out, in a pack that has a `theatre`"}
      arrival: {type: text, about: "How the team gets in and out; rolled if left out, in a pack that has a `theatre`"}
      legs: {range: 0-20, about: "Obstacles to roll, after any in `route`; by default enough to make 5"}
      route:
        about: Obstacles of your own, each with a level or a difficulty
        columns:
          name: {type: text, required: true}
          about: text
          level: {keys_of: difficulties}
          difficulty: 0-$(values.most_rating)
          fatigue: 0-$(values.most_rating)
          win: text
          lose: text
      hours: {range: 0-24, default: 12, about: Boxes on the clock; 0 leaves it out}
    inputs_from: {_lists: [team], record-sheet: [from]}
    items: [_rolled, _legs]
    steps:
      _objective: {when: not objective, roll: objectives, fresh: not options.theatre}
      _complication: {when: not complication, roll: complications, fresh: not options.theatre}
      # A `where` on those would change what stored packs roll, so a theatre has steps of its own.
      _in_theatre:
        when: options.theatre
        steps:
          objective:
            when: _objective
            roll: objectives
            fresh: true
            where: rules._theatre_allows(theatre=options.theatre, name='objectives', words=it)
          complication:
            when: _complication
            roll: complications
            fresh: true
            where: rules._theatre_allows(theatre=options.theatre, name='complications', words=it)
          weather: {draw: theatre-weathers, where: it.theatre == options.theatre}
          arrival: {draw: theatre-arrivals, where: it.theatre == options.theatre}
      orders: >-
        record(objective=objective or (_in_theatre.objective if _in_theatre else _objective),
        complication=complication or (_in_theatre.complication if _in_theatre else _complication))
      _weather: weather or (_in_theatre.weather.text if _in_theatre else '')
      _arrival: arrival or (f'In {_in_theatre.arrival.way_in}. Out by {_in_theatre.arrival.way_out}.' if _in_theatre else '')
      _one_number:
        require: all([(leg.level == none) != (leg.difficulty == none) for leg in route])
        say: under `route`, give each obstacle either a `level` or a `difficulty`
      _wanted: either(legs, max(0, 5 - count(route)))
      _legs: {when: _in_theatre, times: _wanted, use: _obstacle, with: {nth: number}}
      _rolled: {when: not _in_theatre, draw: obstacles, times: _wanted, else: _legs.row}
      stages:
        for: leg in route + _rolled
        value: >-
          fill_blanks(leg, difficulty=rules.difficulty(level=leg.level) if leg.level else none,
          fatigue=tables.difficulties[leg.level].fatigue if leg.level else 0)
      # The referee's own obstacles lie on ground that only he knows, so his route has no sketch.
      _sketch: {when: _rolled and not route and count(stages) <= values.most_sketched, use: _sketch, with: {legs: stages}}
    parts:
      - title: Mission sheet
        icon: map-marker-path
        fillable: true
        let:
          players: present(roster)
          best: max(players.tactical) if players else values.usual_skill
        blocks:
          - fields:
              Objective[^objectives]: {text: "**$(orders.objective)**", icon: flag-variant}
              Not in the orders[^complications]: {text: $(orders.complication), icon: eye-off}
              Weather[^theatre-weathers]: {when: _weather, text: $(_weather), icon: weather-partly-cloudy}
              In and out[^theatre-arrivals]: {when: _arrival, text: $(_arrival), icon: swap-horizontal}
          - heading: "The clock: an hour for each leg, and any that are lost"
            icon: clock-outline
            when: hours
            track:
              boxes: hours
              style: $('large' if hours <= 15 else 'plain')
              caption: $(box)
          - heading: The route
            icon: map-marker-path
            when: stages
            blocks:
              - {when: _sketch, map: _sketch.land}
              - roster: leg in stages
                columns:
                  Leg: {track: {boxes: 1, style: round, text: $(number)}}
                  Kind: {head: "", text: $(icon(rules._obstacle_look(name=leg.name).icon)), style: big, when: _rolled}
                  Obstacle[^obstacles]: {text: "**$(leg.name)**", sub: $(leg.about)}
                  $(rules._test_words().number_word)[^difficulties]:
                    text: $(leg.difficulty)
                    sub: $(leg.level if leg.level and leg.difficulty == rules.difficulty(level=leg.level) else '')
                    style: big
                    align: centre
                  Chance at $(best):
                    text: $(chance(rules.tactical(tactical=best, difficulty=leg.difficulty), outcome == 'win'))
                    align: centre
                  Win: $(leg.win)
                  Lose: $(leg.lose)
                  Fatigue[^difficulties]: {text: $(leg.fatigue), style: strong, align: centre}
              - include: test
              - text: >-
                  Chances are for Tactical $(best)$(", the team's best" if players else ''). One player rolls for all,
                  and if he loses, the fatigue comes off everyone's Stamina.[^house]
                  $('A tied leg uses up its hour, and is rolled again.' if options.tactical_test == 'opposed' else '')
          - include: team-ratings
          - notes: Notes
