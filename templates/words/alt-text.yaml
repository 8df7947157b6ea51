# The digital edition gives these words to screen readers. All but the English is model-translated.
cover_art: {en: Cover, de: Titelbild, fr: Couverture, es: Portada, pl: Okładka}
alt_picture: {en: Picture, de: Bild, fr: Image, es: Imagen, pl: Obraz}
alt_field: {en: Field to fill in, de: Feld zum Ausfüllen, fr: Champ à remplir, es: Campo para rellenar, pl: Pole do wypełnienia}
alt_flow: {en: Flowchart, de: Ablaufdiagramm, fr: Organigramme, es: Diagrama de flujo, pl: Schemat blokowy}
alt_spades: {en: spades, de: Pik, fr: pique, es: picas, pl: pik}
alt_hearts: {en: hearts, de: Herz, fr: cœur, es: corazones, pl: kier}
alt_diamonds: {en: diamonds, de: Karo, fr: carreau, es: diamantes, pl: karo}
alt_clubs: {en: clubs, de: Kreuz, fr: trèfle, es: tréboles, pl: trefl}
