# A game that has no `squad` of its own gets this one.
options:
  cast:
    title: The cast
    about: Enemies who were hurt, killed or named, whom any fight can name. Making next week’s pack keeps this list
    people: cast
    columns:
      name: {type: text, required: true}
      kind: {type: text, about: Its entry in the bestiary}
      hp: {title: HP, range: 1-99999}
      hp-lost: {title: Harm, range: 0-99999, default: 0}
      conditions: text
      notes: text
      dead: {type: flag, default: false}

records:
  _any-encounter:
    about: Who is met in one fight, and what is rolled beside them
    inputs: {_room: any, _table: any, _also: any}
    steps:
      _rolled: {when: _table, roll: $(_table)}
      enemies: _rolled if _table else _room.enemies
      _met: {group: enemies}
      beside: {rolls: _also}

  _any-figures:
    about: The figures of one fight. Those who were not rolled on a table are the same from week to week
    inputs: {_met: any, _room: any, _listed: any, _sum: any}
    steps:
      _turns: {for: kind in _met.kinds, keyed_by: kind.name, initiative: _sum, of: monster(kind.name)}
      figures:
        for: one in [record(name=one.name, kind=one.kind, _nth=one.number) for one in _met.figures]
        keyed_by: one.name
        # One who has no number and is not called by his kind is a member of the cast.
        figure: >-
          record(name=one.name, _who=one.name) if not one._nth and one.name != one.kind else
          record(name=one.name, _nth=one._nth or 1, _who=f'{one.kind}/{one._nth or 1}', _met_in=_room) if _listed else record()
        steps:
          # His name comes first, as a member of the cast brings his own kind.
          name: one.name
          kind: one.kind
          _twin: not _named
          _number: one._nth
          _dice: {when: monster(kind).hit_dice, roll: $(monster(kind).hit_dice)}
          hp: monster(kind).hit_points if _dice == none else max(1, _dice)
          # An edit or the cast may make him of a kind that is not otherwise there.
          _own_turn: {when: kind not in _met.kinds.name, initiative: _sum, of: monster(kind)}
          initiative: _turns[position(_met.kinds.name, kind)] if kind in _met.kinds.name else _own_turn
          notes: "''"
          hp_lost: 0
          conditions: "''"
          dead: false

aids:
  squad:
    title: Fight sheet
    about: Enemies from the bestiary and the party in order of initiative, with harm to tick off and each stat block once.
    inputs:
      enemies: {type: group, from_cast: true, about: "Who is met, such as `2d4 imps and a troll`"}
      table: {type: table, about: "A table to roll the enemies on; with no `enemies` or `rooms`, the pack's first"}
      count: {range: 1-200, default: 1, about: How many such fights}
      rooms:
        about: Keyed rooms, each with its own enemies. Any other column prints too
        other_columns: true
        columns:
          name: {type: text, also: [room, area, location, place, title]}
          key: {type: text, also: ["#", "no", no., nr]}
          enemies: {type: group, also: [monsters, monster, encounter, occupants, creatures, group, foes, contents]}
          text: {type: text, also: [description]}
      initiative: {type: initiative, about: "Dice and columns to add up, such as `d20 + Init`; by default you write it in"}
      also: {type: rolls, about: "What to roll beside each fight, such as `Treasure: loot`"}
    inputs_from: {_any-party: [from]}
    items: [_encounter, _any-figures.figures]
    lasting: not _table and (enemies or rooms)
    steps:
      _one_source:
        require: count([one for one in [enemies, table, rooms] if one]) <= 1 and not (rooms and count > 1)
        say: give a fight `enemies`, a `table` or `rooms`, and only one of them; `count` goes with the first two
      _table: >-
        none if enemies or rooms else table or
        first(default_tables('give this fight `enemies`, such as `2d4 imps`, or a list of `rooms`'))
      _rooms: rooms or repeat(record(name='', key='', text='', enemies=enemies, _own=[]), count)
      # One fight is the aid itself, so that its figures are items 1, 2 and so on.
      _is_one: not rooms and count == 1
      only: {when: _is_one, use: _any-encounter, with: {_room: first(_rooms), _table: _table, _also: also}}
      _encounter:
        for: room in [] if _is_one else _rooms
        keyed_by: room.name or room.key
        use: _any-encounter
        with: {_room: room, _table: _table, _also: also}
      _fights:
        for: room in _rooms
        keyed_by: room.name or room.key
        steps:
          _room: room
          _rolled: only or _encounter[number]
          _all:
            use: _any-figures
            with:
              _met: _rolled._met
              # Rooms may be keyed anew, so a key counts only where the name does not say which is meant.
              _room: >-
                '' if _is_one else room.name if room.name and count(find_all(_rooms, room.name, 'name')) == 1
                else join([room.key, room.name], ' ') or number
              _listed: not _table
              _sum: initiative
      _npcs: with_cast(flatten(_fights._all.figures))
      fights: "[record(room=one._room.name, text=one._rolled._met.text, beside=one._rolled.beside, figures=one._all.figures) for one in _fights]"
      _players:
        for: pc in present(roster)
        keyed_by: pc.name
        steps:
          _own: player(pc)
          _initiative: {initiative: initiative, of: _own}
          _row: record(pc, _stats=_own, _initiative=_initiative)
    figures:
      - for: one in unique([record(name=one.kind if one._usual_name == one.name and one._number else one.name, kind=one.kind, number=one._number or (none if one._named else 1)) for one in present(_npcs)])
        number: $(one.number)
        name: $(one.name)
        side: $(one.kind if count(unique(_npcs.kind)) < 6 else '')
        size: $(monster(one.kind).token)
      - {for: pc in present(roster), name: $(pc.name), icon: account, player: true}
    next: {cast: _npcs}
    parts:
      - title: $(capital(only._met.title) if only else '')
        icon: sword-cross
        fillable: true
        let:
          party: >-
            [record(pc._stats, row=pc, turn=pc._initiative, player=true, sub=join([say('player'), pc._played_by] +
            [f'{one.name} {pc[one.name]}' for one in pc._own if one.shown and pc[one.name] != none], ' · '))
            for pc in _players._row]
          kinds: "[record(monster(one.item), count=one.count if only else 1) for one in counts(present(_npcs).kind)]"
        blocks:
          - when: party and not only
            heading: $(say('party'))
            let: {order: "sort(party, '-turn')", spare: 0}
            include: _fight-roster
          - for: fight in _fights
            let:
              room: fight._room
              met: fight._rolled._met
              extra: sorted_rolls(met.cells, player(room).columns, fight._rolled.beside)
              foes: >-
                [record(monster(one.kind), name=one.name, hit_points=one.hp, row=one, turn=one.initiative, player=false,
                sub=join([one.kind if one._named or one.kind not in one.name else '', one.notes], ' · ')) for one in present(fight._all.figures)]
              order: sort((party if only else []) + foes, '-turn')
              spare: (1 if only else 0) if foes else 6 if only else 0
            blocks:
              - when: only
                include: _fight
              - when: not only
                group:
                  - heading: $(room.name or capital(met.title) or room.key or table(_table))
                    label: $(room.key if rooms else number)
                    aside: $(capital(met.title) if room.name and not met.event else '')
                    blocks: [include: _fight]
          - include: _stat-blocks
          - notes: $(say('notes'))

blocks:
  _fight:
    - text: $(room.text)
    - text: $(capital(met.text if met.event and room.name else met.scene))
    - let: {facts: "record(extra.figures, extra.lines)"}
      text: "$(join([f'{bold(label)}\_{facts[label]}' for label in keys(facts)], '\_· '))"
    - {when: only, track: {label: $(say('round')), boxes: 10, text: $(box)}}
    - when: party and foes and not only and first(foes).turn != none
      let: {turns: "unique([record(turn=one.turn, name=one.name if one.player else one.row.kind) for one in sort(party + foes, '-turn')])"}
      text: "$(quiet(upper(say('init')))) $(join([f'{bold(one.turn)}\_{one.name}' for one in turns], '\_· '))"
    - {when: order or spare, include: _fight-roster}
    # A heading with nothing under it would not print.
    - when: met.event and not (only or room.text or met.scene or room.name and met.text)
      entries: {$(say('notes')): {}}
      across: 1
    - when: any(fight._all.figures.dead)
      text: "$(bold(say('dead') + ':')) $(join(find_all(fight._all.figures, true, 'dead').name))"
    - let: {worth: foes.xp}
      text: >-
        $(join([f"{icon('treasure-chest')} {bold(label + '.')} {extra.treasure[label]}" for label in keys(extra.treasure)]
        + [f"{bold('XP')} {sum(worth)}" if worth and none not in worth else ''], ' · '))

  # Small totals get a box for each point, and large or unknown ones a space for a running total.
  _fight-roster:
    - roster: one in [record(one, has_boxes=one.hit_points and one.hit_points <= 20) for one in order]
      let: {is_rolled: "any([one.turn != none for one in order])"}
      shade: one.player and only
      blank: spare
      columns:
        Init: {when: is_rolled, head: $(say('init')), text: $(one.turn), style: big, align: centre, width: 6}
        Order: {when: not is_rolled, head: $(say('init')), align: centre, width: 6}
        Name: {head: $(say('name')), text: $(one.name), sub: $(one.sub), style: strong, width: 19}
        Armour:
          when: any(order.armour)
          head: $(join(unique(order.armour_label), ' / '))
          text: $(one.armour)
          style: strong
          align: centre
          width: 6
        Points:
          when: any(order.hit_points)
          head: $(join(unique([one.hit_label for one in order if one.hit_points]), ' / '))
          text: $(one.hit_points)
          style: strong
          align: centre
          width: 6
        Harm:
          head: $(say('harm'))
          text: $('' if one.has_boxes else one.row.hp_lost or '')
          sub: >-
            $('' if one.has_boxes else say('left', n=max(0, one.hit_points - one.row.hp_lost))
            if one.hit_points and one.row.hp_lost else say('running_total'))
          feeds: one.row.hp_lost
          track: {boxes: one.hit_points if one.has_boxes else 0, every: 5, ticked: one.row.hp_lost, feeds: one.row.hp_lost}
        Conditions: {head: $(say('conditions')), text: $(one.row.conditions), feeds: one.row.conditions, width: 15}
        Dead: {head: $(say('dead')), track: {boxes: 1, feeds: one.row.dead}, blank: 1, align: centre, width: 5}
