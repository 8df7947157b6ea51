# Steps 4 to 6 and 8 for a group of people, rolled ahead of play.
# `scene` holds the setting (terrain, territory, week and so on), and `fixed` what the referee has settled.
records:
  _side-of:
    about: The side of a military group; none where the referee must choose
    inputs: {scene: {type: any, required: true}}
    steps:
      basis: rules.side_basis(territory=scene.territory, marauders=scene.marauders)
      # In disputed country: the Kalisz roll, or else a die with a face for each share in `presence`.
      kalisz: {when: basis == 'presence' and not scene.presence, use: kalisz, with: {week: scene.week}}
      _shares: flatten([repeat(row.side, row.share) for row in scene.presence])
      _pick: {when: basis == 'presence' and count(_shares) > 1, roll: d$(count(_shares)), else: 1}
      side: >-
        scene.dominant if basis == 'dominant'
        else scene.nearest if basis == 'nearest'
        else 'Marauders' if basis == 'marauders'
        else (kalisz or _shares[_pick]) if basis == 'presence'
        else none

  _group:
    about: A group of people with its side, roster, kit, leader, mood and health
    inputs:
      kind: {keys_of: groups, default: Marauders}
      scene: {type: any, required: true, as: _scene}
      fixed: {type: any, as: _fixed}
      on_card: {type: flag, default: false, as: _on_card}
      in_camp: {type: flag, default: false, as: _in_camp}
      dark: {type: flag, default: false, as: _dark}
    steps:
      _fix: >-
        fill_blanks(_fixed, side=none, origin=none, size=none, leader=none, people=[], doing=none, camouflaged=none,
          mood=none, special=none, vehicle=none, cargo=none)
      _row: {look_up: groups, key: kind}
      _land: tables.terrains[_scene.terrain]

      # Whose they are, and where they are from
      military: _row.origin == 'side'
      _side: {when: military and not _fix.side, use: _side-of, with: {scene: _scene}}
      side: _fix.side or (_side.side if _side else none)
      _faction: {when: side, look_up: factions, key: side}
      _usual_origin: values.local_origin if military else _row.origin
      origin: _fix.origin or (_faction.origin if _faction else _usual_origin)

      # A group sheet rolls without regard to tags, so that stored sheets stay as they are. A card heeds them.
      _ground: lower(_scene.terrain)
      _hour: ('dark' if _dark else '')
      village:
        when: _row.situations == 'village'
        steps:
          name: {draw: village-names}
          population: {roll: village-size}
          _unfit: rules._barred(facts=[_ground, _hour, 'crowd' if population >= values.crowd.villagers else '']) if _on_card else []
          _look:
            draw: villages
            where: lower(it.terrain) in _land.suits and not any([tag in _unfit for tag in words(it.tags)])
          doing: _look.doing
          _no_crisis: rules._barred(facts=[_ground] + words(_look.tags)) if _on_card else []
          crisis:
            draw: crises
            column: ('crisis')
            where: not any([tag in _no_crisis for tag in words(it.tags)])

      # Who they are. Of a village, only the guard is listed.
      _guards: clamp(village.population // values.villagers_per_guard, 1, 100) if village else none
      _sections:
        use: section
        with:
          composition: _row.composition
          size: _fix.size or _guards
          varied: _on_card
          portable: _on_card and not _land.wheels
        times: _scene.sections if kind == 'Large unit' else 1
      _ranks: flatten(_sections.people)
      _resized: any(_sections._resized)
      head_count: village.population if village else count(_ranks)
      _listed: count(_ranks) if village else head_count
      _somebody: {require: head_count > 0, say: a group needs at least one person}
      special: as_list(_fix.special) or flatten(_sections.special)
      _gunners: "[n for n in range(1, min(_listed, count(_ranks))) if _ranks[n].gunner] or [_listed]"
      _names: tables.origins[origin].names
      leader: _fix.leader or ''  # a name to use in place of the one that is drawn
      people:
        times: _listed
        # A referee's “Assault rifle” takes our spelling.
        edits: "[record(row, weapon=find(rows(tables.arms).weapon, row.weapon) or row.weapon) for row in _fix.people]"
        figure: record(name=leader if number == 1 else '')
        steps:
          _post: nearest(_ranks, number)
          leads: _post.leads and number <= count(_ranks)
          _name: {draw: $(_names)}
          name: join([_row.rank if number == 1 else values.section_rank if leads else '', _name], ' ')
          grade: _post.grade
          weapon: _post.weapon
          pistol: _post.pistol
          # The sections' gunners take the special weapons in turn.
          carries: join([special[n] for n in range(1, count(special)) if cycle(_gunners, n) == number])
      title: >-
        village.name if village
        else 'Lone hunter' if kind == 'Hunters' and count(people) == 1
        else kind

      # How well they see: by the book's percentage if the referee gives one, or else by their best grade
      _living: present(with_cast(people, 'dead')) if options.cast else people
      _book: find(_scene.observation, kind, 'group')
      observation: >-
        rules.observation_from_percent(percent=_book.percent) if _book
        else max([tables.grades[grade].observation for grade in unique((_living or people).grade)])
      rolled_grades: _row.composition not in rows(tables.military_grades).group
      from_percent: _book != none

      # What they are doing, which must suit who they are and what they have with them
      _cargo: {when: _row.cargo, roll: $(_row.cargo)}
      cargo: _fix.cargo or _cargo
      _facts: >-
        [_ground, _hour, 'alone' if head_count == 1 else '', 'outlaw' if side == 'Marauders' else '',
        'crowd' if head_count >= values.crowd.hunters and not village else '',
        'heavy' if any([name in rows(tables.heavy_weapons).result for name in special]) else '',
        'western' if origin in values.western_origins and not (side == 'Marauders' or kind == 'Marauders') else '',
        'hardware' if cargo and not find(rows(tables.perishable_cargoes).result, cargo) else '']
      _unfit: rules._barred(facts=_facts)
      _barred: _unfit if _on_card else []
      # A referee's own situations need not say who is camouflaged.
      _any_stance: _fix.camouflaged == none or replaced('situations')
      _situations: ('camp-situations' if _in_camp and not replaced('situations') else 'situations')
      _situation:
        when: not village and not _fix.doing
        draw: $(_situations)
        where: >-
          lower(it.group) in [_row.situations, 'any']
          and lower(it.terrain) in _land.suits
          and (_any_stance or tables.stances[it.stance].camouflaged == _fix.camouflaged)
          and not any([tag in _barred for tag in words(it.tags)])
      _stance: tables.stances[_situation.stance if _situation else 'plain']
      _scene_drawn: village._look if village else _situation
      _drawn_tags: rules._tags_of(row=_scene_drawn) if _scene_drawn and _on_card else []
      doing: _fix.doing or (village or _situation).doing
      camouflaged: either(_fix.camouflaged, _stance.camouflaged)
      _vehicle: {when: _row.vehicle or _stance.vehicle, roll: vehicle}
      _rolled_vehicle: _vehicle
      vehicle: _fix.vehicle or _rolled_vehicle
      # Only what comes from the equipment table is known to be Soviet.
      captured: >-
        (_faction.captures and not _fix.special and not _fix.vehicle
        and special == flatten(_sections.special) and vehicle == _rolled_vehicle) if _faction else false

      # Their mood. Our modifiers and tags mean nothing on a referee's table.
      _our_moods: not replaced('sentiment')
      _temper: >-
        _row.mood + _stance.mood + tables.territory_modifiers[_scene.territory].mood
        + (_faction.mood if _faction else 0)
      # Those who want a toll, a sale or help do not have the worst mood, which shoots on sight.
      _never: first(rows(tables.sentiment)).mood if _stance.talks and _our_moods else none
      _sentiment:
        roll: sentiment
        plus: _temper if _our_moods else 0
        where: it.mood != _never
      _moods: rows(tables.sentiment).mood if _our_moods else []
      _rolled_mood: rules._allowed(scale=_moods, rolled=_sentiment.mood, tags=_drawn_tags) if _our_moods else _sentiment.mood
      mood: _fix.mood or _rolled_mood
      mood_rolled: not _fix.mood and mood == _rolled_mood
      _as_rolled: mood_rolled and mood == _sentiment.mood
      _listed_mood: find(tables.sentiment, mood, 'mood') if not _as_rolled and not _fix.mood else none
      sentiment: _sentiment if _as_rolled else record(mood=mood, means=_listed_mood.means if _listed_mood else '')

      _crisis: find(tables.crises, village.crisis, 'crisis') if village else none
      personality:
        use: leader
        with:
          agreeing: _on_card
          barred: >-
            rules._barred(facts=_facts + _drawn_tags + (words(_crisis.tags) if _crisis else [])
            + [lower(kind), lower(_rolled_mood), 'mechanized' if _rolled_vehicle else '']) if _on_card else []
      traits: personality.cards.trait

      _caught: {when: _on_card and not replaced(_row.disease), roll: $(_row.disease)}
      _signs:
        when: _caught and any([name in _caught for name in unique(rows(tables.disease_signs).disease)])
        draw: disease-signs
        where: it.disease in _caught
      disease:
        when: not _caught
        roll: $(_row.disease)
        else: f'{_signs.disease}, {_signs.sign}' if _signs else _caught
      knows: {when: not military, draw: rumours}

      # For the page. These go by the words, which an edit or a kept file may have put in place of those drawn.
      _told: >-
        _scene_drawn if _scene_drawn and _scene_drawn.doing == doing
        else find(tables.villages if village else tables.situations, doing, 'doing')
        or find(tables.camp_situations, doing, 'doing')
      _tags: rules._tags_of(row=_told) if _told else []
      _excuses: >-
        [tables.situation_tags[tag].excuse for tag in _tags if tag in _unfit]
        + [values.left_alone if _told and head_count == 1 and ('several' in _tags or kind != 'Hunters') else '']
      _mood_off_by: >-
        position(_moods, mood) - position(_moods, rules._allowed(scale=_moods, rolled=mood, tags=_tags))
        if mood_rolled and _our_moods else 0
