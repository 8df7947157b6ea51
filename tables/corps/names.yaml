tables:
  local-names:
    title: Local names
    source: house
    rows: [$(local-given) $(local-family)]
  local-given:
    source: house
    rows: [
      Abel, Adán, Beto, Bruno, César, Darío, Efraín, Elías, Fabio, Félix, Gaspar, Hugo, Iván, Jacinto, Julio, Lázaro,
      Lucio, Mateo, Néstor, Octavio, Omar, Pascual, Ramiro, Raúl, Rubén, Saúl, Simón, Tadeo, Ulises, Vidal,
    ]
  local-family:
    source: house
    rows: [
      Acuña, Arce, Barrios, Bravo, Campos, Cano, Duarte, Escobar, Ferrer, Gálvez, Iriarte, Lara, Leiva, Mena, Mora,
      Navas, Ochoa, Orozco, Paz, Pineda, Quiroga, Rivas, Robles, Salas, Soto, Tejada, Urbina, Varela, Vega, Zamora,
    ]
  foreign-names:
    title: Foreign names
    source: house
    rows: [$(foreign-given) $(foreign-family)]
  foreign-given:
    source: house
    rows: [Anton, Carl, Denis, Emil, Erik, Felix, Jan, Leon, Lucas, Marc, Martin, Max, Oscar, Paul, Robert, Victor]
  foreign-family:
    source: house
    rows: [
      Brandt, Calloway, Coetzee, Dekker, Devlin, Falk, Garnier, Haas, Kessler, Kovac, Lacroix, Maddox, Novak, Pryce,
      Roux, Sorensen, Strand, Thorne, Varga, Weller,
    ]
  desert-names:
    title: Desert names
    source: house
    rows: [$(desert-given) $(desert-family)]
  desert-given:
    source: house
    rows: [
      Adel, Amar, Aziz, Bachir, Brahim, Djamel, Driss, Farid, Fouad, Habib, Hakim, Idir, Ilyas, Jalal, Kamel, Karim,
      Lotfi, Malik, Mourad, Nabil, Nadir, Rachid, Redouan, Sabri, Salim, Samir, Tahar, Tarek, Yacine, Younes,
    ]
  desert-family:
    source: house
    rows: [
      Abbadi, Amrani, Ayari, Belkacem, Benali, Berrada, Bouzid, Chaoui, Cherif, Daoudi, Fassi, Ghanem, Haddad, Hamdi, Jebali,
      Kettani, Khelifi, Larbi, Mansouri, Meziane, Naciri, Ouali, Rahmani, Saadi, Sahli, Slimani, Tazi, Toumi, Zerouk, Ziani,
    ]
  arctic-names:
    title: Arctic names
    source: house
    rows: [$(arctic-given) $(arctic-family)]
  arctic-given:
    source: house
    rows: [
      Aarne, Aksel, Arvo, Edvin, Eino, Einar, Gunnar, Halvor, Heikki, Ilmar, Ivar, Jalmar, Kalev, Knut, Lauri, Leif,
      Matti, Nils, Olavi, Osmo, Paavo, Reidar, Rune, Sigurd, Stellan, Tauno, Toivo, Torsten, Urho, Veikko,
    ]
  arctic-family:
    source: house
    rows: [
      Aalto, Backlund, Dahl, Eskola, Forsman, Granlund, Harju, Hovland, Ilves, Jokela, Kallas, Kivela, Koski, Lahti, Lepik,
      Myhre, Niemi, Nyland, Ojala, Peltola, Rautio, Rebane, Salmi, Skog, Solheim, Tamm, Toivonen, Ulvang, Vik, Ylonen,
    ]
