# An evening for any game. Its enemies come from the pack's own bestiary and table, and its writing from the files beside this one.
values:
  evening_boxes: 8  # on the clock; the straight way takes six
  most_followers: 3
  evening_outside: {rough: {title: Hard going}, hills: {title: High ground}}
  evening_inside: {open: {title: Bare floor}, rough: {title: Litter}, hills: {title: Stacks, icon: package-variant}, ruins: {title: Store rooms}}

evening:
  carries: [party]
  wound: f'{member.hp_lost} harm' if member.hp_lost else ''

  steps:
    # The table of encounters is the referee's first that names monsters.
    _tables:
      for: name in [name for name in default_tables() if replaced(name)]
      steps:
        table: name
        _rows: {for: row in rows(name), group: row}
        groups: "[met.kinds for met in _rows if met.kinds]"
    _table: first([one for one in _tables if one.groups])
    _named:
      require: _table or not _tables
      say: no row of these `tables` names a monster of the bestiary; give a table that does, or leave `tables` out
    _groups: _table.groups if _table else [[record(name=name, count=2)] for name in monsters()]

    # The strongest come first: by experience if each has some, and otherwise by hit points.
    _kinds: "[monster(name) for name in unique(flatten(_groups).name)]"
    _strengths: >-
      _kinds.xp if all(_kinds.xp) else [average(one.hit_dice) if one.hit_dice else one.hit_points or 0 for one in _kinds]
    ranked: reverse(sort(_kinds.name, _strengths))

    # Whoever got away is back, if the bestiary still has the kind. Otherwise it is one of the strongest third.
    back: >-
      last.opponent if last and last.opponent.got_away and last.opponent.member and find(monsters(), last.opponent.member.kind)
      else none
    _new: {when: not back, draw: evening-opponents, where: "not find(monsters(), it.name)"}
    _rank: {roll: "1d$(max(2, ceil(count(ranked) / 3)))", where: "it <= ceil(count(ranked) / 3)"}
    foe: back.name if back else _new.name
    kind: back.member.kind if back else ranked[_rank]

    # The followers, and those of the lesser fight, are weaker than the opponent if any are.
    _weaker: drop(ranked, position(ranked, kind))
    _lesser_groups: "[group for group in _groups if all([one.name in _weaker for one in group])] or _groups"
    _picks: {times: 2, roll: d1000}
    _lesser: cycle(_lesser_groups, first(_picks))
    _follower: cycle(drop(_weaker, count(_weaker) // 2), last(_picks)) if _weaker else none
    _followers: {roll: 1d$(values.most_followers - 1), plus: 1}
    # The scenes speak of several.
    lesser: join([f'{one.count if sum(_lesser.count) > 1 else 2} × {one.name}' for one in _lesser], ' and ')
    followers: f'{_followers} × {_follower}' if _follower else ''

    _home: {draw: evening-homes}
    home: last.remember.home if last and 'home' in keys(last.remember) else _home
    side: {draw: evening-sides}
    _plot: {draw: evening-plots, where: not (back and it.settled)}
    slots: record(foe=foe, home=home)
    plot: fill(record(_plot, scenes=[]), slots)
    _scenes: "[record(record(main=false, lesser=false, known=false, learn='', leads='', win=''), one) for one in _plot.scenes]"
    _badges: "['MAIN' if one.main else 'CLASH' if one.lesser else '' for one in _scenes]"

    # The scenes lie in order, each further from home or each nearer. The way to one that is hidden is hidden too.
    _stops: "[record(name=_scenes[n].place, icon=_scenes[n].icon, badge=_badges[n], hidden=not _scenes[n].known) for n in range(1, 3)]"
    _start: record(name=plot.start, icon='home-group' if plot.start == home else 'door-closed', hidden=false)
    _places:
      for: place in [_start] + (reverse(_stops) if plot.homeward else _stops)
      steps:
        _aside: {roll: "1d$(8 if side.by_rows else 7)", plus: 2 if side.by_rows else 1}
        _line: side.lines[number]
        row: record(place, at=pad(_aside) + pad(_line) if side.by_rows else pad(_line) + pad(_aside))
    places: _places.row
    land: {map: {size: 12x9, roll: {open: 6, rough: 3, hills: 2, ruins: 1}}}
    ways: >-
      [record(through=join(map_route(land, [places[n].at, places[n + 1].at]).at, ' '), hidden=places[n].hidden or places[n + 1].hidden)
      for n in range(1, 3)]
    scenes:
      for: scene in _scenes
      steps:
        _next: nearest(_scenes, number + 1).place
        row: fill(scene, record(slots, next=f'the {lower(_next)} (hex {find(places, _next, "name").at})'))
        badge: _badges[number]
    main: first([one for one in _scenes if one.main]).place

    _grudge: {when: back, draw: evening-grudges}
    _scar: {when: back and back.wounded, draw: evening-scars}
    _there: last.remember.there if last and 'there' in keys(last.remember) else 'their last meeting'
    grudge: fill(join([_grudge, _scar], ' '), record(there=_there)) if back else ''
    encounters: _table.table if _table else ''

  pack:
    title: $(plot.title)
    about: One evening near $(home). Its story is playaid's own invention, and its enemies are the bestiary's.

    # Change any word. The fights are not weighed against your party, so look at their numbers before you play.
    aids:
      brief:
        make: brief
        house: true
        situation: $(plot.situation)
        reason: $(plot.reason)
        goal: $(plot.goal)
        opponent: $(foe)
        manner: $(back.manner if back else f'{kind}. {_new.manner}')
        wants: $(plot.wants)
        grudge: $(grudge)
        scenes:
          - for: scene in scenes
            name: $(scene.row.place)
            see: $(scene.badge)
            facts: $(join([foe, followers], ' and ') if scene.row.main else lesser if scene.row.lesser else 'No fight').
            text: $(scene.row.text)
            learn: $(scene.row.learn)
            leads: $(scene.row.leads)
            win: $(scene.row.win)
        running:
          - {name: $(plot.person), text: $(plot.about_person)}
          - {name: $(plot.rule), text: $(plot.about_rule)}
          - name: Time
            text: >-
              Tick a box for each move to a place, each scene, and each rest or long search. The straight way takes six.
              $(f'Play opens at the {lower(first(scenes).row.place)}, with box 1 ticked. ' if plot.homeward else '')A hex is about $(plot.paces) paces across.
              $('On each move, roll a d6 and turn up a card on 1 or 2.' if encounters else '')
        clock:
          - for: box in range(1, values.evening_boxes)
            at: $(box)
            what: >-
              $(plot.late if box == values.evening_boxes else plot.warning if box == values.evening_boxes - 1
              else plot.sign if box == values.evening_boxes // 2 else '')
        # After play, tick one on the PDF, or add `ticked: true` to it here. If the opponent got away hurt and you kept
        # the harm in pencil, make that `opponent: wounded`.
        endings:
          - {name: "$(plot.won); $(foe) dead", text: $(plot.success), opponent: dead, thread: $(plot.loose)}
          - {name: "$(plot.won); $(foe) caught", text: "$(plot.success) Somebody must now keep $(foe).", opponent: taken, thread: $(plot.loose)}
          - {name: "$(plot.won); $(foe) gets away", text: "$(plot.success) $(foe) will be back.", opponent: escaped, thread: $(plot.loose)}
          - {name: $(plot.lost), text: $(plot.failure), opponent: escaped, thread: $(plot.aftermath)}
        area: $(f'{plot.inside} of {home}' if plot.inside else f'{side.name} of {home}')
        # The players' copy leaves out all that is hidden.
        map:
          symbols: $(values.evening_inside if plot.inside else values.evening_outside)
          ground: $(typed_map(land).ground)
          tracks: [{for: way in ways, through: $(way.through), hidden: $(way.hidden or none)}]
          places: [{for: place in places, value: "$(record(place, hidden=place.hidden or none))"}]
        # The players get a page with the map and what they are told.
        orders: $(plot.orders)

      # A fight also takes `initiative: d20 + Init` and `also: {Treasure: loot}`, with your own column and table.
      clash:
        make: squad
        title: $(first([one for one in _scenes if one.lesser]).place)
        enemies: $(lesser)
      main:
        make: squad
        title: $(main)
        enemies: $(join([foe if back else f'1 × {kind}', followers], ' and '))
        edit:
          when: not back or (back.wounded and not back.wound and back.member.hp)
          $(foe if back else kind): $(record(hp_lost=ceil(back.member.hp / 4)) if back else record(name=foe))

      cards: {when: encounters, make: deck, title: Met on the way, table: $(encounters), count: 9}
      party: {make: record-sheet}
    evening: {remember: {home: $(home), there: the $(lower(main))}}
