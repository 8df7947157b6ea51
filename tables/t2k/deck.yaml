# The encounter deck and the group sheet. They share the setting's inputs with the record `encounter`.
records:
  encounter:
    about: One roll on a terrain's encounter table, worked out in full
    inputs:
      <<: &scene
        terrain: {keys_of: terrains, default: Road, about: The country that the party is crossing}
        territory: {keys_of: territories, default: Disputed, about: Its political condition}
        week:
          range: 1-520
          as: _week
          about: The campaign's week, for sides in disputed country around Kalisz; by default that of the pack's day log
        presence:
          about: In disputed country, each side and its share of the troops; by default the Kalisz roll
          columns:
            side: {keys_of: factions, required: true, also: [faction]}
            share: {range: 1-100, default: 1}
        dominant:
          {keys_of: factions, default: Warsaw Pact, about: "Who holds organized, independent or cantonment territory"}
        nearest:
          {keys_of: factions, default: Warsaw Pact, about: "The nearest large faction, in insular or lawless territory"}
        marauders: {type: flag, default: true, about: Whether troops in terrorized or anarchic territory may be marauders}
        sections: {range: 2-10, default: 3, about: The sections in a large unit}
        observation:
          about: The book's Observation percentage for a group, to use in place of its grades
          columns:
            group: {keys_of: groups, required: true}
            percent: {range: 1-100, required: true}
      without: &without {type: text, many: true, about: "Results to leave out, such as Village, Animals or Weather; Wayside is all five that meet nobody"}
      kind: {type: text, as: _kind_given, about: "A result, such as Village or Wreck, to use in place of the roll"}
      fixed: {type: any, as: _fixed, about: "What is settled of a group, such as its `doing`, `leader`, `mood` or `side`"}
      in_camp: {type: flag, default: false, as: _in_camp, about: "Whether it comes to a party that stays put"}
      dark: {type: flag, default: false, as: _dark, about: Whether it is night}
      week_checked:
        {type: flag, default: false, as: _week_checked, about: "Set by a deck, which checks the week once for all its cards"}
    steps:
      _calendar: {when: not _week_checked, use: _calendar, pass: inputs}
      week: _calendar.week if _calendar else _week

      _table: f'{terrain}-encounters'
      # Our modifiers mean nothing on a referee's table, unless those are replaced too.
      _modified: dice(_table) and (not replaced(_table) or replaced('territory-modifiers'))
      _left_out: >-
        (without or []) + (values.wayside_results if find(without, 'Wayside') else []) + (values.not_in_camp if _in_camp else [])
      result:
        when: not _kind_given
        else: _kind_given
        roll: $(_table)
        plus: tables.territory_modifiers[territory].encounter if _modified else 0
        where: not find(_left_out, it)

      # The result is a kind of group, by either of its names, or animals, or of the wayside, or something for the referee to run.
      _kind: find(tables.groups, result, 'key', 'also')
      _wayside: find(values.wayside_results, result)
      group:
        when: _kind
        use: _group
        with: {kind: _kind.key, scene: "record(inputs, week=week)", fixed: _fixed, on_card: true, in_camp: _in_camp, dark: _dark}
      animals:
        when: find(values.animal_results, result)
        use: sighting
        with: {terrain: terrain}
      wayside:
        when: _wayside
        use: wayside-scene
        with: {kind: _wayside, terrain: terrain, territory: territory, dark: _dark}
      _range: {look_up: ranges, key: terrain}
      # Small animals are not noticed from afar.
      _sight: animals.habits.sight if animals and animals.habits and not replaced('ranges') else none
      range: none if wayside else min(_range, _sight) if _sight else _range

aids:
  deck:
    title: Encounters
    about: Encounter cards for one terrain and territory, each settling steps 4 to 6 and 8, with a roster for every group.
    inputs:
      count: {range: 1-1000, default: 18, about: How many cards}
      <<: *scene
      without: *without
      rosters: {type: flag, default: true, about: Print each group's roster after the cards}
    items: cards
    draws: shared
    steps:
      _met: unique(rows(table(f'{terrain}-encounters')).result)
      _known: _met + keys(tables.groups) + values.wayside_results + ['Animals', 'Wayside']
      _names_known:
        require: all([find(_known, name) for name in without])
        say: >-
          `without` names something that is never met; choose from $(join(_met, ', ', ' and '))
      _left_out: without + (values.wayside_results if find(without, 'Wayside') else [])
      _some_left:
        require: any([not find(_left_out, name) for name in _met])
        say: "`without` leaves nothing to meet; take something off it"
      _calendar: {use: _calendar, pass: inputs}
      cards:
        use: encounter
        times: count
        pass: record(inputs, _week_checked=true)
        with: {week: _calendar.week}
      week: _calendar.week
    next:
      <<: &next-week
        week: rules._next_session(calendar=_calendar).week if given('week') or not _calendar.dated else none
        territory: values.after_kalisz if rules._next_session(calendar=_calendar).kalisz_ends else none
      cast:
        rows: flatten([with_cast(card.group.people) for card in cards if card.group])
        join: [wounds]
    parts:
      - layout: card
        for: card in cards
        let: {face: rules._face(card=card)}
        kicker: $(face.kicker)
        title: $(face.title)
        icon: $(face.icon)
        band: $(face.band)
        foot: >-
          $(join([bold('Roster ' + tag) if card.group and rosters else '', face.playing_cards, card.territory], ' · '))
          · Day $(line(5))$(mark(f'{card.terrain}-encounters'))$('' if card.group else f' Hex {line(10)}')
        blocks: [include: encounter-card]
      - &rosters
        let: {met: cards, form: rules._roster_form(cards=cards)}
        when: rosters and form == 'wide'
        title: Encounters
        kicker: Rosters · $(terrain) · $(territory) · Referee
        icon: account-group
        fillable: true
        blocks: [include: card-rosters]
      - {<<: *rosters, when: "rosters and form in ['tall', 'close']", columns: 2}

  squad:
    title: Group sheet
    about: One group for a set encounter, with everything that a card gives and a roster to run a fight from.
    inputs:
      group: {keys_of: groups, default: Military unit, as: kind, about: Which kind of group}
      size: {range: 1-100, about: "People in the group, or in each section; by default the article's number"}
      side: {keys_of: factions, about: Whose they are; by default the territory decides}
      origin: {keys_of: origins, about: "Where they are from, which decides their names"}
      leader: {type: text, from_cast: true, about: The leader's name}
      people:
        about: Fix anything about a person, by number on the sheet
        columns:
          number: 1-1000
          name: {type: text, from_cast: true}
          grade: {keys_of: grades}
          weapon: text
      doing: {type: text, about: What they are doing}
      camouflaged: {type: flag, about: Whether they are still and camouflaged}
      mood: {type: text, about: How they feel about the party}
      range: {range: 1-10000, as: given_range, about: Metres at which they are met}
      special: {type: text, about: Their special weapon}
      vehicle: {type: text, about: Their vehicle}
      cargo: {type: text, about: Their cargo}
      <<: *scene
    items: _group.people
    draws: first
    figures:
      - {for: "person in with_cast(met.people, 'dead')", when: not person.dead, number: $(number), name: $(person.name)}
    steps:
      _calendar:
        use: _calendar
        pass: inputs
        with: {needs_side: "not side and tables.groups[kind].origin == 'side'"}
      week: _calendar.week
      _can_drive:
        require: tables.terrains[terrain].wheels or not tables.groups[kind].vehicle
        say: a $(lower(kind)) cannot cross $(lower(terrain)); choose another `terrain` or `group`
      _range: {look_up: ranges, key: terrain}
      metres: given_range or _range
      met:
        use: _group
        pass: inputs
        with: {scene: "record(inputs, week=week)", fixed: inputs}
    next:
      <<: *next-week
      cast: {rows: with_cast(met.people), join: [wounds]}
    parts:
      - title: $(met.title)
        fillable: true
        let:
          card: >-
            record(group=met, animals=none, wayside=none, range=metres, terrain=terrain, territory=territory,
            presence=presence)
          face: rules._face(card=card)
        icon: $(face.icon)
        blocks: [include: group-sheet]
