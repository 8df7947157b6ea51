# What the fight sheet prints. It reads the steps of the aid `squad`.
blocks:
  fight-sheet:
    - let:
        # What the options mean for the sheet.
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

  acting-order:
    - when: count(sides) > 1
      text: $(join([f'{icon(side._look.icon)} {bold(side.letter)} {side.name} ({count([man for man in present(_npcs) if man._letter == side.letter])})' for side in sides], ' · '))
    - when: not by_rounds
      track:
        label: Act from the top down; ties are already settled. **Round**
        boxes: 12
        text: $(box)
    - when: by_rounds
      text: >-
        Each round, write **$('current CUF' if by_wounds or by_damage else 'CUF') + $(values.order_die)** for
        everyone, and act from the highest down.
    - when: not by_rounds and (by_wounds or by_damage)
      text: A wounded man drops down the order to **his current CUF**.

  fight-roster:
    - roster: man in order
      shade: man.player
      blank: 3 if count(order) < 12 else 0
      columns:
        CUF:
          head: CUF$(mark('units') + mark('grade-mix' if options.npc_cuf == 'graded' else 'special') if _asked.rolled else '')
          text: $(man.now)$('=' if man.tied and not by_rounds else '')
          sub: $(f'of {man.cuf}' if man.now != man.cuf else '')
          style: big
          align: centre
          width: 6
        # The columns for the rounds leave no room for one for the weapon.
        Name:
          head: >-
            $(f"Name and weapon{mark('roles')}" if by_rounds else 'Name')$(join([mark(names) for names in
            unique(sides._unit._unit.names)], ''))$(mark('grade-names') if _asked.rolled and not by_rounds else '')
          text: "$(icon(man._look.icon)) **$(man.name)**"
          sub: >-
            $(join((['player', caption(man)] if man.player else
            [f'#{man._number}', man.id if count(sides) > 1 else '',
            rules.grade(cuf=man.cuf) if man._is_graded and not by_rounds else ''])
            + ([man.role, man.weapon] if by_rounds else []), ' · '))
        Agi[^agility]: {text: $(man.agility), align: centre}
        Weapon[^roles]: {when: not by_rounds, text: $(man.weapon), sub: $(man.role)}
        $(round): {for: "round in range(1, last_round)", when: by_rounds, head: R$(round), align: centre, width: 4}
        Wounds:
          head: Wounds[^shock-wound][^shock-tally]$(', and CUF after each' if by_wounds else '')
          track:
            # Up to three boxes follow the one that brings shock, and always one.
            boxes: values.ceiling if unmarked else min(man.cuf + 3, max(man.cuf + 1, values.ceiling))
            style: $(rules._wound_box(cuf=man.cuf, wounds=box, unhealed=man.wounds))
            text: >-
              $(rules.condition(cuf=man.cuf, wounds=box, unhealed=man.wounds).current
              if by_wounds else '')
            feeds: man.wounds
          sub: >-
            $('Unhealed: ' if man.wounds or man.damage else '')$(join([
            plural(man.wounds, 'wound') if man.wounds else '', f'{man.damage} damage' if man.damage else '']))
          blank: values.ceiling
        Damage:
          head: $('Dmg' if by_rounds else 'Damage')
          feeds: {to: man.damage, add: 1}
          align: centre
          width: 6
        CUF now: {when: by_damage, head: Now, align: centre, width: 4}
        Shock[^shock-pass]:
          text: $('' if moving_target or by_rounds else f'≤ {man.cuf}')
          track: {boxes: 1, style: round}
          sub: $('' if moving_target or by_rounds else chance(rules.shock(cuf=man.cuf)))
          style: strong
          align: right
        Out: {track: 1, align: centre}
        Dead: {track: {boxes: 1, feeds: man.dead}, blank: 1, align: centre}
        Tally[^tally]: {track: {boxes: 1, feeds: man.firefights}, blank: 1, align: centre}
        Back: {track: {boxes: 0 if man.player or man._named else 1, feeds: man.returns}, blank: 0, align: centre}
    - when: any(order.tied) and not by_rounds
      text: Figures marked = on one number tied on Agility and the roll-off too, and act at the same moment.
      style: note
    - list:
        - for: >-
            line in unique([record(who=man._called if man._nth else man.name, notes=man.notes)
            for man in present(_npcs) if 'notes' in keys(man)])
          when: line.notes
          text: "**$(line.who):** $(line.notes)"
    - {when: dead, text: "**The dead:** $(join(dead, ', ', ' and '))."}
    - {when: any(roster.absent), text: "**Absent:** $(join(find_all(roster, true, 'absent').name, ', ', ' and '))."}
