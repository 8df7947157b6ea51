// Turns clicks, drags and keys on a map into strokes. The server draws the map and names its cells.
import { $ } from "./page.js";
import { send } from "./saving.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ONE_CELL = ["place", "label", "hide"]; // the tools that do not drag
let cells = []; // the names of those in the stroke that is being made
let dragFrom = null; // how many it had when the drag began
let cursor = null; // the name of the cell that the keyboard is at
const sent = new Set(); // strokes that the drawing does not show yet

const settings = () => Object.fromEntries(new FormData($("#map-tools")));
const cellCalled = (name) => $(`#map-cells [data-cell="${name}"]`);
const cellUnder = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY)?.dataset.cell;

function mark(name, className, fill = "") {
  const copy = cellCalled(name)?.cloneNode();
  copy?.removeAttribute("data-cell");
  copy?.setAttribute("class", className);
  copy?.style.setProperty("fill", fill);
  return copy ?? [];
}

function showMarks() {
  if (!$("#map")) return;
  const strokes = [...sent, { cells, tint: tint() }];
  const touched = strokes.flatMap((stroke) => stroke.cells.flatMap((name) => mark(name, "touched", stroke.tint)));
  $("#map-marks").replaceChildren(...touched.concat(mark(cursor, "cursor")));
  $("#map-position").textContent = cellCalled(cursor)?.dataset.about ?? "";
}

const tint = () => (settings().tool === "paint" ? $("#map-tools [name=terrain]:checked")?.dataset.tint : "");

function touch(name) {
  cursor = name;
  const { tool } = settings();
  const kept = ONE_CELL.includes(tool) ? [] : tool === "move" ? cells.slice(0, 1) : cells;
  cells = kept.at(-1) === name ? kept : [...kept, name];
  showMarks();
}

function giveUp() {
  [cells, dragFrom] = [[], null];
  showMarks();
}

async function finish() {
  const { hidden, ...chosen } = settings();
  const stroke = { cells, tint: tint() };
  sent.add(stroke);
  giveUp();
  const at = JSON.parse($("#map-tools").dataset.changes);
  await send({ do: "stroke", at, stroke: { ...chosen, hidden: Boolean(hidden), cells: stroke.cells } });
  sent.delete(stroke);
  showMarks();
}

function press(name) {
  dragFrom = cells.length;
  touch(name);
}

// A line goes on from click to click until its last cell is clicked again, and a move takes two clicks.
function release() {
  const added = cells.length - dragFrom;
  const goesOn = { draw: added === 1, move: !dragFrom && added === 1 }[settings().tool];
  dragFrom = null;
  if (goesOn) return;
  if (cells.length === 1 && ["draw", "move"].includes(settings().tool)) giveUp();
  else finish();
}

addEventListener("pointerdown", (event) => {
  const name = event.target.dataset?.cell;
  if (!name || event.button || settings().tool === "scroll") return;
  if (!event.isPrimary) return giveUp(); // a second finger zooms
  $("#map").setPointerCapture(event.pointerId);
  press(name);
});

addEventListener("pointermove", (event) => {
  const name = event.target.closest?.("#map") && cellUnder(event);
  if (!name || name === cursor) return;
  cursor = name;
  if (dragFrom === null) showMarks();
  else touch(name);
});

addEventListener("pointerup", () => dragFrom !== null && release());
addEventListener("pointercancel", () => dragFrom !== null && giveUp());

function stepped([across, down]) {
  const rows = [...$("#map-cells").children].map((row) => [...row.children].map((cell) => cell.dataset.cell));
  const row = rows.findIndex((names) => names.includes(cursor));
  return row < 0 ? rows[0][0] : (rows[row + down]?.[rows[row].indexOf(cursor) + across] ?? cursor);
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape") giveUp();
  if (event.target.id !== "map" || !(event.key in STEPS || ["Enter", " "].includes(event.key))) return;
  event.preventDefault();
  const [from, works] = [stepped([0, 0]), settings().tool !== "scroll"];
  if (event.key in STEPS) {
    if (works && event.shiftKey && dragFrom === null) press(from);
    cursor = stepped(STEPS[event.key]);
    if (dragFrom === null) showMarks();
    else touch(cursor);
    cellCalled(cursor).scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (works) {
    press(from);
    release();
  }
});

addEventListener("keyup", ({ key, target }) => key === "Shift" && target.id === "map" && dragFrom !== null && release());
addEventListener("change", ({ target }) => target.matches("#map-tools [name=tool]") && giveUp());

let shownMap = $("#map");
addEventListener("shown", () => {
  if (shownMap !== $("#map")) [shownMap, cells, dragFrom, cursor] = [$("#map"), [], null, null];
  showMarks();
});
