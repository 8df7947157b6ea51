// Next week: sends what was ticked, typed and dropped, and shows what it will change.
import { $, ask, morph, parse, refuse } from "./page.js";
import { recall, remember } from "./unsaved.js";

const PAUSE_MS = 300;
const STORED = "next week";
const fields = [...document.querySelectorAll(".fed input")];
const pdfs = new Map(); // by their lines in the list
let timer;
let plans = 0;

const isBox = (field) => field.type === "checkbox";
const isChanged = (field) => (isBox(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue);
const textOf = (field) => (isBox(field) ? (field.checked ? "x" : "") : field.value);
const typed = () => Object.fromEntries(fields.filter(isChanged).map((field) => [field.name, textOf(field)]));

function post(url) {
  const body = new FormData($("#next"));
  for (const [name, value] of Object.entries(typed())) body.set(name, value);
  for (const file of pdfs.values()) body.append("pdf", file);
  return ask(url, { method: "POST", body });
}

async function plan() {
  const mine = ++plans;
  const html = await post($("#next").dataset.plan);
  if (mine !== plans) return;
  $("#refusal").hidden = true;
  morph($("#changes"), parse(html).querySelector("#changes"));
}

function changed() {
  for (const row of document.querySelectorAll(".fed")) {
    row.classList.toggle("filled", [...row.querySelectorAll("input")].some(isChanged));
  }
  plans += 1; // an answer that is on its way is out of date
  $("#changes").ariaBusy = "true";
  clearTimeout(timer);
  timer = setTimeout(() => plan().catch(refuse), PAUSE_MS);
}

// Its content is read at once, as a browser will not send a file that has been saved again since.
async function add(files) {
  for (const file of [...files]) {
    const copy = new File([await file.arrayBuffer()], file.name);
    const line = $("#one-pdf").content.firstElementChild.cloneNode(true);
    line.querySelector("b").textContent = file.name;
    line.querySelector("button").ariaLabel = `Leave out ${file.name}`;
    pdfs.set(line, copy);
    $("#dropped").append(line);
  }
  changed();
}

addEventListener("input", ({ target }) => {
  if (target.id === "pdfs") {
    add(target.files).catch(refuse);
    return (target.value = "");
  }
  for (const box of target.closest(".endings")?.querySelectorAll("input") ?? []) {
    box.checked &&= box === target; // an evening has one ending
  }
  remember(STORED, typed());
  changed();
});

addEventListener("click", ({ target }) => {
  if (!target.matches("#dropped button")) return;
  pdfs.delete(target.parentElement);
  target.parentElement.remove();
  changed();
});

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  if ($("#dropped")) add(event.dataTransfer.files).catch(refuse);
});

addEventListener("submit", async (event) => {
  event.preventDefault();
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  await post(event.target.action).then((answer) => location.assign(JSON.parse(answer).go), refuse);
  document.body.ariaBusy = null;
});

// Restores what was typed. It is kept even after the pack is made, which may need doing again.
const stored = recall(STORED) ?? {};
for (const field of fields.filter(({ name }) => name in stored)) {
  if (isBox(field)) field.checked = Boolean(stored[field.name]);
  else field.value = stored[field.name];
  field.closest("details")?.setAttribute("open", "");
}
changed();
