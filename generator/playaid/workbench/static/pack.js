// Runs a pack's page: turns what is typed and clicked into changes.
import { $, ask, isPlainClick, refuse } from "./page.js";
import { afterSaving, open, save, send } from "./saving.js";
import { changeOf, committed } from "./fields.js";
import { hold, letGo } from "./unsaved.js";
import { press } from "./lists.js";
import { linkAddress } from "./preview.js";
import "./dropping.js";
import "./grid.js";
import "./map.js";
import "./pasting.js";

// The change that is being typed. It keeps what the page held when the typing began.
let draft = null;

addEventListener("input", ({ target }) => {
  if (target.dataset.at) draft = hold(changeOf(target, draft));
});

// Text that was typed and taken back again makes no change.
addEventListener("focusout", () => {
  if (draft) letGo(draft);
  draft = null;
});

addEventListener("change", ({ target }) => {
  const { at, upload } = target.dataset;
  if (upload && target.files.length) {
    send({ do: "upload", at: JSON.parse(upload) }, target.files[0]);
    target.value = "";
  }
  if (!at) return;
  if (target.validity.badInput) return target.reportValidity();
  const change = changeOf(target, draft);
  draft = null;
  save(change);
  committed(target);
});

addEventListener("click", (event) => {
  const control = event.target.closest("button[data-do], a[data-view], a[data-after-saving]");
  if (!control || (control.href && !isPlainClick(event))) return;
  event.preventDefault();
  if (control.ariaDisabled === "true") return;
  if (control.matches(".section.list [data-do]")) return press(control);
  if (control.dataset.do) return send(JSON.parse(control.dataset.do));
  if (!control.matches("[data-view]")) return afterSaving(() => location.assign(control.href));
  const isProblem = control.closest("#problems");
  view(linkAddress(control), event).then(() => isProblem && showMarkedField());
});

addEventListener("click", (event) => {
  if (event.target.id === "open-item") view(`${document.body.dataset.here}&item=${$("#item").value}`, event);
});

function view(url, click) {
  history.pushState(null, "", location.href);
  // From the keyboard, the next Tab should be in the form that was asked for.
  return open(url).then(() => click.detail || $("main").focus());
}

function showMarkedField() {
  const marked = $("main [aria-invalid]") ?? $("main .wrong") ?? $("main");
  marked.scrollIntoView({ block: "center" });
  marked.focus({ preventScroll: true });
}

function unfoldProblems() {
  for (const folded of document.querySelectorAll("main details:has(.wrong)")) folded.open = true;
}
addEventListener("shown", unfoldProblems);
unfoldProblems();

addEventListener("submit", (event) => {
  const form = event.target;
  event.preventDefault();
  if (!form.dataset.do) return;
  const edit = { ...JSON.parse(form.dataset.do), ...Object.fromEntries(new FormData(form)) };
  send(edit).then((saved) => saved && form.matches("[data-reset]") && form.reset());
});

addEventListener("keydown", (event) => {
  const undoing = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (!undoing || event.target.matches("textarea, input:not([type=checkbox], [type=radio])")) return;
  event.preventDefault();
  $(event.shiftKey ? "#redo" : "#undo").click();
});

addEventListener("popstate", () => open(location.href));

// Makes an export, shows what the preflight found, and starts the download.
async function makeExport(button) {
  const report = $(`.${button.dataset.shows}`);
  if (report.ariaBusy) return;
  report.ariaBusy = "true";
  report.textContent = "Making the files…";
  report.innerHTML = await ask(button.dataset.export, { method: "POST" }).catch((error) => refuse(error) ?? "");
  report.ariaBusy = null;
  report.querySelector("a")?.click();
}

addEventListener("click", ({ target }) => {
  if (target.dataset.export && target.ariaDisabled !== "true") afterSaving(() => makeExport(target));
});
