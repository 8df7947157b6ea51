tables:
  origins:
    title: Names by origin
    source: house
    roll: none
    columns: [about, names, language]
    defaults: {about: ""}
    rows:
      Polish: [Men, polish-men, Polish]
      Polish civilian: [Men and women, polish-civilians, Polish]
      Soviet: [From across the Union, soviet-names, Russian]
      American: [US servicemen, american-names, English]
      German: [Bundeswehr men, german-names, German]
  pact-origins:
    source: house
    weights: {Soviet: 2, Polish: 1}
  straggler-origins:
    source: house
    weights: {Soviet: 3, Polish: 3, American: 3, German: 1}
  marauder-origins:
    source: house
    weights: {Polish: 5, Soviet: 4, American: 1}

  polish-men:
    source: house
    rows: [$(polish-given-men) $(polish-family), $(polish-given-men) $(polish-family-stem)i]
  polish-civilians:
    source: house
    rows:
      - $(polish-given-men) $(polish-family)
      - $(polish-given-men) $(polish-family-stem)i
      - $(polish-given-women) $(polish-family)
      - $(polish-given-women) $(polish-family-stem)a
  soviet-names:
    source: house
    rows: [$(soviet-given) $(soviet-family)]
  american-names:
    source: house
    rows: [$(american-given) $(american-family)]
  german-names:
    source: house
    rows: [$(german-given) $(german-family)]

  polish-given-men:
    source: house
    rows: [
      Adam, Andrzej, Antoni, Bogdan, Czesław, Dariusz, Edward, Feliks, Grzegorz, Henryk, Jacek, Jan, Janusz,
      Jerzy, Józef, Karol, Kazimierz, Leszek, Łukasz, Maciej, Marek, Marian, Michał, Paweł, Piotr, Rafał,
      Roman, Ryszard, Stefan, Tadeusz, Tomasz, Wacław, Wiktor, Witold, Wojciech, Zenon, Zygmunt,
    ]
  polish-given-women:
    source: house
    rows: [
      Agata, Alina, Anna, Barbara, Beata, Bożena, Danuta, Dorota, Elżbieta, Ewa, Grażyna, Halina, Hanna,
      Irena, Jadwiga, Janina, Jolanta, Krystyna, Lidia, Maria, Marta, Renata, Teresa, Urszula, Wanda, Zofia,
    ]
  # The same for men and women.
  polish-family:
    source: house
    rows: [
      Adamczyk, Baran, Bąk, Bednarz, Cieślak, Czajka, Duda, Dudek, Gajda, Gawron, Janik, Kaczmarek, Kania,
      Kołodziej, Kowal, Kozioł, Krawczyk, Król, Kruk, Kubiak, Kurek, Lis, Madej, Marciniak, Mazur, Michalak,
      Mróz, Musiał, Nowak, Olejnik, Pawlak, Pietrzak, Sikora, Sobczak, Socha, Sroka, Stasiak, Szewczyk,
      Tomczak, Urban, Walczak, Wilk, Włodarczyk, Woźniak, Wrona, Wróbel, Zając, Zięba,
    ]
  # These end in -i for a man and -a for a woman.
  polish-family-stem:
    source: house
    rows: [
      Borowsk, Brzezick, Chmielewsk, Czarneck, Dąbrowsk, Głowack, Górsk, Grabowsk, Jasińsk, Jaworsk,
      Kalinowsk, Kamińsk, Kozłowsk, Krajewsk, Laskowsk, Lipińsk, Majewsk, Makowsk, Nowick, Olszewsk,
      Ostrowsk, Rutkowsk, Sadowsk, Sawick, Sokołowsk, Urbańsk, Wesołowsk, Wysock, Zalewsk, Zawadzk,
    ]
  soviet-given:
    source: house
    rows: [
      Aleksei, Anatoly, Andrei, Anton, Arkady, Artyom, Boris, Denis, Dmitri, Fyodor, Gennady, Gleb, Grigory,
      Igor, Ilya, Ivan, Kirill, Leonid, Lev, Maksim, Mikhail, Nikolai, Oleg, Pavel, Pyotr, Roman, Ruslan,
      Semyon, Sergei, Stepan, Taras, Timur, Vadim, Valery, Vasily, Viktor, Yakov, Yegor, Yuri,
    ]
  soviet-family:
    source: house
    rows: [
      Akhmetov, Antonov, Baranov, Belov, Bondar, Boyko, Bykov, Chernov, Denisov, Fomin, Frolov, Galkin,
      Gromov, Gusev, Isayev, Kalinin, Karimov, Karpov, Kiselyov, Komarov, Kotov, Kovalenko, Krylov, Kuzmin,
      Lebedev, Lysenko, Makarov, Melnik, Morozov, Nazarov, Nikitin, Orlov, Osipov, Panin, Popov, Rudenko,
      Safin, Savchuk, Sokolov, Sorokin, Tarasov, Titov, Tkachenko, Vlasov, Volkov, Yershov, Zaitsev, Zorin,
    ]
  american-given:
    source: house
    rows: [
      Aaron, Andre, Brian, Carlos, Chad, Chris, Craig, Curtis, Darnell, Dave, Derek, Doug, Eric, Greg, Hector,
      Jamal, Jason, Jeff, Joe, Keith, Kevin, Kyle, Luis, Marcus, Matt, Mike, Nate, Ray, Rob, Scott, Sean,
      Shane, Steve, Tim, Todd, Tony, Travis, Troy, Tyrone, Wade,
    ]
  american-family:
    source: house
    rows: [
      Acosta, Baxter, Bell, Burke, Caldwell, Chavez, Cobb, Conway, Decker, Duffy, Eckert, Farley, Flores,
      Gentry, Gibbs, Hale, Harmon, Hodge, Ibarra, Jacobs, Kemp, Kim, Landry, Lowell, Maddox, McBride, Mosley,
      Navarro, Nolan, Odom, Pace, Pickett, Rhodes, Rizzo, Salazar, Shaw, Stokes, Tran, Tucker, Voss, Webb, Yoder,
    ]
  german-given:
    source: house
    rows: [
      Andreas, Axel, Bernd, Dieter, Dirk, Frank, Heiko, Holger, Jens, Jochen, Jörg, Kai, Klaus, Lars, Lutz,
      Markus, Martin, Olaf, Peter, Rainer, Ralf, Stefan, Sven, Thomas, Torsten, Udo, Ulrich, Uwe, Volker, Werner,
    ]
  german-family:
    source: house
    rows: [
      Albrecht, Bauer, Beck, Brandt, Busch, Dietrich, Engel, Franke, Fuchs, Graf, Hahn, Hartmann, Jäger, Kaiser,
      Koch, Krause, Krüger, Lange, Lehmann, Lorenz, Möller, Neumann, Pohl, Richter, Roth, Sauer, Seidel,
      Vogt, Winkler, Wolff,
    ]

  village-names:
    source: house
    rows: [
      Białobłoty, Borek, Brzeziny, Cisowa, Dąbrówka, Dębina, Gaj, Glinki, Górki, Grabina, Jawor, Jeziorko,
      Kamionka, Karczmy, Kępa, Kuźnica, Lipowo, Łąki, Łęg, Młynek, Nowa Wieś, Olszyna, Ostrówek, Piaski,
      Podlesie, Poręba, Rudka, Smolarnia, Sosnówka, Stara Huta, Stawki, Wierzbno, Wólka, Zalesie, Zarzecze, Żabno,
    ]
