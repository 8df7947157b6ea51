// Typed text that is not in the files yet. The browser stores it until it is, or is discarded.
import { $ } from "./page.js";

const PREFIX = `playaid ${document.body.dataset.pack} `;
const TAB = `${PREFIX}tab ${crypto.randomUUID()}`;
const unstored = new Set();

// By id, oldest first. One with a `reason` was refused, and waits for the user.
export const unsaved = new Map();

export const recall = (name) => JSON.parse(localStorage.getItem(PREFIX + name));
export const remember = (name, value) => store(PREFIX + name, value);

function store(key, value) {
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
    unstored.delete(key);
  } catch {
    unstored.add(key); // the browser's store is full
  }
  dispatchEvent(new Event("unsaved"));
}

addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());

function storeAll() {
  const changes = [...unsaved.values()].filter((change) => !change.unreadable);
  store(TAB, changes.length ? changes : null);
}

export function hold(change) {
  unsaved.set(change.id, change);
  storeAll();
  return change;
}

export function letGo(change) {
  unsaved.delete(change.id);
  storeAll();
}

// Takes over what other pages of this pack left unsaved. Each holds a lock for as long as it is open.
export function adoptUnsaved(adopted) {
  navigator.locks.request(TAB, () => new Promise(() => {}));
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}tab `))) {
    navigator.locks.request(key, () => {
      const changes = JSON.parse(localStorage.getItem(key)) ?? [];
      localStorage.removeItem(key);
      changes.forEach(adopted);
    });
  }
}

// Shows each refused change with its reason, and marks the fields whose text is waiting.
export function showUnsaved(waitingFields) {
  const refused = [...unsaved.values()].filter((change) => change.reason);
  const ids = refused.map((change) => `unsaved-${change.id}`);
  for (const box of [...$("#unsaved").children]) if (!ids.includes(box.id)) box.remove();
  refused.forEach((change, n) => {
    const box = document.getElementById(ids[n]) ?? newBox(ids[n], change);
    box.querySelector("span").textContent = change.reason;
  });
  for (const control of document.querySelectorAll("[data-at]")) {
    control.toggleAttribute("data-unsaved", waitingFields.includes(control.id));
  }
}

function newBox(id, change) {
  const box = $("#unsaved-text").content.firstElementChild.cloneNode(true);
  box.id = id;
  box.dataset.change = change.id;
  box.querySelector("b").textContent = `${change.label} is not saved.`;
  box.querySelector("textarea").value = change.text;
  $("#unsaved").append(box);
  box.scrollIntoView({ block: "nearest" });
  return box;
}
