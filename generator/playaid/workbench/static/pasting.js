// Checks a table as it is typed, pasted or dropped, and keeps it until it is added.
import { $, address, ask, morph, parse, refuse } from "./page.js";
import { open, send } from "./saving.js";
import { recall, remember } from "./unsaved.js";

const PAUSE_MS = 200;
const MOST_EARLIER = 10;
let timer;
let checks = 0;
let notes = []; // on the file that the text came from

const typed = () => Object.fromEntries(new FormData($("#table")));
const keep = () => remember("table", typed().text ? { ...typed(), notes } : null);

async function check() {
  if (!$("#table")) return;
  const mine = ++checks;
  const body = new FormData($("#table"));
  for (const note of notes) body.append("note", note);
  const html = await ask(address("/pack/pasted"), { method: "POST", body });
  if (mine === checks && $("#pasted")) morph($("#pasted"), parse(html).querySelector("#pasted"));
}

function fill({ notes: itsNotes, ...values }) {
  for (const [name, value] of Object.entries(values)) $("#table").elements[name].value = value;
  notes = itsNotes;
  check().catch(refuse);
}

const earlierTables = () => recall("earlier tables") ?? [];
const inTheBox = () => (typed().text ? [{ ...typed(), notes }] : []);

// Puts `table` in the box, and keeps the `earlier` ones to be brought back, the last one first.
function replaceWith(table, earlier) {
  remember("earlier tables", earlier.slice(-MOST_EARLIER));
  fill(table);
  keep();
  restore();
}

function restore() {
  if (!$("#table")) return;
  $("#earlier-table").hidden = !earlierTables().length;
  if (!typed().text && recall("table")) fill(recall("table"));
}

// Puts a file in the box as a table, and returns whether it did. `orCards` spares a list of cards.
export async function readTable(file, orCards) {
  const body = new FormData();
  body.set("upload", file);
  if (orCards) body.set("or-cards", "1");
  const dropped = JSON.parse(await ask(address("/pack/dropped"), { method: "POST", body }));
  if (!("text" in dropped)) return false;
  if (!$("#table")) await open($("#view-table").href);
  replaceWith({ ...dropped, name: file.name.replace(/\.\w+$/, ""), roll: "" }, [...earlierTables(), ...inTheBox()]);
  return true;
}

addEventListener("shown", restore);
restore();

addEventListener("submit", async ({ target }) => {
  if (target.id !== "table" || !(await send({ do: "add-table", ...typed() }))) return;
  notes = [];
  remember("table", null);
});

addEventListener("click", ({ target }) => {
  if (target.id !== "earlier-table") return;
  const earlier = earlierTables();
  // What is in the box goes to the back, so that each click brings another.
  replaceWith(earlier.pop(), [...inTheBox(), ...earlier]);
});

addEventListener("input", ({ target }) => {
  if (target.id === "table-file") {
    if (target.files.length) readTable(target.files[0]).catch(refuse);
    return (target.value = "");
  }
  if (!target.closest("#table")) return;
  if (!typed().text) notes = [];
  keep();
  clearTimeout(timer);
  timer = setTimeout(() => check().catch(refuse), PAUSE_MS);
});
