# A map's keyed places, before they have a hex or a card. `result` is what the card is rolled as, if there is
# anything to roll, and `fixed` what is settled of its people.
records:
  _own-place:
    about: A place that the referee lists
    inputs: {row: any}
    steps:
      name: row.name
      at: row.at
      near: none
      hidden: row.hidden or false
      icon: row.icon
      see: row.see
      check: row.check or false
      doing: row.doing
      # With nothing said of it, a place is a village.
      what: capital(row.what or ('' if row.doing or row.see else 'Village'))
      _group: find(tables.groups, what, 'key', 'also')
      # The referee's own words for a wreck or a find would not go with the rest of one of our scenes.
      _scene: not doing and find(values.wayside_results + values.animal_results, what)
      result: what if (_group or _scene) and not see else ''
      _has_people:
        require: (_group and not see) or not (row.leader or row.mood or row.side)
        say: >-
          $(name) has $('no card' if see else 'no people') for a `leader`, `mood` or `side`;
          $('remove them, or `see`' if see else f"give it a `what` such as {join(take(keys(tables.groups), 3))} or Village")
      fixed: record(doing=doing, leader=row.leader, mood=row.mood, side=row.side)
      village: name if _group and _group.situations == 'village' else none

  _rolled-place:
    about: A village, or a row of `keyed-places`
    inputs: {village: 0-1, taken: any, river: flag}
    steps:
      _name: {when: village, draw: village-names, where: "not find(taken, it)"}
      _row:
        when: not village
        draw: keyed-places
        where: (river or it.near != 'river') and not find(taken, it.name)
      _as_listed:
        use: _own-place
        with:
          row: >-
            record(record(name=_name, what='Village', doing='', icon='', hidden=false) if village else _row,
            at=none, see=none, check=false, leader=none, mood=none, side=none)
      place: record(_as_listed, near=none if village else _row.near)

rules:
  _place-in-brief:
    about: A keyed place's line under What is where
    inputs: {card: any, site: any}
    steps:
      group: card.group
      summary: >-
        f'Village of {group.head_count}, {lower(group.mood)}' if group and group.village
        else rules._face(card=card).summary if group or card.animals or card.wayside else card.result
      scene: group or card.animals or card.wayside or site
      line: join([bold(summary + '.') if summary else '', scene.doing], ' ')
    results: {line: any}
