# What a force's cards and its roster print. A card reads `team`, and the roster `teams`.
blocks:
  team-card:
    - when: team.leader
      text: Led by **$(team.leader)**$(mark(_army.names) if 'leader' in team.rolled else '')
    - heading: >-
        $(plural(team.figures, 'figure'))$(mark('teams') if 'figures' in team.rolled else ''),
        by weapon$(mark('armies') if 'weapon' in team.rolled else '')
      let:
        few: take(team.arms, count(team.arms) - 1) if last(team.arms).count > values.row_of_boxes else []
      blocks:
        # In a large team, the leader and the crew share a line.
        - when: few
          text: $(join([f"{bold(arm.item)} {join(repeat(box(), arm.count), '')}" for arm in few], ' · '))
        - for: arm in drop(team.arms, count(few))
          track: {label: $(bold(arm.item)), boxes: arm.count}
    - {heading: Confusion markers, include: team-state}

  commander-card:
    - text: Once a turn, lend his die to **one rallying team**, anywhere. Say which before rolling.[^leaders]
    - {let: {shown: "[record(which='commander', name='Markers')]"}, include: card-dice}
    - heading: Used on turn
      blocks:
        - {for: "row in [0, 1, 2]", track: {boxes: 5, style: large, text: $(5 * row + box)}}

  team-roster:
    - heading: Teams
      # The tracks of the blank rows are as long as the longest above them, within reason.
      let:
        longest: min(max(teams.figures, 0), values.row_of_boxes) or 6
      roster: team in teams
      blank: max(0, 9 - count(teams)) if teams else 12
      columns:
        No.: {when: force, text: "$(pad(number, 2))", style: strong, align: centre, width: 5}
        Team:
          text: "**$(team.name)**"
          sub: >-
            $(join([team.leader,
            join([f'{arm.item} ×{arm.count}' if arm.count > 1 else arm.item for arm in team.arms])], ' · '))
        Quality: {text: "$(team.quality)$(mark('quality-mix') if 'quality' in team.rolled else '')", width: 10}
        Figures: {track: team.figures, blank: longest}
        Confusion markers:
          track:
            boxes: max(min(team.figures + values.spare_boxes, values.most_markers), team.markers)
            ticked: team.markers
            text: $(box)
          blank: {boxes: longest + values.spare_boxes, text: $(box)}
        Shot at: {track: {boxes: 1, style: round}, align: centre}
        Supp.: {track: {boxes: 1, style: round}, align: centre}
    - style: note
      text: >-
        After the rally, each marker beyond the figures left is **$(signed(-values.morale_step))** on a morale
        test. Tick Supp. (suppressed) if the result is OK.
        Tick Shot at with the turn's small-arms marker, and clear it at the team's rally.[^small-arms]
