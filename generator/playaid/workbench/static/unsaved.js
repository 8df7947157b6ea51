// Typed text that is not in the files yet. The browser stores it until it is, or is discarded.
import { $ } from "./page.js";
import { load, store, stored } from "./storage.js";

const PREFIX = `playaid ${document.body.dataset.pack} `;
const TAB = `${PREFIX}tab ${crypto.randomUUID()}`;
const isTab = (name) => name?.startsWith(`${PREFIX}tab `);
const isRemembered = (name) => name?.startsWith(PREFIX) && !isTab(name);

// By id, oldest first. One with a `reason` was refused, and waits for the user.
export const unsaved = new Map();

export const recall = (name) => stored(PREFIX + name);
export const remember = (name, value) => store(PREFIX + name, value);

await Promise.all(Object.keys(localStorage).filter(isRemembered).map(load));
addEventListener("storage", ({ key }) => isRemembered(key) && load(key));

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
  const awaited = new Set();
  function adoptOnClosing(tab) {
    if (!isTab(tab) || awaited.has(tab)) return;
    awaited.add(tab);
    navigator.locks.request(tab, async () => {
      (await load(tab))?.forEach(adopted);
      await store(tab, null);
    });
  }
  Object.keys(localStorage).forEach(adoptOnClosing);
  addEventListener("storage", ({ key }) => adoptOnClosing(key));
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
