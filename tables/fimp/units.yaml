# A force is made of elements. An element is one leader and his teams.
tables:
  # `head` commands all the rest; with none they are independent. A force's size counts its `parts`, and a
  # larger force goes round them again. Its `support` is there at any size. `swaps` gives its own names and
  # weapons in place of those that its elements and teams list.
  units:
    title: Forces
    source: house
    columns: [name, about, parts, head, irregular, support, swaps]
    defaults: {about: "", head: "", irregular: false, support: [], swaps: {}}
    rows:
      us-platoon:
        [US platoon, Three squads and the gun teams, [us-squad, us-squad, us-squad], us-hq, false, [us-guns]]
      us-squad: [US squad, One squad leader and two fire teams, [us-squad]]
      reinforced-platoon:
        name: Reinforced platoon
        about: A US platoon with engineers and an Afghan army squad
        parts: [us-squad, us-squad, us-squad]
        head: us-hq
        support: [us-guns, engineers, afghan-squad]
      marine-squad: [Marine squad, One squad leader and three fire teams, [marine-squad]]
      british-platoon:
        name: British platoon
        about: Three sections and a fire support group
        parts: [british-section, british-section, british-section]
        head: british-hq
        support: [british-support]
      special-forces: [Special Forces, A detachment split in two halves, [detachment, detachment]]
      afghan-platoon:
        [Afghan army platoon, Three squads of recruits, [afghan-squad, afghan-squad, afghan-squad], afghan-hq]
      taliban-ambush:
        [Taliban ambush, "The article's example: two cells and a PKM", [ambush-three, ambush-four], "", true]
      taliban-cells:
        [Taliban cells, Three cells with nobody over them, [rifle-cell, rocket-cell, gun-cell], "", true]
      taliban-group:
        [Taliban group, Three cells under a commander, [rifle-cell, rocket-cell, gun-cell], commander, true]
      french-platoon:
        name: French platoon
        about: Three groups and the support teams
        parts: [french-group, french-group, french-group]
        head: french-hq
        support: [french-guns]
      iraqi-insurgents:
        <<: &group {about: Three cells under a commander, parts: [rifle-cell, rocket-cell, gun-cell], head: chief, irregular: true}
        name: Diyala insurgents
        swaps: {pashtun-names: iraqi-names, Lee-Enfield: SKS}
      balkan-paramilitaries:
        <<: *group
        name: Paramilitaries
        swaps: {pashtun-names: balkan-names, Lee-Enfield: M48, RPG-7: Zolja, PKM: M84, SVD: M76}
      sahel-raiders:
        <<: *group
        name: Raiders
        swaps: {pashtun-names: sahel-names, Lee-Enfield: MAS-36}

  # `with` is the team that the leader is one of. Without one he is a figure apart, who goes with any of his teams.
  elements:
    title: Leaders and their teams
    source: house
    columns: [name, role, rank, names, quality, teams, with]
    defaults: {role: Squad leader, rank: "", names: american-names, quality: Trained, teams: [], with: ""}
    rows:
      us-hq: [Platoon HQ, Platoon leader, Lt., american-names, Trained, [], us-hq]
      us-squad: [Squad, Squad leader, SSgt., american-names, Trained, [us-alpha, us-bravo]]
      us-guns: [Gun teams, Platoon sergeant, SFC, american-names, Veteran, [m240-left, m240-right]]
      engineers: [Engineers, Squad leader, SSgt., american-names, Trained, [sweep, breach]]
      marine-squad: [Squad, Squad leader, Sgt., american-names, Trained, [marine-red, marine-white, marine-blue]]
      detachment: [Detachment, Commander, MSgt., american-names, Elite, [sf-support], sf-assault]
      british-hq: [Platoon HQ, Platoon commander, Lt., british-names, Trained, [], british-hq]
      british-section: [Section, Section commander, Cpl., british-names, Trained, [charlie, delta]]
      british-support: [Fire support, Platoon sergeant, Sgt., british-names, Veteran, [gpmg, light-mortar]]
      afghan-hq: [Platoon HQ, Platoon leader, Lt., afghan-army-names, Trained, [], afghan-hq]
      afghan-squad: [Afghan squad, Squad leader, Sgt., afghan-army-names, Untrained, [afghan-rifles, afghan-gun]]
      french-hq: [Platoon HQ, Platoon leader, Lt., french-names, Trained, [], french-hq]
      french-group: [Group, Squad leader, Sgt., french-names, Trained, [french-assault, french-support]]
      french-guns: [Support teams, Platoon sergeant, Sgt-chef, french-names, Veteran, [french-gun, french-marksman]]
      chief: [Command group, Commander, "", pashtun-names, Trained, [], bodyguard]
      commander: [Command group, Commander, Mullah, pashtun-names, Trained, [], bodyguard]
      ambush-three: [Three-man cell, Cell leader, "", pashtun-names, Untrained, [], three-aks]
      ambush-four: [Four-man cell, Cell leader, "", pashtun-names, Untrained, [suppressed-pkm], four-aks]
      rifle-cell: [Rifle cell, Cell leader, "", pashtun-names, Untrained, [], fighters]
      rocket-cell: [Rocket cell, Cell leader, "", pashtun-names, Untrained, [rpg], escort]
      gun-cell: [Gun cell, Cell leader, "", pashtun-names, Untrained, [pkm], escort]
      village-cell: [Village men, Cell leader, "", pashtun-names, Untrained, [], villagers]
      marksman-cell: [Marksman cell, Cell leader, "", pashtun-names, Trained, [marksman], escort]
      mortar-cell: [Mortar cell, Cell leader, "", pashtun-names, Untrained, [mortar], escort]
      heavy-cell: [Heavy weapon cell, Cell leader, "", pashtun-names, Trained, [heavy-weapon], escort]
      veteran-cell: [Old hands, Cell leader, "", pashtun-names, Veteran, [rpg, pkm], escort]

  # The figures who have no `special` weapon have the `rifle`.
  teams:
    title: Teams
    source: house
    columns: [name, figures, rifle, special, state]
    defaults: {rifle: rifle, special: [], state: clear}
    rows:
      us-hq: [HQ, 4, M4]
      us-alpha: [Alpha, 4, M4, [M249, M203]]
      us-bravo: [Bravo, 4, M4, [M249, M203]]
      m240-left: [Left gun, 2, M4, [M240]]
      m240-right: [Right gun, 2, M4, [M240]]
      sweep: [Sweep team, 3, M4]
      breach: [Breach team, 3, M4, [shotgun]]
      marine-red: [Red team, 4, M16, [M249, M203]]
      marine-white: [White team, 4, M16, [M249, M203]]
      marine-blue: [Blue team, 4, M16, [M249, M203]]
      sf-assault: [Assault, 4, M4, [M203]]
      sf-support: [Support, 2, M4, [Mk 48]]
      british-hq: [HQ, 3, L85]
      charlie: [Charlie, 3, L85, [Minimi, UGL]]
      delta: [Delta, 4, L85, [Minimi, UGL]]
      gpmg: [GPMG team, 2, L85, [GPMG]]
      light-mortar: [Mortar team, 2, L85, [light mortar]]
      afghan-hq: [HQ, 3, M16]
      afghan-rifles: [Riflemen, 5, M16, [RPG-7]]
      afghan-gun: [Gun group, 3, M16, [PKM]]
      french-hq: [HQ, 4, FAMAS]
      french-assault: [Assault, 4, FAMAS, [AT4]]
      french-support: [Cover, 4, FAMAS, [Minimi, LGI]]
      french-gun: [Gun team, 2, FAMAS, [MAG]]
      french-marksman: [Marksman, 2, FAMAS, [FR F2]]
      bodyguard: [Bodyguard, $(1d2+2), AK, [RPK]]
      three-aks: [Cell, 3, AK]
      four-aks: [Cell, 4, AK]
      suppressed-pkm: [PKM team, 2, assistant, [PKM], suppressed]
      fighters: [Fighters, $(1d3+3), AK, [$(cell-weapons)]]
      escort: [Escort, $(1d2+2), AK]
      villagers: [Villagers, $(1d3+3), Lee-Enfield, [AK, AK]]
      rpg: [RPG team, 2, AK, [RPG-7]]
      pkm: [PKM team, 2, AK, [PKM]]
      marksman: [Marksman, 2, AK, [SVD]]
      mortar: [Mortar team, 3, AK, [mortar]]
      heavy-weapon: [Crew, 3, AK, [$(heavy-weapons)]]

  cell-weapons:
    source: house
    weights: {RPG-7: 3, RPK: 2, Lee-Enfield: 1}
  heavy-weapons:
    source: house
    weights: {DShK: 1, SPG-9: 1}
