// Carries the page's commands: to Rust in the app, and to the host for a game that it is a guest at.

import { browserCommands, openWebSocket } from "./network/browser.js";

/** @import { Update } from "./types/Update" */

/**
 * @typedef {object} Tauri
 * @property {{ invoke(name: string, args?: object): Promise<any> }} core
 * @property {{ onBackButtonPress(pressed: () => void): Promise<unknown> }} app
 * @property {{ listen(name: string, heard: (event: { payload: any }) => void): Promise<unknown> }} event
 */

/**
 * @typedef {object} Socket
 * @property {string} token The link's.
 * @property {(text: string) => void} send
 * @property {() => void} close
 */

/** @typedef {Record<string, ((args: any) => Promise<unknown>) | undefined>} Commands */

/** @type {Tauri | undefined} */
const tauri = Reflect.get(globalThis, "__TAURI__");

/** False in a guest's browser. */
export const isApp = tauri !== undefined;

/** @type {Commands} */
let diverted = {};

/** @param {Commands} commands These go elsewhere from now on. */
export function divert(commands) {
  diverted = commands;
}

/** @type {(name: string, args?: object) => Promise<any>} */
export const invoke = (name, args) => diverted[name]?.(args) ?? invokeHere(name, args);

/** @type {typeof invoke} */
export async function invokeHere(name, args) {
  if (tauri) return tauri.core.invoke(name, args);
  const command = Object.hasOwn(browserCommands, name) ? browserCommands[name] : undefined;
  if (command) return command(args);
  return Promise.reject({ code: "app.unknown-command", values: { name }, cause: null });
}

/**
 * @param {string} name
 * @param {(payload: any) => void} heard
 */
export async function listen(name, heard) {
  await tauri?.event.listen(name, ({ payload }) => heard(payload));
}

/** @param {() => void} pressed Only Android has the button. */
export async function onBackButton(pressed) {
  if (navigator.userAgent.includes("Android")) await tauri?.app.onBackButtonPress(pressed);
}

/** @type {Set<(update: Update) => void>} */
const watchers = new Set();
/** @type {Update | null} */
let latestChange = null;

/** @param {Update} update */
export function deliver(update) {
  if (update.kind === "changed") latestChange = update;
  for (const watcher of watchers) watcher(update);
}

/**
 * Begins with the latest change, which may have come before the screen was ready for it.
 * @param {(update: Update) => void} watcher
 * @returns {() => void} Stops watching.
 */
export function watchTable(watcher) {
  watchers.add(watcher);
  if (latestChange) watcher(latestChange);
  return () => void watchers.delete(watcher);
}

/** @type {{ tag: number, heard: (text: string | null) => void }} */
let relay = { tag: 0, heard: () => {} };

export async function connect() {
  await Promise.all([
    listen("table", deliver),
    listen("socket", ([tag, text]) => tag === relay.tag && relay.heard(text)),
  ]);
}

/**
 * The app's page may not open a socket, so Rust does that for it.
 * @param {string} link
 * @param {(text: string | null) => void} heard Null once the socket has closed.
 * @returns {Promise<Socket>}
 */
export async function openSocket(link, heard) {
  if (!isApp) return openWebSocket(link, heard);
  // A time, so that tags go on rising even if the page is reloaded.
  const tag = Math.max(Date.now(), relay.tag + 1);
  relay = { tag, heard };
  const token = await invokeHere("open_socket", { link, tag });
  /** @type {Promise<unknown>} */
  let written = Promise.resolve();
  const write = (/** @type {string | null} */ text) =>
    void (written = written.then(() => invokeHere("write_socket", { tag, text })));
  return { token, send: write, close: () => write(null) };
}
