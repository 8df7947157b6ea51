// Makes an export, shows what was found, and downloads it.
import { $, ask, refuse } from "./page.js";
import { afterSaving } from "./saving.js";

async function make(button) {
  const report = $(`.${button.dataset.shows}`);
  if (report.ariaBusy) return;
  report.ariaBusy = "true";
  report.textContent = "Making the files…";
  report.innerHTML = await ask(button.dataset.export, { method: "POST" }).catch((error) => refuse(error) ?? "");
  report.ariaBusy = null;
  report.querySelector("a")?.click();
}

addEventListener("click", ({ target }) => {
  if (target.dataset.export && target.ariaDisabled !== "true") afterSaving(() => make(target));
});
