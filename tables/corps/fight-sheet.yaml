# What the fight sheet prints. It reads the steps and the `let` of the aid `squad`.
blocks:
  round-boxes:
    - roster: row in [1]
      columns:
        Round $(round.key):
          for: round in rows(tables.rounds)
          text: $(box()) **$(round.name)**
          sub: $(round.about)
        Round $(named + 1) and after:
          text: $(box()) **Hand to hand**
          sub: Or keep shooting, as the player chooses[^rounds]

  fight-roster:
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
          # Players have tracks of their own, and a long track would not fit. Both get a number and a line.
          text: >-
            $(f'{bold(max(values.out_at, man.stamina - man.stamina_lost))} {line(40)}'
            if man.player or man.stamina > values.most_boxes else '')
          track:
            boxes: 0 if man.player or man.stamina > values.most_boxes else man.stamina - values.out_at
            style: $('heavy' if box == man.stamina - values.out_at else 'plain')
    - style: note
      text: >-
        Write each round's totals under R. The heavy box puts a figure out.[^out] Melee damage: these enemies
        **$(side.blade.damage)**; players **$(tables.weapons['Knife'])** with a knife,
        **$(tables.weapons['Bare hands'])** without.[^weapons]

  fight-odds:
    - let:
        usual_team: repeat(record(combat=values.usual_skill, hand_to_hand=values.usual_skill), values.usual_team)
        friends: _players or usual_team
      roster: skill in ['combat', 'hand_to_hand']
      columns:
        Fight: {head: "", text: "$('Shooting' if skill == 'combat' else 'Hand to hand')", style: strong}
        Result:
          for: wanted in ['win', 'tie', 'lose']
          head: $('Players' if wanted == 'win' else 'Nobody' if wanted == 'tie' else 'Enemy')
          text: $(chance(rules.mixed_group(skills=friends[skill], enemy_skills=foes[skill]), outcome == wanted))
          align: centre
    - when: not _players
      style: note
      text: For $(values.usual_team) players with skill $(values.usual_skill).
