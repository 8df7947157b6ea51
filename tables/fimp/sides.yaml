# What a force is called, and how it is told from the pack's others on paper and on the table.
records:
  _identity:
    about: A force's row of `units`, its kind and its name, from the keys that the pack gives it
    inputs: {unit: any, name: any, irregular: any, roster: any}
    steps:
      usual: tables.theatres[options.theatre] if options.theatre else record(regulars='us-platoon', irregulars='taliban-cells')
      key: unit or (usual.irregulars if irregular else usual.regulars)
      force: tables.units[key]
      is_irregular: either(irregular, force.irregular)
      kind: ('Irregulars' if is_irregular else 'Regulars')
      title: name or (kind if roster and not unit else force.name)
      # A name such as 2nd Platoon has no letter to lend.
      first_letter: upper(f'{title:.1}')
      initial: first_letter if first_letter != lower(first_letter) else 'L'

  _markings:
    about: The letter before a force's leaders' numbers, and the fill of their boxes, cards and counters
    inputs: {identity: any}
    steps:
      forces:
        for: keys in pack_inputs('squad')
        use: _identity
        pass: keys
        with: {roster: "keys['from']"}
      place: position(forces, identity) or count(forces) + 1
      # A second force with the same initial adds B, as in TB1, and a third C.
      namesakes: count(find_all(take(forces, place - 1), identity.initial, 'initial'))
      letters: identity.initial + (letter(namesakes + 1) if namesakes else '')
      # Regulars are light and irregulars dark. Where all are of one kind, they take turns.
      turn: place - 1 if count(unique(forces.is_irregular)) == 1 else 0
      style: cycle(['tint', 'solid'], 1 + identity.is_irregular + turn)
      twins:
        when: count([force for force in forces if force == identity]) > 1
        note: Another force is just like this one, so their leaders are marked alike; give each a `name`.
