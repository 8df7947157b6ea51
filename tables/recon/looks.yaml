# How each side shows from across the table, on cards, fight sheets and tokens.
tables:
  # Northern troops are solid, southern guerrillas split, and Americans ruled. `other` is for any unit not listed.
  unit-looks:
    title: Icons and bands
    source: house
    roll: none
    columns: [icon, band, side]
    rows:
      nva-squad: [star-circle, solid, Enemy regulars]
      sappers: [bomb, solid, Enemy regulars]
      main-force-vc: [flag-variant, split, Enemy guerrillas]
      vc-militia: [barley, split, Enemy guerrillas]
      us-recruits: [chevron-up-box-outline, double, Friendly]
      us-line-squad: [chevron-triple-up, double, Friendly]
      recon-team: [binoculars, double, Friendly]
      sog-team: [knife-military, double, Friendly]
      player: [account, tint, Player]
      other: [alert-rhombus, striped, Contact]

  # How much of the meter a contact's state fills. One that is not here has no meter.
  readiness:
    title: Readiness
    source: house
    roll: none
    rows: {Unaware: 0, Alert: 1, Hunting: 2, In ambush: 3}
