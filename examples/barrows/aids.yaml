aids:
  squad:
    title: Warband
    inputs: {unit: {keys_of: dead, default: housecarls}, size: {range: 1-20, default: 6}}
    steps:
      kind: tables.dead[unit]
      names: {draw: epithet, times: size}
    parts:
      - title: $(kind.name)
        icon: $(kind.icon)
        blocks:
          - roster: name in names
            columns:
              Might: {text: $(kind.might), style: big, align: centre}
              Name: $(capital(name))
              Bones: {track: kind.bones}
          - notes: Notes
  deck:
    title: Chambers
    inputs: {count: {range: 1-1000, default: 9}}
    steps:
      rooms:
        times: count
        steps: {room: {roll: chamber}, foe: "tables.dead[room.dead]", find: {roll: loot}}
    parts:
      - layout: card
        for: card in rooms
        title: $(card.room.place)
        icon: $(card.foe.icon)
        band: $(card.foe.band)
        blocks:
          - figures: {Dead: $(card.room.size), Might: $(card.foe.might), Bones: $(card.foe.bones)}
          - fields: {Who: $(card.foe.name), Loot: {text: $(card.find), icon: treasure-chest}}
          - notes: Map
  record-sheet:
    title: Robber
    audience: players
    inputs:
      from:
        as: roster
        people: party
        default: [Nameless]
        columns: {name: text, might: 1-6, broken: {range: 0-6, default: 0}, hoard: text}
    steps:
      robbers:
        for: row in roster
        steps:
          _might: {roll: 1d3+1}
          robber: record(row, might=either(row.might, _might))
    party: robbers.robber
    next: {from: robbers.robber}
    parts:
      - for: pc in robbers.robber
        title: $(pc.name)
        fillable: true
        blocks:
          - entries:
              Might: {text: $(pc.might), feeds: pc.might}
              Hoard: {text: $(pc.hoard), feeds: pc.hoard}
          - {heading: Broken bones, icon: bone, track: {boxes: 6, ticked: pc.broken, feeds: pc.broken}}
          - {heading: Lantern oil, icon: oil-lamp, track: {boxes: values.oil, style: large}}
          - notes: Map
  reference-sheet:
    title: Rules
    audience: players
    parts:
      - blocks:
          - text: Roll a $(values.die) for each point of Might. Each **$(values.hit_on) or more** breaks a bone.
          - heading: Chance to break at least
            roster: might in range(1, 6)
            columns:
              Might: $(might)
              $(plural(n, 'bone')):
                for: n in range(1, 3)
                chance: chance(rules.strike(might=might), hits >= n)
          - table: loot
          - notes: House rules
