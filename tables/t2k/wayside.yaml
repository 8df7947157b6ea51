# What the party comes on that is neither people nor animals. The rows are in wayside-scenes.yaml.
records:
  wayside-scene:
    about: A wreck, an obstacle, weather, a sign or a find, with what it costs and offers
    source: house
    inputs:
      kind: {choices: [Wreck, Obstacle, Weather, Sign, Find], default: Wreck, as: _kind}
      terrain: {keys_of: terrains, default: Road, as: _terrain}
      territory: {keys_of: territories, default: Disputed, as: _territory}
      dark: {type: flag, default: false, as: _dark}
    steps:
      _suits: tables.terrains[_terrain].suits
      _order: tables.territory_modifiers[_territory].encounter
      _barred: >-
        rules._barred(facts=[lower(_terrain), 'ordered' if _order > 0 else 'lawless' if _order < 0 else '', 'dark' if _dark else ''])
      _seen:
        draw: wayside
        where: >-
          lower(it.kind) in [lower(_kind), 'any'] and lower(it.terrain) in _suits
          and not any([tag in _barred for tag in words(it.tags)])
      name: _seen.name or _kind
      doing: _seen.doing
      figures: as_list(_seen.figures or none)
      risk: _seen.risk
      worth: _seen.worth
