# Uses every kind of block and part. Each word of its own text starts with Q.
game:
  title: Qspiel
  credit: Qvon
  credits: [Qdank]
options:
  qwahl: {type: flag, default: true}
rulings:
  qregel: Qeins Qzwei Qdrei.
tables:
  qwetter:
    source: house
    roll: 2d6
    rows: {4 or less: Qregen $(1d4), 5-9: $(qtier), 10 or more: Qsonne}
  qtier:
    columns: [qname, qzahl]
    rows: {qa: [Qaal, 1], qb: [Qbär, 2]}
    weight: qzahl
  qbeutel: {bag: {Qrot: 1, Qblau: 3}}
  qprobe: {roll: d6, modifier: Qlast, rows: {-2 to 1: Qnein, 2-6: Qja, 7+: Qsehr}}
rules:
  qwurf:
    steps: {qauge: {roll: d6}, qtreffer: qauge > 4}
    results: {qtreffer: flag}
records:
  qspiel: {steps: {qauge: {roll: d6}}}
blocks:
  qteil: [{text: "Qsatz Qmit Qregel.[^qregel] $(1 < 2) $(forecast(records.qspiel(), qauge > 3).chance)"}]
aids:
  qalles:
    parts:
      - columns: 2
        blocks:
          - include: qteil
          - markdown: "# Qkapitel\n\nQtext"
          - figures: {Qzahl: 3}
          - fields: {"Qfeld[^qwetter]": Qwert}
          - values: record(qa=1 > 2)
          - entries: [Qeintrag]
          - steps: [Qschritt]
          - {for: "n in range(1, 40)", list: [Qpunkt]}
          - table: qwetter
          - table: qbeutel
          - table: qprobe
          - {table: qprobe, modifiers: [0]}
          - odds: rules.qwurf()
          - {odds: 8d6, at_least: true, at_most: true}
          - roster: n in range(1, 2)
            columns: {Qn: $(ordinal(n)), Qp: {chance: "chance('d6', result > n)"}}
          - grid: [[Qa, Qb]]
          - track: 3
          - tree: record(text='Qwurzel', children=[record(text='Qast')])
          - counters: [{text: Q, count: 2}]
          - image: dot.svg
          - group: [{blocks: [{text: Qgruppe}]}]
          - side_by_side: [[{text: Qlinks}], [{text: Qrechts}]]
          - map: {ground: "w . h\n~ s t", scale: 2.5 km, roads: [0101 0302], places: {Qdorf: {at: 0201, hidden: true}}}
          - tiles: [{title: Qkachel, text: Qzeile, icon: star}]
          - flow:
              qa: {ask: "Qfrage?", answers: {Qja: qb, Qnein: qc}}
              qb: Qschritt
              qc: {end: Qende}
          - {break: page, title: Qseite}
          - notes: Qnotiz
      - {audience: players, fillable: true, blocks: [{entries: [Qname]}, {track: 2}, {notes: Qnotiz}]}
      - layout: card
        title: Qlang
        icon: star
        band: solid
        blocks:
          - fields: {Qlaune: {text: "Qgut[^qwetter]", icon: flag}}
          - {for: "n in range(1, 30)", text: Qzeile}
      - layout: designed-sheet
        front:
          qname: {field: line, label: Qname, box: [15, 30, 100, 11]}
          quhr: {field: clock, label: Quhr, boxes: 4, box: [150, 30, 34, 38]}
