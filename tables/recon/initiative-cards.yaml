aids:
  initiative-cards:
    title: Initiative cards
    about: A small card for each figure in some fights, to lay in a row and move as the order changes.
    card: mini
    inputs:
      fights: {aid: squad, many: true, required: true, about: The ids of the fight sheets}
    steps:
      # A player has one card, however many of the fights he is in.
      _all: flatten(fights.order)
      _from_roster: "[man for man in _all if man.player]"
      figures: >-
        [find(_from_roster, who, '_who') for who in unique(_from_roster._who)]
        + [man for man in _all if not man.player]
    parts:
      - layout: card
        for: man in figures
        kicker: $('Player' if man.player else man._side)
        title: $(man.name)
        icon: $(man._look.icon)
        band: $(man._look.band)
        label: $('' if man.player else f'#{man._number}')
        blocks:
          - figures:
              CUF: {text: $(man.cuf), icon: snowflake}
              Wounded: {when: man.now != man.cuf, text: $(man.now)}
              Agility[^agility]: {text: $(man.agility), icon: run-fast}
          - text: $(join([man.role, man.weapon], ' · '))$('' if man.player else mark('roles'))
          - when: options.wound_penalty != 'none'
            heading: CUF now
            track: {boxes: man.now, text: $(man.now + 1 - box)}
          - when: options.initiative == 'plus-d6'
            track: {label: "Add this $(values.order_die)", boxes: 1, style: large}
          - when: options.wound_penalty == 'none' and options.initiative == 'countdown'
            heading: Wounds to shock[^shock-wound]
            blocks:
              - track: {boxes: man.cuf, style: "$(rules._wound_box(cuf=man.cuf, wounds=box))"}
              - track: {label: Shocked, boxes: 1, style: round}
          - notes: Notes
