// A saved game, as Home and the library show it.

import { backend } from "../backend.js";
import { frameOf, picture, plain } from "../boards/picture.js";
import { html, keep } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { go } from "../router.js";
import { resultText, shownNames, specName, versus } from "./words.js";

/** @import { LibraryEntry } from "../types/LibraryEntry" */

/** @type {WeakMap<LibraryEntry, () => Node>} */
const thumbnails = new WeakMap();

/** @param {LibraryEntry} entry */
export function thumbnail(entry) {
  const kept = thumbnails.get(entry) ?? keep(picture(plain(frameOf(entry.scene, entry.transform))));
  thumbnails.set(entry, kept);
  return kept();
}

/** @param {LibraryEntry} entry */
export function entryText({ summary, scene }) {
  const names = shownNames(summary.names, summary.kinds);
  const { ending, title, turns } = summary;
  const when = new Date(summary.updated).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const state = ending
    ? `${resultText(ending, names)} · ${t("library.turns", { count: turns })}`
    : `${t("library.unfinished")} · ${t("bar.round", { round: scene.round })}`;
  return html(
    "span",
    { class: "entry-text" },
    html("strong", {}, title || specName(summary.game)),
    html("span", {}, versus(names)),
    html("span", {}, state),
    html("small", {}, title ? `${specName(summary.game)} · ${when}` : when),
  );
}

/**
 * @param {LibraryEntry} entry
 * @param {"replay" | "review"} [opens]
 */
export async function openEntry({ id }, opens) {
  await go("table", { snapshot: await backend.openGame(id, opens === "replay"), opens });
}
