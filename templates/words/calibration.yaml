# These words are on the leaf that `playaid calibrate` writes.
calibration_title:
  en: Calibrate your printer
  de: Drucker kalibrieren
  fr: Calibrer l’imprimante
  es: Calibra tu impresora
  pl: Kalibracja drukarki
calibration_front: {en: front, de: Vorderseite, fr: recto, es: anverso, pl: przód}
calibration_back: {en: back, de: Rückseite, fr: verso, es: reverso, pl: tył}
calibration_inches: {en: in, de: Zoll, fr: po, es: pulg., pl: cale}
calibration_long_edge: {en: long edge, de: lange Kante, fr: bord long, es: borde largo, pl: długiej krawędzi}
calibration_short_edge: {en: short edge, de: kurze Kante, fr: bord court, es: borde corto, pl: krótkiej krawędzi}
calibration_size:
  en: Is it true to size?
  de: Stimmt die Größe?
  fr: "L’échelle est-elle juste\_?"
  es: ¿Sale a tamaño real?
  pl: Czy skala się zgadza?
calibration_meet:
  en: Do the backs meet the fronts?
  de: Decken sich beide Seiten?
  fr: "Les deux faces coïncident-elles\_?"
  es: ¿Coinciden las dos caras?
  pl: Czy obie strony się pokrywają?
calibration_print:
  en: Print both pages on one leaf of $(paper) at **100%** (actual size), two-sided, flipping on the **$(edge)**. Use the paper and tray that your cards will.
  de: "Beide Seiten mit **100\_%** (tatsächliche Größe) beidseitig auf ein Blatt $(paper) drucken, gewendet über die **$(edge)**. Papier und Fach wie für die Karten wählen."
  fr: "Imprimez les deux pages sur une feuille $(paper) à **100\_%** (taille réelle), en recto verso, retournée sur le **$(edge)**. Prenez le papier et le bac de vos cartes."
  es: "Imprime las dos páginas en una hoja $(paper) al **100\_%** (tamaño real), a doble cara, girando por el **$(edge)**. Usa el papel y la bandeja de tus cartas."
  pl: Wydrukuj obie strony na jednej kartce $(paper) w skali **100%** (rozmiar rzeczywisty), dwustronnie, z obrotem wzdłuż **$(edge)**. Użyj papieru i podajnika do kart.
calibration_measure:
  en: "Lay a ruler on a scale below: they are **100 mm** and **4 inches** long. If they measure otherwise, turn off “fit to page” and print again."
  de: "Ein Lineal an eine Skala unten legen: Sie sind **100 mm** und **4 Zoll** lang. Falls nicht, „An Seite anpassen“ ausschalten und neu drucken."
  fr: "Posez une règle sur une des échelles ci-dessous\_: elles mesurent **100 mm** et **4 pouces**. Sinon, désactivez «\_ajuster à la page\_» et réimprimez."
  es: "Pon una regla sobre una de las escalas de abajo: miden **100 mm** y **4 pulgadas**. Si no es así, desactiva «ajustar a la página» e imprime de nuevo."
  pl: "Przyłóż linijkę do jednej z podziałek poniżej: mają **100 mm** i **4 cale**. Jeśli nie, wyłącz „dopasuj do strony” i wydrukuj ponownie."
calibration_turn:
  en: Turn over. The lines in the middle of this side are read from the back.
  de: Das Blatt wenden. Die Linien in der Mitte werden von hinten abgelesen.
  fr: Retournez la feuille. Les traits au milieu de cette face se lisent depuis le verso.
  es: Da la vuelta a la hoja. Las líneas del centro de esta cara se leen desde el reverso.
  pl: Odwróć kartkę. Linie na środku tej strony odczytuje się od tyłu.
calibration_hold:
  en: Hold the leaf to a light, with **this side facing you** and these words upright.
  de: Das Blatt gegen das Licht halten, **diese Seite vorn** und die Schrift aufrecht.
  fr: Tenez la feuille à la lumière, **cette face vers vous** et le texte à l’endroit.
  es: Pon la hoja al trasluz, con **esta cara hacia ti** y el texto derecho.
  pl: Unieś kartkę pod światło, **tą stroną do siebie**, tak by dało się czytać tekst.
calibration_rows:
  en: In the two rows marked **x**, find the one line that runs straight on from the line showing through behind it. Its number, with any minus sign, is x.
  de: In den beiden Reihen **x** die eine Linie suchen, die die durchscheinende Linie gerade fortsetzt. Ihre Zahl, samt Minuszeichen, ist x.
  fr: Dans les deux rangées **x**, cherchez le seul trait qui prolonge celui que l’on voit par transparence. Son nombre, avec son signe, est x.
  es: En las dos filas **x**, busca la única línea que prolonga la que se ve por detrás. Su número, con su signo, es x.
  pl: W dwóch rzędach **x** znajdź jedyną linię, która przedłuża linię prześwitującą z tyłu. Jej liczba, wraz ze znakiem, to x.
calibration_columns:
  en: Do the same in the two columns marked **y**. If two neighbours look equally straight, take the number halfway between them.
  de: Ebenso in den beiden Spalten **y**. Wirken zwei Nachbarn gleich gerade, gilt die Zahl genau dazwischen.
  fr: Faites de même dans les deux colonnes **y**. Si deux traits voisins se valent, prenez le nombre à mi-chemin.
  es: Haz lo mismo en las dos columnas **y**. Si dos líneas vecinas parecen igual de rectas, toma el número intermedio.
  pl: Zrób to samo w dwóch kolumnach **y**. Jeśli dwie sąsiednie linie pasują tak samo, weź liczbę pośrodku.
calibration_cross:
  en: "The middle of a cross should show inside this square. If it is far away, the printer flipped on the other edge. If it is just outside, the shift is over $(reach)\_mm: check the paper size and the tray’s guides."
  de: "Die Mitte eines Kreuzes sollte im Quadrat liegen. Liegt sie weit weg, wurde über die andere Kante gewendet. Liegt sie knapp daneben, ist der Versatz über $(reach)\_mm: Papierformat und Führungen prüfen."
  fr: "Le centre d’une croix doit paraître dans ce carré. S’il est loin, la feuille a été retournée sur l’autre bord. S’il est juste à côté, le décalage dépasse $(reach)\_mm\_: vérifiez le format et les guides du bac."
  es: "El centro de una cruz debe verse en este cuadrado. Si queda lejos, la hoja giró por el otro borde. Si queda justo fuera, el desvío supera $(reach)\_mm: revisa el tamaño del papel y las guías de la bandeja."
  pl: "Środek krzyżyka powinien być w tym kwadracie. Jeśli jest daleko, kartka obróciła się wzdłuż innej krawędzi. Jeśli tuż obok, przesunięcie przekracza $(reach)\_mm: sprawdź format papieru i prowadnice."
calibration_write:
  en: "Write them down: x is $(x) and y is $(y). They move the backs right and down, in millimetres, and hold for this printer with **$(paper)** and **$(sides)**."
  de: "Notieren: x ist $(x) und y ist $(y). Sie verschieben die Rückseiten nach rechts und unten, in Millimetern, und gelten für diesen Drucker mit **$(paper)** und **$(sides)**."
  fr: "Notez-les\_: x vaut $(x) et y vaut $(y). Ils décalent les dos vers la droite et le bas, en millimètres, et valent pour cette imprimante avec **$(paper)** et **$(sides)**."
  es: "Anótalos: x es $(x) e y es $(y). Mueven los dorsos a la derecha y hacia abajo, en milímetros, y valen para esta impresora con **$(paper)** y **$(sides)**."
  pl: "Zapisz: x to $(x), a y to $(y). Przesuwają rewersy w prawo i w dół, w milimetrach, i dotyczą tej drukarki przy **$(paper)** i **$(sides)**."
calibration_type:
  en: Type this in your pack, with your numbers for x and y. If it has a **print** already, add the offset to that.
  de: Dies in die Pack-Datei schreiben, mit den Zahlen für x und y und einem Dezimalpunkt. Steht dort schon **print**, kommt der Versatz dort hinein.
  fr: Tapez ceci dans votre fichier, avec vos nombres pour x et y et un point décimal. S’il contient déjà **print**, ajoutez-y le décalage.
  es: Escribe esto en tu archivo, con tus números para x e y y punto decimal. Si ya tiene **print**, añade ahí el desvío.
  pl: Wpisz to w pliku pakietu, ze swoimi liczbami x i y oraz kropką dziesiętną. Jeśli jest tam już **print**, dopisz przesunięcie do niego.
