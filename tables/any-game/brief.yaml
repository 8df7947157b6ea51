# The brief of an evening, for every game. `playaid next --evening` reads its keys and its ticks.
aids:
  brief:
    title: Brief
    about: An evening on a page, with its map, the players' orders and the story so far.
    inputs:
      situation: {type: long-text, required: true, about: What is going on}
      reason: {type: long-text, about: "Why it falls to the players, and why now"}
      goal: {type: long-text, about: What they must do}
      opponent: {type: text, from_cast: true, about: The name of whoever stands against them}
      manner: {type: long-text, about: Who he is and how he behaves}
      wants: {type: long-text, about: What he wants}
      grudge: {type: long-text, about: What he holds against them}
      people:
        about: Others whom they may meet
        columns: &named {name: {type: text, required: true}, text: long-text}
      scenes:
        about: The fights and scenes, in the likely order
        columns:
          name: {type: text, required: true, about: Its place on the map}
          see: {type: text, about: The badge of its fight sheet}
          facts: {type: text, about: "One line in bold, such as the time and the range"}
          text: long-text
          learn: {type: long-text, about: What can be learned there}
          leads: {type: long-text, about: Where that points}
          win: {type: long-text, about: What can be won there}
      running: {about: Rules for this evening, columns: *named}
      clock:
        about: A box for each hour or turn, and what happens then
        columns: {at: {type: text, required: true}, what: long-text}
      endings:
        about: How it can end
        columns:
          name: {type: text, required: true}
          text: long-text
          opponent: &fate {choices: [escaped, wounded, taken, dead], about: What has become of him; `wounded` has escaped too}
          thread: {type: long-text, about: What it leaves open}
          ticked: {type: flag, default: false, about: It ended so}
      area: {type: text, about: The title of the map}
      map: {type: map, as: ground, about: "The map, of which the players get a copy"}
      changes: {type: map-changes, about: "Changes to the map by hand, which move nothing else"}
      orders: {type: long-text, about: What the players are told}
      known: {about: What else the players know, columns: *named}
      score:
        about: Points towards victory, which the players see too
        columns: {side: text, what: {type: text, required: true}, points: text}
      house: {type: flag, default: false, about: Marks its words as house content}
      earlier:
        title: The story so far
        about: The evenings before this one
        columns: {name: {type: text, required: true}, ending: text, text: long-text}
      met:
        title: Who has been met
        about: Those whom the story has named
        columns: {name: {type: text, required: true}, text: long-text, fate: *fate, wound: text}
      threads:
        title: Open threads
        about: What earlier evenings left open
        columns: {name: {type: text, required: true}, text: long-text, closed: {type: flag, default: false}}
    steps:
      land: {when: ground, map: ground}
      _has_map: {require: land or not changes, say: "`changes` are made to a map; give a `map`, or remove them"}
      changed: {when: changes and land, else: land, map: land, changes: changes}
    next: {endings: {in_pack: true}, threads: {in_pack: true}}
    parts:
      - title: $(say('brief_title'))
        icon: script-text-outline
        fillable: true
        let: {ours: "mark('house') if house else ''"}
        blocks:
          - {text: $(situation)$(ours), style: lead}
          - widths: [2, 3]
            side_by_side:
              - - heading: $(say('brief_task'))
                  icon: target
                  fields:
                    $(say('brief_goal')): $(goal)
                    $(say('brief_reason')): $(reason)
              - - heading: $(opponent)
                  icon: account-alert
                  fields:
                    $(say('brief_manner')): $(manner)
                    $(say('brief_wants')): $(wants)
                    $(say('brief_grudge')): $(grudge)
          # Four scenes stand in two rows of two, and any other number in rows of three.
          - for: start in [n for n in range(0, count(scenes) - 1) if n % (2 if count(scenes) == 4 else 3) == 0]
            side_by_side:
              - - {let: {nth: start + 1}, include: _brief-scene}
              - - {let: {nth: start + 2}, include: _brief-scene}
              - - {let: {nth: start + 3}, when: count(scenes) != 4, include: _brief-scene}
          - heading: $(say('brief_people'))
            icon: account-group
            fields: {$(one.name): {for: one in people, text: $(one.text)}}
          - heading: $(say('brief_running'))$(ours)
            icon: shoe-print
            fields: {$(one.name): {for: one in running, text: $(one.text)}}
          - {when: not land, include: _brief-clock}
          - when: endings
            heading: $(say('brief_endings'))
            icon: flag-checkered
            roster: ending in endings
            columns:
              tick:
                head: $(say('brief_tick'))
                track: {boxes: 1, ticked: 1 if ending.ticked else 0, feeds: ending.ticked}
                align: centre
                width: 7
              ending: {head: $(say('brief_ending')), text: $(ending.name), style: strong, width: 28}
              then: {head: $(say('brief_then')), text: "$(join([ending.text, ending.thread], ' '))"}
          - notes: $(say('notes'))

      - when: land
        title: $(area or say('brief_map'))
        icon: map-outline
        blocks:
          - {map: changed, height: 168}
          - include: _brief-clock
          - notes: $(say('notes'))

      - when: earlier or met or threads
        title: $(say('brief_story'))
        icon: book-open-page-variant-outline
        fillable: true
        blocks:
          - steps:
              - for: one in earlier
                text: "**$(one.name).** $(italic(one.ending or say('brief_unknown'))). $(one.text)"
          - heading: $(say('brief_cast'))
            icon: account-group
            let:
              fates: record(escaped='brief_escaped', wounded='brief_wounded', taken='brief_taken', dead='brief_dead')
            fields:
              $(one.name):
                for: one in met
                text: >-
                  $(bold(join([say(fates[one.fate]) if one.fate else '', one.wound], ': ') + '.')
                  if one.fate or one.wound else '') $(one.text)
          - when: threads
            heading: $(say('brief_threads'))
            icon: source-branch
            roster: thread in threads
            columns:
              closed:
                head: $(say('brief_closed'))
                track: {boxes: 1, ticked: 1 if thread.closed else 0, feeds: thread.closed}
                align: centre
                width: 10
              since: {head: $(say('brief_since')), text: $(thread.name), style: strong, width: 25}
              thread: {head: $(say('brief_open')), text: $(thread.text)}
          - notes: $(say('notes'))

      - when: orders or known or score or land
        audience: players
        title: $(area or say('brief_orders'))
        icon: map-outline
        blocks:
          - {text: "$(orders)$(mark('house') if house and orders else '')", style: lead}
          - {when: score, map: changed, height: 112}
          - {when: not score, map: changed, height: 150}
          - fields: {$(one.name): {for: one in known, text: $(one.text)}}
          - when: score
            heading: $(say('brief_score'))
            icon: trophy
            roster: line in score
            columns:
              side: {head: $(say('brief_side')), text: $(line.side), style: strong, width: 16}
              what: {head: $(say('brief_for')), text: $(line.what)}
              points: {head: $(say('brief_points')), text: $(line.points), style: strong, align: centre, width: 10}
              scored: {head: $(say('brief_scored')), width: 14}
          - notes: $(say('notes'))

blocks:
  _brief-scene:
    - for: scene in take(drop(scenes, nth - 1), 1)
      heading: $(nth). $(scene.name)
      label: $(scene.see)
      blocks:
        - {when: scene.facts, text: "**$(scene.facts)**"}
        - text: $(scene.text)
        - {when: scene.learn, text: "**$(say('brief_learn'))** $(scene.learn)"}
        - {when: scene.leads, text: "**$(say('brief_leads'))** $(scene.leads)"}
        - {when: scene.win, text: "**$(say('brief_win'))** $(scene.win)"}

  _brief-clock:
    - when: clock
      heading: $(say('brief_clock'))
      icon: clock-outline
      blocks:
        - track: {boxes: count(clock), style: large, caption: "$(clock[box].at)"}
        - fields: {$(one.at): {for: one in clock, text: $(one.what)}}
