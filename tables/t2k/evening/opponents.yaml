# Who stands against the party, and what last week has left behind. `{there}` is where they last met, and `{old}` who they met.
tables:
  # The traits finish a sentence that starts with his name. One of an `army` is Soviet or Polish, and still takes orders.
  # He is not drawn for a trouble that is `unfit` for him.
  opponents:
    source: house
    columns: [rank, origin, army, past, traits, unfit]
    defaults: {unfit: []}
    rows:
      - [“Colonel”, Soviet, false, A stores corporal who found the coat., [writes a receipt for all he steals, cannot bear to be laughed at]]
      - [“Doctor”, Polish, false, Inspected meat for the county., [looks at people's teeth as they talk, will not touch a door handle], [auction, lodge]]
      - [Sgt., American, false, Sold used cars in Dayton., [calls every American “buddy”, always has a second offer ready]]
      - [“Uncle”, Polish, false, Ran a boys' reformatory and kept the boys., [hands out sweets before a fight, never goes through a door first]]
      - [Cpl., Soviet, false, Burned in a tank at Kalisz., [chews a pipe that he never lights, shoots at engines before people]]
      - [“Director”, Polish, false, Managed a shoe factory., [sets his men a weekly quota, gives way to anything with a stamp on it]]
      - [Sgt., German, false, Leads what is left of an army band., [gives his orders on a cornet, will trade anything for news of Kassel]]
      - [Lt., American, false, Was left to guard a dump and never relieved., [still holds morning parade, calls other Americans deserters]]
      - [“Champion”, Polish, false, Boxed for Poland in 1988., [offers to settle things with fists, is blind on his left side]]
      - [“Father”, Soviet, false, Took a dead priest's cassock for the warmth., [has begun to hear confessions, uses what he hears], [wedding]]
      - [Sgt., Soviet, false, Set out to walk home to Omsk and got this far., [keeps the way marked in a school atlas, leaves his wounded behind]]
      - [“Mayor”, Polish, false, Lost three elections before the war., [puts every crime to a vote, counts the hands himself]]
      - [Capt., Soviet, true, Has had no pay since March., [shaves twice a day, keeps any promise that he has signed], [crossing]]
      - [Lt., Polish, true, Grew up two villages away., [wears dark glasses so as not to be known, will not fire on a house], [store]]
      - [Major, Soviet, true, Taught English in Leningrad., [corrects the party's grammar, talks while his men work round the flank]]
      - [Capt., Polish, true, The last officer of a regiment of two thousand., [wears the colours round his waist, falls back once two men are down]]
      - [Lt., Soviet, true, "Twenty years old, and lost without his old sergeant.", [looks things up in the manual, attacks when he does not know what to do]]
      - [Major, Polish, true, Was a customs officer on the Czech border., [finds any hiding place in a minute, has never taken a bribe], [crossing]]
      - [Capt., Soviet, true, Has been deaf since the shelling of Łódź., [reads lips in three languages, never notices what is behind him], [post, foundry]]

  grudges:
    source: house
    rows:
      - "He lost his dog at {there}, and has put ten kilos of sugar on the head of the party's best shot."
      - "Children sing a rhyme about how he left {there}. He will not run again, even when he should."
      - "He picked up a dog tag at {there}, and calls its owner by name all through the fight."
      - "His nephew was buried after {there}. He offers to let the rest go, for whoever led them."
      - "He counted the party's shots at {there}, and tells his men to draw fire until it has none left."
      - "Since {there} he has told each village that the party carries typhus. Some believe it."
      - "His wife's letters were left at {there}. He wants one of the party alive, to ask who read them."
      - "His own men dropped him at {there}. He stands behind these with his pistol out."

  scars:
    source: house
    rows:
      - his arm in a sling made from a seat belt
      - a stiff leg and a ski pole to lean on
      - his jaw tied up with a tea towel
      - one eye under a patch of inner tube
      - a hole in his side that he packs with moss

  # By how the last evening ended.
  sequels:
    source: house
    roll: none
    rows:
      dead: "They are asked because of what became of {old}."
      taken: "{old} has talked, so they start with a period more in hand."
      failure: "After {there}, nobody else will deal with them."

  polish-women:
    source: house
    rows: [$(polish-given-women) $(polish-family), $(polish-given-women) $(polish-family-stem)a]

  # Somebody who asks to come along from the village.
  strangers:
    source: house
    columns: [names, text]
    rows:
      - [polish-women, "A postwoman at {village}, who asks to come along. She knows every back door, and stops to deliver a letter at the worst time."]
      - [polish-men, "Aged twelve, follows from {village} with a shotgun and no shells. He can get through any window, and will not stay behind."]
      - [polish-men, "A guide at {village}, for one tin a day. He is good, and he drops a cigarette paper at each turning for {him} to find."]
      - [soviet-names, "A deserter who chops wood at {village}. He once ran with {him}'s men, and will walk up and talk to them, for a pair of boots."]
      - [polish-women, "A vet at {village}, who wants company on the road. She can take out a bullet, and treats both sides in the order that they fell."]
      - [american-names, "A cook, left at {village} with a broken ankle. He has one smoke grenade, and says that he was a Ranger."]
      - [polish-men, "A poacher at {village}. He can bring two people within 20 m of any sentry, but his cough comes on if they wait."]
      - [polish-women, "A widow at {village}, who offers to carry water. She has a grenade in the bucket, and means to get close to {him}."]
      - [german-names, "A signaller, stranded at {village}. His loudhailer has ten minutes of battery, and he can sound like a whole company."]
      - [polish-men, "A projectionist at {village}, with a tape of a tank battle and a car battery. He has always wanted to try it on someone."]
      - [polish-women, "A nun at {village}, whom no sentry has yet searched. She will carry a message or a file, but no weapon and no lie."]
      - [polish-men, "A pedlar at {village}, who sells to {him} too. He tells either side anything for five cartridges, and all of it is true."]
      - [polish-women, "A schoolgirl at {village}, who shot for the county. She has three rounds, and has never aimed at a person."]
      - [polish-men, "A quarryman at {village}, with two sticks of sweating gelignite in his lunch box. He wants to go in front."]
