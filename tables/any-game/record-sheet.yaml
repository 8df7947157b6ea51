# A game that has no `record-sheet` of its own gets this one.
aids:
  record-sheet:
    title: Character record
    about: A sheet for each player to fill in, with the party's own columns.
    audience: players
    inputs_from: {_any-party: [from]}
    inputs:
      count: {range: 0-200, about: Blank sheets besides the party's; 1 if it has nobody alive}
    items: characters
    party: characters.character
    steps:
      characters:
        for: row in with_newcomers(roster, count)
        steps: {character: row}
    next:
      from: {rows: characters.character, join: [conditions]}
    parts:
      - for: pc in characters.character
        when: not pc.dead
        title: $(pc.name or aid.kind)
        label: $(tag)
        icon: account
        fillable: true
        handout: true
        let:
          own: player(pc)
          heads: first(roster)._own.name if roster else []
          # A column has one place on every sheet, so that the sheets are alike.
          wide: "[head for head in heads if max([count(to_text(one[head])) for one in roster]) > 14]"
          figures: >-
            [head for head in heads if all([count(to_text(one[head])) <= 6 for one in roster])
            and any([number_in(to_text(one[head])) != none for one in roster])]
          across: ceil(count(figures) / max(1, ceil(count(figures) / 8)))
          has_boxes: own.hit_points and own.hit_points <= 60
        blocks:
          - {when: not pc.name, entries: {$(say('name')): {feeds: pc.name}}, across: 1}
          - entries:
              $(head): &cell
                for: head in heads
                when: head not in wide + figures
                text: $(pc[head] if pc.name else '')
                feeds: pc[head]
            across: 3
          - for: line in range(1, ceil(count(figures) / max(1, across)))
            roster: one in [pc]
            columns:
              $(head): {<<: *cell, for: "head in take(drop(figures, (line - 1) * across), across)", when: true, style: big, align: centre}
          - entries: {$(head): {<<: *cell, when: head in wide}}
            across: 1
          - heading: $(say('harm'))
            icon: heart-pulse
            aside: $(f'{own.hit_label} {own.hit_points}' if own.hit_points else '')
            blocks:
              - when: has_boxes
                track: {boxes: own.hit_points, ticked: pc.hp_lost, every: 5, feeds: pc.hp_lost}
              - entries:
                  $(say('running_total')): {when: not has_boxes, text: "$(pc.hp_lost or '')", feeds: pc.hp_lost}
                  $(say('conditions')): {text: $(pc.conditions), feeds: pc.conditions}
                across: 1
              - track: {label: $(say('dead')), boxes: 1, feeds: pc.dead}
          - notes: $(say('notes'))
