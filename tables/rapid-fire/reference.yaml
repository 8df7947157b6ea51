aids:
  reference-sheet:
    title: Quick reference
    about: Every rule on one side, with the rally dice and the chance that they clear a team.
    audience: players
    parts:
      - title: Suppression and rally
        icon: flag
        pages: 1
        blocks:
          - side_by_side:
              - [{heading: A team gains confusion markers, icon: bomb, include: gaining}]
              - [{heading: Each marker, icon: head-question, include: each-marker}]
          - {heading: "Rally, first thing in your turn", icon: flag, include: rally-steps}
          - include: rally-dice
          - include: rally-key
          - side_by_side:
              - [{heading: The morale result, icon: arrow-collapse-down, include: morale-results}]
              - [{heading: Reinforcing, icon: account-multiple-plus, include: reinforcing}]
          - include: clearing-chances
          - side_by_side:
              - [{heading: Spotting in forest and jungle, icon: binoculars, include: searching}]
              - [{heading: Panic, icon: alert, include: panic}, {include: fumbles}]
          - notes: Notes

  flowchart:
    title: Flowchart
    about: One team's rally as a flowchart, over the dice that it rolls.
    audience: players
    parts:
      - title: A rally, step by step
        icon: sitemap
        pages: 1
        blocks:
          - {heading: "For each team, first thing in your turn", icon: flag, include: rally-flow}
          - {heading: Rally dice, icon: dice-multiple, blocks: [include: rally-dice, include: rally-key]}
          - notes: Notes

  reference-cards:
    title: Rule cards
    about: The rules as cards to hand round, and the odds for each quality.
    audience: players
    inputs:
      sets: {range: 1-20, default: 1, about: How many of each card}
    parts:
      - &card
        layout: card
        for: copy in range(1, sets)
        kicker: Suppression
        label: ""
        title: Confusion
        icon: head-question
        blocks:
          - {heading: Gain markers, include: gaining}
          - {heading: Each marker, include: each-marker}
      - <<: *card
        title: Rally
        icon: flag
        blocks:
          - {text: "**First thing in your turn.**"}
          - include: rally-steps
      - <<: *card
        title: Rally dice
        icon: dice-multiple
        blocks:
          - heading: A die for each marker
            let: {shown: "[record(which=quality, name=capital(quality)) for quality in keys(tables.qualities)]"}
            include: card-dice
          - heading: Leaders
            let: {shown: "[record(which=who, name=capital(who)) for who in ['officer', 'commander']]"}
            include: card-dice
          - include: rally-key
      - <<: *card
        title: Morale
        icon: arrow-collapse-down
        blocks:
          - text: >-
              Test when the rally leaves **more markers than figures**, at **$(signed(-values.morale_step))** for
              each one over.[^surplus]
          - include: morale-results
          - {heading: Reinforcing, icon: account-multiple-plus, include: reinforcing}
      - <<: *card
        title: Forest and jungle
        icon: binoculars
        blocks:
          - include: searching
          - {heading: Panic, icon: alert, include: panic}
          - include: fumbles
      - <<: *card
        title: Spare team
        icon: account-multiple-plus
        foot: For reinforcements, or figures left behind.
        blocks:
          - {entries: {Team: "", Quality: "", Weapons: ""}, across: 1}
          - {heading: Figures, track: values.most_markers}
          - {heading: Confusion markers, track: {boxes: values.most_markers, text: $(box)}}
          - text: $(box('round')) Shot at · $(box('round')) **Suppressed**
      - <<: *card
        for: quality in flatten(repeat(keys(tables.qualities), sets))
        kicker: Chance to clear all markers
        icon: percent
        band: tint
        title: $(tables.qualities[quality])
        blocks:
          - roster: markers in range(1, 9)
            columns:
              Markers: {text: $(markers), style: strong, align: centre}
              $('+ Commander' if commander else 'Officer'):
                for: commander in [0, 1]
                text: >-
                  $(chance(rules.rally_dice(quality=quality, markers=markers, commander=commander), markers_left == 0))
                align: centre

  odds-sheet:
    title: Rally odds
    about: For a team of one size, what a rally is likely to bring, and what the commander die is worth.
    audience: players
    inputs:
      figures: {range: 1-$(values.most_figures), default: 6, about: Figures in the team}
    parts:
      - title: Rallying $(plural(figures, 'figure'))
        icon: percent
        blocks:
          - for: quality in keys(tables.qualities)
            heading: $(quality)
            roster: markers in range(1, min(figures + 3, values.most_markers))
            shade: markers > figures
            columns:
              Markers: {text: $(markers), style: strong, align: centre}
              $('Clear, with commander' if commander else 'All clear'):
                for: commander in [0, 1]
                chance: >-
                  chance(rules.rally(quality=quality, markers=markers, figures=figures, commander=commander),
                  markers_left == 0)
              $('Test, with commander' if commander else 'Morale test'):
                for: commander in [0, 1]
                chance: >-
                  chance(rules.rally(quality=quality, markers=markers, figures=figures, commander=commander),
                  morale_penalty > 0)
              Average killed:
                text: $(decimal(average(rules.rally(quality=quality, markers=markers, figures=figures), killed)))
                align: centre
          - style: note
            text: >-
              Shaded rows start with more markers than figures.[^surplus] The officer die is in every chance.[^leaders]
              The dice are rolled together and added up.[^netting]
          - notes: Notes

blocks:
  clearing-chances:
    - heading: Chance to clear every marker
      icon: percent
      roster: markers in range(1, values.most_to_clear)
      columns:
        Markers: {text: $(markers), style: strong, align: centre, width: 10}
        $(quality):
          for: quality in keys(tables.qualities)
          chance: chance(rules.rally_dice(quality=quality, markers=markers), markers_left == 0)
          text: >-
            **$(chance(rules.rally_dice(quality=quality, markers=markers), markers_left == 0))**
            $(quiet(f'({chance(rules.rally_dice(quality=quality, markers=markers, commander=1), markers_left == 0)})'))
            · $(plural(forecast(rules._usual_turns(quality=quality), turns[markers]).usual, 'turn'))
        Anyone killed: {chance: "chance(rules.rally_dice(markers=markers), deaths > 0)"}
    - style: note
      text: >-
        With the officer die; in brackets, with the commander die as well. Then the usual turns to clear, once out
        of fire.
