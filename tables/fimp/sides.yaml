# What a force is called, and how it is told from the pack's others on paper and on the table.
records:
  _identity:
    about: A force's row of `units`, its kind and its name, from the keys that the pack gives it
    inputs: {unit: any, name: any, irregular: any, roster: any}
    steps:
      _usual: tables.theatres[options.theatre] if options.theatre else record(regulars='us-platoon', irregulars='taliban-cells')
      key: unit or (_usual.irregulars if irregular else _usual.regulars)
      force: tables.units[key]
      is_irregular: either(irregular, force.irregular)
      _plain: ('Irregulars' if is_irregular else 'Regulars')
      title: name or (_plain if roster and not unit else force.name)
      # A name such as 2nd Platoon has no letter to lend.
      _first: upper(f'{title:.1}')
      initial: _first if _first != lower(_first) else 'L'

  _markings:
    about: The letter before a force's leaders' numbers, and the fill of their boxes, cards and counters
    inputs: {identity: any}
    steps:
      _all:
        for: keys in pack_inputs('squad')
        use: _identity
        pass: keys
        with: {roster: "keys['from']"}
      _place: position(_all, identity) or count(_all) + 1
      # A second force with the same initial adds B, as in TB1, and a third C.
      _namesakes: count(find_all(take(_all, _place - 1), identity.initial, 'initial'))
      letters: identity.initial + (letter(_namesakes + 1) if _namesakes else '')
      # Regulars are light and irregulars dark. Where all are of one kind, they take turns.
      _turn: _place - 1 if count(unique(_all.is_irregular)) == 1 else 0
      style: cycle(['tint', 'solid'], 1 + identity.is_irregular + _turn)
      _twins:
        when: count([force for force in _all if force == identity]) > 1
        note: Another force is just like this one, so their leaders are marked alike; give each a `name`.
