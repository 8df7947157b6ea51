# The rules in words, shared by the sheets and the cards.
blocks:
  gaining:
    - grid:
        - [":pistol: Shot at by small arms, hit or miss", "**$(values.small_arms)**, once a turn[^small-arms]"]
        - [":bomb: Shelled or mortared", "**$(values.per_battery)** per battery"]
        - [":skull: Casualties from fire", "**$(values.per_casualty)** per figure[^stacking]"]
        - when: options.fumbles == 'anywhere'
          cells:
            - ":alert: Natural $(die(values.fumble)) in its own attack"
            - "**$(values.per_fumble)** $('per die' if options.fumble_markers == 'per-die' else 'per attack')[^fumbles]"
      columns: {Cause: {head: ""}, Markers: {head: "", align: right}}

  each-marker:
    - grid:
        - ["Idles **$(plural(values.idle_figures, 'figure'))** this turn; the owner picks which weapons"]
        - ["Cuts the team's move by **$(plural(values.inches_lost, 'inch', 'inches'))**"]
        - ["**Or** move in full; the idle stay behind with the markers[^leaving]"]

  rally-steps:
    - steps:
        - >-
          For each team with markers,[^no-markers] roll a **marker die** for every marker and one **officer die**.
          One team a turn may add the **commander die**; say which before rolling.[^leaders]
        - Add up all the dice, then take markers off or put them on.[^netting] Remove anyone killed.
        - >-
          **More markers than figures left?**[^surplus] Roll one die on Rapid Fire's morale table, at
          **$(signed(-values.morale_step)) for each surplus marker**.

  rally-flow:
    - flow:
        marked: {ask: "Has the team any markers?[^no-markers]", answers: {"Yes": roll, "No": steady}}
        roll:
          do: Roll a marker die for every marker, and one officer die.
          sub: One team a turn may add the **commander die**; say which before rolling.[^leaders]
        add:
          do: Add up all the dice, then take markers off or put them on.[^netting]
          sub: Remove anyone killed.
        surplus: {ask: "More markers than figures left?[^surplus]", answers: {"Yes": morale, "No": steady}}
        steady: {end: No morale test}
        morale:
          ask: Roll one die on Rapid Fire's morale table.
          sub: "**$(signed(-values.morale_step))** for each surplus marker"
          answers: {Worse: worse, OK: suppressed}
        worse: {end: As that table says}
        suppressed:
          end: Suppressed
          sub: It cannot act, and keeps its markers.[^suppressed] It rallies again next turn.

  rally-dice:
    - let:
        shown: >-
          [record(which=quality, name=f'Marker: {quality}') for quality in keys(tables.qualities)]
          + [record(which='officer', name='Officer'), record(which='commander', name='Commander')]
        dice: &dice "[record(row, faces=rules._die_faces(which=row.which)) for row in shown]"
        faces: &faces sort(unique(flatten(dice.faces.shows)))
      roster: row in dice
      columns:
        Die: {text: $(row.name), style: strong, width: 22}
        $(die(face)): &face
          for: face in faces
          text: $(join([bold(one.deaths) or one.markers or '·' for one in find_all(row.faces, face, 'shows')]))
          sub: $(join([one.markers for one in find_all(row.faces, face, 'shows') if one.deaths]))
          shade: any(find_all(row.faces, face, 'shows').good)
          align: centre
          width: 13

  # The same in a card's width, for the dice in `shown`.
  card-dice:
    - let: {dice: *dice, faces: *faces}
      roster: row in dice
      columns:
        Rally: $(row.name)
        $(die(face)): {<<: *face, width: 0}

  rally-key:
    - style: note
      text: >-
        Markers come off or go on; the good results are shaded. “Killed” is a figure dying of wounds, even when the
        team is no longer under fire; it brings no new marker.[^rally-deaths]

  morale-results:
    - fields:
        OK: "**Suppressed:** it cannot act, and keeps its markers.[^suppressed] It rallies again next turn."
        Worse: As Rapid Fire's morale table says.

  reinforcing:
    - text: >-
        A platoon or a smaller section may join a team under heavy fire. Add their figures and any markers
        they bring; none come off.[^reinforcing]

  searching:
    - let:
        seen: "[face for face in totals(tables.search_die) if lower(tables.search_die[face]) == 'seen']"
        panic: "[face for face in totals(tables.search_die) if lower(tables.search_die[face]) == 'panic']"
      grid:
        - ["**Within $(values.sight) in**", "Seen, with no roll"]
        - - "**Up to $(values.search) in**"
          - $(die(seen)) **seen** $(quiet(chance(rules.search(inches=values.search), outcome == 'seen')))
        - when: panic
          cells: ["", "$(die(panic)) **panic** $(quiet(chance(rules.search(inches=values.search), outcome == 'panic')))"]
    - style: note
      text: >-
        One chance cover test for each searching unit, each turn.[^searching] You may fire at a half-seen
        target, or at none, but risk giving yourself away.

  panic:
    - text: >-
        The searchers take **$(plural(values.panic, 'marker'))**, waste their shot, and are seen by every
        unit within **$(values.revealed) inches**.

  fumbles:
    - style: callout
      text: >-
        $('In forest or jungle' if options.fumbles == 'forest' else 'In any terrain'),
        $('each' if options.fumble_markers == 'per-die' else 'an attack with any') natural $(die(values.fumble))
        $('on an attack roll' if options.fumble_markers == 'per-die' else 'in it')
        gives the firers **$(plural(values.per_fumble, 'marker'))**.[^fumbles]

  # Sees a `team`. No box stands for a morale penalty, as that moves with every figure lost.
  team-state:
    - heading: Confusion markers[^small-arms][^suppressed]
      let:
        needed: sum(team.arms.count) + values.spare_boxes
        # The largest teams have one row of boxes, and a line for any more.
        short: needed > values.most_markers
        boxes: max(team.markers, values.row_of_boxes if short else needed)
      blocks:
        - track: {boxes: boxes, ticked: team.markers, text: $(box)}
        - text: >-
            $(box('round')) Shot at · $(box('round')) **Suppressed**$(f' · More {line(8)}' if short else '')
