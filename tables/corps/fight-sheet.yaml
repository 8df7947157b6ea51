# What the fight sheet prints. It reads the steps of the aid `squad`.
blocks:
  fight-sheet:
    - let:
        foes: _foes
        friends: _players + [record(man, number=f'{count(enemies) + man.number} · Ally') for man in _helpers]
        fallen: find_all(enemies.figure + allies.figure + roster, true, 'dead').name
        named: count(keys(tables.rounds))  # the rounds that have a name
      blocks:
        - include: round-boxes
        - include: fight-roster
        - side_by_side:
            - - {heading: Each round, icon: account-group, include: groups}
              - {heading: "Who wins a round, at full strength", icon: scale-balance, include: fight-odds}
            - - {heading: Esprit de Corps, icon: shield-star, include: fight-esprit}
              - {when: _foreseen, include: fight-forecast}
        - notes: Notes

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
    - roster: man in foes + friends
      shade: number > count(foes)
      blank: 0 if _players or count(foes) > 10 else values.usual_team
      columns:
        Name$(mark('units') if not _enemies else '')$(mark(tables.units[unit].names)):
          text: "**$(man.name)**"
          sub: |-
            $(icon('parachute' if man.player else _icon if number <= count(foes) else 'handshake')) $(join(['Player' if man.player else man.number, man.role], ' · '))
            $(caption(man))
        Combat[^grades]: {text: $(man.combat), style: big, align: centre, width: 7}
        $(round): {for: "round in range(1, named)", head: R$(round), align: centre, width: 4}
        HtH: {text: $(man.hand_to_hand), style: big, align: centre, width: 5}
        $(later): {for: "later in range(named + 1, named + 2)", head: R$(later), align: centre, width: 4}
        Damage[^weapons]:
          text: $(join([man.weapon, bold(man.damage) or line(6)], ' ') if man.player else man._shown)
          sub: >-
            $('' if man.player else 'In melee too' if man.melee == man.weapon else 'Melee: ' + lower(man._melee_shown))
        Stamina[^grades]:
          width: 28
          track: &stamina
            boxes: man.stamina - values.out_at
            ticked: man.stamina_lost
            text: $(man.stamina + 1 - box)
            style: $('heavy' if box == man.stamina - values.out_at else 'plain')
            feeds: man.stamina_lost
        Dead: {track: {boxes: 1, feeds: man.dead}, blank: 1, align: centre, width: 5}
        Back: {track: {boxes: 0 if man.player or man._named else 1, feeds: man.returns}, blank: 0, align: centre, width: 4}
    - style: note
      text: >-
        Write each round's totals under R. Tick off damage from the left: the heavy box puts a figure out, and
        you judge whether he is dead.[^out] In a melee, players do **$(tables.weapons['Knife'])** with a knife and
        **$(tables.weapons['Bare hands'])** without.[^weapons]
        $(f"{bold('Dead:')} {join(fallen, ', ', ' and ')}." if fallen else '')
        $(f"{bold('Absent:')} {join(find_all(roster, true, 'absent').name, ', ', ' and ')}." if any(roster.absent) else '')

  fight-esprit:
    - roster: man in _players
      blank: 0 if _players else values.usual_team
      columns:
        Player: {head: "", text: $(man.name), style: strong}
        Esprit:
          head: ""
          track: &esprit
            boxes: max(0, man.esprit - values.least_esprit)
            ticked: man.esprit_spent
            text: $(man.esprit + 1 - box)
            feeds: man.esprit_spent
          blank: {boxes: max(totals(values.esprit_dice)), text: $(max(totals(values.esprit_dice)) + 1 - box)}
    - text: >-
        A player who loses may re-roll if he rolls **$(values.check_dice) at or under** his highest unticked
        score.[^re-roll] Pass or fail, tick off $(plural(values.check_cost, 'box', 'boxes')).[^check-cost]
        A failed check makes the **damage ×$(values.failed_check)**.[^doubling]

  fight-odds:
    - when: foes
      let:
        usual_team: repeat(record(combat=values.usual_skill, hand_to_hand=values.usual_skill), values.usual_team)
        ours: friends if _players else usual_team + friends
      roster: skill in ['combat', 'hand_to_hand']
      columns:
        Fight: {head: "", text: "$('Shooting' if skill == 'combat' else 'Hand to hand')", style: strong}
        Result:
          for: wanted in ['win', 'tie', 'lose']
          head: $('Players' if wanted == 'win' else 'Nobody' if wanted == 'tie' else 'Enemy')
          text: $(chance(rules.mixed_group(skills=ours[skill], enemy_skills=foes[skill]), outcome == wanted))
          align: centre
    - when: foes and not _players
      style: note
      text: For $(values.usual_team) players with skill $(values.usual_skill).

  # For the mission sheet, which has the same tracks.
  team-ratings:
    - heading: The team
      icon: parachute
      roster: man in players
      blank: 0 if players else values.usual_team
      columns:
        Name: {text: "**$(man.name)**", sub: $(man.role)}
        Combat: {text: $(man.combat), style: big, align: centre, width: 8}
        HtH: {text: $(man.hand_to_hand), style: big, align: centre, width: 6}
        Tactical: {text: $(man.tactical), style: big, align: centre, width: 8}
        Esprit: {width: 28, track: *esprit}
        Stamina: {width: 28, track: *stamina}
