// Rows that behave like a small spreadsheet.
import { send } from "./saving.js";

const controlIn = (row, column) => row?.cells[column]?.querySelector("[data-at]");

// There is always an empty row to go on to, even before the server has answered.
function rowAfter(row) {
  if (row.nextElementSibling) return row.nextElementSibling;
  const copy = row.cloneNode(true);
  for (const control of copy.querySelectorAll("[data-at]")) {
    const [number, ...rest] = JSON.parse(control.dataset.at);
    const at = JSON.stringify([number + 1, ...rest]);
    // The id that the server will give it.
    const bytes = [...new TextEncoder().encode(at)];
    control.id = "field-" + bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    control.dataset.at = at;
    control.value = control.querySelector("[selected]")?.value ?? "";
  }
  row.after(copy);
  return copy;
}

export function saveCells(controls) {
  const last = controls.at(-1);
  if (last.value) rowAfter(last.closest("tr"));
  const values = controls.map((control) => [JSON.parse(control.dataset.at), control.value]);
  send({ do: "set-cells", at: JSON.parse(last.closest("[data-rows]").dataset.rows), values });
}

addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!target.closest("[data-rows]") || event.isComposing) return;
  const row = target.closest("tr");
  if (key === "Delete" && event.altKey) row.querySelector(".end button")?.click();
  if (!target.matches("input") || !["Enter", "ArrowDown", "ArrowUp"].includes(key)) return;
  event.preventDefault();
  target.blur(); // saves it, and adds a row if this was the last
  const up = key === "ArrowUp" || event.shiftKey;
  const next = up ? row.previousElementSibling : row.nextElementSibling;
  const control = controlIn(next, target.closest("td").cellIndex) ?? target;
  control.focus();
  control.select?.();
});

addEventListener("paste", (event) => {
  const { target } = event;
  const text = event.clipboardData.getData("text").replace(/[\r\n]+$/, "");
  if (!target.matches("[data-rows] input") || !/[\t\n]/.test(text)) return;
  event.preventDefault();
  const [filled, column] = [[], target.closest("td").cellIndex];
  let row = null;
  for (const line of text.split(/\r?\n/).filter((line) => line.trim())) {
    row = row ? rowAfter(row) : target.closest("tr");
    line.split("\t").forEach((words, n) => {
      const control = controlIn(row, column + n);
      if (!control) return;
      // A wrong choice is saved and reported like any other mistake.
      if (control.options) control.add(new Option(words));
      control.value = words.trim();
      filled.push(control);
    });
  }
  if (filled.length) saveCells(filled);
});
