# This folder has the words that playaid itself prints. Each file has one topic, and no name is in two.
# `$(name)` is a placeholder. A word that depends on a count has a form for each plural category
# (one, few, many, other). All but the English is model-translated.
notes: {en: Notes, de: Notizen, fr: Notes, es: Notas, pl: Notatki}
seed: {en: seed $(seed), de: Startwert $(seed), fr: graine $(seed), es: semilla $(seed), pl: ziarno $(seed)}
referee: {en: referee, de: Spielleitung, fr: arbitre, es: árbitro, pl: prowadzący}
players: {en: players, de: Spielende, fr: joueurs, es: jugadores, pl: gracze}
and:
  en: $(others) and $(last)
  de: $(others) und $(last)
  fr: $(others) et $(last)
  es: $(others) y $(last)
  pl: $(others) i $(last)
# This is the letter in 2d6.
die_letter: {en: d, de: W, fr: d, es: d, pl: k}
"yes": {en: "yes", de: ja, fr: oui, es: sí, pl: tak}
"no": {en: "no", de: nein, fr: non, es: "no", pl: nie}
# These print a forecast's estimate and its margin.
about:
  en: about $(figure), ±$(margin)
  de: etwa $(figure) ±$(margin)
  fr: environ $(figure) ±$(margin)
  es: aprox. $(figure) ±$(margin)
  pl: około $(figure) ±$(margin)
# In English the place has its ending already: 2nd. In other languages it is the bare number.
ordinal:
  en: {one: $(place), other: $(place)}
  de: $(place).
  fr: {one: $(place)er, other: $(place)e}
  es: $(place).º
  pl: $(place).
# Straight double quotes print as the first of these, and single ones as the second.
double_quotes: {en: “$(text)”, de: „$(text)“, fr: "«\u00a0$(text)\u00a0»", es: «$(text)», pl: „$(text)”}
single_quotes: {en: ‘$(text)’, de: ‚$(text)‘, fr: “$(text)”, es: “$(text)”, pl: «$(text)»}
