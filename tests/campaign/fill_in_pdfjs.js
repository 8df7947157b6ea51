// Fills in a form as pdf.js's own viewer does, and gives the saved file. Files are in base 64.
async ({ pdf, values }) => {
  const data = Uint8Array.from(atob(pdf), (letter) => letter.charCodeAt(0));
  const document = await pdfjsLib.getDocument({ data }).promise;
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    for (const { id, alternativeText: tooltip } of await page.getAnnotations()) {
      if (tooltip in values) document.annotationStorage.setValue(id, { value: values[tooltip] });
    }
  }
  const saved = await document.saveDocument();
  return btoa(Array.from(saved, (byte) => String.fromCharCode(byte)).join(""));
}
