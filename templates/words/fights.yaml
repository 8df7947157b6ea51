# These are for the encounter deck, the fight sheet and the character record of any game.
aid_deck: {en: Encounter deck, de: Begegnungskarten, fr: Cartes de rencontre, es: Mazo de encuentros, pl: Talia spotkań}
aid_squad: {en: Fight sheet, de: Kampfbogen, fr: Feuille de combat, es: Hoja de combate, pl: Karta walki}
aid_record_sheet: {en: Character record, de: Charakterbogen, fr: Fiche de personnage, es: Hoja de personaje, pl: Karta postaci}
stat_blocks: {en: Stat blocks, de: Spielwerte, fr: Profils, es: Perfiles, pl: Statystyki}
more_on_sheet:
  en: The rest is under “Stat blocks”.
  de: Der Rest steht unter „Spielwerte“.
  fr: La suite est sous « Profils ».
  es: El resto está en «Perfiles».
  pl: Reszta w arkuszu „Statystyki”.
party: {en: The party, de: Die Gruppe, fr: Le groupe, es: El grupo, pl: Drużyna}
player: {en: Player, de: SC, fr: PJ, es: PJ, pl: BG}
name: {en: Name, de: Name, fr: Nom, es: Nombre, pl: Imię}
round: {en: Round, de: Runde, fr: Tour, es: Asalto, pl: Runda}
# This is short for initiative.
init: {en: Init, de: Ini, fr: Init, es: Inic, pl: Inic}
harm: {en: Harm, de: Schaden, fr: Dégâts, es: Daño, pl: Obrażenia}
running_total: {en: Running total, de: Laufende Summe, fr: Total cumulé, es: Total acumulado, pl: Suma bieżąca}
# This says how many hit points somebody still has.
left: {en: $(n) left, de: noch $(n), fr: reste $(n), es: quedan $(n), pl: zostało $(n)}
conditions: {en: Conditions, de: Zustände, fr: États, es: Estados, pl: Stany}
dead: {en: Dead, de: Tot, fr: Mort, es: Muerto, pl: Zgon}
