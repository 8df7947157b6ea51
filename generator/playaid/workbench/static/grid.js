// Makes rows of controls behave like a small spreadsheet: moving by keys, pasting and removing.
import { addressOf, controlsIn, renumberRow, rowsAddress, seenAround } from "./fields.js";
import { save, send } from "./saving.js";

const controlIn = (row, column) => row?.cells[column]?.querySelector("[data-at]");

// The row goes at once, so that what is typed next is typed in the row that it is saved to.
addEventListener("click", ({ target }) => {
  if (!target.matches("[data-remove-row]")) return;
  const row = target.closest("tr");
  document.activeElement.blur(); // saves what was being typed
  const [first] = controlsIn(row);
  const [number] = addressOf(first);
  send({ do: "remove-row", at: rowsAddress(row), number, seen: seenAround(first) });
  for (let below = row.nextElementSibling; below; below = below.nextElementSibling) renumberRow(below, -1);
  const next = row.nextElementSibling;
  row.remove();
  next?.querySelector("[data-at]").focus();
});

addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!target.closest("[data-rows]") || event.isComposing) return;
  const row = target.closest("tr");
  if (key === "Delete" && event.altKey && !event.repeat) row.querySelector(".end button")?.click();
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
  const isCells = target.matches("input, [data-takes-cells]") ? /[\t\n]/.test(text) : text.includes("\t");
  if (!target.matches("[data-rows] [data-at], [data-takes-cells]") || !isCells) return;
  event.preventDefault();
  target.blur(); // saves what was being typed
  target.focus();
  const [number, name] = addressOf(target);
  const edit = target.closest("[data-rows]")
    ? { do: "paste-rows", at: rowsAddress(target), number, name, text }
    : { do: "press", make: "paste", at: addressOf(target), name: text };
  save({ id: crypto.randomUUID(), label: "Pasted rows", text, edit: { ...edit, seen: seenAround(target) } });
});
