# How a team, a contact and a side are told apart at a glance. What is not listed here looks like `other`.
tables:
  team-icons:
    roll: none
    rows:
      hq: flag-variant
      rifle: account-group
      gun: ammunition
      assault: knife-military
      scout: binoculars
      machine-gun: target
      mortar: bomb
      anti-tank: tank
      carriers: donkey
      other: account-multiple

  # The heavier the band, the readier they are to shoot.
  stance-looks:
    roll: none
    columns: [icon, band]
    rows:
      In ambush: [eye-off, striped]
      Dug in: [shovel, striped]
      Alert: [alert, double]
      Moving: [walk, double]
      Off guard: [sleep, dotted]
      Shaken: [head-question, dotted]
      other: [alert, double]

values:
  dark_armies: [german, desert-german, japanese]

records:
  _markings:
    about: The band of a force's cards, and the fill of its roster's figures and its tokens
    inputs: {unit: any, name: any, roster: any}
    steps:
      _all: "[record(unit=one.unit, name=one.name, roster=one['from']) for one in pack_inputs('squad')]"
      _camps: unique([tables.units[one.unit].army in values.dark_armies for one in _all])
      _place: position(_all, record(unit=unit, name=name, roster=roster)) or 1
      # The Allies are light and the Axis dark. Where all are of one camp, they take turns.
      _shade: 1 + (tables.units[unit].army in values.dark_armies) + (_place - 1 if count(_camps) == 1 else 0)
      style: cycle(['tint', 'solid'], _shade)
      band: cycle(['split', 'solid'], _shade)
