// Sends changes in order, says whether all is saved, and keeps the page and its preview fresh.
import { $, address, ask, parse, refuse, showPage, typing } from "./page.js";
import { controlsIn } from "./fields.js";
import { highlightChosen, patchPages, rest, scrollToChosen, showPreview } from "./preview.js";
import { allWritten } from "./storage.js";
import { adoptUnsaved, hold, letGo, recall, showUnsaved, unsaved } from "./unsaved.js";

const POLL_MS = 600;
const TRY_AGAIN = [undefined, 404]; // the server has stopped, or the pack is away
const body = document.body;
let { here } = body.dataset;
let queue = Promise.resolve();
let waiting = 0;
const outbox = []; // typed changes, which are sent again until the server answers
const clicks = new Set(); // other changes that are on their way
let outOfTouch = false;
let refusals = 0;
let previewing = false;
let previewed; // the stamp (a digest of the files) that the preview was made for

function inTurn(work) {
  waiting += 1;
  queue = queue.then(work).catch(lostTouch).finally(() => {
    waiting -= 1;
    showStatus();
  });
  showStatus();
  return queue;
}

function lostTouch(error) {
  refuse(error);
  if (!TRY_AGAIN.includes(error.status)) return;
  outOfTouch = true;
  previewed = null; // a server that starts again has no pictures yet
  showStatus();
}

function currentStatus() {
  if (outOfTouch && unsaved.size) return "Not saved";
  if (waiting && !outOfTouch) return "Saving…";
  const unreadable = controlsIn(body).some((control) => control.validity.badInput);
  if (unsaved.size || unreadable) return "Not saved";
  if (previewing) return "Laying out…";
  return recall("table")?.text ? "Pasted table not added" : "Saved";
}

function showStatus() {
  const status = currentStatus();
  if ($("#status").textContent !== status) $("#status").textContent = status;
  $("#status").classList.toggle("wrong", status === "Not saved" && !typing);
  const stuck = outOfTouch ? outbox.filter((change) => change.panel === $("main").id) : [];
  showUnsaved(stuck.map((change) => change.field));
}

// Tells whether showing `page` would put another value, or another row, under what is being typed.
function disturbsTyping(page) {
  const draft = [...unsaved.values()].find((change) => !change.reason && change.field === typing?.id);
  if (!draft || page.querySelector("main").id !== draft.panel) return Boolean(draft);
  const held = new Map(controlsIn(page).map(({ dataset }) => [dataset.at, dataset.was.trim()]));
  return draft.edit.seen.some(([at, was]) => held.get(JSON.stringify(at)) !== was.trim());
}

function receive(page) {
  outOfTouch = false;
  ({ here } = page.body.dataset);
  const hasNews = page.querySelector("#refusal:not([hidden]), #notice:not([hidden])");
  // With more changes on their way, this page is already out of date.
  if (outbox.length || (waiting > 1 && !hasNews) || disturbsTyping(page)) {
    body.dataset.stamp = "";
    return;
  }
  showPage(page);
  history.replaceState(null, "", here);
  dispatchEvent(new Event("shown"));
  showStatus();
  preview();
}

async function post(edit, upload) {
  const form = new FormData();
  form.set("edit", JSON.stringify(edit));
  for (const file of [upload ?? []].flat()) form.append("upload", file);
  const page = parse(await ask(here, { method: "POST", body: form }));
  const refusal = page.querySelector("#refusal");
  refusals += !refusal.hidden;
  return { page, refusal };
}

async function sendOutbox() {
  while (outbox.length) {
    const [change] = outbox;
    const { page, refusal } = await post({ ...change.edit, id: change.id }).catch((error) => {
      if (TRY_AGAIN.includes(error.status)) throw error;
      return { refusal: { textContent: error.message } };
    });
    outbox.shift();
    if (refusal.hidden) letGo(change);
    else hold({ ...change, reason: refusal.textContent, unreadPack: page?.body.dataset.viewName === "broken" });
    refusal.hidden = true;
    if (page) receive(page);
  }
}

// Sends a typed change. The browser keeps it until the server has saved it.
export function save(change) {
  // New text in a field replaces any that was refused there.
  for (const old of unsaved.values()) {
    if (old.reason && old.field && old.field === change.field && old.panel === change.panel && !old.edit.at) letGo(old);
  }
  const held = hold({ ...change, reason: "", unreadPack: false });
  inTurn(() => {
    outbox.push(held);
    return sendOutbox();
  });
}

// Sends a change that was made by a click, and returns whether it was saved. When its turn comes,
// `hooks.prepare` gives the change to send instead, if any. `hooks.saved` is called with that.
export async function send(edit, upload, hooks) {
  const key = JSON.stringify(edit);
  const repeats = [upload ?? []].flat().length || ["undo", "redo", "move", "reroll", "remove-row"].includes(edit.do);
  if (clicks.has(key) && !repeats) return false;
  clicks.add(key);
  const saved = await inTurn(async () => {
    await sendOutbox();
    const sent = hooks ? hooks.prepare() : edit;
    if (!sent) return false;
    const { page, refusal } = await post(sent, upload);
    const saved = refusal.hidden;
    if (saved) hooks?.saved(sent);
    receive(page);
    return saved;
  });
  clicks.delete(key);
  return Boolean(saved);
}

export const open = (url) =>
  inTurn(async () => {
    await sendOutbox();
    receive(parse(await ask(url)));
  });

export function afterSaving(work) {
  const refusedBefore = refusals;
  queue.then(allWritten).then(() => refusals === refusedBefore && !outOfTouch && work());
}

async function preview() {
  highlightChosen();
  scrollToChosen();
  patchPages();
  if (previewing) return;
  previewing = true;
  let unmarked = false;
  while (!outOfTouch && previewed !== body.dataset.stamp) {
    showStatus();
    const { stamp } = body.dataset;
    await patchPages().then(rest);
    if (stamp !== body.dataset.stamp) continue;
    previewed = stamp;
    if (await ask(address("/pack/preview")).then(showPreview).catch(lostTouch)) unmarked = true;
  }
  if (unmarked) body.dataset.stamp = ""; // so that the form is asked for again, with its fields marked
  previewing = false;
  showStatus();
  scrollToChosen();
}

async function poll() {
  if (waiting || document.hidden) return;
  const stamp = await ask(address("/pack/stamp"));
  // A change was made meanwhile. A further turn would make its answer seem out of date.
  if (waiting) return;
  if (outbox.length) return inTurn(sendOutbox);
  if (!outOfTouch && (stamp === body.dataset.stamp || typing?.matches("[data-at]"))) return;
  const turn = queue;
  const page = parse(await ask(here));
  if (!waiting && turn === queue) receive(page);
}

const keepPolling = () => poll().catch(lostTouch).then(() => setTimeout(keepPolling, POLL_MS));

addEventListener("unsaved", showStatus);
addEventListener("shown", () => {
  if (body.dataset.viewName === "broken") return;
  [...unsaved.values()].filter((change) => change.unreadPack).forEach(save);
});
addEventListener("click", ({ target }) => {
  const change = unsaved.get(target.closest("[data-change]")?.dataset.change);
  if (change && target.name === "discard") letGo(change);
  if (change && target.name === "insist") save({ ...change, edit: { ...change.edit, insist: true } });
});

adoptUnsaved((change) => (change.reason && !change.unreadPack ? hold(change) : save(change)));
preview();
keepPolling();
