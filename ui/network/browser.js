// What a guest's browser does for itself, in place of the app's commands.

/** @import { Commands, Socket } from "../transport.js" */
/** @import { Picture } from "../types/Picture" */
/** @import { StartUp } from "../types/StartUp" */

const SETTINGS = "parlour-settings";
const EXTENSIONS = { text: "parlour", ninechess: "txt", "ninechess-2026": "txt" };

/** A browser may refuse storage, and another page may have left anything there. */
function storedSettings() {
  try {
    return { ...JSON.parse(localStorage.getItem(SETTINGS) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * The browser makes the name safe for its file system.
 * @param {string} name
 * @param {BlobPart} contents
 */
function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // The browser says so itself.
  return false;
}

/** @type {Commands} */
export const browserCommands = {
  async start_up() {
    /** @type {StartUp} */
    const facts = await (await fetch("start-up.json")).json();
    const settings = { ...facts.settings, ...storedSettings() };
    return { ...facts, settings, systemLanguages: [...navigator.languages] };
  },
  async set_title({ title }) {
    document.title = title;
  },
  async change_settings({ changes }) {
    try {
      localStorage.setItem(SETTINGS, JSON.stringify({ ...storedSettings(), ...changes }));
    } catch {
      // They hold until the page closes.
    }
  },
  export_record: async ({ export: { received, format }, name }) =>
    download(`${name}.${Reflect.get(EXTENSIONS, format) ?? format}`, received),
  /** @param {{ picture: Picture, name: string }} args */
  save_picture: async ({ picture, name }) =>
    "svg" in picture
      ? download(`${name}.svg`, picture.svg)
      : download(`${name}.png`, new Uint8Array(picture.png)),
};

/**
 * @param {string} link
 * @param {(text: string | null) => void} heard
 * @returns {Promise<Socket>}
 */
export function openWebSocket(link, heard) {
  const { host, hash } = new URL(link);
  const socket = new WebSocket(`ws://${host}/socket`);
  return new Promise((resolve, reject) => {
    socket.onclose = () => reject({ code: "lan.unreachable", values: { address: host } });
    socket.onmessage = ({ data }) => heard(data);
    socket.onopen = () => {
      socket.onclose = () => heard(null);
      const token = hash.match(/\w+/)?.[0] ?? "";
      resolve({ token, send: (text) => socket.send(text), close: () => socket.close() });
    };
  });
}
