import { address, ask, refuse } from "./page.js";

addEventListener("submit", async (event) => {
  event.preventDefault();
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  const body = new FormData(event.target, event.submitter);
  await ask(address("/start"), { method: "POST", body })
    .then((answer) => location.assign(JSON.parse(answer).go))
    .catch((error) => {
      refuse(error);
      document.body.ariaBusy = null;
    });
});
addEventListener("pageshow", () => (document.body.ariaBusy = null));

// One at a time: each is a real print, and a pack that is started should not queue behind them all.
async function showPictures() {
  for (const image of document.querySelectorAll("img[data-src]")) {
    image.src = image.dataset.src;
    await image.decode().then(() => (image.hidden = false), () => {});
  }
}

addEventListener("load", () => setTimeout(showPictures));
