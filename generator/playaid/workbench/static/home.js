// Runs the first page: starts, copies, renames and deletes packs, and loads the games' pictures.
import { $, ask, onFiles, refuse } from "./page.js";

async function post(url, body, from) {
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  try {
    const { go, notice } = JSON.parse(await ask(url, { method: "POST", body }));
    if (notice) sessionStorage.setItem("notice", notice);
    location.assign(go);
  } catch (error) {
    refuse(error);
    from?.closest(".packs li")?.append($("#refusal"));
    $("#refusal").scrollIntoView({ block: "nearest" });
    document.body.ariaBusy = null;
  }
}

addEventListener("submit", (event) => {
  event.preventDefault();
  post(event.target.action, new FormData(event.target, event.submitter), event.target);
});
onFiles((files) => {
  const body = new FormData();
  for (const file of files) body.append("upload", file);
  post($("#own-cards").dataset.start, body);
});
addEventListener("pageshow", () => (document.body.ariaBusy = null));

function closeForms() {
  for (const form of document.querySelectorAll("[data-for]")) form.hidden = true;
  $("#refusal").hidden = true;
  $(".masthead").after($("#refusal"));
}

// Copy and Rename each open a form under their pack, which asks for the name.
addEventListener("click", ({ target }) => {
  if (!target.matches("button[data-name]")) return;
  closeForms();
  const form = target.closest("li").querySelector(`[data-for=${target.name}]`);
  form.hidden = false;
  form.elements.name.value = target.dataset.name;
  form.elements.name.focus();
  form.elements.name.select();
});
addEventListener("reset", closeForms);

// Loads one at a time: the server prints each, and a new pack should not queue behind them all.
async function showPictures() {
  for (const image of document.querySelectorAll("img[data-src]")) {
    image.src = image.dataset.src;
    await image.decode().then(() => (image.hidden = false), () => {});
  }
}

// A game that cannot be read has no choices. Its button says what is wrong with it.
async function showChoices() {
  for (const place of document.querySelectorAll("[data-choices]")) {
    await ask(place.dataset.choices).then((html) => place.insertAdjacentHTML("beforeend", html), () => {});
  }
}

addEventListener("load", () => setTimeout(() => showChoices().then(showPictures)));
