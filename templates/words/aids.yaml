# These are the titles of the aids that every game has. Each is named `aid_` and its make.
aid_cards: {en: Cards, de: Karten, fr: Cartes, es: Cartas, pl: Karty}
aid_sheet: {en: Sheet, de: Bogen, fr: Feuille, es: Hoja, pl: Arkusz}
aid_table_sheet: {en: Tables, de: Tabellen, fr: Tables, es: Tablas, pl: Tabele}
aid_rolled_cards: {en: Rolled cards, de: Gewürfelte Karten, fr: Cartes tirées, es: Cartas de tiradas, pl: Wylosowane karty}
aid_rolled_list: {en: Rolled list, de: Gewürfelte Liste, fr: Liste de tirages, es: Lista de tiradas, pl: Wylosowana lista}
