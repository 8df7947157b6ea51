about: The house style of Lantern & Tide.
colours:
  accent: "#14505c"
  tint: "#fbf0d9"
logo: logo.svg
back: back.svg
