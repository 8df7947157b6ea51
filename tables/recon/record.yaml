aids:
  record-sheet:
    title: CUF record
    about: A sheet for each player character, blank, rolled or filled from a roster.
    audience: players
    inputs:
      from:
        about: The players' roster
        as: roster
        people: party
        columns:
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
          dead: {type: flag, default: false, also: [kia]}
          roll-owed: {type: flag, default: false, about: The tally filled and started again before its roll was made}
          roll-made: {type: flag, default: false, about: The improvement was rolled this week}
      count: {range: 0-200, about: Sheets besides the roster's; 1 if it has nobody alive}
      rolled: {type: flag, default: false, about: Roll CUF and Agility on those sheets}
      log:
        about: Earlier fights, a row for each line of a character's log
        columns:
          name: {type: text, required: true, also: [character]}
          date: text
          where: text
          outcome: text
    items: characters
    party: characters.character
    steps:
      characters:
        for: row in with_newcomers(roster, count)
        steps:
          _rolled: {when: row.name or rolled, use: _character, with: {row: row}}
          character: _rolled.character if _rolled else row
    next:
      from:
        rows: characters.character
        join: [awards]
        let:
          ticks: rules._ticks(firefights=was.firefights) + row.firefights - was.firefights
          earned: row.roll_owed or ticks >= options.firefights
          # A higher CUF shows that the roll was made, unless a new award explains it.
          made: row.roll_made or row.cuf - was.cuf > (values.gain if row.awards != was.awards else 0)
          due: earned and not made and not row.dead and row.cuf < values.ceiling
          waits: due and options.improvement == 'roll'
          full: row.firefights == options.firefights
        set:
          cuf: min(row.cuf + values.gain, values.ceiling) if due and not waits else row.cuf
          # A full tally stays ticked until its roll is made. If later fights need the boxes, the roll is owed.
          firefights: 0 if full and not waits and not row.dead else row.firefights
          roll-owed: waits and not full
          roll-made: false
        say:
          - when: not row.dead and (row.roll_owed or row.firefights == options.firefights)
            text: an improvement roll is due
      log: {}
    parts:
      - for: pc in characters.character
        when: not pc.dead
        title: $(pc.name or 'Coolness Under Fire')
        label: $(tag)
        icon: account
        fillable: true
        handout: true
        blocks:
          - include: record

blocks:
  record:
    - when: pc.name
      entries: &who
        Player: {text: $(pc.player), feeds: pc.player}
        Role: {text: $(pc.role), feeds: pc.role}
        Weapon: {text: $(pc.weapon), feeds: pc.weapon}
      across: 3
    - when: not pc.name
      entries: {Character: {feeds: pc.name}, <<: *who}
    - when: pc.cuf
      let:
        state: rules.condition(cuf=pc.cuf, unhealed=pc.wounds, damage=pc.damage) if pc.cuf else none
      figures:
        CUF: {text: $(pc.cuf), icon: snowflake}
        CUF while wounded: {when: state.current != pc.cuf, text: $(state.current), icon: bandage}
        Agility[^agility]: {text: $(pc.agility), icon: run-fast}
        Shake off shock[^shock-pass]: {text: $(chance(rules.shock(cuf=state.target))), icon: heart-pulse}
        Next improvement: {when: options.improvement == 'roll', text: $(chance(rules.improve(cuf=pc.cuf))), icon: medal}
    - include: _own-columns
    - when: not pc.cuf
      entries: {CUF: {feeds: pc.cuf}, Agility: {feeds: pc.agility}}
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
        lines: lines_of(log, pc)
        latest: take_last(lines, 6)  # so that the record keeps to one page
      heading: Log of fights$(f', the last {count(latest)} of {count(lines)}' if count(latest) < count(lines) else '')
      icon: notebook-outline
      roster: entry in latest
      adds: {to: log, of: pc}
      columns:
        Date: {text: $(entry.date), adds: date, width: 14}
        Where, and against whom: {text: $(entry.where), adds: where, width: 43}
        What came of it: {text: $(entry.outcome), adds: outcome, width: 43}
      blank: 2
      fill: true
