import { html, patchChildren } from "./dom.js";
import { t } from "./i18n.js";
import { button, iconButton } from "./widgets.js";

/** @import { Child } from "./dom.js" */
/** @import { Choice } from "./widgets.js" */

/**
 * @typedef {object} Dialog
 * @property {() => void} close
 * @property {() => void} redraw
 * @property {Promise<void>} closed
 */

/**
 * @param {string} name Its class, and its name for tests.
 * @param {(dialog: Dialog) => { title: string, body: Child, buttons?: Choice[] }} render
 *   Each of the buttons closes the dialog before it runs.
 */
export function openDialog(name, render) {
  const element = html("dialog", { class: name, "data-id": name });
  /** @type {Dialog} */
  const dialog = {
    close: () => element.close(),
    closed: new Promise((resolve) => element.addEventListener("close", () => resolve())),
    redraw() {
      const { title, body, buttons = [] } = render(dialog);
      const dismiss = { id: "dismiss", label: t("common.close"), run: dialog.close };
      const heading = html("h2", { tabindex: -1, autofocus: true }, title);
      element.setAttribute("aria-label", title);
      patchChildren(element, [
        html("header", {}, heading, iconButton({ ...dismiss, icon: "close" })),
        html("div", { class: "dialog-body" }, body),
        html("footer", {}, buttons.map(closing(dialog))),
      ]);
    },
  };
  element.addEventListener("close", () => element.remove());
  // The dialog's parts cover it, so a press on the element itself is on the backdrop.
  let pressedBackdrop = false;
  element.addEventListener("pointerdown", ({ target }) => (pressedBackdrop = target === element));
  // Closing any sooner would leave a tap's click to whatever lies behind.
  element.addEventListener("click", ({ target }) => {
    if (pressedBackdrop && target === element) dialog.close();
  });
  dialog.redraw();
  document.body.append(element);
  element.showModal();
  return dialog;
}

/**
 * @param {Dialog} dialog
 * @returns {(choice: Choice) => HTMLElement}
 */
const closing = (dialog) => (choice) =>
  button({
    ...choice,
    run() {
      dialog.close();
      return choice.run();
    },
  });

/**
 * @param {string} title
 * @param {Choice[]} choices
 * @param {() => Child} [extra] Controls under the choices, which leave the menu open.
 */
export function openMenu(title, choices, extra) {
  return openDialog("menu", (dialog) => ({
    title,
    body: [html("div", { class: "choices" }, choices.map(closing(dialog))), extra?.()],
  }));
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes The label of the button that goes ahead.
 */
export async function confirmed(title, text, yes) {
  let answer = false;
  const buttons = [
    { id: "cancel", label: t("common.cancel"), run: () => {} },
    { id: "confirm", label: yes, primary: true, run: () => (answer = true) },
  ];
  await openDialog("question", () => ({ title, body: html("p", {}, text), buttons })).closed;
  return answer;
}

/**
 * Asks for a line of text, which Enter or Done submits.
 * @param {string} title
 * @param {HTMLElement} input
 * @param {() => unknown} run
 * @param {Child} [extra] Under the field.
 */
export function openPrompt(title, input, run, extra) {
  const onsubmit = () => {
    dialog.close();
    void run();
    return false;
  };
  const dialog = openDialog("rename", () => ({
    title,
    body: [html("form", { onsubmit }, input), extra],
    buttons: [{ id: "confirm", label: t("common.done"), primary: true, run }],
  }));
  return dialog;
}

/** @param {string} [name] Without one, all of them. */
export function closeDialogs(name) {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (!name || dialog.classList.contains(name)) dialog.close();
  }
}

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;
