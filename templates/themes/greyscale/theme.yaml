about: Saves ink. Everything is grey, and outlines take the place of solid fills.
greyscale: true
colours:
  accent: "#222222"
  tint: "#f0f0f0"
