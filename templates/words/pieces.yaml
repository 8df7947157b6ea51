# These words are for tokens and boxes. All but the English is model-translated.
aid_tokens: {en: Tokens, de: Marker, fr: Jetons, es: Fichas, pl: Żetony}
contents_tokens:
  en: {one: $(count) token, other: $(count) tokens}
  de: {one: $(count) Marker, other: $(count) Marker}
  fr: {one: $(count) jeton, other: $(count) jetons}
  es: {one: $(count) ficha, other: $(count) fichas}
  pl: {one: $(count) żeton, few: $(count) żetony, many: $(count) żetonów}
cut_tokens:
  en: Cut on the solid lines.
  de: An den durchgezogenen Linien schneiden.
  fr: Découpez sur les traits pleins.
  es: Corta por las líneas continuas.
  pl: Tnij wzdłuż linii ciągłych.
cut_and_fold:
  en: Cut on the solid lines, and fold on the dashed.
  de: An den durchgezogenen Linien schneiden, an den gestrichelten falten.
  fr: Découpez sur les traits pleins, pliez sur les pointillés.
  es: Corta por las líneas continuas y dobla por las discontinuas.
  pl: Tnij wzdłuż linii ciągłych, zginaj wzdłuż przerywanych.
cut_and_fold_tokens:
  en: Cut on solid lines, fold on dashed. Glue a base's two flaps together.
  de: Durchgezogen schneiden, gestrichelt falten. Fußlaschen übereinanderkleben.
  fr: Coupez les traits pleins, pliez les pointillés. Collez les rabats du socle.
  es: Corta las líneas continuas y dobla las discontinuas. Pega las solapas de la base.
  pl: Linie ciągłe tnij, przerywane zginaj. Sklej oba skrzydełka podstawki.
fold_tokens_over:
  en: Fold the page on the dashed line, print outwards. Glue it, then cut.
  de: Blatt an der gestrichelten Linie falten, Druck außen. Kleben, dann schneiden.
  fr: Pliez la page sur le pointillé, impression dehors. Collez, puis découpez.
  es: Dobla la hoja por la línea discontinua, con lo impreso hacia fuera. Pega y corta.
  pl: Złóż kartkę wzdłuż linii przerywanej, drukiem na zewnątrz. Sklej i wytnij.

aid_box: {en: Tuck box, de: Faltschachtel, fr: Étui, es: Estuche, pl: Pudełko}
glue: {en: Glue, de: Kleben, fr: Colle, es: Pegar, pl: Klej}
box_holds:
  en:
    one: "**A box for $(count) card**, $(size) mm. Print it on card, at 100%."
    other: "**A box for $(count) cards**, $(size) mm. Print it on card, at 100%."
  de:
    one: "**Eine Schachtel für $(count) Karte**, $(size) mm. Auf Karton drucken, mit 100 %."
    other: "**Eine Schachtel für $(count) Karten**, $(size) mm. Auf Karton drucken, mit 100 %."
  fr:
    one: "**Un étui pour $(count) carte**, $(size) mm. Imprimez sur du carton, à 100 %."
    other: "**Un étui pour $(count) cartes**, $(size) mm. Imprimez sur du carton, à 100 %."
  es:
    one: "**Un estuche para $(count) carta**, $(size) mm. Imprime en cartulina, al 100 %."
    other: "**Un estuche para $(count) cartas**, $(size) mm. Imprime en cartulina, al 100 %."
  pl:
    one: "**Pudełko na $(count) kartę**, $(size) mm. Drukuj na kartonie, w skali 100%."
    few: "**Pudełko na $(count) karty**, $(size) mm. Drukuj na kartonie, w skali 100%."
    many: "**Pudełko na $(count) kart**, $(size) mm. Drukuj na kartonie, w skali 100%."
score_box:
  en: Score the dashed lines, cut round the outline, and fold with the print outwards.
  de: Gestrichelte Linien rillen, am Umriss ausschneiden und mit dem Druck nach außen falten.
  fr: Rainez les pointillés, découpez le contour et pliez, impression à l’extérieur.
  es: Marca las líneas discontinuas, recorta el contorno y dobla con lo impreso hacia fuera.
  pl: Zbiguj linie przerywane, wytnij po obrysie i złóż drukiem na zewnątrz.
glue_box:
  en: Glue the long flap inside the opposite edge.
  de: Die lange Lasche innen an die gegenüberliegende Kante kleben.
  fr: Collez le long rabat à l’intérieur du bord opposé.
  es: Pega la solapa larga por dentro del borde opuesto.
  pl: Wklej długie skrzydełko od środka przy przeciwległej krawędzi.
glue_box_halves:
  en: It is in two halves. Glue each half's long flap inside the other's free edge.
  de: Sie besteht aus zwei Hälften. Jede lange Lasche innen an die freie Kante der anderen Hälfte kleben.
  fr: Il est en deux moitiés. Collez chaque long rabat à l’intérieur du bord libre de l’autre moitié.
  es: Consta de dos mitades. Pega cada solapa larga por dentro del borde libre de la otra mitad.
  pl: Składa się z dwóch połówek. Wklej każde długie skrzydełko przy wolnej krawędzi drugiej połowy.
close_box:
  en: Fold the small flaps in, and tuck in the bottom, with a dab of glue. The lid tucks in behind the notch.
  de: Kleine Laschen einklappen, den Boden mit etwas Leim einstecken. Der Deckel kommt hinter die Kerbe.
  fr: Rabattez les petits rabats et rentrez le fond avec un point de colle. Le couvercle se glisse derrière l’encoche.
  es: Dobla las solapas pequeñas y mete el fondo con un poco de cola. La tapa entra por detrás de la muesca.
  pl: Zagnij małe skrzydełka i wsuń dno z odrobiną kleju. Wieczko wsuwa się za wycięcie.
