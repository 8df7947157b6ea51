# How a card is kept from contradicting itself. Rows of situations, villages, crises, traits, animals and the
# wayside have `tags`, parted by spaces. A situation's stance counts as one of its tags.
tables:
  # `never` lists the facts, or the tags of an earlier row of the card, that rule a tag out. `worst` and `best` limit the
  # mood or reaction. With `off_guard`, Observation is halved, and the mood waits for `until`. `means` stands for
  # what a good mood usually means. A group sheet rolls without regard to tags, and prints the `excuse` of a broken one.
  situation-tags:
    title: What goes with a situation
    source: house
    roll: none
    columns: [never, worst, best, off_guard, until, means, excuse]
    defaults: {never: "", worst: "", best: "", off_guard: "", until: "", means: "", excuse: ""}
    rows:
      # Where
      dry: {never: swamp, excuse: This is on an island of firm ground.}
      rural: {never: ruins, excuse: This is on the edge of the town.}
      held: {never: lawless}
      lawless: {never: ordered}
      daylight: {never: dark}  # a journey knows the hour
      # Who, and with what
      afoot: {never: heavy}
      driving: {never: ""}  # so the load is on the vehicle, and not on a cart beside it
      several: {never: alone}
      few: {never: crowd}
      local: {never: western, excuse: This comes of being cut off for so long.}
      regular: {never: outlaw, excuse: The habits of an army die hard.}
      perishable: {never: hardware}
      # How alert
      asleep: {off_guard: Asleep, until: if woken}
      busy: {off_guard: Distracted, until: once alert}
      # In what mood
      needy: {worst: Suspicious, best: Friendly, means: In need of help.}
      mourning: {best: Civil, means: Wanting only to be left in peace.}
      angry: {best: Civil}
      hidden: {best: Civil}
      ambush: {best: Hostile}
      murderous: {best: Hostile}
      deadly: {best: Threatening}
      cruel: {best: Wary}
      guarded: {best: Civil}
      grasping: {worst: Threatening, best: Civil}
      peaceable: {worst: Wary}
      frightened: {worst: Suspicious, best: Wary}
      tame: {worst: Threat, best: Unease}
      placid: {worst: Indifference, best: Unease}
      docile: {worst: Indifference, best: Indifference}
      bold: {best: Unease}
      shy: {worst: Indifference}
      # What a crisis or a leader's trait cannot go with
      festive: {worst: Suspicious}
      broken: {never: ""}
      beaten: {never: ""}
      working: {never: ""}
      grim: {never: festive}
      stopped: {never: working}
      gentle: {never: cruel deadly ambush hostile ruthless}
      tender: {never: cruel hunters}
      ruthless: {never: peaceable frightened welcoming friendly gentle}
      aloof: {never: friendly welcoming}
      mechanic: {never: broken nervy}
      stubborn: {never: beaten frightened}
      nervy: {never: mechanized mechanic}

  # Cargoes that spoil in the wet. Any other is `hardware`.
  perishable-cargoes:
    source: house
    rows: [Wool, Food, Clothing]

rules:
  _barred:
    about: The tags that these facts rule out
    inputs: {facts: {type: text, many: true}}
    steps:
      barred: "[tag.key for tag in rows(tables.situation_tags) if any([word in facts for word in words(tag.never)])]"
    results: {barred: {type: text, many: true}}

  _tags_of:
    about: The tags of a situation or a village, with its stance if that is one
    inputs: {row: any}
    steps:
      stance: find(tables.situation_tags, row.stance) if 'stance' in keys(row) else none
      tags: words(row.tags) + ([stance.key] if stance else [])
    results: {tags: {type: text, many: true}}

  _allowed:
    about: The mood, of a scale that has the worst first, that is nearest to the one rolled and that the tags allow
    inputs: {scale: {type: text, many: true}, rolled: text, tags: {type: text, many: true}}
    steps:
      limits: "[tables.situation_tags[tag] for tag in tags]"
      worst: max([position(scale, tag.worst) for tag in limits], 1)
      best: min([position(scale, tag.best) or count(scale) for tag in limits], count(scale))
      allowed: scale[min(max(position(scale, rolled), worst), best)] if rolled in scale else rolled
