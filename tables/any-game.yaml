# The aids that a pack can make with any game, or with none.
aids:
  cards:
    title: Cards
    about: >-
      A card for each row of a list. `name` or else the first column is the title, `text` the body,
      `copies` or `qty` a count, `image` a picture, `back` its back, and the rest are its figures.
    inputs:
      from: {type: cards, as: cards, required: true, about: 'A spreadsheet, or rows typed here'}
    parts:
      - layout: card
        for: card in cards
        title: $(card.title)
        label: ""
        blocks:
          - image: $(card.image)
          - include: _card-body

  table-sheet:
    title: Tables
    about: Tables with the exact chance of each row.
    inputs:
      tables: {type: table, many: true, as: chosen, about: "Which; by default, all of the pack's own"}
      modifiers: {type: number, many: true, about: "For tables with a modifier: those that get a column of chances"}
    steps:
      names: chosen or default_tables()
    parts:
      - title: $(f'{table(first(names))}{mark(first(names))}' if count(names) == 1 else aid.kind)
        blocks:
          - for: name in names
            heading: $(f'{table(name)}{mark(name)}' if count(names) > 1 or aid.title else '')
            table: $(name)
            modifiers: modifiers
          - notes: $(say('notes'))

  rolled-cards:
    title: Rolled cards
    about: A table rolled ahead of play, a card for each roll.
    inputs: &rolling
      table: {type: table, as: chosen, about: "Which; by default, the pack's first"}
      count: {range: 1-10000, default: 18, about: How many rolls}
      repeats: {type: flag, default: true, about: Whether a row may come twice before all have come up}
    steps: &rolls
      name: chosen or first(default_tables())
      rolls:
        times: count
        steps:
          rolled: {when: repeats, roll: $(name)}
          drawn: {when: not repeats, draw: $(name)}
          result: rolled if repeats else drawn
    parts:
      - layout: card
        for: roll in rolls
        let:
          cells: results(name, roll.result)
          words: to_text(cells[first(keys(cells))])
          # A short result reads best as the title, and a long one as the body.
          short: count(words) <= 40
        kicker: $(table(name) if short else '')
        title: $(words if short else table(name))
        blocks:
          - {when: not short, text: $(words)}
          - values: drop(cells, 1)
          - notes: $(say('notes'))

  rolled-list:
    title: Rolled list
    about: A table rolled ahead of play, as a list to tick off.
    inputs: *rolling
    steps: *rolls
    parts:
      - title: $(table(name))
        let: {heads: 'keys(results(name, first(rolls).result))'}
        blocks:
          - roster: roll in rolls
            columns:
              "#": {text: $(number), style: strong, align: centre, width: 7}
              $(head): {for: head in heads, text: '$(results(name, roll.result)[head])'}
              $(say('used')): {track: 1, align: centre, width: 8}
          - notes: $(say('notes'))

blocks:
  # A listed card's figures and words, on a plain card and in the ready layouts.
  _card-body:
    - let: {face: "card['_face']"}
      blocks:
        - {when: not face.dense, values: face.large, across: 3}
        - {when: face.dense, values: face.large, across: 6}
        - values: face.ruled
        # No-break spaces keep a label with its value, and a dot off the start of a line.
        - for: pairs in face.run_in
          text: "$(join([f'{bold(upper(k) if count(k) < 3 else capital(k))}\_{pairs[k]}' for k in keys(pairs)], '\_· '))"
        - text: $(card.text)
        - for: passage in face.passages
          heading: $(passage.heading)
          blocks:
            - for: paragraph in passage.paragraphs
              text: $(bold(paragraph.name)) $(paragraph.text)
