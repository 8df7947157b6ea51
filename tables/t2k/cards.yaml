# What a card says of a group or of animals. The group sheet uses the same blocks.
blocks:
  group-figures:
    - let:
        # The marks † and ‡, where a figure rests on our own tables or rulings
        counted: >-
          mark('village-size') if group.village
          else mark('sections') if group.kind in ['Patrol', 'Large unit']
          else ''
        heads: group.head_count - count(dead)
        graded: mark('irregular-grades') if group.rolled_grades and not group.from_percent else ''
      figures:
        $('Person' if heads == 1 else 'People')$(counted): $(heads)
        Range$('' if given_range else mark('ranges')): $(metres) m
        Observe$(graded): $(group.observation)

  group-fields:
    - let:
        land: tables.terrains[terrain]
        # Everyone's grade, the best first
        grades: flatten([find_all(present.grade, grade) for grade in keys(tables.grades)])

        # A referee's “Assault rifle” is counted with our “assault rifle”.
        ours: rows(tables.arms).weapon
        weapons: >-
          counts([name if name in ours else find(ours, name) or name for name in present.weapon]
          + repeat('pistol', sum(present.pistol)))
        arms: join([plural(arm.count, arm.item, 'knives' if arm.item == 'knife' else '') for arm in weapons])

        # Special weapons. Of a single heavy one, the card says how it travels.
        carried: "[name for name in group.people.carries if name]"
        support: join([arm.item if arm.count == 1 else f'{arm.count} × {arm.item}' for arm in counts(carried)])
        heavy: any([name in rows(tables.heavy_weapons).result for name in carried])
        tows: group.vehicle and group.vehicle not in rows(tables.light_vehicles).result
        hauled: f"({'towed' if tows else land.heavy})" if heavy and count(carried) == 1 else ''
        special: join(['captured' if group.captured else '', bold(support), hauled], ' ') if support else ''

        # Only a truck has room for a load; anything else escorts it.
        truck: group.vehicle and 'truck' in lower(group.vehicle)
        load: bold('medical stores' if group.cargo == 'Medical' else lower(group.cargo))
        loaded: f"{'carrying' if truck else 'escorting a cart of'} {load}" if group.cargo else ''

        # Our traits finish a sentence that starts with the leader's name; a referee's are listed after it.
        chief: first(present or group.people).name
        traits: group.traits
        character: >-
          f"{bold(chief + '.')} {join(traits, '; ')}" if replaced('personality')
          else f"{bold(chief)} {join(traits, ' and ')}."

        # A card has room for one of our rumours only when it has little else to say.
        roomy: not (on_card and (group.village or group.cargo or group.vehicle or group.camouflaged or heavy))
      fields:
        Hidden:
          when: group.camouflaged
          text: >-
            **$(rules.camouflage_task())** to spot$(f"{mark('camouflage-task')} (book: {values.book_camouflage})"
            if options.camouflage == 'formidable' else '')
        Side:
          when: group.military or group.side
          let:
            whose: bold(group.side) or f"Your call{mark('allegiance')} {line(22)}"
          text: $(whose)$(f' ({group.origin})' if group.side in values.mixed_sides else '')
        Speak[^origins]:
          when: not group.military and tables.origins[group.origin].language != values.local_language
          text: $(tables.origins[group.origin].language)
        Crisis[^crises]: {when: group.village, text: $(group.village.crisis)}
        $('Guard' if group.village else 'Quality')$(mark('irregular-grades') if group.rolled_grades else ''): >-
          $(lower(tally(grades)))
        Arms$(mark('groups') if group.village else ''): $(join([arms, special]))
        Vehicle:
          when: group.vehicle
          text: $('Captured ' if group.captured and not truck else '')$(join([group.vehicle, loaded]))
        Cargo: {when: group.cargo and not group.vehicle, text: "**$(capital(lower(group.cargo)))**, $(land.haulage)"}
        Leader[^personality]: $(character)
        Cards:
          when: not on_card and traits == group.personality.cards.trait
          text: $(join([f'{card.rank}{suit(card.suit)}' for card in group.personality.cards if card.suit], ' '))
        Mood$(mark('sentiment') if group.mood_rolled else ''): >-
          $(f"{bold(group.sentiment.mood + '.')} {group.sentiment.means}"
          if group.sentiment.means else group.sentiment.mood)
        Disease$(mark(tables.groups[group.kind].disease)): $(group.disease)
        Know[^rumours]:
          when: roomy or (group.knows and not replaced('rumours') and group.knows not in rows(tables.rumours).result)
          text: $(group.knows)

  animal-card:
    - figures:
        Number[^animals]: $(beasts.head_count)
        Range[^ranges]: $(metres) m
        Meat each[^animal-kinds]: {when: beasts.habits and beasts.habits.meat, text: $(beasts.habits.meat) kg}
    - {when: beasts.doing, text: "$(beasts.doing)[^animals]"}
    - fields:
        Spot: Only the players test.
        React[^animal-reaction]: >-
          $(f"{bold(beasts.reaction.reaction + '.')} {beasts.reaction.means}"
          if beasts.reaction.means else beasts.reaction.reaction)
        Risk[^animal-kinds]: {when: beasts.habits, text: $(beasts.habits.danger)}
        Worth[^animal-kinds]: {when: beasts.habits, text: $(beasts.habits.use)}
        Disease[^animal-disease]: $(beasts.disease)
    - {when: not (beasts.habits and beasts.habits.meat), notes: Notes}
    - when: beasts.habits and beasts.habits.meat
      entries: [Taken, Kg of meat]
      across: 2
