// What a pack's pages keep in the browser. Any program that takes the workbench's port later can
// read and write this storage, so each value is encrypted with a key that only our pages are given.

const IV_BYTES = 12;
const values = new Map();
const unstored = new Map(); // what is still being encrypted, or found the browser's storage full
let writing = Promise.resolve();

const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
const base64Of = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const secret = bytesOf(document.querySelector("meta[name=storage-key]").content);
const key = crypto.subtle.importKey("raw", secret, "AES-GCM", false, ["encrypt", "decrypt"]);
// With the name as further data, a value cannot be moved to another pack.
const cipher = (name, iv) => ({ name: "AES-GCM", iv, additionalData: new TextEncoder().encode(name) });

async function encrypted(name, json) {
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  const sealed = await crypto.subtle.encrypt(cipher(name, iv), await key, new TextEncoder().encode(json));
  return `${base64Of(iv)} ${base64Of(new Uint8Array(sealed))}`;
}

// Reads a value from the browser's storage. One that our pages did not write counts as missing.
export async function load(name) {
  try {
    const [iv, sealed] = localStorage.getItem(name).split(" ").map(bytesOf);
    const json = await crypto.subtle.decrypt(cipher(name, iv), await key, sealed);
    values.set(name, new TextDecoder().decode(json));
  } catch {
    values.delete(name);
  }
  return stored(name);
}

// The value as it was last loaded or stored.
export const stored = (name) => JSON.parse(values.get(name) ?? "null");

// Values reach the browser's storage in the order given. Null removes one.
export function store(name, value) {
  const json = JSON.stringify(value ?? null);
  values.set(name, json);
  if (value) unstored.set(name, json);
  else unstored.delete(name);
  async function write() {
    if (values.get(name) !== json) return; // a later value is waiting behind this one
    if (value) localStorage.setItem(name, await encrypted(name, json));
    else localStorage.removeItem(name);
    if (unstored.get(name) === json) unstored.delete(name);
  }
  writing = writing.then(write).catch(() => {});
  dispatchEvent(new Event("unsaved"));
  return writing;
}

export const allWritten = () => writing;

addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());
