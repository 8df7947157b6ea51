game:
  title: Rapid Fire
  about: Suppression and rally, house rules that let fire pin a team as well as kill it
  aids: [squad, deck, counters, odds-sheet, record-sheet, reference-sheet, reference-cards]
  language: en
  accent: "#8a3316"
  cover:
    pattern: rays
    emblem: ammunition
    icons: [account-group, bomb, head-question, pin, dice-multiple, flag]
    motto: Fire pins a team as well as killing it.
    points:
      - icon: bomb
        text: "**Fire** puts markers on a team, hit or miss."
      - icon: head-question
        text: >-
          **Each marker** idles $(plural(values.idle_figures, 'figure')) and costs
          $(plural(values.inches_lost, 'inch', 'inches')) of the move.
      - icon: flag
        text: "**Rally** opens your turn: a die for each marker, and one for the officer."
  credit: Suppression rules by Adrian Llulham
  credits:
    - >-
      The suppression rules are Part 2 of a set of changes to Rapid Fire, credited to Adrian Llulham.
      They and Rapid Fire belong to their authors. You need Rapid Fire for the turn sequence, movement,
      observation, cover, firing, artillery and the morale table. Nothing from Part 1 is included.
    - Forces and their qualities, team sizes, weapons, names and contacts are playaid's own.

values:
  # Markers gained
  small_arms: 1  # at most, in one turn
  per_battery: 1
  per_casualty: 1
  panic: 1
  per_fumble: 1
  # For each marker
  idle_figures: 1
  inches_lost: 1
  morale_step: 1  # once markers outnumber figures
  # Forest and jungle, in inches
  sight: 3
  search: 12
  revealed: 12
  fumble: 1  # the face of an attack die that unsettles the firer
  attack_die: d6
  # Not rules: the largest team, and the most markers, that a card holds and that have exact odds
  most_figures: 30
  most_markers: 20
  spare_boxes: 4  # on a marker track, beyond one for each figure
  row_of_boxes: 10
  log_lines: 3  # the latest fights, on a roster
  usual_team: rifle  # our own choice, for a roster's row with no `type`

options:
  theatre:
    title: Theatre
    about: Where the fighting is, which sets the usual forces, the contacts and the conditions
    source: house
    keys_of: theatres
    default: ""
    when: options.theatre
  fumbles:
    title: Fumbled attacks
    about: Where a fumbled attack roll gives the firer a marker
    source: ruling
    choices: {forest: In forest and jungle only, anywhere: In any terrain}
  fumble-markers:
    title: Markers for fumbles
    about: Whether every fumbled die counts, or only one in an attack
    source: ruling
    choices:
      per-die: $(values.per_fumble) for each natural $(values.fumble)
      per-attack: $(values.per_fumble) for each attack with a natural $(values.fumble)

rulings:
  small-arms: The small-arms limit is for the team shot at, however many fire. It starts afresh at that team's rally.
  stacking: Each figure lost to fire brings its own marker. Small arms, shelling and casualties add together.
  netting: >-
    Rally dice are rolled together and added up. Markers stop at none, spare removals are lost, and a
    new marker gets no die until the next rally.
  no-markers: A team with no markers does not rally, so its officer cannot give it one.
  rally-deaths: A death in a rally brings no marker. A team that loses its last figure is gone, and takes no test.
  leaders: >-
    The officer die is always rolled, with or without an officer near. The commander die is a choice,
    at any distance, declared before rolling.
  surplus: Count figures after the rally's deaths. With markers equal to figures, all are idle but there is no test.
  suppressed: A suppressed team cannot act, and keeps its markers. Any other result is as Rapid Fire's morale table says.
  leaving: >-
    Leaving the confused behind avoids the loss of movement. They keep all the markers, as a team of
    their own. No move is cut below nothing.
  searching: >-
    A unit may search once a turn, and a distance exactly at a limit is within it. Panic fire uses up
    its shot, marks no enemy and is not an attack roll.
  reinforcing: Each fire team keeps its own markers. Men who join it bring theirs along, and take none away.
  die-size: The rules never name a die. Theirs are taken to be six-sided, as in Rapid Fire.
