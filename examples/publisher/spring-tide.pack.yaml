# A designed deck, with its tokens and its box. Build it with: playaid build examples/publisher --for press
title: Spring Tide
about: Walk out over the sands, carry off what the wrecks have left, and be ashore before the sea.
author: The playaid maintainers
subject: A card game of salvage between two tides
keywords: [card game, print and play]
cover_art: {image: art/lighthouse.jpg, alt: A lighthouse on a rock at dusk}
print: {sides: long-edge}
aids:
  deck:
    make: cards
    title: Spring Tide
    from: cards.csv
    audience: players
    front:
      art: {image: $(art), box: full}
      frame: {image: "frames/$(type).png", box: full}
      name: {text: $(name), box: [6.5, 4.6, 40, 8], size: 13, style: heavy, colour: "#fff6e0", valign: middle}
      cost: {text: $(cost), when: cost, box: [48.5, 4, 10.5, 10.5], size: 17, style: heavy,
             fill: "#fff6e0", border: 0.6 d9a441, corners: round, padding: 0, align: centre, valign: middle}
      type: {extends: name, text: $(type), box: [20, 55.6, 23.5, 4.6], size: 8, style: [bold, capitals], align: centre}
      rules: {text: $(text), box: [7, 61.2, 49.5, 15], size: 10, align: centre, valign: middle}
      flavour: {extends: rules, text: $(flavour), box: [7, 76.6, 49.5, 6.6], size: 7.5, style: italic, colour: "#54452e"}
      worth: {extends: cost, text: ":circle-multiple: $(worth)", when: worth, box: [5.5, 47.5, 11.5, 6.5], size: 11, corners: 3}
      load: {extends: worth, text: ":weight: $(load)", when: load, box: [46.5, 47.5, 11.5, 6.5]}
    back:
      art: {image: "backs/$(type).jpg", box: full}
      type: {text: $(type), box: [8, 57, 47.5, 12], size: 24, style: [heavy, capitals], colour: "#fff6e0", align: centre}
      game: {extends: type, text: $(pack.title), box: [8, 21, 47.5, 6], size: 10, colour: "#f0c878"}

  tokens:
    make: tokens
    audience: players
    colour: "#14505c"
    from:
      - {name: Tide, image: art/wave.jpg, shape: hex, size: 35, back: art/withies.jpg}
      - {name: First walker, image: art/lantern.jpg, size: 35, back: same}
      - {icon: shoe-print, number: 1, colour: "#14505c", back: same}
      - {icon: shoe-print, number: 2, colour: "#9c3d2e", style: ringed, back: same}
      - {icon: shoe-print, number: 3, colour: "#d9a441", back: same}
      - {icon: shoe-print, number: 4, colour: "#54452e", style: outline, back: same}
      - {icon: waves, size: 18, qty: 8, back: ":weather-fog:"}

  box:
    make: box
    title: Spring Tide
    audience: players
    colour: "#14505c"
    front:
      ground: {box: full, fill: "#14505c"}
      art: {image: art/lighthouse.jpg, box: [5, 9, 100% - 10, 57], border: 0.6 d9a441, corners: 2}
      name: {text: $(pack.title), box: [5, 68, 100% - 10, 12], size: 26, style: heavy, colour: "#fff6e0",
             align: centre, valign: middle}
      line: {extends: name, text: Be ashore before the sea, box: [5, 80, 100% - 10, 6], size: 10, style: italic,
             colour: "#f0c878"}
    back: Walk out over the sands, carry off what the wrecks have left, and be ashore before the sea.
