// Sends changes in order, each with the version that it was made on, and keeps the preview fresh.
import { $, ask, morph, parse, refuse, showPage, typing } from "./page.js";

const POLL_MS = 600;
const body = document.body;
let { version, here } = body.dataset;
let queue = Promise.resolve();
let waiting = 0;
let refusals = 0;
let previewing = false;
let previewed; // the stamp of the files that the preview shows
let scrolledTo = "";

export const address = (path) =>
  `/pack/${path}?${new URLSearchParams({ file: new URLSearchParams(location.search).get("file") })}`;

function inTurn(work) {
  waiting += 1;
  queue = queue.then(work).catch(refuse).finally(() => {
    waiting -= 1;
    showStatus();
  });
  showStatus();
  return queue;
}

function showStatus() {
  const status = waiting ? "Saving…" : previewing ? "Laying out…" : "Saved";
  if ($("#status").textContent !== status) $("#status").textContent = status;
}

function receive(html) {
  const page = parse(html);
  ({ version, here } = page.body.dataset);
  const refused = !page.querySelector("#refusal").hidden;
  refusals += refused;
  // With more changes on their way, this page is already out of date.
  if (waiting > 1 && !refused) return;
  showPage(html);
  history.replaceState(null, "", here);
  dispatchEvent(new Event("shown"));
  preview();
}

export function send(edit, upload) {
  const refusedBefore = refusals;
  return inTurn(async () => {
    if (refusals > refusedBefore) return; // it was made on a page that proved out of date
    const form = new FormData();
    form.set("edit", JSON.stringify({ ...edit, version }));
    if (upload) form.set("upload", upload);
    receive(await ask(here, { method: "POST", body: form }));
  });
}

export const open = (url) => inTurn(async () => receive(await ask(url)));

export function afterSaving(work) {
  const refusedBefore = refusals;
  queue.then(() => refusals === refusedBefore && work());
}

async function preview() {
  if (previewing) return;
  previewing = true;
  while (previewed !== body.dataset.stamp) {
    showStatus();
    previewed = body.dataset.stamp;
    await ask(address("preview")).then(showPreview).catch(refuse);
  }
  previewing = false;
  showStatus();
  const pages = [...document.querySelectorAll("#preview img")];
  const { aid, viewName } = body.dataset;
  const first = pages.find((page) => aid && page.dataset.aid === aid);
  const place = [aid, viewName, first?.id].join();
  if (place === scrolledTo) return;
  if (viewName === "settings") $("#preview").scrollTop = 0;
  first?.scrollIntoView();
  scrolledTo = place;
}

function showPreview(html) {
  for (const part of [...parse(html).body.children]) morph(document.getElementById(part.id), part);
}

// A field being typed in keeps the version that it was begun on, so it cannot overwrite an editor.
const idle = () => !waiting && !typing?.matches("[data-at]") && !document.hidden;

async function poll() {
  if (!idle() || (await ask(address("stamp"))) === body.dataset.stamp) return;
  const turn = queue;
  const html = await ask(here);
  if (idle() && turn === queue) receive(html);
}

function lostTouch(error) {
  refuse(error);
  body.dataset.stamp = ""; // so that the next answer takes the message away
}

const keepPolling = () => poll().catch(lostTouch).then(() => setTimeout(keepPolling, POLL_MS));

preview();
keepPolling();
