/** @import { Problem } from "../types/Problem" */

/** Each language under its own name. */
export const LANGUAGES = { en: "English", "zh-Hant": "繁體中文", "zh-Hans": "简体中文" };
/** @typedef {keyof typeof LANGUAGES} Language */

/** The catalogs that the page needs, besides one for each game. */
const PARTS = [
  "page",
  "library",
  "game",
  "table",
  "records",
  "search",
  "coach",
  "lessons",
  "network",
];

/** @type {Language | null} */
let loaded = null;
/** @type {Record<string, string>} */
let strings = {};

/**
 * @param {string[]} wishes Language tags, most wanted first.
 * @returns {Language}
 */
export function chooseLanguage(wishes) {
  for (const wish of wishes) {
    const [base, ...rest] = wish.toLowerCase().split(/[-_.]/);
    if (base === "en") return "en";
    if (base !== "zh") continue;
    const traditional = rest.some((part) => ["hant", "tw", "hk", "mo"].includes(part));
    return traditional && !rest.includes("hans") ? "zh-Hant" : "zh-Hans";
  }
  return "en";
}

/**
 * @param {Language} wanted
 * @param {string[]} games
 */
export async function loadLanguage(wanted, games) {
  if (wanted === loaded) return;
  loaded = wanted;
  const read = async (/** @type {string} */ part) =>
    (await fetch(`locales/${wanted}/${part}.json`)).json();
  const catalogs = await Promise.all([...PARTS, ...games].map(read));
  if (wanted !== loaded) return;
  strings = Object.assign({}, ...catalogs);
  document.documentElement.lang = wanted;
}

/** @type {() => Language} */
export const language = () => loaded ?? "en";

/** @type {(key: string) => boolean} */
export const has = (key) => Object.hasOwn(strings, key);

/**
 * A string with its `{values}` filled in. With a `count`, "one|several" picks its form.
 * @param {string} key
 * @param {Record<string, string | number | undefined>} [values]
 */
export function t(key, values = {}) {
  const text = has(key) ? strings[key] : key;
  const [one, several = one] = "count" in values ? text.split("|") : [text];
  const form = String(values.count) === "1" ? one : several;
  return form.replace(/\{([\w-]+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * Puts anything that was thrown into words.
 * @param {unknown} error
 * @returns {string}
 */
export function explain(error) {
  if (typeof error === "string") return error;
  if (!(error instanceof Object) || !("values" in error)) {
    return t("app.failed", { detail: String(error) });
  }
  const { code, values, cause } = /** @type {Problem} */ (error);
  return t(code, { ...values, cause: cause ? explain(cause) : "" });
}
