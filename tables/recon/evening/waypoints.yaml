# The places on the way to a mission's end. Each gives up one of the mission's clues, and points to the next place.
# Either may be any clue or any place. One with a `light` is used only where the clock brings the team there by day, or by night.
# `sign` is what the players are told if it comes first; one with no `unit` never does.
tables:
  waypoints:
    source: house
    columns: [id, place, "on", icon, unit, size, range, state, sign, text, learn, leads, light, figures]
    defaults: {unit: "", size: 0, range: 0, state: "", sign: "", light: "", figures: []}
    rows:
      - {id: kilns, place: Charcoal kilns, "on": jungle, icon: fire, unit: vc-militia, size: $(1d2+3), range: 40, state: unaware,
         sign: A spotter plane has seen the same thread of smoke three days running,
         text: "Three clay kilns, of which one is cold and full of rice. The burners are black to the elbows and their rifles are clean. They run once two are down.",
         learn: "A message chalked inside the cold kiln says that {clue}.", leads: "Sooty footprints go to {next}."}
      - {id: ford, place: Sunken bridge, "on": river, icon: waves, unit: nva-squad, size: $(1d2+4), range: 60, state: alert,
         sign: A photograph shows a straight ripple across the river,
         text: "A causeway of stones lies a hand's depth under the water. The squad is mending it with trousers off, and the RPD covers them from the far bank.",
         learn: "The squad leader's orders, dry inside his helmet, say that {clue}.", leads: "A telephone wire runs from the bank to {next}."}
      - {id: ward, place: Aid station, "on": jungle, icon: hospital-box, unit: main-force-vc, size: $(1d2+3), range: 30, state: unaware,
         sign: A patrol found washed bandages drying on a bush,
         text: "Six fever cases lie in hammocks, with coconut milk for a drip. A man pedals a bicycle to light the surgeon's lamp. The guards fight only to get the sick away.",
         learn: "A patient who takes the team for Russians tells them that {clue}.", leads: "Stretcher bearers have worn a path to {next}."}
      - {id: perch, place: Lookout tree, "on": hills, icon: binoculars, unit: vc-militia, size: $(1d2+2), range: 80, state: alert,
         sign: Pilots have twice seen a mirror flash,
         text: "A platform 20 m up, with a shell case for a gong. One watches while the rest play chess in a hut at the foot. Three strokes of the gong put the next place on alert.",
         learn: "The watcher's copybook, under his sums, notes that {clue}.", leads: "A sighting stick is nailed to the rail. It points at {next}."}
      - {id: mill, place: Rice mill, "on": paddy, icon: barley, unit: vc-militia, size: $(1d3+3), range: 50, state: unaware,
         sign: A mill that was burnt last year has been heard running,
         text: "An old Renault engine drowns all sound. Women sew rice into cloth tubes while the guards count them. Any burst into the shed will hit the women.",
         learn: "The miller, who has been paid in promises, says that {clue}.", leads: "One tube has leaked, and ants mark the line to {next}."}
      - {id: park, place: Bicycle park, "on": jungle, icon: bicycle, unit: nva-squad, size: $(1d2+3), range: 30, state: unaware,
         sign: A dropped sensor keeps picking up a small bell,
         text: "Forty pack bicycles hang from the trees, out of reach of the ants. The escort is patching tyres with a candle. Their rifles are stacked five paces off.",
         learn: "A message rolled inside a handlebar says that {clue}.", leads: "One deep tyre rut goes on to {next}."}
      - {id: shrine, place: Ruined pagoda, "on": hills, icon: temple-buddhist, unit: main-force-vc, size: $(1d2+3), range: 40, state: alert,
         sign: The bell of an empty pagoda has been ringing,
         text: "They lodge behind a headless Buddha, with the RPD under the bell. One old monk sweeps round them, and will go on sweeping through the fight.",
         learn: "The monk will not inform. He merely tells the Buddha, loudly, that {clue}.", leads: "Joss sticks, stuck in the ground as markers, go to {next}."}
      - {id: ferry, place: Rope ferry, "on": river, icon: ferry, unit: main-force-vc, size: $(1d2+3), range: 50, state: unaware,
         sign: Something has worn a slipway in the river bank,
         text: "A raft of fuel drums is halfway over with two of them and a pig. The rest haul on the rope. If they let go, the raft is out of the fight in two rounds.",
         learn: "The ferryman hears everything, and for dry tobacco says that {clue}.", leads: "His last passengers asked the way to {next}."}
      - {id: wreck, place: Wrecked Skyraider, "on": grass, icon: airplane, unit: sappers, size: $(1d2+2), range: 40, state: unaware,
         sign: An old wreck has lost a wing since it was last photographed,
         text: "They are steaming the filling out of a bomb over a small fire, and cutting combs from the wing. A stray shot hits the bomb on a 1 in 6.",
         learn: "A note scratched on the tail, for the next shift, says that {clue}.", leads: "Yellow crumbs of explosive lie along the path to {next}."}
      - {id: toll, light: day, place: Tax post, "on": road, icon: boom-gate, unit: main-force-vc, size: $(1d2+3), range: 70, state: alert,
         sign: Bus drivers say that they now pay two governments,
         text: "A bamboo pole, a school desk and a rubber stamp. A bus has been stopped, and its passengers squat in the ditch with their ducks, right in the line of fire.",
         learn: "A circular under the cash box mentions that {clue}.", leads: "The conductor has seen the takings carried off towards {next}."}
      - {id: school, light: day, place: Training ground, "on": grass, icon: target, unit: vc-militia, size: $(1d2+5), range: 60, state: unaware,
         sign: Single shots are heard at the same hour each day,
         text: "Recruits aim at a wicker helicopter that slides down a wire. Each has three cartridges. If their leader falls, the rest throw down their guns and ask to go home.",
         learn: "Any recruit will say, proudly, that {clue}.", leads: "Their instructor goes every week to {next}."}
      - {id: press, place: Printing cave, "on": hills, icon: printer, unit: main-force-vc, size: $(1d2+2), range: 20, state: unaware,
         sign: Leaflets have turned up with the ink still wet,
         text: "A hand press thumps behind a wet blanket. The floor is deep in paper and the lamp stands on a tin of spirit. There is a back way out, as wide as a thin man.",
         learn: "A confidential bulletin is set in type, backwards. It says that {clue}.", leads: "A bundle is labelled for {next}."}
      - {id: graves, place: Old graveyard, "on": paddy, icon: grave-stone, unit: main-force-vc, size: $(1d2+3), range: 30, state: unaware,
         sign: One hamlet has held eleven funerals this month and nobody has died,
         text: "The new coffins hold rifles. The mourners lie among the tombs, waiting for a police patrol from the other side, so their backs are to the team.",
         learn: "A paper among the spirit money says that {clue}.", leads: "Handcart tracks go from an open grave to {next}."}
      - {id: bath, light: day, place: Bathing pool, "on": river, icon: swim, unit: nva-squad, size: $(1d2+5), range: 30, state: unaware,
         sign: Soap suds have been coming down the river,
         text: "Men who have walked for four months are washing, and one is cutting hair. Only two are within reach of a gun. The rest need two rounds to get to the bank.",
         learn: "An unfinished letter in a shirt pocket confides that {clue}.", leads: "Their guide has blazed the trees as far as {next}."}
      - {id: gun, place: Dummy gun pit, "on": hills, icon: crosshairs, unit: nva-squad, size: $(1d2+3), range: 50, state: in ambush,
         sign: Pilots report a gun that never fires,
         text: "The gun is a painted log with a crew of straw. The real men lie in holes to one side, for whoever comes to look. One of them has hiccups.",
         learn: "The squad leader has noted in his diary that {clue}.", leads: "A pull cord for signalling is the start of a path to {next}."}
      - {id: farm, light: day, place: Manioc garden, "on": jungle, icon: sprout, unit: nva-squad, size: $(1d2+2), range: 40, state: unaware,
         sign: A square of the forest is the wrong green,
         text: "Convalescents hoe between the stumps. They keep geese, which notice the team at 30 m. The ground on the near side is sown with stakes, against wild pig.",
         learn: "The cook has been told to send extra food, and knows that {clue}.", leads: "Baskets stand ready by the path to {next}."}
      - {id: culvert, place: Mined culvert, "on": road, icon: mine, unit: sappers, size: $(1d2+2), range: 30, state: alert,
         sign: The morning sweep keeps finding fresh tar on the road,
         text: "Two are inside the pipe with a charge, and only their feet show. The lookout holds the firing wires, and has to choose whether to touch them together.",
         learn: "The lookout has a note on a cigarette paper, which says that {clue}.", leads: "Their tarry footprints lead back to {next}."}
      - {id: show, light: night, place: Cinema clearing, "on": grass, icon: movie-open, unit: vc-militia, size: $(1d3+3), range: 40, state: unaware,
         sign: A listening post swears that it heard an orchestra,
         text: "A film about tractors is running under a roof of tarpaulins, on a parachute for a screen. Twenty villagers watch. So do the guards, who should be facing out.",
         learn: "When the reel is changed, the guards are heard to say that {clue}.", leads: "The projectionist came past sentries at {next}."}
      - {id: ducks, place: Duck farm, "on": paddy, icon: duck, unit: vc-militia, size: $(1d2+3), range: 20, state: alert,
         sign: A duck farmer has bought forty torch batteries,
         text: "Three hundred ducks, and a trapdoor under their trough. The cell comes up one a round, from there or from the haystack, which is behind the team.",
         learn: "A courier's slip, in a blown egg, says that {clue}.", leads: "The tunnel comes out on a dyke that runs to {next}."}
      - {id: tusk, place: Elephant lines, "on": jungle, icon: elephant, unit: nva-squad, size: $(1d2+3), range: 50, state: unaware,
         sign: A pilot claims to have seen an elephant with a crate on it,
         text: "Two pack elephants are being unloaded. At the first shot they break their hobbles and go straight ahead; roll for whose way that is.",
         learn: "The drover was taken from his village, and gladly tells that {clue}.", leads: "A child could follow the dung to {next}."}
      - {id: forge, place: Jungle forge, "on": hills, icon: anvil, unit: vc-militia, size: $(1d2+3), range: 30, state: unaware,
         sign: A patrol heard hammering and could not find where,
         text: "A smith is making mines out of our ration tins, while his wife works the bellows. Finished ones are stacked like jam. He throws them, and one in three goes off.",
         learn: "His best customer has let slip that {clue}.", leads: "A full basket has a bamboo tag on it, for {next}."}
      - {id: post, place: Courier station, "on": jungle, icon: email, unit: main-force-vc, size: $(1d2+3), range: 40, state: alert,
         sign: Three trails meet under the trees and none comes out,
         text: "Letters hang in rows on a vine, sorted by regiment. The rest stand and fight so that their youngest can run with the bag. He is out of sight in three rounds.",
         learn: "The one letter with three feathers in its seal says that {clue}.", leads: "It is to go by way of {next}."}
      - {id: truck, place: Ditched truck, "on": road, icon: truck, unit: vc-militia, size: $(1d3+3), range: 50, state: unaware,
         sign: A beer truck is a day overdue and its driver has walked in,
         text: "They have two buffalo hitched to it, and have been lightening the load by drinking it. They all miss their first turn. Every hit on the truck sprays foam.",
         learn: "The drunkest of them weeps, and confides that {clue}.", leads: "Ten cases have gone ahead. Empty cans mark the way to {next}."}
      - {id: poles, light: day, place: Staked clearing, "on": grass, icon: fence, unit: main-force-vc, size: $(1d2+3), range: 70, state: alert,
         sign: A clearing that our pilots use has sprouted poles overnight,
         text: "They are tying grenades to tall poles, each with a paper fan that a helicopter's wind will turn. Thin cords run everywhere at knee height, and only they know where.",
         learn: "Their leader's orders have a postscript, which says that {clue}.", leads: "Every clearing is being staked, from here to {next}."}
      - {id: weir, place: Fish weir, "on": river, icon: fish, unit: sappers, size: $(1d2+2), range: 20, state: in ambush,
         sign: Someone has been fishing with explosives,
         text: "A few reeds stand upright in the current, and a heap of clothes lies on the bank. They are practising, and will come up behind whoever goes to the clothes.",
         learn: "A diary in the heap, wrapped in a poncho, records that {clue}.", leads: "A sketch map in the same heap has a cross at {next}."}
      - {id: dyke, light: day, place: Broken dyke, "on": paddy, icon: water-pump, unit: nva-squad, size: $(1d2+4), range: 80, state: unaware,
         sign: A hamlet with no young men has got its fields planted,
         text: "Soldiers are helping to mend it, in the same hats as the farmers. Only their pale legs tell them apart. Their guns lie under a mat, one round away.",
         learn: "An old woman who did not ask for their help says that {clue}.", leads: "She has seen their runner go to and from {next}."}

      - {id: hermit, place: Planter's house, "on": hills, icon: home,
         text: "Monsieur Aubrac stayed when the rubber failed. He pays both sides, dresses for dinner and has one bottle left. He insists that guns stay on the veranda.",
         learn: "For news of Paris, true or not, he mentions that {clue}.", leads: "His estate map shows a back way to {next}."}
      - {id: birth, place: Fisherman's hut, "on": river, icon: fish,
         text: "A girl is in labour and it is going badly. Her father has a fish spear and a little French. Helping takes a box of the clock, or a medical kit left behind.",
         learn: "If they help, he tells them that {clue}.", leads: "Helped or not, he keeps glancing towards {next}."}
      - {id: stray, place: Deserter's hide, "on": jungle, icon: tent,
         text: "A boy from Hải Phòng has lived nine days on bamboo shoots, holding a grenade with no pin. His hand has cramped. He would like someone to take it.",
         learn: "Once it is safe he cannot stop talking, and says that {clue}.", leads: "He will lead them most of the way to {next}."}
      - {id: feast, place: Longhouse, "on": grass, icon: home-group,
         text: "Hill people are burying a headman, with gongs and a jar of rice beer. A guest must drink to the mark on the straw. Their sons were taken for porters.",
         learn: "The widow tells whoever drinks deepest that {clue}.", leads: "A hunter with a crossbow knows a dry way to {next}."}
      - {id: scout, place: Bomb crater, "on": paddy, icon: circle-double,
         text: "A government scout has lain here two days with a broken thigh, under a dead buffalo's ribs. Lifting him out will bring a helicopter, which counts as gunfire.",
         learn: "He overheard the men who searched for him say that {clue}.", leads: "He has a compass bearing on {next}."}
      - {id: stall, place: Soup stall, "on": road, icon: noodles,
         text: "Madame Sáu sells noodles and cold cola to whoever holds the road. Four bowls on her bench are still warm. She takes dollars, piastres or a wristwatch.",
         learn: "Paid well, she remarks to her pot that {clue}.", leads: "Her last four customers went off towards {next}."}
