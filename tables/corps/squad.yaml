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
      side: {use: unit, with: {unit: unit, size: size, grade: grade}}
      _men: side.figures
      # A fix with no number is for the figure at its own place in the list.
      _fixes: {for: fix in figures, value: "record(fix, number=either(fix.number, number))"}
      _fixes_fit:
        require: max(_fixes.number, 0) <= count(_men) and count(unique(_fixes.number)) == count(_fixes)
        say: under `figures`, give each a different number from 1 to $(count(_men)), the size of the unit
      enemies:
        for: man in _men
        steps:
          _fixed: overlay(record(man, damage=''), first([fix for fix in _fixes if fix.number == number]))
          _arms: {use: weapon, with: {name: _fixed.weapon}}
          figure: >-
            record(_fixed, number=number, player=false, stamina_lost=0, damage=_fixed.damage or _arms.damage)
      _players: "[record(pc, player=true) for pc in (team.team if team else [])]"
    parts:
      - title: $(side.name)
        let:
          foes: enemies.figure
          named: count(keys(tables.rounds))
        blocks:
          - roster: row in [1]
            columns:
              Round $(round.key):
                for: round in rows(tables.rounds)
                text: $(box()) **$(round.name)**
                sub: $(round.about)
              Round $(named + 1) and after:
                text: $(box()) **Hand to hand**
                sub: Or keep shooting, as the player chooses[^rounds]
          - roster: man in foes + _players
            shade: man.player
            blank: 0 if _players or count(foes) > 10 else values.usual_team
            columns:
              Name:
                text: "**$(man.name)**"
                sub: $(join(['Player' if man.player else man.number, man.role], ' · '))
              Combat[^grades]: {text: $(man.combat), style: big, align: centre}
              $(round): {for: "round in range(1, named)", head: R$(round), align: centre, width: 5}
              HtH: {text: $(man.hand_to_hand), style: big, align: centre}
              $(later): {for: "later in range(named + 1, named + 2)", head: R$(later), align: centre, width: 5}
              Damage[^weapons]: {text: "**$(man.damage or line(6))**", sub: $(man.weapon), align: centre}
              Stamina[^grades]:
                # Players have tracks of their own, and more than 12 boxes would not fit on the line.
                text: >-
                  $(f'{bold(max(values.out_at, man.stamina - man.stamina_lost))} {line(40)}'
                  if man.player or man.stamina > 12 else '')
                track:
                  boxes: 0 if man.player or man.stamina > 12 else man.stamina - values.out_at
                  style: $('heavy' if box == man.stamina - values.out_at else 'plain')
          - style: note
            text: >-
              Write each round's totals under R. The heavy box puts a figure out.[^out] Melee damage: these enemies
              **$(side.blade.damage)**; players **$(tables.weapons['Knife'])** with a knife,
              **$(tables.weapons['Bare hands'])** without.[^weapons]
          - side_by_side:
              - - heading: Each round
                  include: groups
              - - heading: Who wins a round, at full strength
                  include: fight-odds
                - text: >-
                    A player who loses may check Esprit: **$(values.check_dice) at or under it** to re-roll, for
                    $(values.check_cost) Esprit. A failed check makes the **damage ×$(values.failed_check)**.[^doubling]
          - notes: Notes

blocks:
  fight-odds:
    - roster: skill in ['combat', 'hand_to_hand']
      columns:
        Fight: {head: "", text: "$('Shooting' if skill == 'combat' else 'Hand to hand')", style: strong}
        Result:
          for: wanted in ['win', 'tie', 'lose']
          head: $('Players' if wanted == 'win' else 'Nobody' if wanted == 'tie' else 'Enemy')
          text: >-
            $(chance(rules.mixed_group(skills=[pc[skill] for pc in _players] or repeat(values.usual_skill, values.usual_team),
            enemy_skills=[foe[skill] for foe in foes]), outcome == wanted))
          align: centre
    - when: not _players
      style: note
      text: For $(values.usual_team) players with skill $(values.usual_skill).
