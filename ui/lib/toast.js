import { html, required } from "./dom.js";
import { explain, t } from "./i18n.js";
import { button, iconButton } from "./widgets.js";

/** @import { Choice } from "./widgets.js" */

/**
 * @param {string} text
 * @param {{ choice?: Choice, lasting?: boolean }} [options] A lasting toast waits to be dismissed.
 * @returns {() => void} Dismisses it.
 */
export function toast(text, { choice, lasting } = {}) {
  const toasts = required("#toasts");
  /** @type {() => void} */
  const dismiss = () => element.remove();
  const element = html(
    "div",
    { class: lasting ? "toast problem" : "toast" },
    html("p", {}, text),
    choice &&
      button({
        ...choice,
        run: () => {
          dismiss();
          choice.run();
        },
      }),
    iconButton({ id: "dismiss-toast", icon: "close", label: t("common.close"), run: dismiss }),
  );
  for (const old of [...toasts.children]) {
    if (!choice && old.firstChild?.textContent === text) old.remove();
  }
  toasts.append(element);
  while (toasts.children.length > 4) toasts.firstChild?.remove();
  if (!lasting) setTimeout(dismiss, choice ? 12_000 : 3500);
  return dismiss;
}

/**
 * Shows what went wrong, until the player has read it.
 * @param {unknown} error
 */
export function report(error) {
  return toast(explain(error), { lasting: true });
}
