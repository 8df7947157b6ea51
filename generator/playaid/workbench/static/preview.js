// Keeps the preview up to date, and lets the user choose a card or a figure on its pages.
import { $, address, ask, morph, parse } from "./page.js";

const LONG_PACK = 12; // pages
const REST_MS = 1200;
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const body = document.body;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
let patching = { stamps: "", done: Promise.resolve() };
let scrolledTo = "";

// A map that is being changed has its own drawing, and its next stroke should not wait for the pages.
const isOnMap = () => body.dataset.viewName === "map";

function pagesInView() {
  const frame = $("#preview").getBoundingClientRect();
  return all(".page").filter((page) => {
    const { top, bottom } = page.getBoundingClientRect();
    return bottom > frame.top && top < frame.bottom;
  });
}

// Lays new pictures of what has changed over the pages in view, ahead of the whole PDF.
export function patchPages() {
  const printed = $("#preview").dataset.stamp;
  const stamps = `${printed} ${body.dataset.stamp}`;
  if (printed && stamps !== patching.stamps) {
    // Whatever goes wrong here, the whole preview follows and says so.
    patching = { stamps, done: fetchPatches(stamps).catch(() => {}) };
  }
  return patching.done;
}

// A lazy picture would wait to be scrolled to, which it may never be where the pages lie below the form.
const loaded = (picture) => Object.assign(picture, { loading: "eager" }).decode();

async function fetchPatches(stamps) {
  const [printed, wanted] = stamps.split(" ");
  const pages = pagesInView().map((page) => `&page=${page.dataset.number}`);
  const patches = printed === wanted || isOnMap() ? [] : JSON.parse(await ask(address("/pack/patches") + pages.join("")));
  const pictures = patches.map(({ src, className, style }) => Object.assign(new Image(), { src, className, style, alt: "" }));
  await Promise.all(pictures.map((picture) => picture.decode()));
  // A patch stays until the page's own new picture is there.
  if (printed === wanted) await Promise.allSettled(pagesInView().map((page) => loaded(page.firstElementChild)));
  if (patching.stamps !== stamps) return;
  for (const old of all(".patch")) old.remove();
  patches.forEach(({ page }, at) => $(`#page-${page} .patches`)?.append(pictures[at]));
}

// Waits a moment before a long PDF is made, since making it would slow any further change down.
export function rest() {
  const wait = isOnMap() || ($(".patch") && all(".page").length > LONG_PACK) ? REST_MS : 0;
  return new Promise((resolve) => setTimeout(resolve, wait));
}

// Shows the new pages, and returns whether laying them out has changed the problems.
export function showPreview(html) {
  const before = $("#problems").dataset.total;
  for (const part of [...parse(html).body.children]) morph(document.getElementById(part.id), part);
  highlightChosen();
  patchPages();
  return before !== $("#problems").dataset.total;
}

// A link names its item as the printed pages number it. Under a patch, the number is the present one.
export function linkAddress(link) {
  const { left, top, width, height } = link.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const covers = ({ left, top, right, bottom }) => left < x && x < right && top < y && y < bottom;
  const url = new URL(link.href);
  if (all(".patch").some((patch) => covers(patch.getBoundingClientRect()))) url.searchParams.delete("printed");
  return url.href;
}

const linksTo = (item) =>
  all(`.page a[data-item="${Number(item)}"]`).filter((link) => link.dataset.aid === body.dataset.aid);

export function highlightChosen(item = body.dataset.item) {
  for (const link of all(".page a[aria-current]")) link.removeAttribute("aria-current");
  for (const link of linksTo(item)) link.ariaCurrent = "true";
}

// Brings the aid or the item whose form is open into view, once.
export function scrollToChosen() {
  const { aid, item, viewName } = body.dataset;
  const links = linksTo(item);
  const first = links[0] ?? all(".page").find((page) => aid && page.dataset.aid === aid);
  const place = [aid, item, viewName, item ? Boolean(first) : first?.id].join();
  if (place === scrolledTo) return;
  scrolledTo = place;
  if (viewName === "settings") $("#preview").scrollTop = 0;
  if (!links.length) {
    // Only the pages scroll: where they lie below the form, that must stay in view.
    if (first) $("#preview").scrollTop += first.getBoundingClientRect().top - $("#preview").getBoundingClientRect().top - 9;
    return;
  }
  $("#preview").scrollIntoView();
  (links.find((link) => link === clicked) ?? first).scrollIntoView({ block: "nearest" });
}

let clicked = null;
addEventListener("click", ({ target }) => (clicked = target.closest(".page a") ?? clicked));

addEventListener("change", ({ target }) => {
  if (target.id !== "item") return;
  highlightChosen(target.value);
  // Beside the list, but not where the pages lie below it.
  if ($("#preview").offsetLeft > $("main").offsetLeft) linksTo(target.value)[0]?.scrollIntoView({ block: "nearest" });
});

// Tab stops once on a page, and the arrows go from one card or figure to the next.
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && body.dataset.item && !event.target.matches("input, select, textarea")) {
    (clicked?.isConnected ? clicked : linksTo(body.dataset.item)[0])?.focus();
  }
  if (!(event.key in STEPS && event.target.matches(".page a"))) return;
  event.preventDefault();
  const links = all(".page a");
  links[links.indexOf(event.target) + STEPS[event.key]]?.focus();
});
