# A small game that uses every way of carrying something over to next week.
game: {title: Marches}

options:
  cast:
    columns:
      name: {type: text, required: true}
      nerve: 1-100
      wounds: {range: 0-99, default: 0}
      dead: {type: flag, default: false}

tables:
  names:
    rows: [Ash, Birch, Cedar]

aids:
  record-sheet:
    audience: players
    inputs:
      from:
        as: roster
        columns: &roster
          name: {type: text, required: true}
          nerve: {range: 1-100, also: [cool]}
          fights: {range: 0-999, default: 0}
          wounds: {range: 0-9, default: 0}
          damage: {range: 0-99, default: 0}
          arrows: {range: 0-20, default: 5}
          state: {choices: [ready, shaken, fled], default: ready}
          motto: text
          scars: text
          dead: {type: flag, default: false}
      log:
        columns: {name: text, place: text, won: flag}
      week: {range: 1-3, default: 1}
    steps:
      party: &party
        for: row in roster
        steps:
          _nerve: {roll: d100, seeded_by: row.name}
          pc: record(row, nerve=either(row.nerve, _nerve))
    next:
      from: &moves-on
        rows: party.pc
        join: [scars]
        let: {risen: row.nerve > was.nerve}
        set: {fights: 0 if risen else row.fights}
        say: [{when: row.fights == 5, text: a rise in nerve is due}]
      log: {}
      week: min(week + 1, 3)
    parts:
      - for: pc in party.pc
        title: $(pc.name), week $(week)
        fillable: true
        blocks:
          - entries:
              Nerve: {text: $(pc.nerve), feeds: pc.nerve}
              Wounds: {text: "$(pc.wounds or '')", feeds: pc.wounds}
              Motto: {text: $(pc.motto), feeds: pc.motto}
              Mood: ""
          - track: {label: Fights, boxes: 5, ticked: pc.fights % 5, feeds: pc.fights}
          - track: {label: Wounds, boxes: 4, feeds: pc.wounds}
          - track: {label: Shot, boxes: pc.arrows, feeds: {to: pc.arrows, add: -1}}
          - track: {label: Shaken or fled, boxes: 2, feeds: {to: pc.state, set: "$(['shaken', 'fled'][box])"}}
          - track: {label: Dead, boxes: 1, ticked: 1 if pc.dead else 0, feeds: pc.dead}
          - roster: line in find_all(log, pc.name, 'name')
            blank: 2
            adds: {to: log, name: $(pc.name)}
            columns:
              Place: {text: $(line.place), adds: place}
              Won: {track: {boxes: 1, ticked: 1 if line.won else 0}, blank: 1, adds: won}

  squad:
    inputs:
      from: {as: roster, columns: *roster}
      size: {range: 1-200, default: 2}
      villain: text
    steps:
      foes:
        times: size
        steps: {name: {draw: names}, nerve: {roll: d100}, wounds: 0, damage: 0, named: false}
      party: *party
      _nerve: {roll: d100}
      _villain: record(name=villain, nerve=_nerve, wounds=0, damage=0, named=true)
      enemies: foes + ([overlay(_villain, find(options.cast, villain, 'name'))] if villain else [])
    next:
      from: *moves-on
      cast: {rows: enemies, when: row.named}
    parts:
      - fillable: true
        blocks:
          - roster: man in enemies + party.pc
            blank: 1
            columns:
              Name: $(man.name)
              Nerve: {text: $(man.nerve), style: big, align: centre, feeds: man.nerve}
              Damage: {text: "$(man.damage or '')", sub: in all, feeds: {to: man.damage, add: 1}}
              Wounds: {track: {boxes: 10, feeds: man.wounds}}
              Dead: {track: {boxes: 1, feeds: man.dead}}

  notes:
    inputs: {from: {as: roster, columns: *roster}}
    steps: {party: *party}
    next: {from: *moves-on}
    parts:
      - for: pc in party.pc
        fillable: true
        blocks:
          - entries:
              Motto: {text: $(pc.motto), feeds: pc.motto}
              Scars: {text: $(pc.scars), feeds: pc.scars}
              Fights: {feeds: pc.fights}
              Nerve: {feeds: pc.nerve}

  force:
    inputs:
      from: {as: roster, columns: {unit: text, men: 0-100}}
      size: 1-9
      banner: text
    steps:
      _rolled: {times: size or 0, steps: {unit: "'Spears'", men: {roll: d100}}}
      units: roster or _rolled
    next:
      from: {rows: units, whole: true, starts: {size: none, banner: "'Veterans'"}}
    parts:
      - blocks: [{text: $(banner) $(units.men)}]

  losses:
    inputs: {force: {aid: force}}
    parts:
      - fillable: true
        blocks:
          - roster: unit in force.units
            columns: {Lost: {track: {boxes: 2, feeds: {to: unit.men, add: -1}}}}
