# playaid writes these words into exported files. The names of Tabletop Simulator's menus and fields
# stay as that program has them.
tts_load:
  en: Copy each .json file into Tabletop Simulator's folder Saves/Saved Objects, and choose it under Objects > Saved Objects. It loads the pictures from where they are now.
  de: Jede .json-Datei in den Ordner Saves/Saved Objects von Tabletop Simulator kopieren und unter Objects > Saved Objects auswählen. Die Bilder werden von ihrem jetzigen Ort geladen.
  fr: Copiez chaque fichier .json dans le dossier Saves/Saved Objects de Tabletop Simulator, puis choisissez-le sous Objects > Saved Objects. Les images sont chargées depuis leur emplacement actuel.
  es: Copia cada archivo .json en la carpeta Saves/Saved Objects de Tabletop Simulator y elígelo en Objects > Saved Objects. Las imágenes se cargan desde donde están ahora.
  pl: Skopiuj każdy plik .json do folderu Saves/Saved Objects programu Tabletop Simulator i wybierz go w Objects > Saved Objects. Obrazy są wczytywane z obecnego miejsca.
tts_load_from_web:
  en: Upload the pictures to $(address) under the same names. Then copy each .json file into Tabletop Simulator's folder Saves/Saved Objects, and choose it under Objects > Saved Objects.
  de: Die Bilder unter denselben Namen nach $(address) hochladen. Dann jede .json-Datei in den Ordner Saves/Saved Objects von Tabletop Simulator kopieren und unter Objects > Saved Objects auswählen.
  fr: Déposez les images sur $(address) sous les mêmes noms. Copiez ensuite chaque fichier .json dans le dossier Saves/Saved Objects de Tabletop Simulator, puis choisissez-le sous Objects > Saved Objects.
  es: Sube las imágenes a $(address) con los mismos nombres. Luego copia cada archivo .json en la carpeta Saves/Saved Objects de Tabletop Simulator y elígelo en Objects > Saved Objects.
  pl: Wgraj obrazy na $(address) pod tymi samymi nazwami. Następnie skopiuj każdy plik .json do folderu Saves/Saved Objects programu Tabletop Simulator i wybierz go w Objects > Saved Objects.
tts_by_hand:
  en: "To make a deck by hand, choose Objects > Components > Custom > Deck once for each Face, and leave Sideways off:"
  de: "Um einen Stapel selbst anzulegen, für jedes Face einmal Objects > Components > Custom > Deck wählen und Sideways ausgeschaltet lassen:"
  fr: "Pour créer un paquet à la main, choisissez Objects > Components > Custom > Deck une fois par Face, sans cocher Sideways\_:"
  es: "Para crear un mazo a mano, elige Objects > Components > Custom > Deck una vez por cada Face y deja Sideways desactivado:"
  pl: "Aby utworzyć talię ręcznie, wybierz Objects > Components > Custom > Deck raz dla każdego Face i nie włączaj Sideways:"
tts_switch_on:
  en: $(option) on
  de: $(option) eingeschaltet
  fr: $(option) coché
  es: $(option) activado
  pl: $(option) włączone
tts_stack:
  en: Drop these $(decks) on one another to make one deck of $(cards).
  de: Diese $(decks) aufeinanderlegen, das ergibt einen Stapel mit $(cards) Karten.
  fr: Posez ces $(decks) paquets l’un sur l’autre pour en faire un seul de $(cards) cartes.
  es: Pon estos $(decks) mazos uno sobre otro para formar uno de $(cards) cartas.
  pl: "Połóż te talie ($(decks)) jedną na drugiej, aby powstała jedna. Liczba kart: $(cards)."
# These are the titles of PDFs that must not give the pack's title away.
sheets_title: {en: Sheets, de: Bögen, fr: Feuilles, es: Hojas, pl: Arkusze}
