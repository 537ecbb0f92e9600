// The deleted games, which can be put back for thirty days.

import { showNotices } from "../app.js";
import { backend } from "../backend.js";
import { confirmed } from "../lib/dialog.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { button } from "../lib/widgets.js";
import { go, redraw } from "../router.js";
import { entryName, entryText, thumbnail } from "./entry.js";
import { subpage } from "./page.js";
import { PAGE_SIZE, pager } from "./pager.js";

/** @import { Screen } from "../router.js" */
/** @import { LibraryEntry } from "../types/LibraryEntry" */

/** @returns {Promise<Screen>} */
export async function trashScreen() {
  let skip = 0;
  let found = await backend.listTrash(skip, PAGE_SIZE);
  void showNotices();

  /** @param {number} first */
  async function show(first) {
    skip = first;
    found = await backend.listTrash(skip, PAGE_SIZE);
    if (skip > 0 && skip >= found.total) return show(skip - PAGE_SIZE);
    redraw();
    await showNotices();
  }

  /** @param {LibraryEntry} entry */
  async function putBack(entry) {
    await backend.undeleteGame(entry.id).finally(() => show(skip));
    toast(t("trash.was-put-back", { name: entryName(entry) }));
  }

  async function empty() {
    const question = t("trash.empty.text", { count: found.total });
    if (await confirmed(t("trash.empty"), question, t("trash.empty")))
      await backend.emptyTrash().finally(() => show(0));
  }

  /** @param {LibraryEntry} entry */
  const card = (entry) =>
    html(
      "div",
      { class: "entry deleted", "data-id": "deleted-game" },
      thumbnail(entry),
      entryText(
        entry,
        button({ id: "put-back", label: t("trash.put-back"), run: () => putBack(entry) }),
      ),
    );

  const back = () => go("library", null);
  return {
    back,
    render: () =>
      subpage(
        { id: "library", label: t("library.title"), run: back },
        t("trash.title"),
        found.total > 0 &&
          button({ id: "empty-trash", icon: "bin", label: t("trash.empty"), run: empty }),
        html("div", { class: "entries" }, found.entries.map(card)),
        found.total > 0
          ? pager(skip, found, show)
          : html("p", { class: "empty" }, t("trash.nothing")),
      ),
  };
}
