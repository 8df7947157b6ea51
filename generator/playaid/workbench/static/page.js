// Helpers for every page: asking the server, and updating the page without disturbing its user.

export const $ = (selector) => document.querySelector(selector);
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

// The control that holds text which has not been sent yet.
export let typing = null;
addEventListener("input", (event) => (typing = event.target), true);
for (const name of ["change", "focusout"]) addEventListener(name, () => (typing = null), true);

// A double click counts as one click, since its second half may land on what the first put there.
let clicked = null;
function ignoreSecondClick(event) {
  const control = event.target.closest("button, a, .button");
  if (event.detail === 1) clicked = control;
  if (!control || event.detail < 2 || (control === clicked && control.matches("[data-repeats]"))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
addEventListener("click", ignoreSecondClick, true);

// Returns the address of `path` on the server, with this page's token and pack.
export function address(path) {
  const kept = [...new URLSearchParams(location.search)].filter(([key]) => ["file", "pack", "token"].includes(key));
  return `${path}?${new URLSearchParams(kept)}`;
}

function stopped() {
  throw new Error(
    "The workbench that opened this page has stopped. To carry on, start it again as you did before, " +
      "open your pack on the new page, and close this tab. What you typed here is then saved there.",
  );
}

// Only the run that served this page knows its `run` secret, which no request holds.
function fromOurServer(response) {
  return response.headers.get("Playaid-Run") === $("meta[name=run]").content ? response : stopped();
}

// Another program may have the port by now, so nothing is sent or believed without that proof.
export async function fetchFromServer(url, options) {
  const token = new URLSearchParams(location.search).get("token");
  const probe = fetch(`/running?${new URLSearchParams({ token })}`, { redirect: "error" });
  await probe.then(fromOurServer, stopped);
  return fetch(url, options).then(fromOurServer, stopped);
}

export async function ask(url, options) {
  const response = await fetchFromServer(url, options);
  const text = await response.text().catch(stopped);
  // A refused change comes back as a page that says why.
  if (response.ok || (response.status === 409 && response.headers.get("Content-Type").includes("html"))) return text;
  throw Object.assign(new Error(response.status === 500 ? "The workbench failed; see its terminal." : text), { status: response.status });
}

export function refuse(error) {
  $("#refusal").textContent = error.message;
  $("#refusal").hidden = false;
}

export const isPlainClick = (event) => !(event.ctrlKey || event.metaKey || event.shiftKey);

// Changes `old` to match `fresh` in place, so that focus, scrolling and typing survive.
export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const { value, checked } = fresh;
  const held = old.value;
  if (old.matches("details")) fresh.open = old.open;
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
  if (!old.matches("input:not([type=file]), select, textarea")) return;
  const saved = old.matches("[data-at]") && old !== typing;
  if (saved) old.checked = checked;
  const wanted = saved ? value : held;
  if (old.value !== wanted) old.value = wanted;
  if (old.selectedIndex < 0) old.selectedIndex = 0;
}

function morphChildren(old, fresh) {
  const alike = (a, b) => a.nodeName === b.nodeName && a.id === b.id;
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    let match = next;
    // Only an element is worth looking ahead for. What is passed over has gone, or comes back.
    while (match && !alike(match, child)) match = child.tagName ? match.nextSibling : null;
    if (!match) {
      old.insertBefore(child, next);
      continue;
    }
    while (next !== match) next = removed(next);
    if (!match.hasAttribute?.("data-keep")) morph(match, child);
    next = match.nextSibling;
  }
  while (next) next = removed(next);
}

function removed(node) {
  const after = node.nextSibling;
  node.remove();
  return after;
}

export function showPage(page) {
  const focused = document.activeElement;
  document.title = page.title;
  morph(document.body, page.body);
  if (!focused.isConnected) (document.getElementById(focused.id) ?? $("main")).focus();
}

// Calls `take` with files that are dropped anywhere on the page, or chosen with a `data-files` control.
export function onFiles(take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
  addEventListener("change", ({ target }) => {
    if (!target.matches("[data-files]") || !target.files.length) return;
    take([...target.files], target);
    target.value = "";
  });
}
