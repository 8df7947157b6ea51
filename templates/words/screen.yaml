# These words are for a referee's screen.
aid_screen: {en: Screen, de: Sichtschirm, fr: Écran, es: Pantalla, pl: Ekran}
screen_join:
  en: Tape to panel $(number)
  de: An Tafel $(number) kleben
  fr: Fixer au volet $(number)
  es: Unir al panel $(number)
  pl: Sklej z panelem $(number)
screen_back:
  en: Back of panel $(number)
  de: Rückseite von Tafel $(number)
  fr: Dos du volet $(number)
  es: Reverso del panel $(number)
  pl: Tył panelu $(number)
