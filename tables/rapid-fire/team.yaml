# One fire team, from a row that may leave anything blank but its `type`. The tables are in units.yaml.
records:
  team:
    about: A fire team. What its row leaves blank is rolled; if `steady`, from its name, so it holds from week to week
    source: house
    inputs:
      unit: {keys_of: units}
      row: any
      steady: {type: flag, default: false}
    steps:
      _unit: tables.units[unit]
      _army: tables.armies[_unit.army]
      _type: {look_up: teams, key: row.type, seeded_by: row.name if steady else ''}
      _quality: {roll: quality-mix, column: _unit.troops, seeded_by: row.name if steady else ''}
      _leader: {when: not steady, draw: $(_army.names)}

      # The support weapon, and how many figures serve it
      _support: either(row.support, _army[_type.support] if _type.support else none)
      _figures: either(row.figures, max(_type.figures, row.crew or 0))
      _crew_fits:
        require: not row.crew or (_support and row.crew <= _figures)
        say: >-
          $(row.name or _type.name) has a `crew` of $(row.crew), so it needs a `support` weapon and at least
          that many `figures`
      _crew: either(row.crew, min(_type.crew or 1, _figures)) if _support else 0

      # The leader comes first, unless he is needed in the crew. Each job has its weapon.
      _men:
        deal: _figures
        kit:
          job: {leader: 1 if _figures > _crew else 0, crew: _crew, others: rest}
      _weapon_for: >-
        record(
          leader=row.weapon or _army[_type.leads_with],
          crew=f'{_support} crew' if _crew > 1 else _support,
          others=row.weapon or _army[_type.weapon])

      # `rolled` names what the row left blank, which the pages mark as ours.
      team: >-
        record(
          name=row.name or _type.name,
          type=row.type,
          figures=_figures,
          markers=row.markers or 0,
          quality=tables.qualities[row.quality or _quality],
          leader=row.leader or (f'{_army[_type.rank]} {_leader}' if _leader else ''),
          arms=counts([_weapon_for[man.job] for man in _men]),
          rolled=[field for field in ['quality', 'figures', 'leader', 'weapon'] if not row[field]])
