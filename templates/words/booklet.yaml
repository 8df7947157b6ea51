# A booklet's cover says how to print it in these words.
booklet_heading: {en: Printing, de: Drucken, fr: Impression, es: Impresión, pl: Drukowanie}
booklet_short_edge:
  en: Print at actual size on both sides, flipping on the short edge.
  de: In Originalgröße beidseitig drucken, an der kurzen Kante gewendet.
  fr: Imprimez en taille réelle, recto verso, retournement sur le bord court.
  es: Imprime a tamaño real y a doble cara, girando por el borde corto.
  pl: Drukuj w rzeczywistym rozmiarze, dwustronnie, obracając wzdłuż krótkiej krawędzi.
booklet_long_edge:
  en: Print at actual size on both sides, flipping on the long edge.
  de: In Originalgröße beidseitig drucken, an der langen Kante gewendet.
  fr: Imprimez en taille réelle, recto verso, retournement sur le bord long.
  es: Imprime a tamaño real y a doble cara, girando por el borde largo.
  pl: Drukuj w rzeczywistym rozmiarze, dwustronnie, obracając wzdłuż długiej krawędzi.
booklet_by_hand:
  en: Print the odd pages of the PDF up to $(last) at actual size, put the stack back turned over its short edge, and print the even ones.
  de: Die ungeraden PDF-Seiten bis $(last) in Originalgröße drucken, den Stapel über die kurze Kante gewendet einlegen und die geraden drucken.
  fr: Imprimez en taille réelle les pages impaires du PDF jusqu’à $(last), remettez la pile retournée sur son bord court, puis imprimez les pages paires.
  es: Imprime a tamaño real las páginas impares del PDF hasta la $(last), vuelve a poner la pila girada por el borde corto e imprime las pares.
  pl: Wydrukuj nieparzyste strony PDF do $(last) w rzeczywistym rozmiarze, włóż stos obrócony wzdłuż krótkiej krawędzi i wydrukuj parzyste.
booklet_fold:
  en:
    one: Fold the first leaf in half, with page 1 outside; it needs no staple.
    other: Stack the first $(count) leaves in order, fold them in half with page 1 outside, and staple the fold.
  de:
    one: Das erste Blatt mit Seite 1 nach außen falten; es braucht keine Klammer.
    other: Die ersten $(count) Blätter der Reihe nach stapeln, mit Seite 1 nach außen falten und im Falz heften.
  fr:
    one: Pliez la première feuille en deux, page 1 à l’extérieur, sans agrafe.
    other: Empilez les $(count) premières feuilles dans l’ordre, pliez-les en deux, page 1 à l’extérieur, et agrafez le pli.
  es:
    one: Dobla la primera hoja por la mitad, con la página 1 por fuera; no necesita grapa.
    other: Apila en orden las $(count) primeras hojas, dóblalas con la página 1 por fuera y grapa el pliegue.
  pl:
    one: Złóż pierwszą kartkę na pół stroną 1 na zewnątrz; zszywka nie jest potrzebna.
    few: Ułóż po kolei pierwsze $(count) kartki, złóż je na pół stroną 1 na zewnątrz i zszyj na zgięciu.
    many: Ułóż po kolei pierwszych $(count) kartek, złóż je na pół stroną 1 na zewnątrz i zszyj na zgięciu.
players_pages:
  en: Players’ pages
  de: Seiten für die Spielenden
  fr: Pages des joueurs
  es: Páginas de los jugadores
  pl: Strony graczy
