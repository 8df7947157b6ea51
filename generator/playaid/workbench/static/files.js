// Files that are dropped anywhere on the page, or chosen with a `data-files` control.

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
