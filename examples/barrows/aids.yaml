aids:
  squad:
    title: Warband
    inputs: {unit: {keys_of: dead, default: housecarls}, size: {range: 1-20, default: 6}}
    steps:
      kind: tables.dead[unit]
      names: {draw: epithet, times: size}
    parts:
      - title: $(kind.name)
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
        blocks:
          - figures: {Dead: $(card.room.size), Might: $(card.foe.might), Bones: $(card.foe.bones)}
          - fields: {Who: $(card.foe.name), Loot: $(card.find)}
          - notes: Map
  record-sheet:
    title: Robber
    audience: players
    parts:
      - fillable: true
        blocks:
          - entries: [Name, Might]
          - {heading: Lantern oil, track: {boxes: values.oil, style: large}}
          - notes: Loot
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
