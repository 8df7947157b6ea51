# The rules in words, shared by the sheets and the cards.
blocks:
  slots:
    - track: {label: "**Spent this turn**", boxes: allowance, style: large}

  buys-in-brief:
    - list:
        - ":pin-off: **Un-pin** one step, before the roll[^unpin]"
        - ":flag: Holder: **move**, move and shoot, assault"
        - ":flag-off-outline: Other side: **react**, or act at turn's end"
        - ":eye: Put a team on **overwatch**[^overwatch]"

  turn:
    - steps:
        - >-
          **Gather.** Each squad leader or higher, and each cell leader,[^who-rolls] puts
          **$(options.dice_per_leader) dice** of his own quality in his side's pool.
          $(f'One with leaders beneath him puts in {rules.allowance(senior=true)}.' if options.senior_dice else '')
        - "**Un-pin.** Leaders may spend their dice on pin markers. Those dice are not rolled."
        - "**Roll** the rest. Each **$(values.success) or more** is a success.[^success]"
        - >-
          **Compare.** More successes take the initiative. The holder keeps it on a tie; by default the
          regulars start with it.[^ties]
        - "**Spend.** Both sides, the loser too, pay for orders with their successes. Any left over lapse.[^lapse]"

  buys:
    - fields:
        ":flag: With the initiative": Have a unit **move**, **move and shoot** or make a **close assault**
        ":flag-off-outline: Without it": "**React** with a unit, or **activate** one at the end of the turn"
        ":eye: Either side": Put a team on **overwatch**, fire included[^overwatch]

  costs:
    - figures:
        Within $(options.command_radius) inches: {text: "$(plural(values.voice_cost, 'die', 'dice'))", icon: account-voice}
        Farther, by radio: {text: "$(plural(values.radio_cost, 'die', 'dice'))", icon: radio-handheld}
    - text: Measure from leader to unit for every spend, un-pinning too. The radio always works.[^radio]

  allowance:
    - text: >-
        Every order goes through a leader, who spends **no more in a turn than he has dice**, un-pinning
        included. Once he has, the side's other successes go through someone else or are lost.[^shared-pool]

  chain:
    - text: >-
        A leader orders any unit beneath him.[^chain] The scenario gives the regulars' chain of command.
        An irregular leader orders
        **$('any unit on his side' if options.irregular_command == 'any-unit'
        else 'only his own cell and those beneath it')**.
        A side with no leaders only fires back.[^lapse]
    - include: authority

  authority:
    - when: options.authority_check
      let: {needs: unique(rows(tables.authority).result)}
      text: >-
        **Authority check.** A leaderless irregular unit takes another leader's order only if he pays,
        then rolls **$(f'{needs[1]} or more' if count(needs) == 1
        else join([f'{row.result}+ if {row.key}' for row in rows(tables.authority)]))** on his die.[^authority]

  pins:
    - text: >-
        Markers stay from turn to turn. **Before the roll**, a leader may spend his dice on them as he would on
        orders, a step each time: **suppressed** to **pinned**, or pinned to **clear**.[^unpin] Those dice
        are not rolled, and count against his allowance.

  limits:
    - text: >-
        A unit that is shot at **fires back free**, unless it is suppressed;[^return-fire] that is not an
        activation. A unit is activated **once a turn**, and each reaction is paid for.[^once]

  base-game:
    - style: note
      text: >-
        Use Force on Force for movement, reaction and interrupt tests, overwatch, fire, close assault, morale
        and casualties. Agree beforehand how units become pinned or suppressed, whether irregulars still test
        to activate, and whether lost leaders are replaced.

  # Needs `ours` and `theirs`, which are qualities.
  even-pools:
    - let: {pools: "[1, 2, 3, 4, 6, 8, 10]"}
      roster: held in pools
      columns:
        Holder: {head: "Rival →\nHolder ↓", text: "$(held)d$(tables.qualities[ours])", style: strong}
        $(other)d$(tables.qualities[theirs]):
          for: other in pools
          text: >-
            $(chance(rules.initiative(holder_dice=held, holder_die=tables.qualities[ours],
            rival_dice=other, rival_die=tables.qualities[theirs])))
          shade: held == other
          align: centre

  quality-dice:
    - roster: grade in rows(tables.qualities)
      columns:
        Quality[^qualities]: $(grade.key)
        Die: {text: d$(grade.result), style: strong, align: centre}
        Success: {chance: "chance(rules.success(die=grade.result))"}
