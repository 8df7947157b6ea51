# The icons of leaders and of arriving cells. What is not listed here has that of `other`.
tables:
  fighter-icons:
    roll: none
    rows:
      Company commander: star
      Platoon leader: star
      Platoon commander: star
      Commander: star
      Platoon sergeant: chevron-triple-up
      Squad leader: chevron-double-up
      Section commander: chevron-double-up
      Cell leader: account-star
      rifle-cell: account-group
      rocket-cell: rocket-launch
      gun-cell: ammunition
      village-cell: pitchfork
      marksman-cell: crosshairs-gps
      mortar-cell: bomb
      heavy-cell: weight
      veteran-cell: medal
      other: chevron-up

values:
  drawn_dice: [4, 6, 8, 10, 12, 20]  # those that have an icon of their own

blocks:
  # Sees a `man`.
  dice-and-costs:
    - figures:
        Rolls[^qualities]:
          text: $(man.allowance)d$(man.die)
          icon: $(f'dice-d{man.die}' if man.die in values.drawn_dice else 'dice-multiple')
        Cost to $(options.command_radius) in: {text: $(values.voice_cost), icon: account-voice}
        By radio[^radio]: {text: $(values.radio_cost), icon: radio-handheld}
    - let: {allowance: man.allowance}
      include: slots
