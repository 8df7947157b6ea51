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
  _keyed-now:
    about: >-
      For pages: a map's keyed places as play has left them. One is cleared if the pack says so, or if all its
      people are dead
    inputs: {map: any}
    steps:
      _ticked: map_places(map.land)
      places:
        for: place in map.keyed
        steps:
          _ticks: _ticked[number]
          _group: map.cards[place.card_number].group if place.card_number else none
          _dead: sum(with_cast(_group.people, 'dead').dead) if _group and options.cast else 0
          _wiped_out: _group and _dead == _group.head_count
          _cleared: true if _ticks.cleared or _wiped_out else false
          _state: join(['cleared' if _cleared else '', f'held by {_ticks.held_by}' if _ticks.held_by else ''])
          now: >-
            record(record(place, _ticks), cleared=_cleared, state=_state, badge='' if _cleared else place.badge,
            icon='check-bold' if _cleared else place.icon,
            what=f"{bold('Cleared.')} {'Its people are dead.' if _wiped_out else ''}" if _cleared
            else f'{place.what} {_dead} of them {"is" if _dead == 1 else "are"} dead.' if _dead else place.what)
      now: places.now

  _territory-today:
    about: What a map's territory is in the pack's week. The map itself keeps the week in which it was rolled
    inputs: {territory: text, map: any}
    steps:
      weeks: "[map.week, map._calendar.printed] + [one.week for one in pack_inputs('deck') + pack_inputs('squad') if one.week]"
      now: rules._territory_in(territory=territory, week=max(weeks), presence=map.presence)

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
