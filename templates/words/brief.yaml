# These are the headings and labels of an evening's brief.
aid_brief: {en: Brief, de: Abendplan, fr: Canevas, es: Guion, pl: Konspekt}
brief_title: {en: Running the evening, de: Den Abend leiten, fr: Mener la soirée, es: Dirigir la velada, pl: Prowadzenie wieczoru}
brief_task: {en: The task, de: Der Auftrag, fr: La mission, es: La misión, pl: Zadanie}
brief_goal: {en: Goal, de: Ziel, fr: But, es: Objetivo, pl: Cel}
brief_reason: {en: Why now, de: Warum jetzt, fr: Pourquoi maintenant, es: Por qué ahora, pl: Dlaczego teraz}
brief_manner: {en: Who, de: Wer, fr: Qui, es: Quién, pl: Kto}
brief_wants: {en: Wants, de: Will, fr: Veut, es: Quiere, pl: Chce}
brief_grudge: {en: Grudge, de: Groll, fr: Rancune, es: Rencor, pl: Uraza}
brief_learn: {en: "To be learned:", de: "Zu erfahren:", fr: "À apprendre :", es: "Por descubrir:", pl: "Do odkrycia:"}
brief_leads: {en: "Points to:", de: "Führt zu:", fr: "Mène à :", es: "Lleva a:", pl: "Prowadzi do:"}
brief_win: {en: "To be won:", de: "Zu gewinnen:", fr: "À gagner :", es: "Por ganar:", pl: "Do zdobycia:"}
brief_people: {en: People, de: Personen, fr: Personnages, es: Personajes, pl: Postacie}
brief_running: {en: At the table, de: Am Spieltisch, fr: À la table, es: En la mesa, pl: Przy stole}
brief_clock: {en: The clock, de: Die Uhr, fr: L’horloge, es: El reloj, pl: Zegar}
brief_endings: {en: How it ends, de: Wie es endet, fr: Comment cela finit, es: Cómo termina, pl: Jak to się kończy}
brief_tick: {en: Tick one, de: Eines, fr: Un seul, es: Uno, pl: Jedno}
brief_ending: {en: Ending, de: Ende, fr: Fin, es: Final, pl: Zakończenie}
brief_then: {en: What follows, de: Was folgt, fr: La suite, es: Lo que sigue, pl: Co dalej}
brief_map: {en: The map, de: Die Karte, fr: La carte, es: El mapa, pl: Mapa}
brief_orders: {en: Orders, de: Befehle, fr: Ordres, es: Órdenes, pl: Rozkazy}
brief_score: {en: Score, de: Wertung, fr: Décompte, es: Puntuación, pl: Punktacja}
brief_side: {en: Side, de: Seite, fr: Camp, es: Bando, pl: Strona}
brief_for: {en: For, de: Wofür, fr: Pour, es: Por, pl: Za co}
brief_points: {en: Points, de: Punkte, fr: Points, es: Puntos, pl: Punkty}
brief_scored: {en: Scored, de: Erzielt, fr: Marqués, es: Logrados, pl: Zdobyte}
brief_story: {en: The story so far, de: Was bisher geschah, fr: L’histoire jusqu’ici, es: La historia hasta ahora, pl: Dotychczasowe dzieje}
brief_unknown:
  en: No ending was ticked
  de: Kein Ende wurde angekreuzt
  fr: Aucune fin n’a été cochée
  es: No se marcó ningún final
  pl: Nie zaznaczono zakończenia
brief_cast: {en: The cast, de: Die Figuren, fr: Les personnages, es: El reparto, pl: Obsada}
brief_escaped: {en: At large, de: Auf freiem Fuß, fr: En liberté, es: En libertad, pl: Na wolności}
brief_wounded:
  en: "At large, wounded"
  de: "Auf freiem Fuß, verwundet"
  fr: "En liberté, avec une blessure"
  es: "En libertad, con una herida"
  pl: "Na wolności, z raną"
brief_taken: {en: A prisoner, de: In Gefangenschaft, fr: En captivité, es: En cautiverio, pl: W niewoli}
brief_dead: {en: Dead, de: Tot, fr: N’est plus en vie, es: Sin vida, pl: Nie żyje}
brief_threads: {en: Open threads, de: Offene Fäden, fr: Intrigues en suspens, es: Cabos sueltos, pl: Otwarte wątki}
brief_closed: {en: Closed, de: Erledigt, fr: Close, es: Cerrado, pl: Zamknięty}
brief_since: {en: Since, de: Seit, fr: Depuis, es: Desde, pl: Od}
brief_open: {en: What is open, de: Was offen ist, fr: Ce qui reste, es: Lo pendiente, pl: Co zostało}
