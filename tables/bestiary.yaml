# The usual words of bestiaries and encounter tables. Letter case, spaces and hyphens do not count.

# Each role goes to the first of its names that an entry has filled in.
columns:
  name: [name, monster, creature, title, enemy, foe, adversary, npc, nom, nombre, nazwa]
  hit_points: [current hp, hp, hit points, hitpoints, max hp, hits, hit protection, health, wounds, stamina, endurance, vitality,
               life, stress, harm, lp, lep, tp, lebenspunkte, trefferpunkte, pv, points de vie, pg, puntos de golpe, pw]
  hit_dice: [hit points roll, hp roll, hp dice, hp formula, hit dice, hd, hit die, tw, trefferwürfel, dv, dg]
  armour: [ac, armour class, armor class, aac, armour, armor, defence, defense, def, protection, rk, rs, rüstung, ca, kp]
  initiative: [initiative, init, ini, initiative bonus, initiative modifier, init bonus, init mod]
  size: [size, größe, taille, tamaño, rozmiar]
  number: [number appearing, no. appearing, no appearing, "# appearing", na, no. enc., no. enc, appearing, number, "no.", count, qty, anzahl]

# Where an entry has an attack in each of several of these, all are taken.
attacks: [attacks, attack, att, atk, atks, at, "#at", no. of attacks, weapons, weapon, damage, dmg, dam, d, damage/attack,
          actions, bonus actions, angriff, angriffe, schaden, attaques, ataques, ataki]

# The short stat line has these after armour and hit dice. An entry with few figures has them all there.
stat_line: [thac0, attack bonus, ab, to hit, skill, speed, move, movement, mv, pace, parry, toughness, difficulty, thresholds,
            save, saves, sv, save as, saving throw, saving throws, morale, ml]

# Further labels by which a line of text is known for a stat line.
labels: [str, dex, con, int, wis, cha, wil, al, alignment, xp, tt, treasure, treasure type, level, lv, special, cr, challenge, cl/xp]

# Headings that start a part of an entry, and not a new entry. Those under `stat_headings` hold its figures.
headings: [actions, bonus actions, reactions, legendary actions, lair actions, attacks, traits, special abilities, abilities,
           special, features, moves, spells, description, tactics, lore, notes]
stat_headings: [stats, statistics, stat block, statblock]

# Columns that only a program needs.
unprinted: [id, index, key, slug, url, image, img, img url, img main, layout, statblock, dice, columns, updated at, page no, v2 converted path,
            document, document slug, document title, document url, document license url, spell list, tags, cssclass, cssclasses, aliases]

# How a column is labelled in a stat block, where its header is long or a program's.
short_labels: {armor class: AC, armour class: AC, ac: AC, hit points: HP, hp: HP, max hp: HP, current hp: HP, hit dice: HD, hd: HD, hit points roll: HD,
               challenge rating: CR, cr: CR, xp: XP, strength: STR, dexterity: DEX, constitution: CON, intelligence: INT,
               wisdom: WIS, charisma: CHA, skillsaves: Skills, meta: Type, desc: "", description: "", text: ""}

# Old-school hit dice, such as 3+1, are rolled with this die.
hit_die: d8

# An entry with one of these `signs` is from a d20 game. Its initiative is then the modifier of its `agility`,
# and its hit points hold a bonus for each die that its hit dice may leave out.
d20:
  signs: [cr, challenge, challenge rating, stats]
  scores: [STR, DEX, CON, INT, WIS, CHA]
  score_lists: [stats, ability scores]
  agility: DEX
  average_score: 10
  points_per_step: 2
  initiative: d20 + Init  # for a fight that is given none

# Headings that a stat block leaves out, where the paragraphs under them have names.
plain_headings: [actions, attacks, traits, special abilities, abilities, special, features]

# How a card shortens a monster's words: each regular expression, with what takes its place.
shortenings:
  '^walk ': ''
  '(Melee or Ranged|Melee|Ranged) (Weapon |Spell )?Attack( Roll)?: ': ''
  ', one (target|creature)\. Hit:': ','
  ', reach 5 ft\.(?=,)': ''
  '(?<=\) )(\w+) damage': '\1'

# Of an attack that is too long for its card, the first few of these are given.
key_figures: ['\b(two|three|four|five|six|seven) (\w+ ){0,2}attacks', '[+−-]\d+ to hit',
              '\d+-foot[ -]\w+', 'DC \d+ \w+', '\d+ \(\d+d\d+[^)]*\)( \w+)?', '\d*d\d+( ?[+−-] ?\d+)?']

# What is rolled under one of these labels prints last, beside a chest.
treasure: [treasure, loot, hoard, schatz, beute, trésor, butin, tesoro, botín, skarb, łup]

token_sizes: {tiny: 0.75in, small: 1in, medium: 1in, large: 2in, huge: 3in, gargantuan: 4in}

# How a table's row says how many there are.
numbers: {a: 1, an: 1, one: 1, lone: 1, single: 1, solitary: 1, two: 2, pair of: 2, couple of: 2, brace of: 2, three: 3, trio of: 3,
          four: 4, five: 5, six: 6, half a dozen: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, dozen: 12,
          two dozen: 24, fifteen: 15, twenty: 20, score of: 20, ein: 1, eine: 1, un: 1, une: 1, una: 1}

# Before a name in the singular these mean one, whatever its number appearing.
articles: [the]

# A range such as 2-8 is rolled with dice of these sides, if any fit.
usual_sides: [3, 4, 6, 8, 10, 12, 20, 100]

# The endings of plurals, each with those that its singular may have.
plurals: {s: [""], es: ["", is], ies: [y], ves: [f, fe], men: [man], oxen: [ox], mice: [mouse], lice: [louse], geese: [goose],
          children: [child], people: [person], teeth: [tooth], feet: [foot], i: [us, o], ae: [a], a: [um, on], im: [""],
          opes: [ops], ices: [ex, ix], inges: [inx]}

# What stands between two kinds in a group.
joiners: [and, with, plus, led by, riding, on, the, some, und, mit, et, avec, y, con, i]
alternatives: [or, oder, ou]

# Words that may follow a name without being a part of it, as may any word with one of the `verb_endings`.
followers: [with, in, at, on, by, from, to, under, over, near, around, behind, inside, who, that, which, is, are, asleep, out, for]
verb_endings: [ing, ed]

# Beside one of these a monster is not there to be fought, as in "wolf tracks" or "a dead ogre".
traces: [tracks, track, footprints, prints, spoor, droppings, signs, sign, dead, corpse, corpses, carcass, remains, bones, skull, pelt,
         statue, statues, rumour, rumor, rumours, rumors, sound, sounds, howl, howls, egg, eggs, abandoned]

# A file that is dropped on the workbench is offered as the players if its name or a header is one of these,
# or if it has hit points and a column of `callings`.
party: [party, player, players, player name, played by, roster, team, character name, characters, pc, pcs, heroes, spieler, joueur, jugador, gracz]
callings: [class, profession, career, playbook, klasse, classe, clase, klasa]
