# The aids that a pack can make with any game, or with none. Those that read a bestiary or a party are in any-game/.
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
          - {image: $(card.image), alt: $(card.alt_text)}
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

  screen:
    title: Screen
    about: A referee's screen of the pack's tables, or of your own `blocks`.
    parts:
      - layout: screen
        icon: dice-multiple
        blocks: [{for: name in default_tables(), table: $(name), chances: false}]

  rolled-cards:
    title: Rolled cards
    about: A table rolled ahead of play, a card for each roll.
    inputs: &rolling
      table: {type: table, as: chosen, about: "Which; by default, the pack's first"}
      count: {range: 1-10000, default: 18, about: How many rolls}
      repeats: {type: flag, default: true, about: Whether a row may come twice before all have come up}
    steps: &rolls
      name: chosen or first(default_tables())
      # A table that has enough rows, all as likely, keeps its odds if later weeks draw from it.
      _fresh: not given('repeats') and count(rows(name)) >= count and count(unique(rows(name).chance)) == 1
      rolls:
        times: count
        steps:
          rolled: {when: repeats, roll: $(name), fresh: _fresh}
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

  tokens:
    title: Tokens
    about: >-
      Tokens, stand-ups or name tents: one for each row of a list, or for each figure of the pack's squads.
      A row may give `name`, `number`, `text`, `qty`, `image`, `back` and any of the keys here.
    inputs:
      from: {type: tokens, as: listed, about: 'A spreadsheet, or rows typed here'}
      squad: {figures_of: squad, many: true, as: figures, about: "Whose figures; with no list, every squad's"}
      names: {type: flag, default: true, about: Whether figures have their names beside their numbers}
      count: {range: 1-10000, as: numbered, about: Tokens with a number alone; 20 if there are no others}
      shape: {choices: [round, hex, square, stand-up, tent], about: Round by default}
      size: {type: text, about: "Width in mm, from 12.7, or such as 1in or 25x40mm; by default 25, and 90 for a tent"}
      icon: {type: text, about: The name of an icon}
      image: {type: image, about: A picture}
      <<: &colouring
        colour: {type: text, about: 'Such as red or "#14505c"; by default the game''s'}
        style: {choices: [solid, outline, tint, ringed, dotted, double], about: How the colour is used}
    parts:
      - layout: token
        for: row in listed
        title: $(row.title)
        label: $(row.number)
        text: "$(join([row.text, join([f'{k}\_{bold(row.figures[k])}' for k in keys(row.figures)], '\_· ')], ' '))"
        icon: $(row.icon or icon)
        image: $(row.image or image)
        shape: $(row.shape or shape)
        size: $(row.size or size)
        colour: $(row.colour or colour)
        style: $(row.style or style)
        back: $(row.back)
      - &token
        layout: token
        for: figure in figures
        title: $(figure.name if names or not figure.number else '')
        label: $(figure.number)
        icon: $(icon or figure.icon)
        image: $(image)
        shape: $(shape)
        size: $(size or ('' if shape == 'tent' else figure.size))
        colour: $(colour)
        style: $(style or figure.style)
      - <<: *token
        for: n in range(1, numbered or (0 if listed or figures else 20))
        title: ""
        label: $(n)
        icon: $(icon)
        size: $(size)
        style: $(style)

  box:
    title: Tuck box
    about: A tuck box for a deck of the pack, sized from its cards.
    inputs:
      deck: {type: aid-id, many: true, about: "The deck that it holds, or several; by default the pack's only one"}
      stock: {type: text, about: "A card's thickness in mm, or paper, light, card or board; by default card, 0.32"}
      sleeves: {type: flag, default: false, about: Whether the cards are in sleeves}
      text: {type: long-text, about: Small print under the title}
      icon: {type: text, about: The name of an icon over the title}
      image: {type: image, about: A picture for its front and back}
      <<: *colouring
    parts:
      - layout: box
        deck: deck
        stock: $(stock)
        sleeves: sleeves
        text: $(text)
        icon: $(icon)
        image: $(image)
        colour: $(colour)
        style: $(style)

# For a game with a table `theatres`, whose column `lacks` lists words. A pack's own tables are left as they are.
rules:
  _theatre-allows:
    about: Whether a row of the table `name`, which has these words, can come up in the theatre
    inputs: {theatre: any, name: text, words: any}
    steps:
      lacks: table('theatres')[theatre].lacks if theatre and not replaced(name) else []
      allows: not any([f' {lower(word)}' in f' {lower(to_text(words))}' for word in lacks])

  _theatre-rows:
    about: The rows that the theatre adds to the table `name`
    inputs: {theatre: any, name: text}
    steps:
      own: "[] if replaced(name) else find_all(table(f'theatre-{name}'), theatre, 'theatre')"

records:
  _any-party:
    about: The party of the aids in any-game/
    inputs:
      from:
        about: The players, with any columns. By default they are the pack's `players`
        as: roster
        people: party
        other_columns: true
        columns:
          name: {type: text, required: true, also: [character, character name, pc, hero]}
          hp-lost: {range: 0-9999, default: 0, about: The harm that has not healed}
          conditions: {type: text, also: [condition]}
          dead: {type: flag, default: false}
    steps: {}

blocks:
  # What a `map` block prints under the referee's copy. It sees the map's `places`, as `map_places` gives them.
  _map-checklist:
    - let: {half: ceil(count(places) / 2)}
      side_by_side:
        - - &half
            roster: place in take(places, half)
            columns:
              $(say('map_place')): {text: "$(icon(place.icon)) **$(place.name)**"}
              $(say('map_found')):
                when: any(places.secret)
                track: {boxes: 1 if place.secret else 0, ticked: place.found, feeds: place.found}
                align: centre
              $(say('map_visited')):
                track: {boxes: 1 if place.place else 0, ticked: place.visited, feeds: place.visited}
                align: centre
              $(say('map_cleared')):
                track: {boxes: 1 if place.place else 0, ticked: place.cleared, feeds: place.cleared}
                align: centre
              $(say('map_held_by')): {text: $(place.held_by), feeds: (place if place.place else none).held_by, width: 24}
        - - {<<: *half, when: count(places) > 1, roster: "place in drop(places, half)"}

  # The entries of `kinds`, each a monster with a `count`. Short ones stand two by two.
  _stat-blocks:
    - let: {short: "[kind for kind in kinds if count(kind.entry.text) <= 700]"}
      blocks:
        - for: pair in range(1, ceil(count(short) / 2))
          side_by_side:
            - - &entry
                for: kind in take(drop(short, 2 * pair - 2), 1)
                heading: $(kind.name)$(f' × {kind.count}' if kind.count > 1 else '')
                aside: $(kind.type)
                blocks:
                  - {small: true, figures: {$(label): {for: label in keys(kind.entry.figures), text: "$(kind.entry.figures[label])"}}}
                  - {small: true, figures: {$(label): {for: label in keys(kind.entry.scores), text: "$(kind.entry.scores[label])"}}}
                  - text: $(kind.entry.text)
            - - {<<: *entry, for: "kind in take(drop(short, 2 * pair - 1), 1)"}
        - {<<: *entry, for: "kind in [kind for kind in kinds if kind not in short]"}

  # The columns that the pack would `show` of the player `pc`. Short ones stand four abreast.
  _own-columns:
    - entries: {$(one.name): &own {for: one in pc._own, when: count(to_text(one.value)) <= 10, text: $(one.value)}}
      across: 4
    - fields: {$(one.name): {<<: *own, when: count(to_text(one.value)) > 10}}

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

values:
  # How maps draw terrains and kinds of place. A game changes or adds to them in `map_symbols`.
  _common_map_symbols:
    open: {title: $(say('terrain_open')), letter: ".", also: [clear, plain, "-"], tint: "#ffffff"}
    grass: {title: $(say('terrain_grass')), letter: g, also: [grassland, meadow, steppe], icon: spa-outline, tint: "#f0f5df", ink: "#7d9146"}
    field: {title: $(say('terrain_field')), letter: f, also: [farmland, crops], icon: barley, tint: "#faf3d3", ink: "#9a8127"}
    paddy: {title: $(say('terrain_paddy')), letter: p, also: [paddies], icon: sprout, tint: "#e3f1e6", ink: "#4f8a68", cost: 4, height: 1}
    orchard: {title: $(say('terrain_orchard')), letter: o, icon: tree-outline, tint: "#e9f1d8", ink: "#5c7f3a", cost: 3}
    woods: {title: $(say('terrain_woods')), letter: w, also: [forest, trees, woodland], icon: pine-tree, tint: "#d6e6cd", ink: "#46703f", cost: 4}
    jungle: {title: $(say('terrain_jungle')), letter: j, icon: palm-tree, tint: "#cde3cb", ink: "#2f6b3d", cost: 6}
    rough: {title: $(say('terrain_rough')), letter: x, also: [scrub, rocks, badlands], icon: dots-triangle, tint: "#ece8df", ink: "#7d735f", cost: 4, height: 3}
    hills: {title: $(say('terrain_hills')), letter: h, icon: image-filter-hdr, tint: "#f0e4cd", ink: "#8c703d", cost: 5, height: 5}
    mountains: {title: $(say('terrain_mountains')), letter: m, icon: image-filter-hdr-outline, tint: "#d9cfc4", ink: "#4a3d33", cost: 12, height: 8}
    desert: {title: $(say('terrain_desert')), letter: d, also: [sand], icon: cactus, tint: "#fbecd0", ink: "#a57c35", cost: 3}
    swamp: {title: $(say('terrain_swamp')), letter: s, also: [marsh, marshes, bog, fen], icon: grass, tint: "#d9e8e6", ink: "#3f757a", cost: 8, height: 1}
    water: {title: $(say('terrain_water')), letter: "~", also: [lake, sea, pond], icon: waves, tint: "#9fcbe4", ink: "#3d7fa6", cost: 200, height: 0}
    town: {title: $(say('terrain_town')), letter: t, also: [city, urban], icon: home-city, tint: "#e4e2e0", ink: "#4a4a4a", settled: true}
    village: {title: $(say('terrain_village')), letter: v, also: [hamlet], icon: home-group, tint: "#efedea", ink: "#4a4a4a", settled: true}
    ruins: {title: $(say('terrain_ruins')), letter: r, icon: wall, tint: "#e8e0dd", ink: "#75605a", cost: 3, settled: true}
    building: {title: $(say('terrain_building')), letter: b, also: [house], icon: home, tint: "#e4e2e0", ink: "#4a4a4a", cost: 20, solid: true}
    camp: tent
    cave: tunnel
    farm: barn
    objective: flag-variant
  # For terrains that have no symbol.
  _spare_map_symbols:
    - {icon: triangle-outline, tint: "#e9e2f0", ink: "#6b5588"}
    - {icon: rhombus-outline, tint: "#f5e0e0", ink: "#925252"}
    - {icon: circle-outline, tint: "#e0eef0", ink: "#47777e"}
    - {icon: asterisk, tint: "#f3ecd4", ink: "#857230"}
    - {icon: square-outline, tint: "#e2ecdc", ink: "#587548"}
    - {icon: plus, tint: "#e6e6e6", ink: "#555555"}
    - {icon: star-four-points, tint: "#f6e4d4", ink: "#96622f"}
    - {icon: chevron-double-up, tint: "#e0e4f2", ink: "#505e94"}
