# These words are for the cover, and for the legend of † and ‡ in footers.
cover_seed:
  en: The referee’s pack · seed **$(seed)**
  de: Das Paket der Spielleitung · Startwert **$(seed)**
  fr: Le dossier de l’arbitre · graine **$(seed)**
  es: El paquete del árbitro · semilla **$(seed)**
  pl: Pakiet prowadzącego · ziarno **$(seed)**
cover_contents: {en: Contents, de: Inhalt, fr: Sommaire, es: Índice, pl: Spis treści}
cover_left_out:
  en: Unchanged, so bring last time’s
  de: Unverändert, also vom letzten Mal mitbringen
  fr: Inchangé, à reprendre de la dernière fois
  es: Sin cambios, trae lo de la última vez
  pl: Bez zmian, weź z poprzedniego razu
cover_reprint:
  en: To print everything, build with **--reprint**.
  de: Alles wird mit **--reprint** gedruckt.
  fr: Pour tout imprimer, utilisez **--reprint**.
  es: Para imprimirlo todo, usa **--reprint**.
  pl: Aby wydrukować wszystko, użyj **--reprint**.
cover_options: {en: Options, de: Optionen, fr: Options, es: Opciones, pl: Opcje}
cover_house:
  en: House content $(mark)
  de: Hauseigene Inhalte $(mark)
  fr: Contenu maison $(mark)
  es: Contenido casero $(mark)
  pl: Treści własne $(mark)
cover_rulings:
  en: Rulings $(mark)
  de: Regelauslegungen $(mark)
  fr: Arbitrages $(mark)
  es: Interpretaciones $(mark)
  pl: Rozstrzygnięcia $(mark)
cover_credits: {en: Credits, de: Quellen, fr: Crédits, es: Créditos, pl: Źródła}
own_tables:
  en: Your own tables
  de: Eigene Tabellen
  fr: Vos propres tables
  es: Tus propias tablas
  pl: Twoje tabele
option_on: {en: "Yes", de: Ja, fr: Oui, es: Sí, pl: Tak}
option_off: {en: "No", de: Nein, fr: Non, es: "No", pl: Nie}
contents_cards:
  en: {one: $(count) card, other: $(count) cards}
  de: {one: $(count) Karte, other: $(count) Karten}
  fr: {one: $(count) carte, other: $(count) cartes}
  es: {one: $(count) carta, other: $(count) cartas}
  pl: {one: $(count) karta, few: $(count) karty, many: $(count) kart}
contents_counters:
  en: {one: $(count) counter, other: $(count) counters}
  de: {one: $(count) Marker, other: $(count) Marker}
  fr: {one: $(count) pion, other: $(count) pions}
  es: {one: $(count) ficha, other: $(count) fichas}
  pl: {one: $(count) żeton, few: $(count) żetony, many: $(count) żetonów}
contents_sheets:
  en: {one: $(count) sheet, other: $(count) sheets}
  de: {one: $(count) Bogen, other: $(count) Bögen}
  fr: {one: $(count) feuille, other: $(count) feuilles}
  es: {one: $(count) hoja, other: $(count) hojas}
  pl: {one: $(count) arkusz, few: $(count) arkusze, many: $(count) arkuszy}

legend_house:
  en: house content
  de: hauseigen
  fr: contenu maison
  es: contenido casero
  pl: treść własna
legend_house_or_ruling:
  en: house content or ruling
  de: hauseigen oder Auslegung
  fr: maison ou arbitrage
  es: casero o interpretación
  pl: własne lub rozstrzygnięcie
legend_ruling: {en: ruling, de: Auslegung, fr: arbitrage, es: interpretación, pl: rozstrzygnięcie}
legend_see_cover:
  en: "$(legend): see cover"
  de: "$(legend): siehe Deckblatt"
  fr: "$(legend) : voir couverture"
  es: "$(legend): ver portada"
  pl: "$(legend): zob. okładkę"
