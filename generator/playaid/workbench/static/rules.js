// Runs the page of rules and odds: fetches new odds whenever an input changes.
import { $, ask, fetchFromServer, isPlainClick, parse, refuse, showPage } from "./page.js";

let latest;

async function show(url) {
  latest = url;
  const response = await fetchFromServer(url).catch((error) => {
    // Odds left on show would be taken for those of the new inputs.
    $("main").replaceChildren(Object.assign(document.createElement("p"), { id: "refusal", className: "problems", role: "alert" }));
    refuse(error);
  });
  if (!response) return;
  const html = await response.text();
  if (url !== latest) return;
  if (!response.ok) return location.assign(url);
  showPage(parse(html));
  history.replaceState(null, "", url);
}

addEventListener("input", () => show(`?${new URLSearchParams(new FormData($("form")))}`));
addEventListener("submit", (event) => event.preventDefault());
addEventListener("click", (event) => {
  const link = event.target.closest("[data-view]");
  if (!link || !isPlainClick(event)) return;
  event.preventDefault();
  show(link.href);
});

// Makes the table one of the pack's own, if it is not yet, and opens it there.
addEventListener("click", async ({ target }) => {
  const { table, pack } = target.dataset;
  if (!table) return;
  const body = new FormData();
  body.set("edit", JSON.stringify({ do: "own-table", at: ["table", table] }));
  try {
    const refusal = parse(await ask(pack, { method: "POST", body })).querySelector("#refusal");
    if (!refusal.hidden) throw new Error(refusal.textContent);
    location.assign(pack);
  } catch (error) {
    refuse(error);
  }
});
