// Checks a table as it is typed, pasted or dropped.
import { $, ask, morph, parse, refuse } from "./page.js";
import { address, open } from "./saving.js";

const PAUSE_MS = 200;
let timer;
let checks = 0;
let unsent = null; // the form's values, kept while another form is open

async function check() {
  if (!$("#table")) return;
  const mine = ++checks;
  const html = await ask(address("pasted"), { method: "POST", body: new FormData($("#table")) });
  if (mine === checks && $("#pasted")) morph($("#pasted"), parse(html).querySelector("#pasted"));
}

async function read(file) {
  const body = new FormData();
  body.set("upload", file);
  const text = await ask(address("dropped"), { method: "POST", body });
  if (!$("#table")) await open($("#view-table").href);
  $("#table-text").value = text;
  $("#table-name").value = file.name.replace(/\.\w+$/, "");
  keep();
  await check();
}

const keep = () => (unsent = new FormData($("#table")));

addEventListener("submit", ({ target }) => target.id === "table" && (unsent = null));
addEventListener("shown", () => {
  if (!$("#table")) return;
  if ($("#table-text").value || !unsent) return keep();
  for (const [name, value] of unsent) $("#table").elements[name].value = value;
  check().catch(refuse);
});

addEventListener("input", ({ target }) => {
  if (target.id === "table-file") return read(target.files[0]).catch(refuse);
  if (!target.closest("#table")) return;
  keep();
  clearTimeout(timer);
  timer = setTimeout(() => check().catch(refuse), PAUSE_MS);
});

const hasFile = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (!hasFile(event)) return;
  event.preventDefault();
  // Dropped on a list of rows, a file is those rows. Anywhere else it is a table.
  const picker = $("#source [data-upload]");
  if (!picker) return read(event.dataTransfer.files[0]).catch(refuse);
  picker.files = event.dataTransfer.files;
  picker.dispatchEvent(new Event("change", { bubbles: true }));
});
