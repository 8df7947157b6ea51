tables:
  american-names:
    title: American names
    source: house
    rows: [
      Abbott, Alvarez, Baird, Becker, Boone, Calloway, Castillo, Chavez, Coleman, Dawson, Delaney, Dietz, Ellison,
      Espinoza, Farrow, Fontaine, Gaines, Gallo, Haas, Harmon, Hutchins, Ibarra, Jessup, Kaminski, Keller, Kim, Landry,
      Lindqvist, Maddox, McCabe, Medina, Nakamura, Novak, Okafor, Ortega, Pruitt, Quinlan, Reyes, Rourke, Sandoval,
      Schaefer, Tate, Tran, Underwood, Vance, Whitaker, Yazzie, Zeller,
    ]
  british-names:
    title: British names
    source: house
    rows: [
      Ainsworth, Baxter, Bevan, Cartwright, Dacey, Drummond, Eccles, Fairbairn, Gough, Hargreaves, Heald, Iredale,
      Jowett, Kerr, Lomax, MacLeod, Mensah, Naylor, Oakes, Pryce, Qureshi, Rigby, Sutcliffe, Thackray, Tierney,
      Vickers, Walcott, Yardley,
    ]
  afghan-army-names:
    title: Afghan army names
    source: house
    rows: [$(afghan-given) $(afghan-family)]
  pashtun-names:
    title: Pashtun names
    source: house
    rows: [$(afghan-given) $(pashtun-second)]
  french-names:
    title: French names
    source: house
    rows: [
      Aubert, Barbier, Benali, Carpentier, Chauvin, Delmas, Dufour, Fabre, Garnier, Guérin, Hoarau, Joubert, Lacombe,
      Le Goff, Lemaire, Marchand, Meunier, Moreau, Navarro, Perrin, Renaud, Roussel, Tessier, Vasseur,
    ]
  iraqi-names:
    title: Iraqi names
    source: house
    rows: [$(_iraqi-given) $(_iraqi-father)]
  # These are found among all the peoples of the region, so that an armed band stands for none of them.
  balkan-names:
    title: Balkan names
    source: house
    rows: [$(_balkan-given) $(_balkan-family)]
  sahel-names:
    title: Sahel names
    source: house
    rows: [$(_sahel-given) $(_sahel-family)]

  _iraqi-given:
    source: house
    rows: [
      Adnan, Amjad, Basim, Dhia, Fadhil, Firas, Ghassan, Haitham, Hazim, Imad, Laith, Luay, Mazin, Muthanna, Nabil, Qais,
      Raad, Saad, Sabah, Talib, Thamir, Walid, Wisam, Ziyad,
    ]
  _iraqi-father:
    source: house
    rows: [
      Abbas, Aboud, Alwan, Dawud, Farhan, Hamad, Hamid, Jabbar, Jasim, Karim, Khalaf, Latif, Mahdi, Majid, Najm, Rashid,
      Salih, Salman, Shakir, Yasin,
    ]
  _balkan-given:
    source: house
    rows: [
      Alen, Boris, Dado, Damir, Darko, Davor, Dejan, Denis, Dino, Goran, Igor, Jasmin, Mladen, Neven, Ognjen, Robert,
      Sanjin, Saša, Siniša, Slaven, Vedran, Vinko, Zlatan, Zlatko,
    ]
  _balkan-family:
    source: house
    rows: [
      Babić, Bašić, Bilić, Brkić, Čolak, Delić, Dujak, Golub, Grabovac, Jelić, Kovač, Kovačević, Lončar, Matić, Medić,
      Pehar, Sarić, Šarac, Topić, Zec,
    ]
  _sahel-given:
    source: house
    rows: [
      Abdou, Adama, Alassane, Aliou, Almou, Bakary, Bilal, Boubacar, Daouda, Hama, Harouna, Idrissa, Issa, Lassana,
      Mahamane, Moctar, Moussa, Oumar, Salif, Seydou, Sidi, Souleymane, Yacouba, Youssouf,
    ]
  _sahel-family:
    source: house
    rows: [
      Ag Alla, Ag Bilal, Ag Sidi, Barry, Bocoum, Cissé, Coulibaly, Diallo, Diarra, Guindo, Haïdara, Koné, Maïga, Ould Baba,
      Ould Hama, Sangaré, Sidibé, Tamboura, Touré, Traoré,
    ]

  afghan-given:
    source: house
    rows: [
      Akbar, Amin, Anwar, Asad, Ayub, Aziz, Bashir, Bismillah, Daud, Farid, Fazal, Ghafur, Ghani, Habib, Hakim, Halim,
      Hamid, Hanif, Hashim, Hayat, Idris, Ismail, Jabar, Jalil, Jamal, Janan, Juma, Kabir, Karim, Khalil, Latif, Majid,
      Mirwais, Musa, Nabi, Naim, Nasir, Nazar, Niaz, Qadir, Qasim, Rafiq, Rahim, Rashid, Rauf, Sabir, Sadiq, Salam,
      Samad, Sardar, Sattar, Shafiq, Sharif, Tahir, Wahid, Wali, Yaqub, Yunus, Zahir, Zalmai,
    ]
  pashtun-second:
    source: house
    rows: [
      Agha, Ahmad, Akhund, Alizai, Barakzai, Daftani, Gul, Hotak, Ishaqzai, Jan, Kakar, Khan, Kharoti, Lala, Nurzai,
      Shah, Tarakai, Tokhi, Wardak, Zadran,
    ]
  afghan-family:
    source: house
    rows: [Ahmadi, Amiri, Azimi, Faizi, Haidari, Hakimi, Nazari, Nuri, Rasuli, Safi, Sultani, Yusufi]
