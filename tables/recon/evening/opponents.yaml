# Who stands against the team, and what last week has left behind. `{there}` is where they last met, and `{old}` who they met.
tables:
  opponents:
    source: house
    columns: [rank, manner]
    rows:
      - [Capt., "Once taught geometry in Vinh. He paces out every field of fire himself, and corrects his men's spelling."]
      - [Major, "Lost three fingers at Điện Biên Phủ, and rolls cigarettes with the rest. He always has a second way out, and has walked it."]
      - [Comrade, "Drove a Saigon taxi for six years, and swears in perfect GI. In a fight he calls for a medic in English."]
      - [Lt., "Twenty-three, and a general's nephew. He stands up under fire so that nobody can say why he was promoted."]
      - [Capt., "Yellow with malaria, he wears two shirts at noon. He gives his quinine to his men, who would die for him."]
      - [Comrade, "A tiger hunter before the war. He goes barefoot, smells soap at 30 m, and always shoots the last man in a file."]
      - [Major, "Trained in Moscow, and wears the watch. All is done to the minute, and he is at a loss for a round when it is not."]
      - [Capt., "Keeps a fighting cricket in a matchbox, which gives him away at night. He lets wounded enemies be carried off."]
      - [Comrade, "His village was bombed on market day. He carries its school register, and reads out the names before a fight."]
      - [Lt., "Helpless without his one pair of spectacles, which are tied on with fishing line. He remembers every voice."]
      - [Major, "Fat, cheerful and a fine cook. He dresses as a porter, and lets a taller man wear the map case."]
      - [Capt., "A seminarian until 1954. He offers terms once, in French, and keeps to them exactly."]
      - [Comrade, "Mended bicycles in Huế. He can make a mine of anything, and leaves something worth picking up wherever he has been."]
      - [Lt., "Writes verse in a captured ration book. He has been ordered home twice, and has twice lost the order."]

  grudges:
    source: house
    rows:
      - "His brother did not come back from {there}. He shoots at the team's leader, whoever else is nearer."
      - "He had to read out a self-criticism after {there}. He will not give ground again, even when he should."
      - "He found a letter from home at {there}, and calls one of the team by name, in the dark, all through the fight."
      - "He measured the team's boot prints at {there}. His men know how many they are, and count them as they fall."
      - "Since {there} he has promised a bicycle for the team's radio. Every man of his fires at its aerial first."
      - "His wife's photograph was lost at {there}, and he thinks the team has it. He wants one of them alive, to ask."
      - "He watched the team leave {there}, and knows its habits. He has a man with a rifle at the nearest clearing."
      - "He was left for dead at {there} by his own men. He trusts none of these, and keeps a grenade for anyone who runs."

  scars:
    source: house
    rows:
      - "His left arm is strapped to his chest with parachute cord."
      - "He walks on a crutch cut from a stretcher pole."
      - "A bullet took his ear, and he wears it bandaged under his helmet."
      - "He wears the fragment that they dug out of him on a string, and the hole still weeps."
      - "His scalp was sewn up with a guitar string, and he cannot bear a hat."
      - "Two ribs are broken, and he is heard breathing at five paces."

  # By how the last evening ended. The players read `known`.
  sequels:
    source: house
    roll: none
    columns: [reason, known]
    rows:
      dead:
        - "The first place is marked on a map found on {old}."
        - "A map from your last mission has one pencil mark in this district. It is copied on to yours."
      taken:
        - "{old} has talked, so the team goes in one box early."
        - "Your prisoner has talked, and you are going in sooner than the enemy expects."
      failure:
        - "Since the night at {there} the enemy has been out in strength."
        - "After last time there are more of them about, and the colonel talks of breaking up the team."
