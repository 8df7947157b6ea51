language: de
game: .
print: {sides: long-edge}
aids:
  qalles: {make: qalles}
  qbogen: {make: sheet, blocks: [{text: Qtext}]}
  qkarten: {make: cards, audience: players, from: [{name: Qkarte, text: Qtext, Qwert: 2}]}
  qfertig: {make: cards, front: stat-block, from: [{name: Qkarte, text: Qtext}]}
  qmarken: {make: tokens, from: [{name: Qmarke, back: same}, {name: Qfigur, shape: stand-up}, {name: Qschild, shape: tent}]}
  qschachtel: {make: box, deck: qkarten}
  qtabellen: {make: table-sheet}
  qwürfe: {make: rolled-cards, table: qwetter, count: 1}
  qliste: {make: rolled-list, table: qtier, count: 2}
  qfolge: {make: rolled-list, table: qwetter, count: 2}
  qabend:
    make: brief
    situation: Qlage
    goal: Qziel
    opponent: Qfeind
    wants: Qwille
    scenes: [{name: Qort, learn: Qspur, leads: Qweg, win: Qsieg}]
    clock: [Qnacht]
    endings: [Qende]
    score: [{what: Qpunkt}]
    earlier: [Qfrüher]
    met: [{name: Qfeind, fate: wounded}]
    threads: [Qfaden]
