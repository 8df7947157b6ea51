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
      rounds: {range: 1-8, about: "With initiative plus-d6, the rounds that get a column; by default as many as fit"}
    items: unit._men
    steps:
      _units: units if units and not unit else [record(unit=unit, size=none, name='', villain='', figures=[])] + units
      # The keys outside `units` are for the first unit, wherever it is named.
      _orders: >-
        [overlay(_units[1], record(size=size, villain=villain, figures=figures or none))] + drop(_units, 1)
      sides:
        for: order in _orders
        steps:
          _villain: lower(order.villain) not in ['', 'false', 'no']
          _named: _villain and lower(order.villain) not in ['true', 'yes']
          _unit: {use: unit, with: {unit: order.unit, size: order.size, villain: _villain}}
          _size: count(_unit.figures)
          # A fix with no number is for the figure at its own place in the list.
          _fixes: {for: fix in order.figures, value: "record(fix, number=either(fix.number, number))"}
          _fixes_fit:
            require: max(_fixes.number, 0) <= _size and count(unique(_fixes.number)) == count(_fixes)
            say: under `figures`, give each a different number from 1 to $(_size), the size of the unit
          name: either(order.name, _unit.name)
          letter: letter(number) if count(_orders) > 1 else ''
          figures:
            for: man in _unit.figures
            value: >-
              overlay(
                record(man, id=f'{letter}{number}', player=false, wounds=0, damage=0),
                record(name=order.villain) if _named and number == _size else none,
                first([fix for fix in _fixes if fix.number == number]))
      _players:
        for: row in roster
        steps:
          rolled: {use: _character, with: {row: row}}
          roll_off: {roll: $(values.roll_off_die)}
          figure: record(rolled.character, id='', player=true, roll_off=roll_off)
      _all:
        for: man in flatten(sides.figures) + _players.figure
        value: record(man, now=rules.condition(cuf=man.cuf, unhealed=man.wounds, damage=man.damage).current)
      order: rank(_all, 'now', 'agility', 'roll_off')
    parts:
      - title: $(join(unique(sides.name), ', ', ' and '))
        let:
          by_rounds: options.initiative == 'plus-d6'
          by_wounds: options.wound_penalty == 'per-wound'
          by_damage: options.wound_penalty == 'per-damage'
          # With these two, nobody can say beforehand which wound will shock.
          unmarked: by_damage and options.penalty_affects == 'order-and-shock'
          moving_target: options.wound_penalty != 'none' and options.penalty_affects == 'order-and-shock'
          crowded: by_rounds or by_damage
          last_round: rounds or (3 if by_damage else 6)
        blocks:
          - when: count(sides) > 1
            text: $(join([f'{bold(side.letter)} {side.name} ({count(side.figures)})' for side in sides], ' · '))
          - when: not by_rounds
            track:
              label: Act from the top down; ties are already settled. **Round**
              boxes: 12
          - when: by_rounds
            text: >-
              Each round, write **$('current CUF' if by_wounds or by_damage else 'CUF') + $(values.order_die)** for
              everyone, and act from the highest down.
          - when: not by_rounds and (by_wounds or by_damage)
            text: A wounded man drops down the order to **his current CUF**.
          - roster: man in order
            shade: man.player
            blank: 3 if count(order) < 12 else 0
            columns:
              CUF:
                text: $(man.now)$('=' if man.tied and not by_rounds else '')
                sub: $(f'of {man.cuf}' if man.now != man.cuf else '')
                style: big
                align: centre
                width: 6
              Name:
                text: "**$(man.name)**"
                sub: >-
                  $(join([man.id and f'#{man.id}', man.role,
                  'player' if man.player else rules.grade(cuf=man.cuf)], ' · '))
              Agility[^agility]: {when: not crowded, text: $(man.agility), align: centre}
              Weapon[^roles]: {when: not crowded, text: $(man.weapon)}
              Weapon[^roles] · Agility[^agility]:
                when: crowded
                head: Arms[^roles]
                text: $(man.weapon)
                sub: Agility[^agility] $(man.agility)
              $(round): {for: "round in range(1, last_round)", when: by_rounds, head: R$(round), align: centre, width: 4}
              Damage: {when: by_damage, head: Dmg, text: "$(man.damage or '')", align: centre, width: 6}
              CUF now: {when: by_damage, head: Now, align: centre, width: 5}
              Wounds:
                head: Wounds$(', and CUF after each' if by_wounds else '')
                track:
                  boxes: values.ceiling if unmarked else min(man.cuf + 3, max(man.cuf + 1, values.ceiling))
                  style: >-
                    $('plain' if unmarked else
                    rules._wound_box(cuf=man.cuf, wounds=box, unhealed=man.wounds))
                  text: >-
                    $(rules.condition(cuf=man.cuf, wounds=box, unhealed=man.wounds).current
                    if by_wounds else '')
                blank: values.ceiling
              Shock, $(values.shock_die):
                when: not moving_target and not by_rounds
                text: "**≤ $(man.cuf)** $(quiet(chance(rules.shock(cuf=man.cuf))))"
                align: centre
              Shocked:
                head: $('Shock' if by_rounds else 'Shocked')
                track: {boxes: 1, style: round}
                align: centre
          - when: any(order.tied) and not by_rounds
            text: Figures marked = on one number tied on Agility and the roll-off too, and act at the same moment.
            style: note
          - side_by_side:
              - - include: shock-in-brief
              - - include: order-in-brief
              - - include: wound-penalty
                - include: after-the-fight
          - notes: Notes

  record-sheet:
    title: CUF record
    about: A sheet for each player character, blank, rolled or filled from a roster.
    audience: players
    inputs:
      from: {about: The players' roster, as: roster, columns: *roster}
      count: {range: 0-200, about: Sheets besides the roster's; 1 if there is no roster}
      rolled: {type: flag, default: false, about: Roll CUF and Agility on those sheets}
    items: characters
    steps:
      _blank: >-
        record(name='', cuf=none, agility=none, firefights=0, role='', weapon='', player='',
        wounds=0, damage=0, awards='')
      characters:
        for: row in roster + repeat(_blank, either(count, 0 if roster else 1))
        steps:
          _rolled: {when: row.name or rolled, use: _character, with: {row: row}}
          character: _rolled.character if _rolled else row
    parts:
      - for: pc in characters.character
        title: $(pc.name or 'Coolness Under Fire')
        label: $(tag)
        fillable: true
        handout: true
        blocks:
          - include: record
