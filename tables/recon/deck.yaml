aids:
  deck:
    title: Contacts
    about: Contact cards, each with who is there, how far off, what they are doing and everyone's CUF.
    inputs:
      count: {range: 1-1000, default: 18, about: How many cards}
      units: {keys_of: units, many: true, about: Only these units; by default any}
    steps:
      contacts:
        times: count
        steps:
          situation: {draw: contacts, where: not units or it.unit in units}
          _unit:
            use: unit
            with: {unit: situation.unit, size: situation.size, led: situation.led}
          name: _unit.name
          leader: first(_unit.figures) if situation.led else none
          figures: rank(_unit.figures, 'cuf', 'agility', 'roll_off')
    parts:
      - layout: card
        for: contact in contacts
        let:
          look: find_or_other(tables.unit_looks, contact.situation.unit)
          state: contact.situation.state
          names: tables.units[contact.situation.unit].names
        kicker: $(look.side)
        title: $(contact.name)
        icon: $(look.icon)
        band: $(look.band)
        foot: >-
          Shock at $(rules._shock_rating()) wounds; recover on $(values.shock_die) ≤ $(rules._shock_rating()).
          $(f'Act on CUF + {values.order_die}.' if options.initiative == 'plus-d6' else '')
          $('' if options.wound_penalty == 'none' else f'−1 CUF per {rules._penalty_step().words}.')
          $('= at the same moment.' if any(contact.figures.tied) else '')
        blocks:
          - figures:
              Number[^contacts]: {text: $(count(contact.figures)), icon: account-group}
              Metres[^contacts]: {text: $(contact.situation.range), icon: arrow-expand-horizontal}
              Top CUF[^units]$(mark('grade-mix') if options.npc_cuf == 'graded' else mark('special')):
                text: $(max(contact.figures.cuf))
                icon: snowflake
          - text: >-
              $(meter(tables.readiness[state], max(rows(tables.readiness).result)) if state in keys(tables.readiness) else '')
              **$(state).** $(contact.situation.doing)
            style: lead
          - roster: man in contact.figures
            columns:
              CUF[^roll-off]: {text: "$(man.cuf)$('=' if man.tied else '')", style: strong, align: centre}
              Agi[^agility]: {text: $(man.agility), align: centre}
              Arms[^roles]: $(man.weapon)
              Wounds[^shock-wound]: {text: $(line(12)), align: right}
              Out: {text: $(box()), align: centre}
          - when: contact.situation.led
            fields:
              Leader$(mark(names)): "**$(contact.leader.name)**, CUF $(contact.leader.cuf), $(contact.leader.weapon)"
          - notes: Notes
