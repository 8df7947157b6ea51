// The pack's page: turns what is typed and clicked into changes.
import { $, isPlainClick } from "./page.js";
import { afterSaving, open, send } from "./saving.js";
import { saveCells } from "./grid.js";
import "./pasting.js";

addEventListener("change", ({ target }) => {
  const { at, upload } = target.dataset;
  if (upload && target.files.length) {
    send({ do: "upload", at: JSON.parse(upload) }, target.files[0]);
    target.value = "";
  }
  if (!at) return;
  if (target.validity.badInput) return target.reportValidity();
  if (target.closest("[data-rows]")) return saveCells([target]);
  const value = target.type === "checkbox" ? String(target.checked) : target.value;
  const edit = target.closest("[data-edit]")?.dataset.edit ?? "set";
  send({ do: edit, values: [[JSON.parse(at), value]] });
});

addEventListener("click", (event) => {
  const control = event.target.closest("button[data-do], a[data-view], a[data-after-saving]");
  if (!control || (control.href && !isPlainClick(event))) return;
  event.preventDefault();
  if (control.ariaDisabled === "true") return;
  if (control.dataset.do) return send(JSON.parse(control.dataset.do));
  if (!control.matches("[data-view]")) return afterSaving(() => location.assign(control.href));
  history.pushState(null, "", location.href);
  // From the keyboard, the next Tab should be in the form that was asked for.
  open(control.href).then(() => event.detail || $("main").focus());
});

addEventListener("submit", (event) => {
  const form = event.target;
  event.preventDefault();
  send({ ...JSON.parse(form.dataset.do), ...Object.fromEntries(new FormData(form)) });
  if (form.matches("[data-reset]")) form.reset();
});

addEventListener("keydown", (event) => {
  const undoing = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (!undoing || event.target.matches("textarea, input:not([type=checkbox])")) return;
  event.preventDefault();
  $(event.shiftKey ? "#redo" : "#undo").click();
});

addEventListener("popstate", () => open(location.href));
