# What is printed of an `encounter`. Each of the first three lists needs it as `card`; a roster needs `tag` too.
blocks:
  encounter-card:
    - when: card.group
      let:
        on_card: true
        <<: &who-is-there
          group: card.group
          # The cast is looked up here, so that wounds reach a kept card too.
          everyone: with_cast(group.people if group else [], 'wounds', 'dead')
          dead: find_all(everyone, true, 'dead').name
          present: present(everyone)
          heads: group.head_count - count(dead) if group else 0
          tagged: "[tables.situation_tags[name] for name in (group._tags if group else [])]"
          off_guard: first([row for row in tagged if row.off_guard])
      blocks:
        - {when: not heads, include: nobody-left}
        - {when: heads, blocks: [include: group-figures, include: group-situation, include: group-fields]}
    - {when: card.animals, let: {beasts: card.animals}, include: animal-card}
    - {when: card.wayside, let: {scene: card.wayside}, include: wayside-card}
    - when: not (card.group or card.animals or card.wayside)
      blocks:
        - figures: {"Metres[^ranges]": &range {text: $(card.range), icon: arrow-expand-horizontal, when: card.range}}
        - notes: Details

  encounter-roster:
    - let: {<<: *who-is-there}
      when: group
      group: [include: short-roster]

  nobody-left:
    - {text: Nobody is left., style: lead}
    - {text: "**Dead:** $(join(dead, ', ', ' and '))."}
    - notes: Notes

  group-sheet:
    - {let: {<<: *who-is-there}, when: not heads, include: nobody-left}
    - let: {<<: *who-is-there, on_card: false}
      when: heads
      blocks:
        - include: group-figures
        - include: group-situation
        - side_by_side:
            - - {heading: "$(group.kind), $(lower(terrain)), $(lower(territory))", include: group-fields}
            - - heading: Running it
                steps:
                  - "**Both sides test to spot**, each with its best Observation."
                  - Let the mood, the leader and who saw whom decide how it opens.
                  - Tasks, weapons and wounds are in the rulebook.
              - {heading: Combat turn, icon: timer-sand, track: {boxes: 20, style: large, caption: $(box)}}
        - include: fight-roster
        - notes: Notes

  group-figures:
    - let:
        counted: >-
          mark('village-size') if group.village
          else mark('group-sizes') if group._resized
          else mark('sections') if group.kind in ['Patrol', 'Large unit']
          else ''
        graded: mark('irregular-grades') if group.rolled_grades and not group.from_percent else ''
      figures:
        $('Person' if heads == 1 else 'People')$(counted): {text: $(heads), icon: account-group}
        Metres[^ranges]: *range
        Observe$(graded)[^observation]: {text: "$(group.observation // 2 if off_guard else group.observation)", icon: eye}

  group-situation:
    - text: $(group.doing)$(mark('villages' if group.village else 'situations')) $(join(group._excuses, ' '))
      style: lead

  group-fields:
    - let:
        land: tables.terrains[card.terrain]
        # Everyone's grade, the best first
        grades: flatten([find_all(present.grade, grade) for grade in keys(tables.grades)])

        # A referee's “Assault rifle” is counted with our “assault rifle”.
        ours: rows(tables.arms).weapon
        weapons: >-
          counts([name if name in ours else find(ours, name) or name for name in present.weapon]
          + repeat('pistol', sum(present.pistol)))
        arms: join([plural(arm.count, arm.item, 'knives' if arm.item == 'knife' else '') for arm in weapons])

        # Special weapons, and where the heavy ones are
        carried: counts(group.people.carries)
        heavy: "[arm.item for arm in carried if arm.item in rows(tables.heavy_weapons).result]"
        tows: >-
          group.vehicle and group.vehicle not in rows(tables.light_vehicles).result
          and sum([arm.count for arm in carried if arm.item in heavy]) == 1
        hauled: >-
          'towed' if tows else land.heavy if not land.wheels else 'left in camp' if 'afoot' in group._tags
          else 'dug in' if group.camouflaged else land.heavy
        support: >-
          join([bold(arm.item if arm.count == 1 else f'{arm.count} × {arm.item}')
          + (f' ({hauled})' if arm.item in heavy else '') for arm in carried])
        special: join(['captured' if group.captured else '', support], ' ') if support else ''

        # The tables and rulings behind the arms and the side, for the cover
        armed_by: >-
          [mark('who-carries'), mark('groups') if group.village else '',
          mark('odd-hunter') if group.village or group.kind == 'Hunters' else '',
          mark('equipment-dice') if group.special or group.cargo else '',
          mark('swamp-guns') if on_card and group.special and not land.wheels else '']
        sided_by: >-
          [mark('irregular-grades') if group.rolled_grades else '', mark('allegiance') if group.military else '',
          mark('kalisz') if group.military and rules.side_basis(territory=card.territory) == 'presence'
          and not card.presence else '']

        # Only a truck has room for a load. Anything else escorts it, unless it is being driven hard.
        truck: group.vehicle and 'truck' in lower(group.vehicle)
        load: bold('medical stores' if group.cargo == 'Medical' else lower(group.cargo))
        loaded: >-
          '' if not group.cargo else f'carrying {load}' if truck
          else f'with {load} lashed on top' if 'driving' in group._tags else f'escorting a cart of {load}'

        # Our traits finish a sentence that starts with the leader's name; a referee's are listed after it.
        chief: first(present or group.people).name
        traits: group.traits
        character: >-
          f"{bold(chief + '.')} {join(traits, '; ')}" if replaced('personality')
          else f"{bold(chief)} {join(traits, ' and ')}."

        # A mood that is at odds with the situation, as a group sheet's may be, is explained.
        means: >-
          'Or so they want you to think.' if group._mood_off_by > 0
          else 'It is only fear, and calm words will undo it.' if group._mood_off_by < 0
          else join(tagged.means, ' ') or group.sentiment.means if group.mood_rolled and group.mood in values.good_moods
          and not replaced('sentiment') else group.sentiment.means

        # A card has room for one of our rumours only when it has little else to say.
        roomy: not (on_card and (group.village or group.vehicle or heavy or group.camouflaged or off_guard))
      fields:
        Mood[^sentiment]:
          icon: &mood emoticon-neutral-outline
          text: >-
            $(join([rules._meter(mood=group.sentiment.mood),
            bold(join([group.sentiment.mood, off_guard.until if off_guard else '']) + '.') if means
            else group.sentiment.mood, means], ' '))
        Spotting:
          when: group.camouflaged or off_guard
          icon: eye
          let:
            hidden: >-
              f"{bold(rules.camouflage_task())} to spot while still"
              + (f" (book: {values.book_camouflage}).{mark('camouflage-task')}"
              if options.camouflage == 'formidable' else '.')
            halved: >-
              f"{off_guard.off_guard}, so Observation is half of {group.observation}.{mark('situation-tags')}"
              if off_guard else ''
          text: $(join([hidden if group.camouflaged else '', halved], ' '))
        Side:
          when: (group.military and not group.side) or (group.side and not on_card)
          icon: flag
          text: $(bold(group.side) or f"Side is your call {line(18)}")
        Trouble[^crises]:
          when: group.village
          icon: alert
          text: "$('Crisis: ' if first(words(group.village.crisis)) in ['None', 'None,', 'None.'] else '')$(group.village.crisis)"
        Leader[^personality]: {icon: account-star, text: $(character)}
        Cards: {when: not on_card, icon: cards-playing-outline, text: $(rules._face(card=card).playing_cards)}
        Quality$(join(sided_by, '')):
          icon: chevron-triple-up
          let:
            foreign: not on_card and not group.military and tables.origins[group.origin].language != values.local_language
            who: >-
              'Guard' if group.village else group.origin if group.side in values.mixed_sides or foreign else ''
            tallied: >-
              [plural(one.count, lower(one.item), 'experienced' if one.item == 'Experienced' else '') for one in counts(grades)]
          text: "$(join([who, join(tallied)], ': '))"
        Arms$(join(armed_by, '')): {icon: pistol, text: "$(join([arms, special]))"}
        Transport:
          when: group.vehicle or group.cargo
          icon: truck
          text: >-
            $(('Captured ' if group.captured and not truck else '') + join([group.vehicle, loaded]) if group.vehicle
            else f'{bold(capital(lower(group.cargo)))}, {land.haulage}')
        Disease$(mark(tables.groups[group.kind].disease)):
          {icon: biohazard, text: $(group.disease), when: not on_card or group.disease != 'None'}
        Knows[^rumours]:
          when: roomy or (group.knows and not replaced('rumours') and group.knows not in rows(tables.rumours).result)
          icon: message-text-outline
          text: $(group.knows)

  animal-card:
    - figures:
        Number[^animals]: {text: $(beasts.head_count), icon: paw}
        Metres[^ranges]: *range
        $('Kg meat' if beasts.head_count == 1 else 'Kg each')[^animal-kinds]:
          {when: beasts.habits and beasts.habits.meat, text: $(beasts.habits.meat), icon: food-drumstick}
    - {when: beasts.doing, text: "$(beasts.doing)[^animals]", style: lead}
    - fields:
        Mood[^animal-reaction]:
          icon: *mood
          text: >-
            $(join([rules._meter(mood=beasts.reaction.reaction),
            bold(beasts.reaction.reaction + '.') if beasts.reaction.means else beasts.reaction.reaction,
            beasts.reaction.means], ' '))
        Spotting: {icon: eye, text: Only the players test to spot.}
        Trouble[^animal-kinds]: {icon: alert, when: beasts.habits, text: $(beasts.habits.danger)}
        Worth[^animal-kinds]: {icon: star, when: beasts.habits, text: $(beasts.habits.use)}
        Disease[^animal-disease]: {icon: biohazard, when: beasts.disease != 'None', text: $(beasts.disease)}

  wayside-card:
    - figures:
        Metres: *range
        $(capital(join(label, ' ')))[^wayside]:
          for: figure in scene.figures
          let:
            label: drop(words(figure), 1)
            known: first([row for row in rows(tables.figure_icons) if any([word in label for word in words(row.words)])])
          text: $(first(words(figure)))
          icon: $(known.icon if known else 'pound')
    - {text: "$(scene.doing)[^wayside]", style: lead}
    - fields:
        Trouble: {icon: alert, text: $(scene.risk)}
        Worth: {icon: star, text: $(scene.worth)}
    - {when: not (scene.risk or scene.worth), notes: Details}
