# What a map is rolled from, and how its ground is read.
values:
  rolled_places: 7  # on a map for which the referee lists none
  cards_per_terrain: 2  # for checks, on a map with no journey
  rolled_territories: 2
  small_map: 200  # hexes. A larger one needs a page to itself
  territory_percent: 22  # of the map, for each of those

tables:
  map-ground:
    title: Ground of a rolled map
    source: house
    columns: [terrain, weight]
    weight: weight
    rows: [[open, 9], [woods, 6], [hills, 3], [swamp, 2]]

  map-territories:
    title: Territories of a rolled map
    source: house
    rows: [Cantonment, Independent, Insular, Terrorized, Anarchy, Organized]

  # The encounter table for ground that has none of its own name.
  map-terrains:
    source: house
    roll: none
    rows: {grass: Open, field: Open, desert: Open, village: Open, orchard: Woods, jungle: Woods, rough: Hills,
           mountains: Hills, paddy: Swamp, water: Swamp, town: Ruins, building: Ruins}

  # Every other rolled place is a village, and the rest come from here. `near` is the ground that one is put on.
  keyed-places:
    title: Keyed places
    source: house
    columns: [name, what, icon, near, hidden, doing]
    defaults: {what: "", icon: "", near: "", hidden: false, doing: ""}
    rows:
      - [Ferry, Stragglers, ferry, river, false, "They haul a raft of oil drums along a cable, and take their fare in food."]
      - [Distillery, Merchants, factory, "", false, "They run a state farm's still day and night, and are short of yeast."]
      - [Market, Merchants, scale-balance, "", false, "Stalls fill a bus depot. Rifles are left at the gate, against a ticket."]
      - [Depot, Military unit, warehouse, "", false, "They guard three sheds, and do not know that two are empty."]
      - [Radio mast, Patrol, radio-tower, hills, false, "They keep a relay working with a pedal dynamo, and are overdue for relief."]
      - [Monastery, Refugees, church, "", false, "The monks are gone. These people live in the cloister and ring the bell for strangers."]
      - [Airstrip, Stragglers, airplane, "", false, "They live in the control hut, and keep the runway clear for an aircraft that was promised."]
      - [Sawmill, Hunters, saw-blade, woods, false, "Hides are pegged out in the timber yard, and the saw shed is a smokehouse."]
      - [Hideout, Marauders, skull, woods, true, "A forester's lodge with slit trenches. Stolen cattle are penned behind it."]
      - [Quarry, Marauders, pickaxe, hills, true, "They keep a farmer's son in the powder store until his ransom comes."]
      - [Camp, Hunters, tent, woods, true, "Venison is smoking under a roof of boughs, so that no smoke shows."]
      - [Dugouts, Refugees, tent, woods, true, "What is left of a burnt village lives underground, and cooks only at night."]
      - [Bunker, Stragglers, shield-home, "", true, "They hold a signals bunker, and have had no orders since the spring."]
      - [Find, Find, treasure-chest, "", true]
      - [Wreck, Wreck, car-wrench, "", true]

rules:
  _terrain-of:
    about: The encounter table for a hex's ground
    inputs: {ground: text}
    steps:
      own: find(tables.terrains, ground)
      like: find(tables.map_terrains, ground)
      known:
        require: own or like
        say: >-
          no encounter table goes with the map's $(ground); say which does in a table of your own, as in
          `map-terrains: {extend: true, rows: {$(ground): Hills}}`
      terrain: own.key if own else like.result

records:
  _hex:
    about: A hex's terrain and territory, and who holds it
    inputs: {cell: any, territories: any, territory: text, dominant: text}
    steps:
      at: cell.at
      terrain: rules._terrain_of(ground=cell.terrain)
      _region: find(territories, cell.region, 'title')
      condition: _region.territory if _region else territory
      held_by: (_region and _region.dominant) or dominant
