tables:
  british-names: {source: house, rows: [$(_british-given) $(_british-family)]}
  american-names: {source: house, rows: [$(_american-given) $(_american-family)]}
  soviet-names: {source: house, rows: [$(_soviet-given) $(_soviet-family)]}
  german-names: {source: house, rows: [$(_german-given) $(_german-family)]}
  # The family name comes first.
  japanese-names: {source: house, rows: [$(_japanese-family) $(_japanese-given)]}

  _british-given:
    source: house
    rows: [
      Albert, Alec, Arthur, Bill, Cyril, Dennis, Eric, Ernie, Frank, Fred, George, Harry, Hugh, Jack,
      Ken, Len, Norman, Reg, Ron, Sid, Stan, Ted, Tom, Wilf,
    ]
  _british-family:
    source: house
    rows: [
      Ashworth, Baines, Birch, Cawley, Dodd, Ellwood, Farrow, Gledhill, Hartley, Hobbs, Ingham, Jessop,
      Kerr, Lomax, Maddox, McBride, Naylor, Oakes, Pickering, Pryce, Rudd, Sykes, Tranter, Varley,
      Whelan, Yeo,
    ]

  _american-given:
    source: house
    rows: [
      Carl, Chester, Clyde, Dale, Earl, Eddie, Elmer, Floyd, Gene, Hank, Homer, Howard, Joe, Leo,
      Lester, Lou, Marvin, Mike, Ralph, Ray, Roy, Sal, Vern, Walt,
    ]
  _american-family:
    source: house
    rows: [
      Adkins, Baca, Boone, Carlson, Cobb, DeMarco, Dunn, Eckert, Flynn, Goldberg, Hatcher, Janik,
      Kessler, Landry, Lujan, McCoy, Nowak, Olsen, Pruitt, Rizzo, Shelby, Stroud, Tackett, Vogel, Webb,
      Zielinski,
    ]

  _soviet-given:
    source: house
    rows: [
      Aleksei, Anatoli, Andrei, Boris, Dmitri, Fyodor, Gleb, Grigori, Ilya, Ivan, Kirill, Leonid,
      Matvei, Mikhail, Nikolai, Oleg, Pavel, Pyotr, Semyon, Sergei, Stepan, Vasili, Viktor, Yakov,
    ]
  _soviet-family:
    source: house
    rows: [
      Antonov, Belov, Bondar, Chernov, Danilov, Frolov, Gromov, Gusev, Isayev, Karpov, Kovalenko, Lapin,
      Lebedev, Markov, Melnik, Nazarov, Orlov, Panin, Rybakov, Safin, Sokolov, Tarasov, Tkachenko,
      Volkov, Yershov, Zuyev,
    ]

  _german-given:
    source: house
    rows: [
      Alfred, Anton, Bruno, Emil, Erich, Ernst, Franz, Fritz, Georg, Günther, Hans, Heinz, Helmut,
      Horst, Josef, Karl, Kurt, Ludwig, Max, Otto, Paul, Rudolf, Werner, Willi,
    ]
  _german-family:
    source: house
    rows: [
      Albers, Bauer, Brandt, Dörr, Ebert, Fuchs, Graf, Hahn, Huber, Jäger, Kranz, Krüger, Lenz, Lorenz,
      Maurer, Nagel, Oswald, Pohl, Reuter, Seidel, Stahl, Thiele, Ulrich, Voigt, Winkler, Zander,
    ]

  _japanese-given:
    source: house
    rows: [
      Akira, Eiji, Gorō, Hajime, Haruo, Hideo, Hiroshi, Ichirō, Isamu, Jirō, Kazuo, Kenji, Kiyoshi,
      Masao, Minoru, Noboru, Osamu, Saburō, Shigeru, Shōji, Susumu, Tadashi, Takeo, Yoshio,
    ]
  _japanese-family:
    source: house
    rows: [
      Abe, Aoki, Endō, Fujita, Gotō, Hara, Hayashi, Ikeda, Inoue, Ishii, Katō, Kimura, Kondō, Maeda,
      Matsuda, Mori, Murata, Nakano, Nishida, Ogawa, Okada, Saitō, Sakai, Takeda, Ueda, Yamada,
    ]
