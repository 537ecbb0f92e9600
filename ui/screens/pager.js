import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconButton } from "../lib/widgets.js";

/** @import { LibraryPage } from "../types/LibraryPage" */

export const PAGE_SIZE = 12;

/**
 * The buttons under a page of games.
 * @param {number} skip How many games come before it.
 * @param {LibraryPage} page
 * @param {(skip: number) => unknown} turnTo
 */
export function pager(skip, { total, entries }, turnTo) {
  /** @type {(id: "previous" | "next", target: number) => HTMLElement} */
  const turn = (id, target) =>
    iconButton({
      id,
      icon: id,
      label: t(`library.${id}`),
      disabled: target < 0 || target >= total,
      run: () => turnTo(target),
    });
  const range = t("library.range", { first: skip + 1, last: skip + entries.length, total });
  return html(
    "nav",
    { class: "pager" },
    turn("previous", skip - PAGE_SIZE),
    html("span", { "data-id": "count" }, range),
    turn("next", skip + PAGE_SIZE),
  );
}
