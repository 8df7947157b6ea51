# A picture, a band with the title, and the card's words below.
art:
  image: $(card.image)
  let: &share  # of the height. A card with figures or many words has less picture
    share: 52 - (12 if card.others else 0) - (14 if count(f'{card.text}{card.flavour}') > 200 else 0)
  box: [0, 0, 100%, "$(share)%"]
  fill: tint
emblem:
  icon: $(card.icon)
  when: not card.image
  let: *share
  box: [30%, 7%, 40%, "$(share - 11)%"]
  colour: $(card.colour or 'accent')
title:
  text: $(card.title)
  let: *share
  box: [0, "$(share)%", 100%, 11%]
  size: $(max(7, cut.short * 0.21))
  style: heavy
  fill: $(card.colour or 'accent')
  padding: [0.3, 4]
  valign: middle
cost:
  text: $(card.cost)
  when: card.cost
  let: {side: "max(7, cut.short * 0.17)"}
  box: [100% - $(side + 3.5), 3.5, $(side), $(side)]
  size: $(side * 1.45)
  style: heavy
  fill: paper
  border: [0.5, $(card.colour or 'accent')]
  corners: round
  padding: 0.3
  align: centre
  valign: middle
body:
  let: *share
  box: [4, "$(share + 11)% + 2", 100% - 8, "$(89 - share)% - 6"]
  size: $(max(7, min(12, cut.short * 0.16)))
  blocks:
    - {text: $(bold(upper(card.type))), style: note}
    - include: _card-body
    - text: $(italic(card.flavour))
