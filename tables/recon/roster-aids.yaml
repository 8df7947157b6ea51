# The three aids that read the players' roster. They share its columns, and so this file.
aids:
  squad:
    title: Fight sheet
    about: One or more units, and the players if you like, in acting order with wound and shock tracks.
    inputs:
      unit: {keys_of: units, about: Which unit; an NVA squad if no unit is named}
      size: {range: 1-200, about: How many figures; by default the unit's usual number}
      figures:
        about: Fix anything about a figure, by its number in the unit
        columns: &fixes
          number: 1-201
          name: text
          role: text
          weapon: text
          cuf: 1-$(values.ceiling)
          agility: number
      villain: {type: text, about: "Adds a leader with the highest CUF there is: his name, or true to roll one"}
      units:
        about: More units on the same sheet
        columns:
          unit: {keys_of: units, required: true}
          size: 1-200
          name: text
          villain: text
          figures: {columns: *fixes}
      enemies:
        about: Your own list, and anyone from the cast by name. Only what is blank is rolled
        columns:
          name: {type: text, also: [enemy]}
          count: {range: 1-200, default: 1, also: [qty, quantity, copies]}
          role: {type: text, also: [type]}
          weapon: {type: text, also: [weapons, attack, arms]}
          hits-for: {type: text, also: [damage, dmg], about: What the weapon does}
          cuf: {range: 1-$(values.ceiling), also: [coolness, coolness under fire]}
          grade: {keys_of: grades, about: Sets a CUF that is blank}
          agility: {type: number, also: [agi, agl]}
          unit: {keys_of: units, about: Whose tables fill the blanks; by default the first unit's}
          notes: {type: text, also: [note]}
      from:
        about: The players' roster
        as: roster
        columns: &roster
          name: {type: text, required: true, also: [character, character name, pc]}
          cuf: {range: 1-$(values.ceiling), also: [coolness, coolness under fire]}
          agility: {type: number, also: [agi, agl]}
          firefights: {range: 0-999, default: 0, also: [fights, tally]}
          role: {type: text, also: [mos]}
          weapon: {type: text, also: [weapons]}
          player: {type: text, also: [player name, played by]}
          wounds: {range: 0-99, default: 0, also: [unhealed wounds]}
          damage: {range: 0-999, default: 0}
          awards: {type: text, also: [award]}
          dead: {type: flag, default: false, also: [kia]}
          roll-owed: {type: flag, default: false, about: The tally filled and started again before its roll was made}
          roll-made: {type: flag, default: false, about: The improvement was rolled this week}
      rounds: {range: 1-8, about: "With initiative plus-d6, the rounds that get a column; by default as many as fit"}
    items: [unit._men, _enemies, unit._villain]
    figures:
      - for: man in _npcs
        when: not man.dead
        number: $(man._number)
        name: $(man.name)
        icon: $(man._look.icon)
        side: $(man._side)
      - {for: man in _players.figure, when: not man.dead, name: $(man.name), icon: $(man._look.icon), player: true}
    steps:
      # The unit named by `unit` comes first. It is left out if `units` or `enemies` is given alone.
      _main: record(unit=unit, size=none, name='', villain='', figures=[])
      _rolls_main: unit or not units and (size or figures or not enemies)
      _rolled_units: ([_main] if _rolls_main else []) + units
      # The referee's own enemies stand in a unit with no rolled men.
      _own: record(_main, size=0, name='Others' if _rolled_units else 'Enemies')
      _units: _rolled_units + ([_own] if enemies else [])
      # The keys outside `units` are for the first unit, wherever it is named.
      _first: overlay(first(_units), record(size=size, villain=villain, figures=figures or none))
      _orders: "[_first] + drop(_units, 1)"

      _listed: flatten([repeat(row, row.count) for row in enemies])
      _enemies:
        for: row in _listed
        use: _enemy
        with:
          _row: row
          _unit: row.unit or _first.unit
          _nth: number + 1 - position(_listed, row) if row.count > 1 else ''
          _alone: count(find_all(_listed, row.name, 'name')) == 1

      sides:
        for: order in _orders
        steps:
          # `villain` is a name, a yes or a no. Left out, it is a no.
          _no_villain: not order.villain or find(['false', 'no'], order.villain)
          _named: not _no_villain and not find(['true', 'yes'], order.villain)
          _unit:
            use: unit
            pass: order
            with: {villain: not _no_villain, _villain_name: order.villain if _named else '', _fixed: order.figures}
          _members: (_enemies if order.size == 0 else []) + _unit.figures
          name: either(order.name, _unit.name)
          _kind: order.unit or 'nva-squad'
          _look: rules._look(unit='other' if order.size == 0 else _kind)
          _names: tables.units[_kind].names
          letter: letter(number) if count(_orders) > 1 else ''
          _carried:
            for: man in _members
            steps:
              # Someone who was kept, and never named, is known in the cast by his Agility too.
              _namesakes: find_all(options.cast, man.name, 'name')
              _known: first(_namesakes) if man._named else find(_namesakes, man.agility, 'agility')
              wounds: _known.wounds if _known else 0
              damage: _known.damage if _known else 0
              dead: _known.dead if _known else false
              _figure: >-
                record(man, id=f'{letter}{number}', player=false, wounds=wounds, damage=damage, dead=dead,
                _side=name, _look=_look, _grade_name='' if order.size == 0 else rules.grade(cuf=man.cuf),
                _villain=_unit.villain and number == count(_members))
          figures: _carried._figure

      # Villains count last, as in `items`, so the number on the sheet is the one for `edit`, `keep` and `reroll`.
      _npcs: {for: "man in sort(flatten(sides.figures), '_villain')", value: "record(man, _number=number)"}
      _players:
        for: row in roster
        steps:
          rolled: {use: _character, with: {row: row}}
          roll_off: {roll: $(values.roll_off_die)}
          figure: record(rolled.character, id='', player=true, roll_off=roll_off, _look=rules._look(unit='player'))

      # The living act by their CUF as it is now, then by Agility, then by the roll-off.
      _everyone: _npcs + _players.figure
      _living: >-
        [record(man, now=rules.condition(cuf=man.cuf, unhealed=man.wounds, damage=man.damage).current)
        for man in _everyone if not man.dead]
      order: rank(_living, 'now', 'agility', 'roll_off')
      dead: "[man.name for man in _everyone if man.dead]"
      _fallen: "[man.name for man in _npcs if man.dead]"
      _fallen_stay_down:
        when: _fallen
        note: "left out of the fight as dead: $(join(_fallen, ', ', ' and '))"
    next:
      from: &next-roster
        rows: _players.rolled.character
        join: [awards]
        let:
          ticks: rules._ticks(firefights=was.firefights) + row.firefights - was.firefights
          earned: row.roll_owed or ticks >= options.firefights
          # A higher CUF shows that the roll was made, unless a new award explains it.
          made: row.roll_made or row.cuf - was.cuf > (values.gain if row.awards != was.awards else 0)
          due: earned and not made and not row.dead and row.cuf < values.ceiling
          waits: due and options.improvement == 'roll'
          full: row.firefights == options.firefights
        set:
          cuf: min(row.cuf + values.gain, values.ceiling) if due and not waits else row.cuf
          # A full tally stays ticked until its roll is made. If later fights need the boxes, the roll is owed.
          firefights: 0 if full and not waits and not row.dead else row.firefights
          roll-owed: waits and not full
          roll-made: false
        say:
          - when: not row.dead and (row.roll_owed or row.firefights == options.firefights)
            text: an improvement roll is due
      cast: {rows: _npcs, when: row._named}
    parts:
      - title: $(join(unique(sides.name), ', ', ' and '))
        icon: $(first(sides)._look.icon)
        fillable: true
        let:
          # What the options mean for the sheet. Its blocks are in fight-sheet.yaml.
          by_rounds: options.initiative == 'plus-d6'
          by_wounds: options.wound_penalty == 'per-wound'
          by_damage: options.wound_penalty == 'per-damage'
          unmarked: rules._shock_unforeseen()
          moving_target: options.wound_penalty != 'none' and options.penalty_affects == 'order-and-shock'
          last_round: rounds or (3 if by_damage else 6)
        blocks:
          - include: acting-order
          - include: fight-roster
          - side_by_side:
              - - include: shock-in-brief
              - - include: order-in-brief
                - include: wound-penalty
              - - include: after-the-fight
          - notes: Notes

  record-sheet:
    title: CUF record
    about: A sheet for each player character, blank, rolled or filled from a roster.
    audience: players
    inputs:
      from: {about: The players' roster, as: roster, columns: *roster}
      count: {range: 0-200, about: Sheets besides the roster's; 1 if it has nobody alive}
      rolled: {type: flag, default: false, about: Roll CUF and Agility on those sheets}
      log:
        about: Earlier fights, a row for each line of a character's log
        columns:
          name: {type: text, required: true, also: [character]}
          date: text
          where: text
          outcome: text
    items: characters
    steps:
      _blank: >-
        record(name='', cuf=none, agility=none, firefights=0, role='', weapon='', player='',
        wounds=0, damage=0, awards='', dead=false, roll_owed=false, roll_made=false)
      characters:
        for: row in roster + repeat(_blank, either(count, 1 if all(roster.dead) else 0))
        steps:
          _rolled: {when: row.name or rolled, use: _character, with: {row: row}}
          character: _rolled.character if _rolled else row
      _strangers: "[name for name in unique(log.name) if not find(roster, name, 'name')]"
      _log_is_whole:
        when: _strangers
        note: the log's lines for $(join(_strangers, ', ', ' and ')) do not print, as the roster has no such name
    next:
      from: {<<: *next-roster, rows: characters.character}
      log: {}
    parts:
      - for: pc in characters.character
        when: not pc.dead
        title: $(pc.name or 'Coolness Under Fire')
        label: $(tag)
        icon: account
        fillable: true
        handout: true
        blocks:
          - include: record

  reference-cards:
    title: Rule cards
    about: The rule as cards to hand round the table, and a card for each player to tally wounds on.
    audience: players
    inputs:
      sets: {range: 1-20, default: 1, about: How many of each rule card}
      from: {about: "The players' roster, for a tally card each", as: roster, columns: *roster}
      tallies: {range: 0-40, about: Blank tally cards; 4 if there is no roster}
    steps:
      characters: {for: "row in [row for row in roster if not row.dead]", use: _character, with: {row: row}}
    next:
      from: {<<: *next-roster, rows: characters.character}
    parts:
      - &card
        layout: card
        for: copy in range(1, sets)
        kicker: Coolness Under Fire
        label: ""
        title: Order of action
        icon: sort-numeric-descending
        band: plain
        blocks: [include: order, include: upsets, notes: Our order]
      - {<<: *card, title: Shock, icon: heart-pulse, blocks: [include: shock-card]}
      - {<<: *card, title: Your chances, icon: percent, blocks: [include: chances-card]}
      - {<<: *card, title: Getting better, icon: medal, blocks: [include: getting-better-card]}
      - {<<: *card, title: Starting CUF, icon: dice-d10, blocks: [include: starting-card]}
      - <<: *card
        for: pc in characters.character + repeat(none, either(tallies, 0 if roster else 4))
        kicker: $('Wound tally' if pc else 'Coolness Under Fire')
        title: $(pc.name if pc else 'Wound tally')
        icon: $(rules._look(unit='player').icon)
        band: $(rules._look(unit='player').band)
        blocks: [include: tally-card]
