aids:
  deck:
    title: Contacts
    about: Enemy teams met in forest or jungle, each with its range, orders, figures, markers and rally dice.
    inputs:
      count: {range: 1-1000, default: 18, about: How many cards}
      unit: {keys_of: units, default: japanese-infantry, about: "Whose teams they are: it sets names, weapons and qualities. In a `theatre`, by default its Axis force"}
      quality: {keys_of: qualities, about: One quality for every team; by default rolled}
      types: {keys_of: teams, many: true, about: Only these types of team; by default any}
    items: contacts
    steps:
      _some:
        require: not types or any([row.team in types for row in rows(tables.contacts)])
        say: the table `contacts` has no row for those `types`; add one, or leave `types` out
      _side: tables.theatres[options.theatre].axis if options.theatre and not given('unit') else unit
      # Every third card is one of the theatre's own, while they last.
      _local: "[row for row in rules._theatre_rows(theatre=options.theatre, name='contacts') if not types or row.team in types]"
      contacts:
        times: count
        steps:
          _is_local: number % 3 == 1 and number <= 3 * count(_local)
          situation:
            draw: $('theatre-contacts' if _is_local else 'contacts')
            where: >-
              it.doing in _local.doing if _is_local
              else (not types or it.team in types) and rules._theatre_allows(theatre=options.theatre, name='contacts', words=it.doing)
          _made:
            use: team
            pass: inputs
            with: {unit: _side, _given: "record(type=situation.team, quality=quality, markers=situation.markers)"}
          _left: {use: _survivors, with: {_team: _made}}
          team: record(_made, _left)
    parts:
      - layout: card
        for: contact in contacts
        let:
          team: contact.team
          met: contact.situation
          force: tables.units[team.unit]
          army: tables.armies[force.army]
          look: find_or_other(tables.stance_looks, met.stance)
          seen_on: "[face for face in totals(tables.search_die) if lower(tables.search_die[face]) == 'seen']"
        kicker: $(met.stance) · $(tables.qualities[team.quality])$(mark('quality-mix') if 'quality' in team._rolled else '')
        title: $(team.name)
        icon: $(find_or_other(tables.team_icons, team.type).result)
        band: $(look.band)
        foot: $(force.name) · $('No leader' if team.leader_dead else team.leader)$(mark(army.names))
        blocks:
          - figures:
              Inches away[^contacts]: {text: $(met.range), icon: arrow-expand-horizontal}
              To spot[^searching]: >-
                $('Seen' if met.range <= values.sight else die(seen_on) if met.range <= values.search else 'Too far')
              Figures[^teams][^armies]: {text: $(sum(team.arms.count)), icon: account-group}
          - text: $(met.doing)[^contacts]
          - text: $(icon(look.icon)) $(bold(tables.stances[met.stance]))[^stances]
          - {let: {crowded: count(team.arms) > 2}, include: team-arms}
          - include: team-state
          # The rally dice in a line each, as a contact has no room for their table.
          - for: row in [record(which=lower(team.quality), name='Per marker'), record(which='officer', name='Officer')]
            let:
              faces: >-
                [record(shows=face.shows, does=join([lower(face.deaths), face.markers]))
                for face in rules._die_faces(which=row.which)]
            text: >-
              **$(row.name)**
              $(join([f"{die(find_all(faces, does, 'does').shows)} {does}" for does in unique(faces.does) if does], ' '))
          - text: "Morale test: **$(signed(-values.morale_step))** per marker over figures left.[^surplus]"

  counters:
    title: Counters
    about: Counters to cut out, for confusion, suppression, small-arms fire, commanders and hidden contacts.
    audience: players
    inputs:
      confusion: {range: 0-1000, default: 54, about: Single confusion markers}
      triples: {range: 0-1000, default: 9, about: Counters worth three markers}
      shot-at: {range: 0-1000, default: 18, about: Reminders that a team has had this turn's small-arms marker}
      suppressed: {range: 0-1000, default: 9, about: Suppressed counters}
      commanders: {range: 0-20, default: 2, about: "Commander die counters, one for each side"}
      hidden: {range: 0-99, default: 7, about: Numbered counters for teams not yet seen}
    steps:
      _some:
        require: confusion + triples + shot_at + suppressed + commanders + hidden > 0
        say: every count is 0; ask for at least one counter
    parts:
      - title: Counters
        icon: content-cut
        handout: true
        blocks:
          - size: 20
            counters:
              - {icon: head-question, text: Confusion, count: confusion, style: tint}
              - {icon: numeric-3-circle, text: Confusion, sub: three markers, count: triples, style: outline}
              - {icon: pistol, text: Shot at, sub: until its rally, count: shot_at, style: outline}
              - {icon: arrow-collapse-down, text: Suppressed, sub: cannot act, count: suppressed, style: solid}
              - for: n in range(1, commanders)
                icon: star
                text: Commander
                sub: one die a turn
                style: $(cycle(['tint', 'solid'], n))
              - {for: "n in range(1, hidden)", icon: help, text: Contact $(n), style: solid}
          - style: note
            text: >-
              Paste the sheet to card before cutting. Put **Shot at** beside a team with its small-arms marker, and
              lift it at that team's rally.[^small-arms] Put **Commander** beside the team that gets his die, before
              rolling.[^leaders] A **Suppressed** team keeps its markers.[^suppressed]
