# A designed deck. Build it with: playaid build examples/publisher --for press
title: Spring Tide
about: Walk out over the sands, carry off what the wrecks have left, and be ashore before the sea.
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
