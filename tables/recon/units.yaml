tables:
  units:
    title: Units
    source: house
    columns: [name, about, size, elite, names, chief, sidearm]
    rows:
      nva-squad:
        [NVA squad, Northern regulars under a hardened NCO, 9, false, vietnamese-men, Company commander, K-54 pistol]
      vc-militia:
        [VC militia, Farmers by day with old rifles, 7, false, vietnamese-men, District chief, MAT-49]
      main-force-vc:
        [Main-force VC, Full-time southern guerrillas, 9, false, vietnamese-men, Political officer, K-54 pistol]
      sappers:
        [Sappers, Picked assault troops who come through the wire, 6, true, vietnamese-men, Sapper commander, K-50M]
      us-recruits:
        [US recruits, Replacements in their first week with one sergeant, 10, false, american-men, Captain, M1911 pistol]
      us-line-squad:
        [US line squad, A rifle squad well into its tour, 10, false, american-men, Captain, CAR-15]
      recon-team:
        [Recon team, A six-man long-range patrol, 6, true, american-men, Patrol commander, CAR-15]
      sog-team:
        [SOG team, Three Americans and their Montagnard commandos, 8, true, american-men, Major, Swedish K]

  # Each column is one kind of man. The article says who has which grade, but not how often.
  grade-mix:
    title: Grades by kind of troops
    source: house
    roll: d10
    columns: [militia, main-force, nva, sapper, recruit, line, recon, sog, cadre, nco, picked]
    rows:
      1: [Green, Experienced, Veteran, Veteran, Green, Green, Hardened, Elite, Experienced, Hardened, Hardened]
      2-3: [Green, Experienced, Veteran, Veteran, Green, Experienced, Hardened, Elite, Experienced, Hardened, Hardened]
      4-5: [Green, Experienced, Veteran, Hardened, Green, Experienced, Hardened, Elite, Veteran, Hardened, Hardened]
      6: [Green, Experienced, Veteran, Hardened, Green, Veteran, Hardened, Elite, Veteran, Hardened, Hardened]
      7-8: [Experienced, Veteran, Veteran, Hardened, Green, Veteran, Hardened, Elite, Veteran, Hardened, Elite]
      9: [Experienced, Veteran, Hardened, Hardened, Green, Veteran, Hardened, Elite, Veteran, Hardened, Elite]
      10: [Veteran, Veteran, Hardened, Elite, Green, Veteran, Elite, Elite, Veteran, Hardened, Elite]

  # A unit takes its rows from the top, the leader first. A larger one repeats its last row.
  roles:
    title: Roles and weapons
    source: house
    columns: [unit, role, weapon, grades, rank, names]
    defaults: {rank: "", names: ""}
    rows:
      - [nva-squad, Squad leader, AK-47, nco]
      - [nva-squad, Rifleman, AK-47, nva]
      - [nva-squad, Rifleman, $(regular-rifles), nva]
      - [nva-squad, Machine gunner, RPD, nva]
      - [nva-squad, Rocketeer, RPG-2, nva]
      - [nva-squad, Ammo bearer, SKS, nva]
      - [nva-squad, Cell leader, AK-47, nco]
      - [nva-squad, Rifleman, $(regular-rifles), nva]

      - [vc-militia, Cell leader, MAT-49, cadre]
      - [vc-militia, Guerrilla, $(militia-rifles), militia]
      - [vc-militia, Guerrilla, $(militia-rifles), militia]
      - [vc-militia, Guide, M1 carbine, militia, "", vietnamese-women]
      - [vc-militia, Trap setter, Grenades, militia]
      - [vc-militia, Guerrilla, $(militia-rifles), militia]

      - [main-force-vc, Squad leader, AK-47, nco]
      - [main-force-vc, Rifleman, $(regular-rifles), main-force]
      - [main-force-vc, Scout, K-50M, main-force]
      - [main-force-vc, Machine gunner, RPD, main-force]
      - [main-force-vc, Rocketeer, RPG-2, main-force]
      - [main-force-vc, Medic, M1 carbine, main-force, "", vietnamese-women]
      - [main-force-vc, Cell leader, AK-47, cadre]
      - [main-force-vc, Rifleman, $(regular-rifles), main-force]

      - [sappers, Cell leader, AK-47, picked]
      - [sappers, Wire cutter, K-50M, sapper]
      - [sappers, Demolition man, Satchel charges, sapper]
      - [sappers, Rocketeer, RPG-7, sapper]
      - [sappers, Demolition man, Bangalore, sapper]
      - [sappers, Sapper, AK-47, sapper]

      - [us-recruits, Squad leader, M16, nco, Sgt.]
      - [us-recruits, Rifleman, M16, recruit, Pvt.]
      - [us-recruits, Radio operator, M16, recruit, Pfc.]
      - [us-recruits, Grenadier, M79, recruit, Pfc.]
      - [us-recruits, Machine gunner, M60, recruit, Pfc.]
      - [us-recruits, Rifleman, M16, recruit, Pvt.]

      - [us-line-squad, Squad leader, M16, nco, SSgt.]
      - [us-line-squad, Point man, Shotgun, line, Pfc.]
      - [us-line-squad, Radio operator, M16, line, Sp4]
      - [us-line-squad, Machine gunner, M60, line, Sp4]
      - [us-line-squad, Grenadier, M79, line, Sp4]
      - [us-line-squad, Team leader, M16, nco, Sgt.]
      - [us-line-squad, Medic, M1911 pistol, line, Sp4]
      - [us-line-squad, Rifleman, M16, line, Pfc.]

      - [recon-team, Team leader, CAR-15, picked, SSgt.]
      - [recon-team, Point man, M16, recon, Sp4]
      - [recon-team, Radio operator, CAR-15, recon, Sp4]
      - [recon-team, Assistant leader, M16, recon, Sgt.]
      - [recon-team, Grenadier, M79, recon, Sp4]
      - [recon-team, Scout, M16, recon, Sp4]

      - [sog-team, One-Zero (leader), CAR-15, sog, SFC]
      - [sog-team, Point man, AK-47, picked, "", montagnard-men]
      - [sog-team, One-Two (radio), CAR-15, sog, Sgt.]
      - [sog-team, Interpreter, CAR-15, picked, "", montagnard-men]
      - [sog-team, One-One (second), Cut-down RPD, sog, SSgt.]
      - [sog-team, Grenadier, M79, picked, "", montagnard-men]
      - [sog-team, Commando, CAR-15, picked, "", montagnard-men]

  regular-rifles:
    source: house
    weights: {AK-47: 2, SKS: 1}
  militia-rifles:
    source: house
    weights: {Mosin-Nagant: 3, MAS-36: 2, SKS: 2, M1 carbine: 1}

  # The article gives Agility no scale. This one sits within a percentile.
  agility:
    source: house
    rows: [$(4d20+16)]
