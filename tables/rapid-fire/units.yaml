tables:
  # `troops` is a column of quality-mix, and `plan` picks the rows of organisation.
  units:
    title: Forces
    source: house
    columns: [name, army, troops, plan, about]
    defaults: {army: british, troops: line, plan: line, about: ""}
    rows:
      british-infantry: [British infantry, british, line, line, A rifle platoon with a Vickers attached]
      chindits: [Chindits, british, picked, raiders, Long-range jungle raiders]
      home-guard: [Home Guard, british, raw, levy, Part-time local defence]
      us-infantry: [US infantry, american, line, line, A rifle platoon with a mortar and a machine gun]
      us-rangers: [US Rangers, american, picked, raiders, Volunteer assault troops]
      soviet-rifles: [Soviet rifles, soviet, line, line, A rifle platoon with a Maxim attached]
      soviet-scouts: [Soviet scouts, soviet, picked, raiders, Picked men who work ahead of the line]
      partisans: [Partisans, soviet, raw, levy, A forest band behind the front]
      german-infantry: [German infantry, german, line, line, A grenadier platoon with heavy weapons attached]
      german-paratroops: [German paratroops, german, picked, line, Veterans fighting on foot]
      volkssturm: [Volkssturm, german, raw, levy, The last levy of old men and boys]
      japanese-infantry: [Japanese infantry, japanese, line, line, A rifle platoon with a heavy machine gun attached]
      japanese-raiders: [Japanese raiders, japanese, picked, raiders, Picked men who infiltrate by night]
      japanese-rear: [Japanese rear troops, japanese, raw, levy, Supply troops put into the line]
      eighth-army: [Eighth Army, desert-british, line, line, A British rifle platoon of 1942]
      afrika-korps: [Afrika Korps, desert-german, line, line, A German rifle platoon of 1942]

  quality-mix:
    title: Quality by kind of troops
    source: house
    roll: d10
    columns: [line, raw, picked]
    defaults: {raw: militia, picked: elite}
    rows:
      1: [militia, militia, regular]
      2: [regular, militia, regular]
      3-8: [regular, militia, elite]
      9: [regular, regular, elite]
      10: [elite, regular, elite]

  # Ranks and weapons, as in 1944, or for the desert 1942.
  armies:
    title: Ranks and weapons
    source: house
    columns: [names, commander, officer, nco, pistol, smg, rifle, lmg, mmg, mortar, anti_tank]
    rows:
      british: [british-names, Maj., Lt., Cpl., Revolver, Sten, Lee-Enfield, Bren, Vickers, 2-inch mortar, PIAT]
      american: [american-names, Capt., Lt., Sgt., Carbine, Thompson, M1 Garand, BAR, M1919, 60 mm mortar, Bazooka]
      soviet: [soviet-names, Capt., Lt., Sgt., Tokarev, PPSh-41, Mosin-Nagant, DP-27, Maxim, 50 mm mortar, PTRD]
      german: [german-names, Hptm., Lt., Uffz., Pistol, MP 40, Kar 98k, MG 34, Tripod MG 42, 8 cm mortar, Panzerschreck]
      japanese:
        [japanese-names, Capt., Lt., Cpl., Pistol and sword, Arisaka, Arisaka, Type 96 LMG, Type 92 HMG,
         Type 89 mortar, Pole charge]
      desert-british:
        [british-names, Maj., Lt., Cpl., Revolver, Thompson, Lee-Enfield, Bren, Vickers, 2-inch mortar, Boys rifle]
      desert-german: [german-names, Hptm., Lt., Uffz., Pistol, MP 40, Kar 98k, MG 34, Tripod MG 34, 5 cm mortar, PzB 39]

  # `rank`, `leads_with`, `weapon` and `support` name columns of armies. `crew` figures serve the support weapon.
  teams:
    title: Fire teams
    source: house
    columns: [name, figures, support, crew, weapon, leads_with, rank]
    defaults: {figures: $(1d3+4), support: "", crew: 0, weapon: rifle, leads_with: smg, rank: nco}
    rows:
      hq: {name: Platoon HQ, figures: 4, leads_with: pistol, rank: officer}
      rifle: {name: Rifle team}
      gun: {name: Gun team, figures: $(1d2+3), support: lmg, crew: 2}
      assault: {name: Assault team, figures: $(1d3+3), weapon: smg}
      scout: {name: Scout team, figures: $(1d2+2)}
      machine-gun: {name: Machine gun, figures: 4, support: mmg, crew: 3}
      mortar: {name: Mortar team, figures: 3, support: mortar, crew: 2}
      anti-tank: {name: Tank hunters, figures: $(1d2+2), support: anti_tank, crew: 2}
      carriers: {name: Carrying party, figures: $(1d3+3), leads_with: rifle}

  # A force takes its plan's teams from the top. A larger one goes round again, less the first.
  organisation:
    title: Teams in a force
    source: house
    columns: [team, plan]
    defaults: {plan: any}
    rows: [
      [hq, any],
      [rifle, line], [gun, line], [rifle, line], [gun, line], [rifle, line], [mortar, line], [machine-gun, line],
      [scout, raiders], [assault, raiders], [gun, raiders], [assault, raiders], [gun, raiders], [rifle, raiders],
      [anti-tank, raiders],
      [rifle, levy], [rifle, levy], [gun, levy], [rifle, levy], [scout, levy], [carriers, levy], [anti-tank, levy],
    ]
