# A game that has no `deck` of its own gets this one.
aids:
  deck:
    title: Encounter deck
    about: A card for each roll on a table, with its monsters from the bestiary and their hit points rolled.
    inputs:
      table: {type: table, about: "The table of encounters; by default, the pack's first"}
      count: {range: 1-10000, default: 18, about: How many cards}
      also: {type: rolls, about: "What to roll beside each encounter, such as `Treasure: loot, Feet: 2d6*10`"}
      repeats:
        type: flag
        about: >-
          Whether a row may come again, this week or later, before all have come up; by default only if some rows
          are likelier than others or there are fewer than cards
    steps:
      _table: table or first(default_tables())
      _repeats: either(repeats, count(unique(rows(_table).chance)) > 1 or count(rows(_table)) < count)
      cards:
        times: count
        steps:
          _rolled: {when: _repeats, roll: $(_table)}
          _drawn: {when: not _repeats, draw: $(_table)}
          encounter: _rolled if _repeats else _drawn
          met: {group: encounter}
          beside: {rolls: also}
      # So many letters of stat blocks fit on each card, for each of its kinds. A line holds about 45.
      _letters: >-
        [(760 - count(card.met.scene) - 14 * min(count(card.met.figures), 20) - 60 * count(card.beside) - 45 * count(card.met.cells))
        // max(1, count(card.met.kinds)) - 110 for card in cards]
      _too_long: >-
        flatten([[kind for kind in cards[n].met.kinds.name if not in_brief(kind, _letters[n]).whole] for n in range(1, count)])
    figures:
      - for: one in unique([record(kind=one.kind, number=one.number) for one in flatten(cards.met.figures)])
        number: $(one.number)
        name: $(one.kind)
        size: $(monster(one.kind).token)
    parts:
      - layout: card
        for: card in cards
        let:
          met: card.met
          letters: _letters[number]
          extra: sorted_rolls(met.cells, card.beside)
          worth: "[monster(one.kind).xp for one in met.figures]"
          totals: record(extra.figures, record(XP=sum(worth)) if worth and none not in worth else record())
          is_cut: any([not in_brief(kind.name, letters).whole for kind in met.kinds])
          # The attacks of three such kinds fit only if all else is small.
          is_full: is_cut and count(met.kinds) > 2
        kicker: $(table(_table) if met.title else '')
        title: $(capital(met.title) or table(_table))
        icon: $('map-marker' if met.event else 'account-group')
        band: $('tint' if met.event else 'solid')
        foot: $(say('more_on_sheet') if is_cut else '')
        blocks:
          - when: not is_full
            figures:
              $(label): {for: label in keys(totals), text: "$(totals[label])"}
          - when: is_full
            text: "$(join([f'{bold(label)}\_{totals[label]}' for label in keys(totals)], '\_· '))"
          - text: $(capital(met.scene))
          - {for: label in keys(extra.lines), text: "$(bold(label)) $(extra.lines[label])"}
          - for: kind in met.kinds
            let:
              brief: in_brief(kind.name, letters)
              points: find_all(met.figures, kind.name, 'kind').hit_points
              # On a full card only the toughest kind has boxes to count down in.
              has_boxes: not is_full or kind.name == first(sort(met.figures, '-hit_points')).kind
              hits: bold(join([monster(kind.name).hit_label, join(points)], ' ')) if any(points) and not has_boxes else ''
              opening: join([bold(kind.name), brief.stat_line, hits], ' ')
              is_first: number == 1 and not (met.scene or extra.lines or is_full and totals)
              is_crowd: count(met.figures) > 12 and count(points) > 5
            blocks:
              - {when: is_first, text: $(opening)}
              - {when: not is_first, text: $(opening), style: ruled}
              # A crowd gets small boxes, which are only crossed off.
              - track: {boxes: count(points), style: "$('plain' if is_crowd else 'total')", text: "$(points[box])"}
                when: has_boxes
              - text: $(brief.text)
          - {for: label in keys(extra.treasure), text: "$(icon('treasure-chest')) $(extra.treasure[label])", style: ruled}
          - {when: met.event, notes: $(say('notes'))}
      # The loop runs once at most, and leaves the pack's `title` to the deck.
      - for: names in [sort(unique(_too_long))] if _too_long else []
        title: $(say('stat_blocks'))
        let: {kinds: "[record(monster(name), count=1) for name in names]"}
        blocks: [include: _stat-blocks]
