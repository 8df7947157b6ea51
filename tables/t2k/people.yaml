# What people are like, how they feel, what they know and what they have caught.
tables:
  # Hearts are loyalties, diamonds wants, clubs temper and spades the past. The second card is of another
  # suit, so that the two never contradict each other. A table of your own needs only `trait`.
  personality:
    title: Personality
    source: house
    minor: true
    columns: [rank, suit, trait, _tags]
    defaults: {rank: "", suit: "", _tags: ""}
    rows:
      - [A, hearts, would die for a friend]
      - [K, hearts, never breaks a promise]
      - [Q, hearts, spares anyone young, gentle]
      - [J, hearts, shields a foolish friend, several]
      - [10, hearts, prays before deciding]
      - [9, hearts, repays every favour]
      - [8, hearts, seeks a lost daughter]
      - [7, hearts, always eats last, several]
      - [6, hearts, trusts only kin, aloof]
      - [5, hearts, carries a child's shoe]
      - [4, hearts, buries all the dead, gentle]
      - [3, hearts, dotes on animals, tender]
      - [2, hearts, is loyal to nobody]
      - [A, diamonds, means to be rich]
      - [K, diamonds, wants to be obeyed, several]
      - [Q, diamonds, hoards gold rings]
      - [J, diamonds, drives a hard bargain]
      - [10, diamonds, wants land to farm]
      - [9, diamonds, will take a bribe]
      - [8, diamonds, covets your boots]
      - [7, diamonds, bets on anything]
      - [6, diamonds, craves real coffee]
      - [5, diamonds, needs a drink by noon]
      - [4, diamonds, will pay for a book]
      - [3, diamonds, is hungry for news]
      - [2, diamonds, wants a night's sleep]
      - [A, clubs, kills without a qualm, ruthless]
      - [K, clubs, never backs down, stubborn]
      - [Q, clubs, smiles when angry]
      - [J, clubs, bluffs outrageously]
      - [10, clubs, is quick to anger]
      - [9, clubs, nurses a grudge]
      - [8, clubs, plans for the worst]
      - [7, clubs, jokes under fire]
      - [6, clubs, says very little]
      - [5, clubs, talks to gain time]
      - [4, clubs, puts off decisions]
      - [3, clubs, flinches at engines, nervy]
      - [2, clubs, is sick of killing, gentle]
      - [A, spades, informs for the KGB]
      - [K, spades, was once on television]
      - [Q, spades, uses a dead friend's name]
      - [J, spades, did time for fraud]
      - [10, spades, saw Warsaw burn]
      - [9, spades, once studied medicine]
      - [8, spades, hides a failing heart]
      - [7, spades, speaks five languages]
      - [6, spades, was once left for dead]
      - [5, spades, can mend any engine, mechanic]
      - [4, spades, escaped a labour camp]
      - [3, spades, used to drive a bus]
      - [2, spades, has met one of you]

  # Our modifiers for group, side, territory and situation go with this table only, not with a referee's own.
  sentiment:
    title: Sentiment
    source: house
    roll: 2d6
    modifier: the modifiers for group, side, territory and situation
    columns: [mood, means]
    defaults: {means: ""}
    rows:
      1 or less: [Hostile, "Will shoot first."]
      2-3: [Threatening, "Demands come first."]
      4-5: [Suspicious, "Weapons stay raised."]
      6-7: [Wary, "Will talk, at a distance."]
      8-9: [Civil, "Ready to trade."]
      10-11: [Friendly, "Glad of company."]
      12+: [Welcoming, "Will help if asked."]

  rumours:
    title: What they know
    source: house
    minor: true
    rows:
      - The next bridge is mined, but only on the left side.
      - A ford by the burnt mill will take a truck.
      - There is diesel in a tank under the old state farm.
      - A surgeon works from a convent, a day to the south.
      - Americans are being held in a sugar factory.
      - The wells are bad in the next two villages.
      - A column of tanks went east on Tuesday, towed by horses.
      - A market meets each Sunday under the viaduct.
      - Someone broadcasts in English at midnight.
      - A hospital train stands in a cutting, still sealed.
      - The militia at the crossroads can be bought with salt.
      - A bargeman takes people downriver for a rifle a head.
      - Kraków has electric light, and lets in those with a trade.
      - A downed helicopter lies in the reeds, with its radio.
      - The priest in the next parish hides deserters.
      - A Soviet colonel is selling off his regiment's stores.
      - Nothing grows north of the railway. Do not camp there.
      - A blacksmith two valleys over reloads cartridges.
      - The checkpoint ahead is empty after dark.
      - A gang in police uniform is working the main road.
      - The distillery has yeast, and wants copper pipe.
      - A forester's lodge has a good roof and no owner.
      - Cavalry sweep this district every third day.
      - There is a price on Americans, paid in flour.
      - A schoolteacher has the only good map of the county.
      - The ferry runs at dawn, if you show a white cloth.
      - A pharmacy cellar was buried before it could be looted.
      - Two garrisons have mutinied and are marching home.
      - The woods to the west are full of unburst bomblets.
      - A farmer has a truck engine hidden under his hay.
      - Ships are said to be waiting at Bremerhaven.
      - Typhus has closed the nearest town. Its guards shoot.
      - A sniper holds the water tower, and fires only at uniforms.
      - The railway embankment is clear for a day's drive.
      - Monks are paying in honey for any kind of seed.
      - An American medic is living in a village as a mute.
      - The harvest will be seized as soon as it is cut.
      - A quarry hides a workshop with a working lathe.
      - The signposts ahead have been turned to lead into a trap.
      - A payroll of gold coin was lost with a staff car.
      - A vet at the stud farm will treat people too.
      - The dam is cracked, and will not stand another storm.
      - A woman at the inn sells passes with a real stamp.
      - A field telephone line runs along the next ridge.
      - Boys on bicycles scout for the local gang.
      - A carp farm has gone wild, and nobody guards it.
      - The drain under the highway is tall enough for a jeep.
      - A British sergeant runs the mill, and hires guards.
      - The church bell rings twice when soldiers are near.
      - Someone is buying up batteries at any price.
      - A tyre dump is intact behind the bus depot.
      - The garrison's mortars have had no bombs since May.
      - A beekeeper guides people through the minefield.
      - Prisoners are marched to the peat works every Friday.

  troop-disease:
    title: Disease among troops
    source: house
    roll: d20
    rows:
      1-15: None
      16-17: Dysentery, in the water cans
      18: Influenza; two are coughing
      19: Food poisoning, from old tins
      20: Typhus, carried by lice
  traveller-disease:
    title: Disease among the homeless
    source: house
    roll: d20
    rows:
      1-12: None
      13-15: Dysentery; all are weak with it
      16: Pneumonia; one is feverish
      17: Hepatitis; one has yellow eyes
      18-19: Typhus, carried by lice
      20: Cholera; one fell ill today
  village-disease:
    title: Disease among settled people
    source: house
    roll: d20
    rows:
      1-15: None
      16-17: Dysentery, from a bad well
      18: Influenza, nearly over
      19: Typhoid, in a healthy carrier
      20: Tuberculosis, kept quiet
  animal-disease:
    title: Disease among animals
    source: house
    roll: d20
    rows:
      1-15: None
      16: Worms; cook the meat through
      17: Fleas, which move to whoever comes close
      18: Fever, in the water nearby
      19: Tick fever, if handled
      20: Food poisoning, if eaten

records:
  leader:
    about: Two playing cards of different suits, and what they say of a leader
    source: house
    inputs:
      barred: {type: text, many: true, as: _barred, about: Tags of traits to pass over}
      agreeing: {type: flag, default: false, as: _agreeing, about: Whether the second trait must go with the first}
    steps:
      _main: {draw: personality, where: "it._tags not in (_barred or [])"}
      _unfit: (_barred or []) + (rules._barred(facts=[_main._tags]) if _agreeing and _main._tags else [])
      # A referee's table may have no suits. Then any other trait will do, or the same if it has only one.
      _other:
        draw: personality
        where: >-
          it.suit != _main.suit and it._tags not in _unfit if _main.suit
          else it.trait != _main.trait or count(rows(tables.personality)) == 1
      cards: "[_main, _other]"
