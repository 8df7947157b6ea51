# These words are for a map's key. All but the English is model-translated.
map_title: {en: Map, de: Karte, fr: Carte, es: Mapa, pl: Mapa}
map_north: {en: North, de: Norden, fr: Nord, es: Norte, pl: Północ}
map_hex: {en: 1 hex = $(length), de: 1 Hexfeld = $(length), fr: 1 hexagone = $(length), es: 1 hexágono = $(length), pl: 1 heks = $(length)}
map_square: {en: 1 square = $(length), de: 1 Feld = $(length), fr: 1 case = $(length), es: 1 casilla = $(length), pl: 1 pole = $(length)}
map_hidden: {en: Hidden from the players, de: Den Spielenden verborgen, fr: Caché aux joueurs, es: Oculto a los jugadores, pl: Ukryte przed graczami}
map_route: {en: Route, de: Route, fr: Itinéraire, es: Ruta, pl: Trasa}
map_border: {en: Border, de: Grenze, fr: Frontière, es: Frontera, pl: Granica}

map_place: {en: Place, de: Ort, fr: Lieu, es: Lugar, pl: Miejsce}
map_found: {en: Found, de: Entdeckt, fr: Trouvé, es: Hallado, pl: Odkryte}
map_visited: {en: Visited, de: Besucht, fr: Visité, es: Visitado, pl: Odwiedzone}
map_cleared: {en: Cleared, de: Geräumt, fr: Nettoyé, es: Despejado, pl: Oczyszczone}
map_held_by: {en: Held by, de: Gehalten von, fr: Tenu par, es: En poder de, pl: W rękach}

map_river: {en: River, de: Fluss, fr: Rivière, es: Río, pl: Rzeka}
map_stream: {en: Stream, de: Bach, fr: Ruisseau, es: Arroyo, pl: Strumień}
map_road: {en: Road, de: Straße, fr: Route, es: Carretera, pl: Droga}
map_track: {en: Track, de: Weg, fr: Piste, es: Senda, pl: Ścieżka}
map_railway: {en: Railway, de: Eisenbahn, fr: Voie ferrée, es: Ferrocarril, pl: Kolej}
map_hedge: {en: Hedge, de: Hecke, fr: Haie, es: Seto, pl: Żywopłot}
map_wall: {en: Wall, de: Mauer, fr: Mur, es: Muro, pl: Mur}

terrain_open: {en: Open, de: Offen, fr: Découvert, es: Despejado, pl: Teren otwarty}
terrain_grass: {en: Grass, de: Grasland, fr: Herbes, es: Pradera, pl: Trawy}
terrain_field: {en: Field, de: Acker, fr: Champ, es: Campo, pl: Pole}
terrain_paddy: {en: Paddy, de: Reisfeld, fr: Rizière, es: Arrozal, pl: Pole ryżowe}
terrain_orchard: {en: Orchard, de: Obstgarten, fr: Verger, es: Huerto, pl: Sad}
terrain_woods: {en: Woods, de: Wald, fr: Bois, es: Bosque, pl: Las}
terrain_jungle: {en: Jungle, de: Dschungel, fr: Jungle, es: Selva, pl: Dżungla}
terrain_rough: {en: Rough, de: Unwegsam, fr: Accidenté, es: Escabroso, pl: Bezdroże}
terrain_hills: {en: Hills, de: Hügel, fr: Collines, es: Colinas, pl: Wzgórza}
terrain_mountains: {en: Mountains, de: Gebirge, fr: Montagnes, es: Montañas, pl: Góry}
terrain_desert: {en: Desert, de: Wüste, fr: Désert, es: Desierto, pl: Pustynia}
terrain_swamp: {en: Swamp, de: Sumpf, fr: Marais, es: Pantano, pl: Bagno}
terrain_water: {en: Water, de: Wasser, fr: Eau, es: Agua, pl: Woda}
terrain_town: {en: Town, de: Stadt, fr: Ville, es: Ciudad, pl: Miasto}
terrain_village: {en: Village, de: Dorf, fr: Village, es: Aldea, pl: Wieś}
terrain_ruins: {en: Ruins, de: Ruinen, fr: Ruines, es: Ruinas, pl: Ruiny}
terrain_building: {en: Building, de: Gebäude, fr: Bâtiment, es: Edificio, pl: Budynek}
