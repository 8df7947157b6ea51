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
