blocks:
  record:
    - when: pc.name
      entries:
        Player: {text: $(pc.player), feeds: pc.player}
        Role: {text: $(pc.role), feeds: pc.role}
        Weapon: {text: $(pc.weapon), feeds: pc.weapon}
      across: 3
    - when: not pc.name
      entries: [Character, Player, Role, Weapon]
    - when: pc.cuf
      let:
        state: rules.condition(cuf=pc.cuf, unhealed=pc.wounds, damage=pc.damage) if pc.cuf else none
      figures:
        CUF: {text: $(pc.cuf), icon: snowflake}
        CUF while wounded: {when: state.current != pc.cuf, text: $(state.current), icon: bandage}
        Agility[^agility]: {text: $(pc.agility), icon: run-fast}
        Shake off shock[^shock-pass]: {text: $(chance(rules.shock(cuf=state.target))), icon: heart-pulse}
        Next improvement: {when: options.improvement == 'roll', text: $(chance(rules.improve(cuf=pc.cuf))), icon: medal}
    - when: not pc.cuf
      entries: [CUF, Agility]
    - when: not pc.cuf
      let: {way: "tables.methods[options.player_cuf]"}
      text: To start, roll **$(way.dice)** for CUF, $(way.note).

    - side_by_side:
        - - heading: Wounds and shock, this fight
            icon: heart-pulse
            let: {marked: pc.cuf and not rules._shock_unforeseen()}
            blocks:
              - track:
                  boxes: values.ceiling + 3
                  style: $(rules._wound_box(cuf=pc.cuf, wounds=box, unhealed=pc.wounds) if marked else 'plain')
                  caption: $(box)
                  feeds: pc.wounds
              - track: {label: Shocked now, boxes: 1, style: round}
              - text: >-
                  The wound $(f"that ticks the heavy box {box('heavy')}" if marked
                  else f'whose number reaches your {rules._shock_rating()}')
                  shocks you, and so does every one after it. Do nothing until you roll
                  **your $(rules._shock_rating()) or less on a $(values.shock_die)**. You get one try a round.[^shock-timing]
                  Rub these out when the fight ends.[^shock-tally]
          - include: wound-penalty
        - - heading: Firefights
            icon: medal
            let:
              ticks: rules._ticks(firefights=pc.firefights)
              due: (pc.roll_owed or ticks == options.firefights) and not pc.roll_made
            blocks:
              - track:
                  boxes: options.firefights
                  ticked: ticks
                  style: $('heavy' if box == options.firefights else 'plain')
                  caption: $(box)
                  feeds: pc.firefights
              - when: options.improvement == 'roll'
                track:
                  label: $(bold('Your improvement roll is due.') if due else '') Roll made
                  boxes: 1
                  ticked: 1 if pc.roll_made else 0
                  feeds: pc.roll_made
              - when: pc.firefights > ticks
                text: $(plural(pc.firefights, 'firefight')) counted; the boxes show those since the tally last filled.
                style: note
              - text: Tick one for each fight in which you could have been killed.
              - include: improving

    - heading: At the end of the evening
      icon: weather-night
      blocks:
        - entries:
            Unhealed wounds: {text: "$(pc.wounds or '')", feeds: pc.wounds}
            Damage: {text: "$(pc.damage or '')", feeds: pc.damage}
            New CUF: {feeds: pc.cuf}
          across: 3
        - entries:
            Awards: {text: $(pc.awards), feeds: pc.awards}
        - track: {label: Dead, boxes: 1, feeds: pc.dead}

    - heading: Your chances at each CUF
      icon: percent
      roster: row in ['shock'] + (['improve'] if options.improvement == 'roll' else [])
      columns:
        CUF:
          text: $('Shake off shock' if row == 'shock' else 'Improve on a full tally')
          style: strong
        $(cuf):
          for: cuf in range(values.lowest, values.ceiling)
          text: $(chance(rules.shock(cuf=cuf)) if row == 'shock' else chance(rules.improve(cuf=cuf)))
          shade: cuf == pc.cuf
          align: centre
    - let:
        lines: find_all(log, pc.name, 'name')
        earlier: max(0, count(lines) - 6)  # these give way, so that the record keeps to one page
      heading: Log of fights$(f', the last {count(lines) - earlier} of {count(lines)}' if earlier else '')
      icon: notebook-outline
      roster: entry in drop(lines, earlier)
      adds: {to: log, name: $(pc.name)}
      columns:
        Date: {text: $(entry.date), adds: date, width: 14}
        Where, and against whom: {text: $(entry.where), adds: where, width: 43}
        What came of it: {text: $(entry.outcome), adds: outcome, width: 43}
      blank: 2
      fill: true
