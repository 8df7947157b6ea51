# What a card says of a group or of animals. The group sheet uses the same blocks.
blocks:
  group-figures:
    - let:
        counted: >-
          mark('village-size') if group.village else mark('sections') if group.kind in ['Patrol', 'Large unit'] else ''
        graded: mark('irregular-grades') if group.rolled_grades and not group.from_percent else ''
      figures:
        $('Person' if group.head_count == 1 else 'People')$(counted): $(group.head_count)
        Range$('' if given_range else mark('ranges')): $(metres) m
        Observe$(graded): $(group.observation)

  group-fields:
    - let:
        land: tables.terrains[terrain]
        arms: >-
          join([plural(c.count, c.item, 'knives' if c.item == 'knife' else '')
            for c in counts(group.people.weapon + repeat('pistol', sum(group.people.pistol)))], ', ')
        heavy: any([name in rows(tables.heavy_weapons).result for name in group.special])
        tows: group.vehicle and group.vehicle not in rows(tables.light_vehicles).result
        special: >-
          join(['captured' if group.captured else '',
            bold(join([c.item if c.count == 1 else f'{c.count} × {c.item}' for c in counts(group.special)], ', ')),
            f"({'towed' if tows else land.heavy})" if heavy and count(group.special) == 1 else ''], ' ')
          if group.special else ''
        # Only a truck has room for a load; anything else escorts it.
        truck: group.vehicle and 'truck' in lower(group.vehicle)
        load: bold('medical stores' if group.cargo == 'Medical' else lower(group.cargo))
        # A card has room for a rumour only when it has little else to say.
        roomy: not (on_card and (group.village or group.cargo or group.vehicle or group.camouflaged or heavy))
      fields:
        Hidden:
          when: group.camouflaged
          text: >-
            **$(rules.camouflage_task())** to spot$(f"{mark('camouflage-task')} (book: {values.book_camouflage})"
            if options.camouflage == 'formidable' else '')
        Side:
          when: group.military or group.side
          text: >-
            $(bold(group.side) if group.side else f"Your call{mark('allegiance')} {line(22)}")$(f' ({group.origin})'
            if group.side in ['Warsaw Pact', 'Marauders'] else '')
        Speak[^origins]:
          when: not group.military and tables.origins[group.origin].language != 'Polish'
          text: $(tables.origins[group.origin].language)
        Crisis[^crises]: {when: group.village, text: $(group.village.crisis)}
        $('Guard' if group.village else 'Quality')$(mark('irregular-grades') if group.rolled_grades else ''): >-
          $(tally([lower(g) for g in flatten([[p for p in group.people.grade if p == g] for g in keys(tables.grades)])]))
        Arms$(mark('groups') if group.village else ''): $(join([arms, special], ', '))
        Vehicle:
          when: group.vehicle
          text: >-
            $('Captured ' if group.captured and not truck else '')$(join([group.vehicle,
            f"{'carrying' if truck else 'escorting a cart of'} {load}" if group.cargo else ''], ', '))
        Cargo: {when: group.cargo and not group.vehicle, text: "**$(capital(lower(group.cargo)))**, $(land.haulage)"}
        Leader[^personality]: >-
          $(f"{bold(first(group.people).name)} {join(group.personality.cards.trait, ' and ')}." if not replaced('personality')
          else f"{bold(first(group.people).name + '.')} {join(group.personality.cards.trait, '; ')}")
        Cards:
          when: not on_card
          text: $(join([f'{t.rank}{suit(t.suit)}' for t in group.personality.cards if t.suit], ' '))
        Mood$(mark('sentiment') if group.mood_rolled else ''): >-
          $(f"{bold(group.sentiment.mood + '.')} {group.sentiment.means}"
          if group.sentiment.means else group.sentiment.mood)
        Disease$(mark(tables.groups[group.kind].disease)): $(group.disease)
        Know[^rumours]: {when: roomy, text: $(group.knows)}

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
