# This layout has a picture, a band with the title, and the card's words below.
art:
  image: $(card.image)
  alt: $(card.alt_text)
  let: &share  # The picture takes this share of the height: less with figures or many words.
    share: 52 - (12 if card.others else 0) - (16 if card.letters > 200 else 0)
    band: max(4, cut.height * 0.11)
  box: [0, 0, 100%, "$(share)%"]
  fill: tint
emblem:
  icon: $(card.icon)
  when: not card.image
  let: *share
  box: [30%, 2% + 3.2, 40%, "$(max(2.5, cut.height * (share - 6) / 100 - 3.2))"]
  colour: $(card.colour or 'accent')
title:
  text: $(card.title)
  let: *share
  box: [0, "$(share)%", 100%, $(band)]
  size: $(max(7, cut.short * 0.21))
  style: heavy
  fill: $(card.colour or 'accent')
  padding: [0.3, 4]
  valign: middle
cost:
  text: $(card.cost)
  when: card.cost
  let: {side: "max(5, cut.short * 0.17)"}
  box: [100% - $(side + 3.5), 3.5, $(side), $(side)]
  size: $(max(7, side * 1.45))
  style: heavy
  fill: paper
  border: [0.5, $(card.colour or 'accent')]
  corners: round
  padding: 0.3
  align: centre
  valign: middle
body:
  let: *share
  box: [4, "$(share)% + $(band + 1.5)", 100% - 8, "$(max(1, cut.height * (100 - share) / 100 - band - 5))"]
  size: $(max(7, min(12, cut.short * 0.16)))
  blocks:
    - {text: $(bold(upper(card.type))), style: note}
    - include: _card-body
    - text: $(italic(card.flavour))
