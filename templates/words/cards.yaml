key: {en: Key, de: Legende, fr: Légende, es: Leyenda, pl: Legenda}
card_continued:
  en: "Continued: **$(title)**"
  de: "Fortsetzung: **$(title)**"
  fr: "Suite\u00a0: **$(title)**"
  es: "Continuación: **$(title)**"
  pl: "Ciąg dalszy: **$(title)**"
card_of:
  en: card $(number) of $(total)
  de: Karte $(number) von $(total)
  fr: carte $(number) sur $(total)
  es: carta $(number) de $(total)
  pl: karta $(number) z $(total)
