format: 1
title: Ambush on Route 9
about: >-
  Quảng Trị province, March 1968. A four-man recon team has until dawn to find out who keeps
  burning the convoys west of Cà Lu. One evening, three fights, four players.
game: recon
seed: route-9

aids:
  brief:
    make: sheet
    title: Running the evening
    kicker: Recon · Scenario · Referee
    icon: helicopter
    blocks:
      - style: lead
        text: >-
          Three convoys have burned on Route 9 in nine days, each at a different bend. Captain Đoàn
          Quang Khôi picks the spots from a bunker on Hill 312, and a farmer's cell counts the trucks
          for him. His sappers will blow the Rào Quán bridge under the next convoy, at 0700.
      - side_by_side:
          - - heading: 1. Mid-afternoon
              label: KILNS
              text: >-
                The team lands a mile north of the road. Smoke leads to three charcoal kilns, where the militia
                keep a tally of trucks on a bamboo stave. They are **40 m** off and unaware. They run
                once two are down or shocked.


                **To be learned:** a prisoner, or the path, points to the ford. If anyone gets away,
                the squad there is waiting.
          - - heading: 2. Dusk
              label: FORD
              text: >-
                An NVA squad is laying telephone wire across the river, knee deep and **60 m** away,
                with the RPD on the far bank. The team can fight, or let them pass and follow the wire.


                **To be learned:** the wire runs to Hill 312. The squad leader carries a sketch of
                the bridge, marked with a time.
          - - heading: 3. Before dawn
              label: HILL
              text: >-
                Khôi is briefing his sappers by lamplight in a log bunker on Hill 312, with two sentries **20 m**
                out. The sappers leave at 0500. He fights to cover them, and does not surrender.


                **To be won:** stop the sappers, or warn the convoy. The radio reaches Cà Lu only from
                the hilltop.
      - heading: Between the fights
        icon: shoe-print
        label: CONTACTS
        steps:
          - >-
            A leg of the march takes two hours, and ends at a number or a fight on $(badge('SKETCH')). It is two legs
            from $(badge('KILNS')) to $(badge('FORD')), and four more to $(badge('HILL')).
          - On each leg, roll a d6; on $(die(1, 2)) turn up a contact card. After any gunfire, on $(die(1, 2, 3, 4)).
          - The helicopter comes at first light to any clearing that the team can name, and waits two minutes.
      - heading: How it ends
        icon: flag-checkered
        fields:
          Khôi taken or killed: The ambushes stop for a month. His map shows two more bunkers, for next week.
          Convoy warned: The trucks wait at Cà Lu and the bridge goes up empty. Khôi now knows the team's call sign.
          Neither: They hear the bridge go from the pickup zone, and are sent down to look for survivors.
      - notes: Notes

  sketch:
    make: sheet
    title: North of Route 9
    kicker: Recon · Sketch map · Referee
    icon: map-outline
    blocks:
      - handout: The country west of Cà Lu
        height: 200
        map:
          grid: none
          scale: 400 m
          ground: |
            jjjjjjjjjjjjhhjj
            jjjjjjjjjjjhhhhj
            jjjjjjjjjjjjhhjj
            jjjjjjjjjjjjjjjj
            jjjjjjjjjjjjjjjj
            jjjjjjjjjjjjjjjj
            jhhjjjjjjjjjjjjj
            hhhhjjjjjjjjjjjj
            hhhhhjjjjjjjjjjj
            hhhhhjjjjjjjjggj
            hhhhjggjjjjjgggg
            jhhjgggjjjjjgggg
            jjjjggg.jjjjjggj
            jj.......jj.....
            ................
            ................
            jjj....ppp..ppp.
            jjjj..pppjjjppp.
            jjjjj.jjjjjjjjjj
          rivers: [H1 I5 H10 G15 F19]
          roads: [{name: Route 9, through: A15 C16 G15 J16 L15 O16 P16}]
          labels: {Hill 312: C9}
          places:
            Landing zone: {at: N11, icon: helicopter}
            Cà Lu: {at: O16, icon: village}
            Rào Quán bridge: {at: G15, icon: bridge}
            First wreck: {at: L15, icon: fire}
            Second wreck: {at: C16, icon: fire}
            Third wreck: {at: J16, icon: fire}
            Kilns: {at: N8, icon: barley, badge: KILNS, hidden: true}
            Ford: {at: I5, icon: star-circle, badge: FORD, hidden: true}
            Bunker: {at: B11, icon: bomb, badge: HILL, hidden: true}
          route: [Landing zone, Kilns, L6, Ford, F4, D6, E9, Bunker]
          stops:
            - {at: L6, label: 1, hidden: true}
            - {at: F4, label: 3, hidden: true}
            - {at: D6, label: 4, hidden: true}
            - {at: E9, label: 5, hidden: true}
      - heading: The clock
        icon: clock-outline
        track: {boxes: 9, style: large, caption: "$(pad((13 + 2 * box) % 24, 2))00"}

  kilns:
    make: squad
    title: Militia at the charcoal kilns
    unit: vc-militia
    size: 5
    from: team.csv
  ford:
    make: squad
    title: NVA squad at the ford
    unit: nva-squad
    size: 7
    edit:
      1: {name: Sgt. Hoàng Văn Lộc, cuf: 9}
    from: team.csv
  hill:
    make: squad
    title: The bunker on Hill 312
    unit: sappers
    size: 4
    villain: Capt. Đoàn Quang Khôi
    units:
      - {unit: main-force-vc, size: 2, name: Sentries, figures: [{role: Sentry, cuf: 3}, {role: Sentry, cuf: 3}]}
    enemies:
      - {name: Guard dog, weapon: Bite, cuf: 6, notes: Chained by the door. It smells the team at 30 m.}
    from: team.csv
  order: {make: initiative-cards, title: Initiative cards for the bunker, fights: [hill]}

  contacts:
    make: deck
    title: Contacts north of the road
    count: 9
    units: [vc-militia, main-force-vc, nva-squad]

  team: {make: record-sheet, title: The team, from: team.csv}
  rules: {make: reference-sheet}
  cards: {make: reference-cards, title: Rules to hand round, from: team.csv, back: Coolness Under Fire}
