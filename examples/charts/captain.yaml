# The boxes of the captain's sheet. Each is [x, y, width, height], in mm from the top left corner.
art: {image: captain.svg, box: full}
game: {text: The Cloud Road, box: [12, 9, 95, 13], size: 30, style: heavy, colour: "#17465c"}
sheet: {text: Captain's papers, box: [12.5, 22, 80, 6], size: 11, style: [bold, capitals], colour: "#9a3f1e"}

# These two have no place. They are styles for the others.
bar: {size: 10, style: [heavy, capitals], colour: white, valign: middle}
entry: {size: 11, colour: "#17465c"}

captain-bar: {extends: bar, text: ":account: Captain", box: [15, 43, 80, 7]}
name: {extends: entry, field: line, label: Name, box: [16, 53, 70, 11], size: 14}
port: {extends: entry, field: line, label: Home port, box: [90, 53, 38, 11]}
trade: {extends: entry, field: choice, label: Former trade, box: [16, 68, 112, 10], size: 10,
        choices: [Navigator, Gunner, Rigger, Smuggler]}
grit: {extends: entry, field: line, label: Grit, box: [16, 82, 20, 15.5], size: 18, align: centre,
       fill: "#eef6f9", border: 0.3, corners: 1.5}
aim: {extends: grit, label: Aim, box: [39, 82, 20, 15.5]}
helm: {extends: grit, label: Helm, box: [62, 82, 20, 15.5]}
wounds: {extends: entry, field: track, label: Wounds, boxes: 5, box: [88, 84, 40, 11.5], align: justify}

trouble-bar: {extends: bar, text: ":timer-sand: Trouble", box: [139, 43, 50, 7]}
debt: {field: clock, label: Debt falls due, boxes: 6, box: [139, 54, 27, 29], colour: "#9a3f1e"}
suspicion: {extends: debt, label: Suspicion, boxes: 8, box: [168, 54, 27, 29]}
wanted: {field: tick, label: Wanted by the Customs, box: [141, 85.5, 54, 5], size: 10, colour: "#9a3f1e"}
licensed: {extends: wanted, label: Licensed to carry guns, box: [141, 92.5, 54, 5]}

ship-bar: {extends: bar, text: ":airballoon: Ship", box: [15, 105, 80, 7]}
ship: {extends: entry, field: line, label: Ship's name, box: [16, 115, 70, 11], size: 14}
hands: {extends: entry, field: track, label: Hands lost, boxes: 8, box: [92, 115, 58, 11], align: justify}
ballast: {extends: hands, label: Ballast dropped, boxes: 5, box: [158, 115, 36, 11]}
cells: {extends: hands, label: Gas cells holed, boxes: 12, box: [68, 146.5, 96, 11.5]}
engine: {extends: hands, label: Engine hits, boxes: 4, box: [52, 181, 30, 11.5]}
guns: {extends: hands, label: Guns out, boxes: 9, box: [98, 181, 67, 11.5]}

hold-bar: {extends: bar, text: ":email: Mail and cargo", box: [15, 207, 80, 7]}
cargo: {field: lines, box: [16, 216, 83, 49], size: 10}
bags: {field: line, label: Bags delivered, box: [16, 270, 39, 11], size: 12, colour: "#3d6652"}
purse: {extends: bags, label: Crowns, box: [60, 270, 39, 11]}

log-bar: {extends: bar, text: ":book-open-variant: Log", box: [110, 207, 80, 7]}
log: {field: lines, box: [111, 216, 83, 65], size: 10}

legal: {text: The Cloud Road is an invented game. You may copy this sheet for play., box: [12, 287, 186, 4],
        size: 7, colour: quiet, align: centre}
