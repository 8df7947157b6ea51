values:
  # Not rules: the size of a mission's sketch, in cells, and the most legs that it has room for.
  sketch_width: 30
  sketch_depth: 5
  most_sketched: 10

records:
  _sketch:
    about: A strip of country from west to east, with a numbered stop for each leg, on the ground of its obstacle
    inputs: {legs: any}
    steps:
      _span: values.sketch_width // count(legs)
      _stops:
        for: leg in legs
        steps:
          look: rules._obstacle_look(name=leg.name)
          column: (number - 1) * _span + _span // 2 + 1
          row: {roll: 1d$(values.sketch_depth - 2), plus: 1}
          at: f'{letter(column)}{row}'
          across: "[f'{letter(column)}1', at, f'{letter(column)}{values.sketch_depth}']"
      # The cells round a stop are its obstacle's ground, and the rest are rolled.
      _rows:
        for: row in range(1, values.sketch_depth)
        steps:
          cells:
            for: column in range(1, values.sketch_width)
            steps:
              stop: nearest(_stops, (column - 1) // _span + 1)
              ground: stop.look.ground if abs(column - stop.column) + abs(row - stop.row) <= 2 else '?'
          line: join(cells.ground, ' ')
      _theatre: tables.theatres[options.theatre] if options.theatre else record(ground=record(open=3, jungle=2), symbols=record())
      land:
        map: {grid: none}
        with:
          roll: _theatre.ground
          symbols: _theatre.symbols
          ground: _rows.line
          stops: "[record(at=stop.at) for stop in _stops]"
          rivers: "[record(through=stop.across) for stop in _stops if stop.look.across == 'river']"
          roads: "[record(through=stop.across) for stop in _stops if stop.look.across == 'road']"
