# The rules in words, shared by the sheets and the cards.
blocks:
  shock-in-brief:
    - heading: Shock
      icon: heart-pulse
      text: >-
        The wound $('whose number reaches his current CUF' if unmarked else f"that ticks the heavy box {box('heavy')}")
        shocks a man. He does nothing until he rolls
        **his $(rules._shock_rating()) or less on a $(values.shock_die)**. He gets one try a round, on his count.[^shock-timing]


        Each wound after it $('' if unmarked else box('dotted')) shocks him again, until this fight ends.

  order-in-brief:
    - heading: Order of action
      icon: sort-numeric-descending
      text: >-
        Higher $('total' if options.initiative == 'plus-d6' else 'CUF') first, then higher Agility, then one
        $(values.roll_off_die) roll-off. Still level: they act at the same moment.[^roll-off]

  after-the-fight:
    - heading: After the fight
      icon: medal
      text: >-
        Tick **Tally** for each player whose life was at risk: it counts one firefight. On the $(ordinal(options.firefights)),
        $(bold(f'a {values.improvement_die} above CUF') + ' raises it' if options.improvement == 'roll' else 'CUF rises')
        by $(values.gain).


        For an enemy who may be met again, tick it and any **Back** box. **Out** is down, taken or fled.

  wound-penalty:
    - when: options.wound_penalty != 'none'
      heading: Wound penalty
      icon: bandage
      text: >-
        **−1 CUF for every $(rules._penalty_step().words)** until healed, to no less than
        $(values.lowest).[^penalty]
        $('Shock still goes by full CUF.' if options.penalty_affects == 'order'
        else 'The lowered CUF counts for shock as well as for the order.')

  improving:
    - when: options.improvement == 'roll'
      text: >-
        On the $(ordinal(options.firefights)), roll a $(values.improvement_die): **above your CUF**
        raises it by $(values.gain), to no more than $(values.ceiling). Either way, the tally starts again.[^tally]
    - when: options.improvement == 'automatic'
      text: >-
        On the $(ordinal(options.firefights)), **CUF rises by $(values.gain)** with no roll, to no more
        than $(values.ceiling), and the tally starts again.
    - when: options.bravery
      text: The Mission Director may award **+$(values.gain) for outstanding bravery**, but never for recklessness.

  order:
    - steps:
        - when: options.initiative == 'countdown'
          text: Count down from **$(values.ceiling)**. Players and NPCs alike act on **their CUF**.
        - when: options.initiative == 'plus-d6'
          text: >-
            Each round, everyone rolls **CUF + $(values.order_die)**. Count down from
            **$(values.ceiling + max(totals(values.order_die)))**.[^order-die]
        - On the same number, **higher Agility** goes first.
        - With the same Agility too, roll off once on a $(values.roll_off_die), high first.[^roll-off]
        - Level again, they act at the same moment.

  shock:
    - steps:
        - Count wounds in this fight. Each hit that does damage counts once.[^shock-wound]
        - When **wounds reach $(rules._shock_rating())**, the man is shocked and does nothing.
        - >-
          Once a round, on his count, he rolls a $(values.shock_die). On
          **$(rules._shock_rating()) or less** he recovers and acts.[^shock-timing]
        - Every later wound shocks him again, until the fight ends.

  getting-better:
    - text: >-
        Tally each firefight in which **you could have been killed**. Shooting at something that cannot shoot
        back does not count.
    - include: improving

  rolling-cuf:
    - fields:
        Players: "**$(tables.methods[options.player_cuf].dice)**, $(tables.methods[options.player_cuf].note)"
        NPCs:
          when: options.npc_cuf == 'graded'
          text: By grade
        Rolled NPCs:
          when: options.npc_cuf == 'rolled'
          text: >-
            **$(tables.methods['no-ten'].dice)**, $(tables.methods['no-ten'].note).[^special] Elite
            troops have at least $(values.elite_floor).[^elite]
        Highest: "**$(values.ceiling)**, for anyone"

  upsets:
    - when: options.initiative == 'plus-d6'
      heading: Chance that the lower CUF acts first
      roster: wanted in ['first', 'tie']
      columns:
        Behind by: {text: "$('Outright' if wanted == 'first' else 'A tie')", style: strong}
        $(gap):
          for: gap in range(1, max(totals(values.order_die)))
          text: $(chance(rules.acts_first(cuf=values.lowest, rival_cuf=values.lowest + gap), outcome == wanted))
          align: centre
