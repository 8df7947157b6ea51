title: The Cloud Road
print: {cover: false}
tables: [gunnery.csv, wind.csv, boarding.csv, damage.csv]
aids:
  card:
    make: sheet
    audience: players
    two_sided: true
    kicker: The Cloud Road · chart card
    title: Guns and weather
    footer: The Cloud Road is an invented game. You may copy this card for play.
    blocks:
      - table: gunnery
        colour: &sky "#17465c"
        icon: target
        aside: Add up the guns that fire together
        groups: {Light: ["1", "2"], Medium: ["3–4", "7–9"], Heavy: ["10–12", "16+"]}
        key:
          W: {means: "**Wrecked.** She drops a level each turn.^a", colour: *sky}
          F: {means: "**Fire.** As a hit, and she burns.", colour: "#f4b880"}
          H: {means: "**Hit.** Roll for damage, overleaf.", colour: "#c9e2ec"}
          R: {means: "**Rigging cut.** Lose 1 speed.", colour: "#f6efd9"}
          "-": Miss.
          J: {means: "**Jam.** One of your guns is out.", italic: true}
        key_heading: Results
        chances: {Any damage: [H, F, W], She is wrecked: [W]}
        footnotes: {a: Her crew may still take to the gliders.}
      - widths: [6, 5]
        side_by_side:
          - - {heading: Weather, icon: weather-windy, colour: "#3d6652", grid: weather.xlsx, footnotes: {b: Ice costs 1 ballast a turn.},
               key: {Grounded: {colour: "#f6dcd3"}, No shot: {colour: "#f6dcd3"}}}
            - {heading: Gunnery modifiers, icon: dice-multiple, colour: *sky, aside: Add all that apply, modifiers: [+2 You rake her from astern,
               +1 You fly higher than she does, +1 She has no speed, -1 Each hex of range after the second, -2 You are on fire]}
          - - heading: Fire aboard
              icon: fire
              colour: &rust "#9a3f1e"
              flow:
                fight: {do: Send hands to the pumps, sub: They work no guns this turn}
                out: {ask: "d6 + hands: 6 or more?", answers: {"Yes": safe, "No": spread}}
                spread: {do: The fire spreads, sub: Mark one gas cell}
                left: {ask: "Any cell left?", answers: {"Yes": fight, "No": lost}}
                lost: {end: Abandon ship}
                safe: {end: It is out}
            - {table: wind, icon: windsock, colour: "#3d6652", aside: Roll at the start of the turn, align: [centre, left]}
      - {break: page, title: Turns and boarding}
      - widths: [2, 3]
        colour: *sky
        side_by_side:
          - - {heading: The turn, icon: timer-sand, steps: ["**Wind.** Drift every ship.", "**Orders.** Choose one in secret.",
               "**Fly.** The lowest ship goes first.", "**Guns.** All fire at once.", "**Board,** and fight fires."]}
          - - {heading: Orders, icon: flag, across: 2, tiles: [
               {icon: fan, title: Full ahead, text: "+2 speed, no turns"}, {icon: compass, title: Come about, text: Turn up to three sides},
               {icon: arrow-up-bold, title: Climb, text: Drop 1 ballast}, {icon: arrow-down-bold, title: Dive, text: "+1 speed"},
               {icon: hook, title: Grapple, text: Board a ship in your hex}, {icon: wrench, title: Make good, text: Clear a jam or cut rigging}]}
      - table: boarding
        colour: *rust
        icon: sword-cross
        aside: Boarders to defenders, rounded down
        key:
          P: {means: "**Prize.** She strikes her colours.", colour: *rust}
          M: {means: "**Mail seized.** Take one bag.", colour: "#f4cfae"}
          L: "**Locked.** Fight on next turn."
          T: {means: "**Thrown back.** Lose one hand.", colour: "#e4e4e4", italic: true}
        key_heading: Results
        chances: {Mail is taken: [M, P]}
      - {table: damage, colour: "#3d6652", icon: hammer-wrench, aside: Roll once for each hit or fire, align: [centre, left]}
      - {heading: Ships, icon: airballoon, colour: *sky, grid: ships.csv, heads: 2}
