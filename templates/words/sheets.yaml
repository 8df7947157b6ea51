# This is the running head of a sheet's later pages.
sheet_continued:
  en: $(title), continued
  de: $(title), Fortsetzung
  fr: $(title), suite
  es: $(title), continuación
  pl: $(title), ciąg dalszy
# These end the footers of a two-sided sheet.
sheet_front: {en: Front, de: Vorderseite, fr: Recto, es: Anverso, pl: Przód}
sheet_back: {en: Back, de: Rückseite, fr: Verso, es: Reverso, pl: Tył}
