# This is the running head of a sheet's later pages.
sheet_continued:
  en: $(title), continued
  de: $(title), Fortsetzung
  fr: $(title), suite
  es: $(title), continuación
  pl: $(title), ciąg dalszy
