aids:
  record-sheet:
    title: Character record
    about: A sheet for each player character, blank, rolled or filled from a roster, with Stamina and Esprit tracks.
    audience: players
    inputs:
      from:
        about: The players' roster. A rating that is typed already includes its bonus; a blank one is rolled
        as: roster
        people: party
        columns:
          name: {type: text, required: true, also: [character, character name, call sign, pc]}
          player: {type: text, also: [player name, played by]}
          role: {type: text, also: [speciality, specialty]}
          profile: {type: text, also: [background]}
          weapon: {type: text, also: [weapons]}
          damage: {type: text, also: [weapon damage]}
          combat: &rating 1-$(values.most_rating)
          hand_to_hand: {range: *rating, also: [hth, h2h, melee]}
          tactical: {range: *rating, also: [tactics]}
          esprit: {range: 0-$(values.most_rating), also: [espirit, esprit de corps, espirit de corps]}
          stamina: *rating
          combat_bonus: &bonus 0-$(values.most_bonus)
          hand_to_hand_bonus: {range: *bonus, also: [hth bonus, h2h bonus]}
          tactical_bonus: *bonus
          stamina_bonus: *bonus
          esprit_bonus: {type: number, also: [espirit bonus], about: "Refused, as Esprit never takes one"}
          stamina_lost: {range: 0-99, default: 0}
          esprit_spent: {range: 0-99, default: 0, also: [espirit spent]}
          dead: {type: flag, default: false, also: [killed, kia]}
      log:
        about: What has happened so far, a line to a row. Each record prints its character's last lines
        columns:
          name: {type: text, required: true, also: [character]}
          what: {type: text, also: [where, mission, text]}
          stamina_lost: text
          esprit_spent: text
      count: {range: 0-200, about: Sheets besides the roster's; 1 if there is no roster}
      rolled: {type: flag, default: false, about: "Roll a call sign, profile and ratings on those sheets"}
    items: sheets
    party: team + fallen
    steps:
      sheets:
        for: row in with_newcomers(roster, either(count, 0 if roster else 1))
        steps:
          _new: rolled and not row.name
          _sign: {when: _new, draw: call-signs}
          _role: {when: _new, draw: profiles, column: "'role'"}
          _rolled: {when: row.name or rolled, use: character, with: {row: "overlay(row, record(role=_role))"}}
          character: overlay(_rolled.character, record(name=_sign)) if _rolled else row
      team: "[pc for pc in sheets.character if pc.combat and not pc.dead]"
      fallen: "[pc for pc in sheets.character if pc.dead]"
    next:
      from:
        # With his ratings go the profile and bonuses behind them, so that a new role changes nothing.
        rows: >-
          [record(pc, damage='' if pc.stock_damage else pc.damage, combat_bonus=pc.bonus.combat,
          hand_to_hand_bonus=pc.bonus.hand_to_hand, tactical_bonus=pc.bonus.tactical, stamina_bonus=pc.bonus.stamina)
          for pc in team + fallen] + [pc for pc in sheets.character if not pc.combat]
        set:
          damage: "'' if row.weapon != was.weapon and row.damage == was.damage else row.damage"
        say:
          - when: row.stamina and not row.dead and row.stamina - row.stamina_lost <= values.out_at
            text: out, until the referee gives Stamina back
      log: {}
      count: 0 if rolled and count else none  # those who were rolled are on the roster from here on
    parts:
      - for: pc in sheets.character
        # The dead are named on the others' sheets, for as long as there are others.
        when: not pc.dead or count(fallen) == count(sheets)
        title: $(pc.name or 'Character record')
        label: $(tag)
        icon: parachute
        fillable: true
        handout: true
        blocks:
          - {when: pc.combat, include: rated}
          - {when: not pc.combat, include: unrated}
          - include: tracks
          - {when: pc.combat, include: own-chances}
          - when: not pc.combat
            side_by_side:
              - - {heading: Fighting, icon: crosshairs, include: opposed}
              - - {heading: Tactical tests, icon: compass, include: test}
          - {when: pc.combat, include: afterwards}
          - include: fallen
          - include: mission-log

blocks:
  rated:
    - entries:
        Player: {text: $(pc.player), feeds: pc.player}
        Role: {text: $(pc.role), feeds: pc.role}
        Weapon: {text: $(pc.weapon), feeds: pc.weapon}
        Damage$(mark('weapons') if pc.stock_damage else ''): {text: $(pc.damage), feeds: pc.damage}
      across: 4
    - figures:
        Combat: {text: $(pc.combat), icon: crosshairs}
        Hand to Hand: {text: $(pc.hand_to_hand), icon: knife-military}
        Tactical: {text: $(pc.tactical), icon: compass}
        Esprit de Corps: {text: $(pc.esprit), icon: shield-star}
        Stamina: {text: $(pc.stamina), icon: heart-pulse}
    - let:
        given: >-
          [f'{one[1]} {signed(one[2])}' for one in [['Combat', pc.bonus.combat],
          ['Hand to Hand', pc.bonus.hand_to_hand], ['Tactical', pc.bonus.tactical], ['Stamina', pc.bonus.stamina]]
          if one[2]]
      fields:
        Profile$(mark('profiles') if pc.stock else ''): $(pc.profile)
        Bonuses[^bonuses]: {when: given, text: "$(join(given, ', ')), already counted above"}
    - include: _own-columns

  unrated:
    - entries: {Character: {feeds: pc.name}, Player: {feeds: pc.player}, Weapon: {feeds: pc.weapon}, Damage: {feeds: pc.damage}}
      across: 4
    - entries:
        Combat: {feeds: pc.combat}
        Hand to Hand: {feeds: pc.hand_to_hand}
        Tactical: {feeds: pc.tactical}
        Esprit: {feeds: pc.esprit}
        Stamina: {feeds: pc.stamina}
      across: 5
    - entries: {Profile: {feeds: pc.profile}}
      across: 1
    - {heading: Rolling a character, icon: dice-multiple, include: ratings}

  tracks:
    - heading: Stamina
      icon: heart-pulse
      let:
        most: either(pc.stamina, max(totals(values.stamina_dice)) + values.most_bonus)
      blocks:
        - track:
            boxes: most - values.out_at
            ticked: pc.stamina_lost
            caption: $(most + 1 - box)
            style: $('heavy' if box == most - values.out_at else 'plain')
            feeds: pc.stamina_lost
        - text: >-
            $('' if pc.stamina else 'Strike out the boxes above your score.') Tick off damage and fatigue from the
            left. With the heavy box $(box('heavy')) ticked you are at $(values.out_at), and **out**.[^out]
    - heading: Esprit de Corps, and your chance of passing a check
      icon: shield-star
      let:
        most: either(pc.esprit, max(totals(values.esprit_dice)))
      blocks:
        - roster: row in ['spent', 'passes']
          when: most > values.least_esprit
          columns:
            Esprit: {text: "$('Spent' if row == 'spent' else 'Passes')", style: strong, width: 10}
            $(score):
              for: score in reverse(range(values.least_esprit + 1, most))
              text: $(chance(rules.esprit(esprit=score)) if row == 'passes' else '')
              track:
                boxes: 1 if row == 'spent' else 0
                ticked: 1 if most - score < pc.esprit_spent else 0
                feeds: pc.esprit_spent
              style: strong
              align: centre
        - text: >-
            $('' if pc.combat else 'Strike out the columns above your score.')
            After any lost roll you may check Esprit, once. Roll **$(values.check_dice) at or under** your highest
            unticked score to re-roll your own dice.[^re-roll] Pass or fail, you then tick off
            $(plural(values.check_cost, 'box', 'boxes')).[^check-cost]
        - include: doubling

  mission-log:
    - heading: Mission log
      icon: notebook-outline
      let: {lines: "lines_of(log, pc)"}
      roster: line in take_last(lines, values.log_lines)
      blank: 2 if lines else 3
      fill: true
      adds: {to: log, of: pc}
      columns:
        Where, and what happened: {text: $(line.what), adds: what}
        Stamina lost: {text: $(line.stamina_lost), adds: stamina_lost, align: centre, width: 14}
        Esprit spent: {text: $(line.esprit_spent), adds: esprit_spent, align: centre, width: 14}

  # The rules have no advancement and no death, so both are the referee's to award.
  afterwards:
    - heading: After the mission
      icon: flag-checkered
      roster: row in [1]
      columns:
        Heading: {head: "", text: If the referee says, style: strong}
        New Combat: {feeds: pc.combat, align: centre}
        New HtH: {feeds: pc.hand_to_hand, align: centre}
        New Tactical: {feeds: pc.tactical, align: centre}
        New Esprit: {feeds: pc.esprit, align: centre}
        New Stamina: {feeds: pc.stamina, align: centre}
        Dead: {track: {boxes: 1, ticked: 1 if pc.dead else 0, feeds: pc.dead}, align: centre, width: 7}

  fallen:
    - when: fallen
      style: note
      text: >-
        **The fallen:** $(join([f'{one.name} ({one.role})' if one.role else one.name for one in fallen], ', ', ' and ')).

  own-chances:
    - side_by_side:
        - - heading: Your chance to hit one enemy
            icon: crosshairs
            roster: skill in ['combat', 'hand_to_hand']
            columns:
              His skill: {text: "$('Shooting' if skill == 'combat' else 'Hand to hand')", style: strong}
              $(enemy):
                for: enemy in range(rules._skill_range().low, max(totals(values.skill_dice)))
                text: $(chance(rules.duel(skill=pc[skill], enemy_skill=enemy), outcome == 'win'))
                align: centre
          - text: >-
              Each side rolls **$(values.action_dice) + skill**, and the lower total is hit, even if it is the
              shooter's. A tie does nothing.
        - - heading: Your chance in a Tactical test
            icon: compass
            roster: row in ['number', 'chance']
            columns:
              Task[^difficulties]: {text: "$(rules._test_words().number_word if row == 'number' else 'You win')", style: strong}
              $(level.key):
                for: level in rows(tables.difficulties)
                let: {needed: rules.difficulty(level=level.key)}
                text: >-
                  $(needed if row == 'number' else
                  chance(rules.tactical(tactical=pc.tactical, difficulty=needed), outcome == 'win'))
                align: centre
          - include: test
