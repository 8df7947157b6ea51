# A picture covers the whole card, and shows through the panels that hold the title and the words.
art: {image: $(card.image), alt: $(card.alt_text), box: full, fill: $(card.colour or 'accent')}
emblem:
  icon: $(card.icon)
  when: not card.image
  box: [25%, 20%, 50%, "$(38 - (18 if card.others else 0) - (12 if card.letters > 160 else 0))%"]
  colour: paper
title:
  text: $(card.title)
  let: &side {side: "max(4.2, cut.short * 0.16)"}
  box: [3.5, 3.5, 100% - $(side + 8.5 if card.cost else 7), $(side)]
  size: $(max(7, cut.short * 0.2))
  style: heavy
  fill: "#000000b8"
  corners: 1.6
  padding: [0.3, $(cut.short / 30)]
  valign: middle
cost:
  extends: title
  text: $(card.cost)
  when: card.cost
  box: [100% - $(side + 3.5), 3.5, $(side), $(side)]
  size: $(max(7, side * 1.5))
  fill: paper
  corners: round
  padding: 0.5
  align: centre
body:
  when: card.type or card.text or card.flavour or card.others
  let:  # The panel takes this share of the height: more with figures or many words.
    share: 32 + (18 if card.others else 0) + (16 if card.letters > 160 else 0)
  box: [3.5, "$(100 - share)% - 3.5", 100% - 7, "$(share)%"]
  size: $(max(7, min(12, cut.short * 0.16)))
  fill: "#ffffffe6"
  corners: 1.6
  padding: [$(cut.short / 40), $(cut.short / 30)]
  valign: middle
  blocks:
    - {text: $(bold(upper(card.type))), style: note}
    - include: _card-body
    - text: $(italic(card.flavour))
