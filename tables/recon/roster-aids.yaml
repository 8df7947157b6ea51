# The three aids that read the players' roster. They share its columns, and so this file.
aids:
  squad:
    title: Fight sheet
    about: One or more units, and the players if you like, in acting order with wound and shock tracks.
    inputs:
      unit: {keys_of: units, about: Which unit; an NVA squad if no unit is named}
      size: {range: 1-200, about: How many figures; by default the unit's usual number}
      figures:
        about: Fix anything about a figure, by its number on the sheet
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
      rounds: {range: 1-8, about: "With initiative plus-d6, the rounds that get a column; by default as many as fit"}
    items: unit._men
    steps:
      # The unit named by `unit` comes first. It is left out only if `units` is given alone.
      _main: record(unit=unit, size=none, name='', villain='', figures=[])
      _units: units if units and not unit else [_main] + units
      # The keys outside `units` are for the first unit, wherever it is named.
      _first: overlay(first(_units), record(size=size, villain=villain, figures=figures or none))
      _orders: "[_first] + drop(_units, 1)"
      sides:
        for: order in _orders
        steps:
          # `villain` is a name, a yes or a no. Left out, it is a no.
          _no_villain: not order.villain or find(['false', 'no'], order.villain)
          _named: not _no_villain and not find(['true', 'yes'], order.villain)
          _unit: {use: unit, pass: order, with: {villain: not _no_villain}}
          _size: count(_unit.figures)
          # A fix with no number is for the figure at its own place in the list.
          _fixes: {for: fix in order.figures, value: "record(fix, number=either(fix.number, number))"}
          _fixes_fit:
            require: max(_fixes.number, 0) <= _size and count(unique(_fixes.number)) == count(_fixes)
            say: under `figures`, give each a different number from 1 to $(_size), the size of the unit
          name: either(order.name, _unit.name)
          letter: letter(number) if count(_orders) > 1 else ''
          # The villain is the last figure.
          figures:
            for: man in _unit.figures
            value: >-
              overlay(
                record(man, id=f'{letter}{number}', side=name, player=false, wounds=0, damage=0),
                record(name=order.villain) if _named and number == _size else none,
                find(_fixes, number, 'number'))

      _players:
        for: row in roster
        steps:
          rolled: {use: _character, with: {row: row}}
          roll_off: {roll: $(values.roll_off_die)}
          figure: record(rolled.character, id='', side='Player', player=true, roll_off=roll_off)

      # Everyone acts by his CUF as it is now, then by Agility, then by the roll-off.
      _all:
        for: man in flatten(sides.figures) + [man for man in _players.figure if not man.dead]
        value: record(man, now=rules.condition(cuf=man.cuf, unhealed=man.wounds, damage=man.damage).current)
      order: rank(_all, 'now', 'agility', 'roll_off')
      dead: "[row.name for row in roster if row.dead]"
    parts:
      - title: $(join(unique(sides.name), ', ', ' and '))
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
      count: {range: 0-200, about: Sheets besides the roster's; 1 if there is no roster}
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
        wounds=0, damage=0, awards='', dead=false)
      characters:
        for: row in roster + repeat(_blank, either(count, 0 if roster else 1))
        steps:
          _rolled: {when: row.name or rolled, use: _character, with: {row: row}}
          character: _rolled.character if _rolled else row
      _strangers: "[name for name in unique(log.name) if not find(roster, name, 'name')]"
      _log_is_whole:
        when: _strangers
        note: the log's lines for $(join(_strangers, ', ', ' and ')) do not print, as the roster has no such name
    parts:
      - for: pc in characters.character
        when: not pc.dead
        title: $(pc.name or 'Coolness Under Fire')
        label: $(tag)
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
    parts:
      - &card
        layout: card
        for: copy in range(1, sets)
        kicker: Coolness Under Fire
        label: ""
        title: Order of action
        blocks: [include: order, include: upsets, notes: Our order]
      - {<<: *card, title: Shock, blocks: [include: shock-card]}
      - {<<: *card, title: Your chances, blocks: [include: chances-card]}
      - {<<: *card, title: Getting better, blocks: [include: getting-better-card]}
      - {<<: *card, title: Starting CUF, blocks: [include: starting-card]}
      - <<: *card
        for: pc in characters.character + repeat(none, either(tallies, 0 if roster else 4))
        kicker: $('Wound tally' if pc else 'Coolness Under Fire')
        title: $(pc.name if pc else 'Wound tally')
        blocks: [include: tally-card]
