# What the fight sheet prints. It reads the steps and the `let` of the aid `squad`.
blocks:
  acting-order:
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

  fight-roster:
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
        # A crowded sheet has these two in one column.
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
            # Up to three boxes follow the one that brings shock, and always one.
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
