// Decides what dropped files are for, by the form that is open and by what they hold.
import { $, onFiles, refuse } from "./page.js";
import { readTable } from "./pasting.js";
import { send } from "./saving.js";

const isPicture = (file) => file.type.startsWith("image/") || /\.(png|jpe?g|webp|svg)$/i.test(file.name);

async function take(files, chooser) {
  // A picture that the pack lacks goes where it is named, whichever form is open.
  const lacked = [...document.querySelectorAll("#problems [data-picture]")].map(({ dataset }) => dataset.picture);
  if (files.some(({ name }) => lacked.includes(name.toLowerCase()))) return send({ do: "drop" }, files);
  const rows = chooser?.dataset.files || $("#source [data-files]")?.dataset.files;
  if (rows) return send({ do: "drop", at: JSON.parse(rows) }, files);
  const mayBeTable = files.length === 1 && !isPicture(files[0]) && !chooser;
  if (mayBeTable && (await readTable(files[0], !$("#table")))) return;
  const blank = [...document.querySelectorAll(".field.image")].filter((field) => !field.querySelector("select").value);
  const forField = files.length === 1 && isPicture(files[0]) && blank.length && !$("main [data-files]");
  if (forField) return send({ do: "upload", at: JSON.parse(blank[0].querySelector("select").dataset.at) }, files);
  const { viewName, aid } = document.body.dataset;
  await send({ do: "drop", aid: viewName === "aid" ? aid : "", make: viewName === "bestiary" ? viewName : "" }, files);
}

const showOutcome = () => $("#refusal:not([hidden]), #notice:not([hidden])")?.scrollIntoView({ block: "nearest" });
onFiles((files, chooser) => take(files, chooser).catch(refuse).then(showOutcome));

// Shows what became of files that were dropped on the first page, which started this pack.
const notice = sessionStorage.getItem("notice");
sessionStorage.removeItem("notice");
if (notice) Object.assign($("#notice"), { textContent: notice, hidden: false });
