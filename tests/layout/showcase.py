"""A pack with every kind of block, on sheets and on cards."""

from playaid.model.text.inline import BOLD, ITALIC, SUITS, symbol
from tests.layout import documents as d

NAMES = ["Trần Văn Khải", "Lê Đức Thịnh", "Józef Wróbel", "Павел Зорин", "Nguyễn Xuân Bình"]
RULING = "When two figures tie, the one with more agility acts first; if still level, both act."


def bold(words):
    return f"{BOLD}{words}{BOLD}"


def wounds(nerve):
    return [d.box()] * (nerve - 1) + [d.box("heavy")] + [d.box("dotted")] * 3


def roster(count=11):
    heads = [d.column("Nerve", "centre"), "Name", d.column("Agility†", "centre"), "Weapon†"]
    heads += ["Wounds", d.column("Shock, d10", "centre"), d.column("Shocked", "centre")]
    ring = d.cell(boxes=[d.box("round")])
    rows = [
        d.row(
            d.cell(nerve, style="big"),
            d.cell(NAMES[at % 5], style="strong", sub="Rifleman · Veteran"),
            40 + at,
            "Mosin-Nagant" if at == 3 else "AK-47",
            d.cell(boxes=wounds(nerve)),
            f"{bold(f'≤ {nerve}')} {symbol('quiet', f'{nerve}0%')}",
            ring,
            shaded=at % 4 == 0,
        )
        for at in range(count)
        for nerve in [max(1, 8 - at * 2 // 3)]
    ]
    return d.grid(heads, rows, d.row("", "", "", "", d.cell(boxes=[d.box()] * 10), "", ring))


def fight_sheet(title="Squad at the ford"):
    shock = f"The wound that ticks the heavy box {symbol('box', 'heavy')} shocks a man."
    rules = d.group(
        [d.heading("Shock"), d.text(shock, f"Each after it {symbol('box', 'dotted')} does too.")],
        [d.heading("Order of action"), d.text(RULING + "‡")],
        [d.heading("After the fight"), d.text(f"A {bold('d10 above nerve')} raises it by 1.")],
    )
    rounds = d.track(f"Act from the top down. {bold('Round')}", [d.box()] * 12)
    kicker = "Skirmish · Fight sheet · Referee"
    return d.sheet(d.face(title, rounds, roster(), rules, d.notes(), kicker=kicker, label="FORD"))


def record_sheet(name="Ray Delgado"):
    fights = [d.box(ticked=at < 3, caption=str(at + 1)) for at in range(10)]
    log = d.grid(["Date", "Fight", "Awards"], [], d.row(*[d.cell(write=True)] * 3))
    front = d.face(
        name,
        d.pairs("entries", {"Player": "", "Rank": "Sergeant", "Unit": "", "Home": ""}, 3),
        d.pairs("figures", {"Nerve": 8, "Agility†": 71, "Passes": "80%", "Tours": ""}),
        d.heading("Wounds and fights"),
        d.track("Wounds", wounds(8)),
        d.track("Firefights", fights),
        d.track("Dice", [d.box("large", text="d8", caption="Order")] * 4),
        d.track("Stamina", [d.box(text=str(at)) for at in range(45, 0, -1)]),
        d.heading("Log", "L1"),
        log,
        kicker="Skirmish · Record",
        label="NIGHT-PATROL-ROSTER",
    )
    return d.sheet(front, audience="players")


def odds():
    rows = [
        d.row(d.cell(n, style="strong"), *[d.cell(f"{k // n}%", bar=k / n / 100) for k in (50, 67)])
        for n in range(1, 7)
    ]
    return d.grid([d.column("Markers", "centre"), "Militia", "Elite"], rows)


def reference_blocks():
    faces = [d.column(symbol("die", face), "centre") for face in range(1, 7)]
    hit = d.cell("−1", style="strong", shaded=True)
    dice = d.grid(
        ["Die", *faces], [d.row(d.cell("Officer", style="strong"), hit, *"···", hit, hit)] * 3
    )
    suits = " ".join(f"{symbol('suit', suit)} {suit}" for suit in SUITS)
    return [
        d.group(
            [d.heading("Gain a marker"), d.pairs("fields", {"Shot at": "1, once", "Shelled": 2})],
            [d.heading("Each marker"), d.items("list", "Idles one figure", "Cuts movement")],
        ),
        d.heading("Rally, first thing in your turn"),
        d.items(
            "steps", f"Roll a {bold('marker die')}.", RULING * 2, f"{ITALIC}Then{ITALIC} move."
        ),
        dice,
        d.text("Figures are markers put on or taken off.", style="note"),
        d.heading("Chance to clear every marker"),
        odds(),
        d.group(
            [d.heading("Cards"), d.text(suits, f"{symbol('die', 5)}{symbol('die', 10)} seen")],
            [
                d.heading("Panic"),
                d.text("A natural 1 gives the firers a marker.‡", style="callout"),
            ],
        ),
        d.markdown(
            "## Terrain\n\nSome *woods* and <b>hills</b>.\n\n- one\n- two\n\n|A|B|\n|-|-|\n|1|2|"
        ),
    ]


def platoon():
    teams = [d.node(f"Team {letter}", "4 rifles, 1 launcher") for letter in "ABC"]
    squads = [
        d.node(f"Sgt. {name}", "d8 · 2 dice", *teams[: 2 + at % 2])
        for at, name in enumerate(NAMES[:4])
    ]
    return d.tree(d.node("Lt. Halina Gawron", "Platoon leader · d10", *squads, strong=True))


def contact(number):
    fields = {
        "Side": bold("Northern army"),
        "Quality†": "1 veteran, 3 experienced, 5 novice",
        "Arms": f"1 SMG, 8 assault rifles, {bold('RPG-16')}",
        "Leader†": f"{bold('Lt. Pavel Zorin.')} Wants to be obeyed; will take a bribe.",
        "Doing†": "Changing a wheel, one sentry posted.",
        "Mood†": "Wary",
    }
    return d.face(
        "Military convoy",
        d.pairs("figures", {"People": 9, "Range†": "400 m", "Observe": 14}),
        d.pairs("fields", fields),
        d.notes(""),
        kicker="Road · Disputed",
        label=f"E{number:02}",
        foot=f"Day {symbol('line', 8)} Place {symbol('line', 20)}",
    )


def cards():
    long_labels = {"A label that goes on and on and on": RULING, "Short": "", "Then": "this"}
    team = [d.track("Markers", wounds(5)), d.track("Dice", [d.box("large")] * 3), odds()]
    return [
        contact(7),
        d.data_card(1),
        d.face("Fire team", *team, label="T1", kicker="Regular"),
        d.face(
            "A long tale of the road and the river", d.text(RULING * 26), label="E09", foot="End"
        ),
        d.face("Chain", d.tree(platoon().roots[0].children[1]), d.notes(), label="NIGHT-PATROL"),
        d.face(
            "Rally",
            d.items("steps", RULING, RULING),
            d.heading("Then"),
            d.pairs("fields", long_labels),
        ),
        d.face(
            "Log", d.pairs("entries", {"Name": "", "Day": "4"}, 2), d.text(RULING, style="callout")
        ),
        d.face("Reference", *reference_blocks()),
    ]


def showcase(**settings):
    markers = [
        ("Confused", "", 14, "tint"),
        ("Suppressed", "no fire", 9, "solid"),
        ("1", "", 6, "outline"),
    ]
    reference = d.face("Suppression and rally", *reference_blocks(), kicker="Reference", label="R1")
    return d.document(
        d.aid("ford", fight_sheet(), title="Squad at the ford"),
        d.aid("team", record_sheet()),
        d.aid("rules", d.sheet(reference, pages=1)),
        d.aid("wide", d.sheet(reference, columns=3, landscape=True)),
        d.aid(
            "night-patrol",
            d.sheet(d.face("Platoon", platoon(), d.heading("Counters"), d.counters(20, *markers))),
        ),
        d.aid("contacts", d.deck(cards())),
        cover=d.cover(
            "A patrol walks into **trouble** at the ford. " * 6 + "\n\n- Dawn\n- Rain",
            [("Initiative", "highest first"), ("Wounds", "no penalty"), ("Improving", "by roll")],
            [RULING * (1 + at % 2) for at in range(18)],
            ["Skirmish rules by A. Writer.", "Set in Fira Sans Condensed."],
        ),
        **settings,
    )
