# What a force's cards and its roster print. A card reads `team`, and the roster `teams`.
blocks:
  team-card:
    - when: team.leader and not team.leader_dead
      text: Led by **$(team.leader)**$(mark(tables.armies[tables.units[team.unit].army].names))
    - when: team.leader_dead
      text: Led by $(line(35))
    - {when: team._caption, text: $(team._caption), style: note}
    - heading: $(plural(sum(team.arms.count), 'figure')), by weapon
      let: {crowded: sum(team.arms.count) > values.row_of_boxes}
      include: team-arms
    - include: team-state
    - let:
        shown: "[record(which=lower(team.quality), name='Per marker'), record(which='officer', name='Officer')]"
      include: card-dice

  # On a `crowded` card, the leader and the crew share a line.
  team-arms:
    - let: {few: "take(team.arms, count(team.arms) - 1) if crowded else []"}
      blocks:
        - when: few
          text: $(join([f"{bold(arm.item)} {join(repeat(box(), arm.count), '')}" for arm in few], ' · '))
        - for: arm in drop(team.arms, count(few))
          track: {label: $(bold(arm.item)), boxes: arm.count}

  commander-card:
    - text: Once a turn, lend his die to **one rallying team**, anywhere. Say which before rolling.[^leaders]
    - {let: {shown: "[record(which='commander', name='Markers')]"}, include: card-dice}
    - heading: Used on turn
      blocks:
        - {for: "row in [0, 1, 2]", track: {boxes: 5, style: large, text: $(5 * row + box)}}

  force-roster:
    - when: teams
      let: {men: "[sum(team.arms.count) for team in teams if team.arms]"}
      style: $(force.markings.style if force else _markings.style)
      figures:
        Teams: {text: $(count(men)), icon: flag-variant}
        Figures: {text: $(sum(men)), icon: account-group}
        Morale, per marker over figures: {text: $(signed(-values.morale_step)), icon: head-question}
    - entries:
        Player: ""
        Commander: $(force.force.commander if force else '')
      across: 2
    - heading: Commander die, one team a turn[^leaders]
      icon: star
      track: {boxes: turns, style: large, text: $(box)}
    - include: team-roster
    - heading: "Rally: a die for each marker, and the officer die"
      icon: dice-multiple
      group: [{include: rally-dice}]
    - include: log
    - notes: Notes

  team-roster:
    - heading: Teams
      let:
        standing: >-
          [record(one.team, number=one.number, left=sum(one.team.arms.count), on_roll=one.row)
          for one in _on_roll if one.team.arms]
        # The tracks of the blank rows are as long as the longest above them, within reason.
        longest: min(max(standing.left, 0), values.row_of_boxes) or 6
      roster: team in standing
      blank: max(0, 8 - count(standing)) if teams else 12
      columns:
        No.: {when: force, text: "$(pad(team.number, 2))", style: strong, align: centre, width: 5}
        Team and quality:
          text: $(team.name)
          sub: >-
            $(icon(find_or_other(tables.team_icons, team.type).result))
            $(tables.qualities[team.quality])$(mark('quality-mix') if 'quality' in team._rolled else '')
          style: strong
          width: 15
        Leader and weapons:
          head: >-
            Leader and weapons$(mark('armies') if 'weapon' in flatten(teams._rolled) else '')
          text: $('' if team.leader_dead else team.leader)
          sub: $(join([join([f'{arm.item} ×{arm.count}' if arm.count > 1 else arm.item for arm in team.arms]), team._caption], ' · '))
          feeds: team.on_roll.leader
          width: 22
        Dead:
          track: {boxes: 0 if team.leader_dead else 1, style: heavy, feeds: team.on_roll.leader_dead}
          blank: {boxes: 1, style: heavy}
        Figures:
          head: Figures$(mark('teams') if 'figures' in flatten(teams._rolled) else '')
          track: {boxes: team.left, feeds: team.on_roll.lost}
          blank: longest
        Confusion markers:
          track:
            boxes: max(min(team.left + values.spare_boxes, values.most_markers), team.markers)
            ticked: team.markers
            text: $(box)
          blank: {boxes: longest + values.spare_boxes, text: $(box)}
        Shot at: {track: {boxes: 1, style: round}, align: centre}
        Supp.: {track: {boxes: 1, style: round}, align: centre}
    - style: note
      text: >-
        Cross off figures as they are lost; if one is the leader, tick Dead too. After the rally, each marker beyond
        the figures left is **$(signed(-values.morale_step))** on a morale test.[^surplus] Tick Supp. (suppressed) if
        the result is OK.[^suppressed] Tick Shot at with the turn's small-arms marker, and clear it at the team's
        rally.[^small-arms]
    - fields:
        Lost earlier: >-
          $(join([f'{team.name}, ' + (f'{team.lost} of {team.figures}' if team.arms else 'wiped out')
          for team in teams if team.lost], '; '))
        Leaders dead: $(join(teams.fallen + [team.leader for team in teams if team.leader_dead]))

  log:
    - heading: Fights
      icon: sword-cross
      roster: line in take_last(log, values.log_lines)
      blank: 1
      adds: {to: log}
      columns:
        Date: {text: $(line.date), adds: date, width: 15}
        Fight: {text: $(line.fight), adds: fight, width: 35}
        Result: {text: $(line.result), adds: result}
