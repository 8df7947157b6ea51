# What the force sheet and the leaders' cards print. They read `side`, and a card reads `man`.
blocks:
  force-sheet:
    - style: $(side.style)
      figures:
        Command dice[^who-rolls]: $(rules._pool_words(pool=side.pool))
        Average successes[^success]:
          {text: "$(decimal(average(rules.mixed_successes(pool=side.pool))))", icon: check-bold}
        Units: {text: $(count(side.units)), icon: sitemap}
        Figures: {when: all(side.units.left), text: $(side.figures), icon: account-group}
    - include: command-tree
    - text: >-
        $('Any leader may order any unit on this side.' if side._anyone
        else 'A leader orders any unit beneath him, and the one he is in.')[^chain]
        It costs **$(values.voice_cost) within $(options.command_radius) inches** and
        **$(values.radio_cost) by radio**,[^radio] and he spends no more in a turn than he has dice.[^shared-pool]
    - include: units-and-losses
    - side_by_side:
        - - {heading: Pin markers, icon: pin, include: pins}
        - - {heading: Fire and orders, icon: pistol, include: limits}
          - {when: side.irregular, include: authority}
    - include: log
    - notes: Notes

  command-tree:
    - heading: Chain of command$('' if roster else mark('elements') + mark('units'))$(join([mark(one) for one in side.names], ''))
      icon: sitemap
      let:
        roots: side._tree
        top: first(roots) if count(roots) == 1 else record(text=side.name, sub='No overall leader', children=roots)
        # A force too wide for the page is drawn in tiers of about the same width.
        tiers: max(1, ceil(count(top.children) / values.tree_branches))
        across: ceil(count(top.children) / tiers)
        shares: "[take(drop(top.children, (n - 1) * across), across) for n in range(1, tiers)]"
      style: $(side.style)
      tree: "[record(top, sub=top.sub if n == 1 else 'continued', children=shares[n]) for n in range(1, tiers)]"

  units-and-losses:
    - roster: team in side.units
      blank: 2 if count(side.units) < 6 else 0
      columns:
        No.: {text: $(team.id or team.number), align: centre}
        Unit: {text: $(team.unit), sub: "$(caption(roster[team.place]) if roster else '')", style: strong}
        Die[^qualities]: {text: d$(team.die), style: strong, align: centre}
        Orders from: "$('Any leader' if side._anyone and side.leaders else join(team.orders_from) or 'No leader')"
        Arms[^teams]:
          text: $(team.arms)
          sub: >-
            $(f'before losing {team.figures - team.left} of {team.figures}'
            if team.arms and team.left != team.figures else '')
        Leader:
          track: {boxes: 1 if team.dice else 0, style: heavy, feeds: team._on_roll.dead}
          blank: 0
          align: centre
        Others: {track: {boxes: (team.left - team.dice) if team.left else 0, feeds: team._on_roll.lost}, blank: 4}
        Pinned:
          track: {boxes: 1, style: round, ticked: team.state == 'pinned'}
          blank: &ring {boxes: 1, style: round}
          align: centre
        Suppressed:
          track: {boxes: 1, style: round, ticked: team.state == 'suppressed'}
          blank: *ring
          align: centre
        Overwatch: {track: *ring, align: centre}
    - when: side._apart
      roster: line in [1]
      columns:
        Leaders apart: {text: Each goes with any of his units, width: 28}
        $(man.id): {for: man in side._apart, track: {boxes: 1, style: heavy, feeds: man._on_roll.dead}, align: centre}
    - when: side.leaders
      style: note
      text: Cross off losses. A heavy box $(box('heavy')) is a leader; when he is lost, so are his dice.
    - fields:
        Leaders lost: $(join([row.leader for row in side._roll if row.dead]))
        Wiped out: $(join([row.label for row in side._roll if row.figures and not row.left]))

  log:
    - heading: Fights
      icon: notebook-outline
      roster: line in take_last(log, values.log_lines)
      blank: 1
      adds: {to: log}
      columns:
        Date: {text: $(line.date), adds: date, width: 15}
        Fight: {text: $(line.fight), adds: fight, width: 35}
        Result: {text: $(line.result), adds: result}

  leader-card:
    - include: dice-and-costs
    - let:
        # A long list gives way to the names of the next level down, and then to a count.
        groups: as_list(man.unit if man.is_unit else none) + man.next.unit
        units_fit: count(join(man.units)) <= values.card_list_letters
        groups_fit: count(join(groups)) <= values.card_list_letters
        listed: >-
          join(man.units) if units_fit
          else f'Any unit in {join(groups, ", ", " or ")}' if groups_fit
          else f'All {count(man.units)} units beneath him'
      fields:
        Units that he orders[^chain]:
          icon: sitemap
          text: >-
            $(bold('Any unit on his side') if side._anyone
            else bold(listed) or 'No units')
        Leaderless units:
          icon: account-question
          when: side.irregular and options.authority_check
          text: >-
            Leaderless units obey on **$(tables.authority[man.quality])+**[^authority]
            $(quiet(chance(rules.authority_test(quality=man.quality))))
    - {heading: What a die buys, include: buys-in-brief}
