// Reads and updates the controls that hold a pack's values. `data-at` is a value's address.
// `data-was` is its text in the file, once any changes that are on their way have been saved.

export const addressOf = (control) => JSON.parse(control.dataset.at);
export const controlsIn = (part) => [...part.querySelectorAll("[data-was]")];
export const rowsAddress = (inside) => JSON.parse(inside.closest("[data-rows]").dataset.rows);

const textOf = (control) => (control.type === "checkbox" ? String(control.checked) : control.value);

// Returns the address and text of each control in the same row or lists, or of this one alone.
// With those, the server can tell whether the control still stands for the same value.
export function seenAround(control) {
  const inList = (one) => addressOf(one).some(Number.isInteger);
  const part = control.closest("[data-rows] tr") ?? control.closest(".items") ?? control.closest("main");
  const around = inList(control) ? controlsIn(part).filter(inList) : [control];
  return around.map((one) => [addressOf(one), one.dataset.was]);
}

// Returns the change that a control asks for. `begun` is any earlier state of the same typing.
export function changeOf(control, begun) {
  const same = begun?.field === control.id ? begun : null;
  const edit = control.closest("[data-rows]")
    ? { do: "set-cells", at: rowsAddress(control) }
    : { do: control.closest("[data-edit]")?.dataset.edit ?? "set" };
  const text = textOf(control);
  return {
    id: same?.id ?? crypto.randomUUID(),
    field: control.id,
    panel: control.closest("main").id,
    label: control.ariaLabel ?? control.labels[0].textContent,
    text,
    unreadable: control.validity.badInput,
    edit: { ...edit, values: [[addressOf(control), text]], seen: same?.edit.seen ?? seenAround(control) },
  };
}

// Updates the page as the server will for this change, without waiting for its answer.
export function committed(control) {
  control.dataset.was = textOf(control);
  const row = control.closest("[data-grows] tr");
  if (row && control.value && !row.nextElementSibling) addRowAfter(row);
  if (control.closest(".items") && !control.value.trim() && control.nextElementSibling) closeGap(control);
}

// Adds an empty row, so that there is always one to go on to.
function addRowAfter(row) {
  const copy = row.cloneNode(true);
  renumberRow(copy, 1);
  for (const control of copy.querySelectorAll("[data-at]")) {
    control.value = control.querySelector("[selected]")?.value ?? "";
    control.dataset.was = "";
    delete control.dataset.unsaved;
  }
  row.after(copy);
}

// An emptied item leaves its list, and those after it move up with their controls.
function closeGap(control) {
  for (let next = control.nextElementSibling; next; next = next.nextElementSibling) renumber(next, -1, -1);
  // It stays until the server answers, as the focus may be on its way from it to the next.
  control.id = "";
  control.readOnly = true;
  delete control.dataset.at;
  delete control.dataset.was;
}

export function renumberRow(row, by) {
  const number = Number(row.cells[0].textContent) + by;
  row.cells[0].textContent = number;
  for (const named of row.querySelectorAll("[aria-label]")) {
    named.ariaLabel = named.ariaLabel.replace(/row \d+/, `row ${number}`);
  }
  for (const control of row.querySelectorAll("[data-at]")) renumber(control, 0, by);
  for (const { dataset } of row.querySelectorAll("[data-do]")) dataset.do = JSON.stringify({ ...JSON.parse(dataset.do), number });
}

// Moves one step of a control's address, and gives it the id that the server will.
function renumber(control, step, by) {
  const address = addressOf(control);
  control.dataset.at = JSON.stringify(address.with(step, address.at(step) + by));
  const bytes = [...new TextEncoder().encode(control.dataset.at)];
  control.id = "field-" + bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
