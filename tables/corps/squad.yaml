aids:
  squad:
    title: Fight sheet
    about: An enemy unit, and the players if you like, with Stamina tracks and a column for each round's totals.
    inputs:
      unit: {keys_of: units, default: patrol, about: Which unit}
      size: {range: 1-200, about: How many figures; by default the unit's usual number}
      grade: {keys_of: grades, about: One grade for every figure; by default the unit's own}
      figures:
        about: Fix anything about a figure, by its number on the sheet
        columns:
          number: 1-200
          name: text
          role: text
          weapon: text
          damage: text
          combat: &rating 1-$(values.most_rating)
          hand_to_hand: *rating
          stamina: *rating
      team: {aid: record-sheet, about: "The players' record sheets, to put them and their odds on this one"}
    items: unit.figures
    steps:
      side: {use: unit, pass: inputs}
      _men: side.figures
      # A fix with no number is for the figure at its own place in the list.
      _fixes: {for: fix in figures, value: "record(fix, number=either(fix.number, number))"}
      _fixes_fit:
        require: max(_fixes.number, 0) <= count(_men) and count(unique(_fixes.number)) == count(_fixes)
        say: under `figures`, give each a different number from 1 to $(count(_men)), the size of the unit
      # Damage follows the weapon, fixed or not, unless it is fixed too.
      enemies:
        for: man in _men
        steps:
          _fixed: overlay(record(man, damage=''), find(_fixes, number, 'number'))
          _arms: {use: weapon, with: {name: _fixed.weapon}}
          figure: >-
            record(_fixed, number=number, player=false, stamina_lost=0, damage=_fixed.damage or _arms.damage,
            melee=f'Melee {side.blade.damage}')
      _players: "[record(pc, player=true, melee='') for pc in (team.team if team else [])]"
    parts:
      - title: $(side.name)
        fillable: true
        let:
          foes: enemies.figure
          named: count(keys(tables.rounds))  # the rounds that have a name
        blocks:
          - include: round-boxes
          - include: fight-roster
          - side_by_side:
              - - {heading: Each round, include: groups}
                - {heading: "Who wins a round, at full strength", include: fight-odds}
              - - {heading: Esprit de Corps, include: fight-esprit}
          - notes: Notes
