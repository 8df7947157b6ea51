# This layout has a band with the title, a strip for any picture or icon, and then figures and words.
band:
  let: &head {head: &height "3 + max(5.6, cut.short * 0.19)"}
  box: [0, 0, 100%, $(head)]
  fill: $(card.colour or 'accent')
title:
  text: $(card.title)
  let: *head
  box: [0, 3.2, 100% - $(head - 4.5 if card.cost else 0), $(head - 3.2)]
  size: $(max(7, cut.short * 0.21))
  style: heavy
  fill: $(card.colour or 'accent')
  padding: [0.8, 4]
  valign: middle
cost:
  text: $(card.cost)
  when: card.cost
  let: *head
  box: [100% - $(head - 1.5), 3.8, $(head - 5), $(head - 5)]
  size: $(max(7, (head - 5) * 1.5))
  style: heavy
  fill: paper
  corners: round
  padding: 0.3
  align: centre
  valign: middle
art: {image: $(card.image), alt: $(card.alt_text), when: card.image or card.icon, let: *head, box: [0, $(head), 100%, 22%], fill: tint}
emblem:
  icon: $(card.icon)
  when: not card.image
  let: *head
  box: [25%, 2% + $(head), 50%, 18%]
  colour: $(card.colour or 'accent')
body:
  let: {head: *height, strip: 22 if card.image or card.icon else 0}
  box: [4, "$(strip)% + $(head + 2)", 100% - 8, "$(100 - strip)% - $(head + 6)"]
  size: $(max(7, min(12, cut.short * 0.16)))
  blocks:
    - {text: $(bold(upper(card.type))), style: note}
    - include: _card-body
    - text: $(italic(card.flavour))
