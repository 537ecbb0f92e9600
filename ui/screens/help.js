// The help that one seat may have.

import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../lib/widgets.js";

/** @import { Help } from "../types/Help" */

const ICONS = /** @type {const} */ ({ warnings: "warning", hints: "hint", takeBacks: "undo" });

/**
 * @param {number} seat
 * @param {string} name The player's.
 * @param {Help} help
 * @param {(help: Help) => unknown} change
 */
export function helpButtons(seat, name, help, change) {
  const kinds = /** @type {(keyof Help)[]} */ (Object.keys(ICONS));
  return html(
    "div",
    { class: "help", role: "group", "aria-label": t("help.for", { name }) },
    kinds.map((kind) =>
      button({
        id: `${kind}-${seat}`,
        icon: help[kind] ? "check" : ICONS[kind],
        label: t(`help.${kind}`),
        pressed: help[kind],
        run: () => change({ ...help, [kind]: !help[kind] }),
      }),
    ),
  );
}
