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
