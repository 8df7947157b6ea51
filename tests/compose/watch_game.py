"""A small game of a referee's own, for the tests of `edit` and `keep`."""

from tests.tools import rolled, write

NAMES = "[Ada, Bram, Cole, Dunn, Edda, Finn, Gil, Hob]"
GAME = """
game: {title: The Watch}
tables:
  names: {rows: NAMES}
  passwords: {rows: [Lantern, Portcullis, Raven, Thistle]}
  arms: {columns: [weapon, damage], rows: [[Spear, 4], [Sword, 6], [Halberd, 9]]}
  locks: {rows: {Iron: 3, Brass: 5}}
rules:
  spot: {inputs: {luck: 0-6}, steps: {die: {roll: d7}, sees: die <= luck}, results: {sees: flag}}
records:
  guard:
    steps:
      name: {draw: names}
      level: {roll: d10}
      luck: {roll: d6}
      hits: level * 2 + luck
      arms: {roll: arms}
      damage: arms.damage
      hardest: arms.damage * 2
      _mood: {roll: d1000}
  shift:
    steps: {men: {use: guard, times: 3}}
aids:
  patrol:
    inputs:
      size: {range: 1-8, default: 4}
      known: {columns: {number: 1-8, name: text, level: 0-30}}
    steps:
      password: {roll: passwords}
      reply: upper(password)
      guards: {use: guard, times: size, edits: known}
      purses: {for: guard in guards, steps: {coins: {roll: d100}, pence: coins * 12}}
      order: rank(guards, 'level')
    parts:
      - title: $(password)
        blocks:
          - for: guard in guards
            text: $(guard.name) $(guard.hits) $(guard.arms.weapon) $(guard._mood) $(purses[number].pence)
  posts:
    steps:
      posts:
        times: 2
        steps:
          _shift: {use: shift}
          men: rank(_shift.men, 'level', 'luck', 'name')
          lock: ('Iron')
          has_dog: number == 2
          dog: {when: has_dog, steps: {breed: ('Mastiff'), bite: {roll: d6}}}
          odds: chance(rules.spot(luck=min(6, first(men).luck)))
          cry: {text: "**Halt!** $(die(first(men).level % 6 + 1)) *07*"}
    parts: [{layout: card, for: post in posts, title: "Post $(tables.locks[post.lock])", blocks: [{text: $(post.odds) $(post.cry)}]}]
  gate:
    steps:
      shift: {use: shift}
      key: ('Iron')
      lock: tables.locks[key]
    parts: [{blocks: [{text: $(lock)}]}]
  recruits:
    inputs: {from: {as: roster, columns: {name: text, rank: 1-9}}}
    steps:
      men: {for: row in roster, steps: {name: row.name, luck: {roll: d1000}, pay: row.rank * 10}}
    parts: [{blocks: [{for: man in men, text: $(man.name) $(man.luck) $(man.pay)}]}]
"""


def assembled(folder, aid, names=NAMES, **keys):
    write(folder / "watch/game.yaml", GAME.replace("NAMES", names))
    return rolled(folder, game="watch", aids={"a": aid}, **keys)


def watch(folder, aid, **keys):
    """What a pack of this one aid rolls."""
    return assembled(folder, aid, **keys).rolled["a"]
