# The German edition, model-translated. Build it with: playaid build examples/publisher --language de

# spring-tide.pack.yaml
Spring Tide: Springflut
Walk out over the sands, carry off what the wrecks have left, and be ashore before the sea.:
  Lauft ins Watt hinaus, holt, was die Wracks übrig ließen, und seid vor der See wieder an Land.
A card game of salvage between two tides: Ein Kartenspiel um Strandgut zwischen zwei Fluten
card game: Kartenspiel
print and play: zum Selbstausdrucken
A lighthouse on a rock at dusk: Ein Leuchtturm auf einem Felsen in der Dämmerung
Deck: Stapel

# cards.csv
Ship's bell: Schiffsglocke
Find: Fund
"**Ring it once:** every walker takes a free :shoe-print: towards the shore.":
  "**Läute sie einmal:** Alle gehen einen freien :shoe-print: zum Ufer."
It still keeps the watches of a drowned crew.: Sie schlägt noch die Wachen der Ertrunkenen.
Kedge anchor: Warpanker
"**Drop it** to stand fast against one :waves:. It stays where it falls.":
  "**Wirf ihn**, um einmal :waves: zu trotzen. Er bleibt, wo er fällt."
Iron remembers how to hold on.: Eisen vergisst das Festhalten nicht.
Sealed bottle: Flaschenpost
"**Open it** to look at the top two perils. Put them back in either order.":
  "**Öffne sie** und sieh dir die obersten zwei Gefahren an. Lege sie beliebig zurück."
"To whoever finds this: turn back.": "Wer dies findet: Kehr um."
Purser's chest: Zahlmeistertruhe
"Two walkers may share its :weight:. They share its :circle-multiple: too.":
  "Zwei dürfen sich ihr :weight: teilen. Dann teilen sie auch ihre :circle-multiple:."
Forty men's wages, and no one to pay.: Heuer für vierzig Mann, und keiner holt sie.
Brass compass: Messingkompass
"*Sea fog* never turns you round, nor anyone who walks beside you.":
  "*Seenebel* führt weder dich in die Irre noch jemanden an deiner Seite."
It points home. It does not say whose.: Er weist nach Hause. Zu wem, sagt er nicht.
Cask of lamp oil: Fass Lampenöl
"**Burn it** :fire: to roll two :dice-5: for your next :shoe-print: and choose.":
  "**Verbrenne es** :fire:, wirf zwei :dice-5: für den nächsten :shoe-print: und wähle."
A whole winter of evenings.: Ein ganzer Winter voller Abende.
Sea fog: Seenebel
Peril: Gefahr
"Until the next :waves:, a :shoe-print: goes the wrong way on a :dice-1: or a :dice-2:.":
  "Bis zur nächsten :waves: führt ein :shoe-print: bei :dice-1: oder :dice-2: in die falsche Richtung."
The bell buoy is always just behind you.: Die Glockentonne ist immer dicht hinter dir.
Onshore gale: Auflandiger Sturm
"Roll for :waves: **twice** this round. Every :fire: goes out.":
  "Würfle diese Runde **zweimal** für :waves:. Jedes :fire: erlischt."
The sea comes early when it is pushed.: Die See kommt früh, wenn man sie schiebt.
Quicksand: Treibsand
"Drop finds until your :weight: is **3 or less**, or lose your next turn.":
  "Lass Funde fallen, bis dein :weight: **höchstens 3** ist, oder setze einmal aus."
A good hat. Hardly worn.: Ein guter Hut. Kaum getragen.
Rotten hull: Morsches Wrack
"Roll a :dice-5:. On **4 or more**, draw a find. On less, lose your heaviest.":
  "Wirf einen :dice-5:. Ab **4** ziehst du einen Fund, sonst verlierst du den schwersten."
Mind the ribs. She has few left.: Schone die Spanten. Es sind nur noch wenige.
The bore: Die Flutwelle
":waves: :waves: floods the **two** outermost banks at once.":
  ":waves: :waves: überspült die **zwei** äußersten Bänke zugleich."
Faster than a horse, they say. They are right.: Schneller als ein Pferd, heißt es. Das stimmt.
Shore crabs: Strandkrabben
"They make off with your find of least :circle-multiple:, unless you spend a :shoe-print:.":
  "Sie rauben deinen Fund mit den wenigsten :circle-multiple:, außer du opferst einen :shoe-print:."
Everything here is theirs by ancient right.: Alles hier gehört ihnen von alters her.
Harbour light: Hafenfeuer
Guide: Hilfe
"Every walker takes :shoe-print: :shoe-print: towards the shore. Discard all *Sea fog*.":
  "Alle gehen :shoe-print: :shoe-print: zum Ufer. Wirf jeden *Seenebel* ab."
Eleven seconds of dark. Count them.: Elf Sekunden Dunkel. Zähl mit.
Grey heron: Graureiher
"Look at the top peril. You may put it **under** the pile.":
  "Sieh dir die oberste Gefahr an. Du darfst sie **unter** den Stapel legen."
Where she stands, the water is knee deep.: Wo er steht, ist das Wasser knietief.
Storm lantern: Sturmlaterne
"While this :fire: burns, search with **one more** :dice-5:.":
  "Solange dieses :fire: brennt, suchst du mit **einem** :dice-5: **mehr**."
A small room of light to walk in.: Eine kleine Stube aus Licht zum Mitnehmen.
Withy marks: Pricken
"Take a :shoe-print: without rolling. *Quicksand* cannot touch you this round.":
  "Geh einen :shoe-print:, ohne zu würfeln. *Treibsand* trifft dich diese Runde nicht."
Keep the branches on your left hand.: Lass die Zweige zur Linken.
Cockle boat: Muschelboot
"When :waves: takes your bank, row ashore with finds of up to **4** :weight:.":
  "Nimmt :waves: deine Bank, ruderst du mit Funden bis **4** :weight: an Land."
She leaks less than the sea does.: Es leckt weniger als die See.
Refuge tower: Rettungsbake
"Sit out one :waves: in safety. Leave **one find** below.":
  "Warte eine :waves: in Sicherheit ab. Lass **einen Fund** unten."
Twelve rungs, and six hours to think.: Zwölf Sprossen und sechs Stunden zum Grübeln.

# The tokens and the box
Tide: Flut
First walker: Geht voran
Be ashore before the sea: Sei vor der See an Land
