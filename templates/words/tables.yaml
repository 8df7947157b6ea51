# These words are for printed tables and odds.
result: {en: result, de: Ergebnis, fr: résultat, es: resultado, pl: wynik}
row_name: {en: key, de: Eintrag, fr: entrée, es: entrada, pl: pozycja}
chance: {en: Chance, de: Chance, fr: Probabilité, es: Probabilidad, pl: Szansa}
exactly: {en: Exactly, de: Genau, fr: Fraction, es: Fracción, pl: Dokładnie}
at_least: {en: At least, de: Mindestens, fr: Au moins, es: Al menos, pl: Co najmniej}
at_most: {en: At most, de: Höchstens, fr: Au plus, es: Como mucho, pl: Najwyżej}
bag_count: {en: Count, de: Anzahl, fr: Nombre, es: Cantidad, pl: Liczba}
mean:
  en: "Mean: $(mean)"
  de: "Mittelwert: $(mean)"
  fr: "Moyenne\_: $(mean)"
  es: "Media: $(mean)"
  pl: "Średnia: $(mean)"
or_less:
  en: $(number) or less
  de: $(number) oder weniger
  fr: $(number) ou moins
  es: $(number) o menos
  pl: $(number) lub mniej
or_more:
  en: $(number) or more
  de: $(number) oder mehr
  fr: $(number) ou plus
  es: $(number) o más
  pl: $(number) lub więcej
from_to:
  en: $(low) to $(high)
  de: $(low) bis $(high)
  fr: $(low) à $(high)
  es: $(low) a $(high)
  pl: $(low) do $(high)
roll_on:
  en: roll on $(table)
  de: auf $(table) würfeln
  fr: lancer sur $(table)
  es: tira en $(table)
  pl: "rzut w tabeli: $(table)"
explodes_once:
  en: once
  de: einmal
  fr: une fois
  es: una vez
  pl: raz
roll_different:
  en: roll $(rolls) different results on $(table)
  de: $(rolls) verschiedene Ergebnisse auf $(table) würfeln
  fr: tirer $(rolls) résultats différents sur $(table)
  es: saca $(rolls) resultados distintos en $(table)
  pl: "rzuć $(rolls) razy bez powtórzeń w tabeli: $(table)"
nothing:
  en: Nothing
  de: Nichts
  fr: Rien
  es: Nada
  pl: Nic
each_alone:
  en: Roll for each row on its own.
  de: Für jede Zeile einzeln würfeln.
  fr: Lancez les dés pour chaque ligne séparément.
  es: Tira por cada fila por separado.
  pl: Rzuć osobno dla każdego wiersza.
in_all:
  en: $(number) in all.
  de: Insgesamt $(number).
  fr: $(number) en tout.
  es: $(number) en total.
  pl: Łącznie $(number).
for_first_draw:
  en: Chances are for the first draw.
  de: Die Chancen gelten für das erste Ziehen.
  fr: Les probabilités valent pour le premier tirage.
  es: Las probabilidades son las de la primera extracción.
  pl: Szanse dotyczą pierwszego losowania.
modifier:
  en: "Modifier: $(note)"
  de: "Modifikator: $(note)"
  fr: "Modificateur\_: $(note)"
  es: "Modificador: $(note)"
  pl: "Modyfikator: $(note)"
for_no_modifier:
  en: Chances are for a roll with no modifier.
  de: Die Chancen gelten für einen Wurf ohne Modifikator.
  fr: Les probabilités valent pour un jet sans modificateur.
  es: Las probabilidades son las de una tirada sin modificador.
  pl: Szanse dotyczą rzutu bez modyfikatora.
for_each_modifier:
  en: Chances are for a roll with the modifier above them.
  de: Die Chancen gelten für einen Wurf mit dem Modifikator darüber.
  fr: Les probabilités valent pour un jet avec le modificateur en tête de colonne.
  es: Las probabilidades son las de una tirada con el modificador de su columna.
  pl: Szanse dotyczą rzutu z modyfikatorem z nagłówka kolumny.
used: {en: Used, de: Benutzt, fr: Utilisé, es: Usado, pl: Użyte}
