aids:
  deck:
    title: Enemy cells
    about: Cards of irregular cells that join a fight, each with its leader, his dice, its teams and how it arrives.
    inputs:
      count: {range: 1-1000, default: 18, about: How many cards}
      cells:
        about: Only these kinds of cell; by default any
        choices: [rifle-cell, rocket-cell, gun-cell, village-cell, marksman-cell, mortar-cell, heavy-cell, veteran-cell]
        many: true
        as: kinds
      quality: {keys_of: qualities, as: every_quality, about: Every cell's quality; by default that of its kind}
    steps:
      _known:
        require: all([kind in rows(tables.arrivals).cell for kind in kinds])
        say: >-
          the table `arrivals` has rows only for $(join(unique(rows(tables.arrivals).cell), ', ', ' and '));
          choose `cells` from those
      # Every third card is one of the theatre's own, while they last.
      _local: "[row for row in rules._theatre_rows(theatre=options.theatre, name='arrivals') if not kinds or row.cell in kinds]"
      arrivals:
        times: count
        steps:
          _is_local: number % 3 == 1 and number <= 3 * count(_local)
          situation:
            draw: $('theatre-arrivals' if _is_local else 'arrivals')
            where: >-
              it.doing in _local.doing if _is_local
              else (not kinds or it.cell in kinds) and rules._theatre_allows(theatre=options.theatre, name='arrivals', words=it.doing)
          cell: situation.cell
          _cell: {use: element, with: {element: cell}}
          name: _cell.head.unit
          leader: _cell.head.leader
          quality: every_quality or _cell.head.quality
          grade: quality
          die: tables.qualities[grade]
          allowance: rules.allowance()
          # His own group comes first, and `figures` and `arms` are its.
          figures: _cell.head.figures
          arms: _cell.head.arms
          teams:
            for: team in _cell._under_him
            steps:
              _team: {use: _row, with: {_given: team}}
              unit: _team.unit
              figures: _team.figures
              arms: _team.arms
          units: "[team for team in [_cell.head] + teams._team if team.figures]"
    parts:
      - layout: card
        for: cell in arrivals
        kicker: $(cell.grade) · $(cell.leader)$(mark(cell._cell._names))
        title: $(cell.name)
        icon: $(find_or_other(tables.fighter_icons, cell.cell).result)
        band: $('solid' if cell.situation.state == 'clear' else 'striped')
        foot: >-
          $('Orders any unit on his side.' if options.irregular_command == 'any-unit' else 'Orders these units.')
          His dice join the next roll.[^house][^elements]
        blocks:
          - fields:
              Where it arrives:
                icon: map-marker
                text: >-
                  $(bold(cell.situation.where))$(mark('edges' if cell.situation.where in rows(tables.edges).result
                  else 'arrivals'))
              Its marker:
                when: cell.situation.state != 'clear'
                icon: pin
                text: $(bold(f'Arrives {cell.situation.state}'))
          - text: $(cell.situation.doing)[^arrivals]
          - {let: {man: cell}, include: dice-and-costs}
          - roster: team in cell.units
            columns:
              Unit[^teams]: {text: "**$('His group' if team.leader else team.unit)**", sub: $(team.arms)}
              Figures:
                track: {boxes: team.figures, style: "$('heavy' if box == 1 and team.leader else 'plain')"}
          - when: options.authority_check
            style: note
            text: Leaderless units obey him on **$(tables.authority[cell.grade])+**.[^authority]
