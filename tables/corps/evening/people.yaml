# Where an evening is set, who stands against the team, and what last week has left behind.
# `{there}` is where they last met, and `{old}` is last week's opponent.
tables:
  countries:
    source: house
    roll: none
    rows:
      jungle: "The republic of San Lázaro, in the rains"
      desert: "The Tazrouk plateau, in the third year of drought"
      arctic: "The province of Norrmark, in the winter dark"

  districts:
    source: house
    columns: [theatre, town, woman]
    rows:
      - [jungle, Las Ánimas, Pilar Reinoso]
      - [jungle, Tres Cruces, Amparo Solís]
      - [jungle, Santa Rita, Nélida Funes]
      - [jungle, El Olvido, Consuelo Prado]
      - [jungle, Monte Frío, Graciela Otero]
      - [desert, Bir Salem, Zohra Belaid]
      - [desert, Aïn Kerma, Latifa Mokrani]
      - [desert, Tamsit, Samira Hadji]
      - [desert, Ksar Djedid, Malika Ferhat]
      - [desert, Hassi Nour, Nadia Boukhari]
      - [arctic, Kaldvik, Aino Rask]
      - [arctic, Suolama, Sigrid Moen]
      - [arctic, Ravnfoss, Helmi Kuusk]
      - [arctic, Korpela, Ragna Lund]
      - [arctic, Isfors, Tuuli Saar]

  # A foreigner is named from `foreign-names`, and the others from the theatre's own.
  # He has no mission with a scene that is `unfit` for him.
  opponents:
    source: house
    columns: [rank, manner, foreign, unfit]
    defaults: {foreign: false, unfit: []}
    rows:
      - [Major, "Was a dentist, and looks at a prisoner's teeth first. He says “this will not take long” before he gives an order to fire."]
      - [Capt., "Failed the Corps' own selection on the last day. He knows its drills, and calls them out a moment early.", true]
      - [Col., "Travels with a folding bath and a cook. He is perfectly brave, but will not lie down in dirt.", false, [Beacon hill]]
      - [Major, "Stammers, and so gives his orders by whistle. One blast is fire and two is fall back, whoever blows them.", false, [Customs shed, Frontier wire, Smithy, Studio]]
      - [Capt., "Has fought for five governments, and keeps the receipts. He stops to listen to any offer with a figure in it.", true]
      - [Lt., "The president's godson, in a uniform of his own design. His sergeant repeats each order, slightly improved."]
      - [Col., "Sixty-eight, and deaf from the artillery. He reads lips, and cannot tell where a shot came from.", false, [Rest house, Smithy, Villa, Studio]]
      - [Major, "Dictates his memoirs to an orderly, even under fire. He will spare anyone who would make a good chapter."]
      - [Capt., "Rose from the ranks, and still carries a rifle. He eats last, and goes back himself for any man who is hit."]
      - [Major, "A big-game guide until the game ran out. He leaves one way open on purpose, and waits beside it.", true]
      - [Capt., "Has been told by a fortune teller that he will drown. On dry land he takes no cover at all."]
      - [Lt., "Chews coffee beans, and has not slept for three nights. He shoots at noises, and apologises afterwards.", false, [Rest house]]
      - [Col., "Ran the secret police's files, and greets each of the team by a childhood nickname. He dreads the sight of his own blood."]
      - [Capt., "Wears a dead man's medals and a very good wig. He will leave any position to get the wig back.", true]

  grudges:
    source: house
    rows:
      - He lost his command over {there}, and has paid for these men himself.
      - He has a cap that was dropped at {there}, and shoots first at whoever it fits.
      - His men sing a song about {there}. He wants one of the team alive, to hear it.
      - His brother did not come back from {there}. This time he offers no terms.
      - He has built a model of {there}, and no trick that worked then will work again.
      - He has had the team's faces printed on his men's playing cards since {there}.

  scars:
    source: house
    rows:
      - His arm is strapped to his chest.
      - He walks with a stick, which is heard before he is seen.
      - His jaw is wired, and he speaks through his teeth.
      - He has a patch over one eye, and turns his whole head to look.

  # By how last week ended. `hours` are added to those that the team has to spare.
  sequels:
    source: house
    roll: none
    columns: [hours, known]
    rows:
      failure: [-1, "Since the failure at {there}, every post is awake. You have an hour less to spare."]
      taken: [1, "{old} has talked, and given away the patrols' times. You have an hour more to spare."]
      dead: [0, "Since {old} died, the enemy's men tell stories about you. The first card's enemies run when one of them is hit."]
      escaped: [0, "{old} has been seen on the road, going your way."]
