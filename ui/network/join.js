// Becoming a guest: by a link pasted into the app, or by the one that a browser was opened with.

import { app, changeSettings } from "../app.js";
import { backend } from "../backend.js";
import { openDialog } from "../lib/dialog.js";
import { html, required } from "../lib/dom.js";
import { explain, t } from "../lib/i18n.js";
import { button, textInput } from "../lib/widgets.js";
import { go, mayLeave } from "../router.js";
import { GuestLine } from "./guest.js";

/** @import { Screen } from "../router.js" */
/** @import { TableModel } from "../table/table-model.js" */

/**
 * @param {string} link
 * @param {() => boolean} [isWanted] Asked once the host has answered.
 */
async function join(link, isWanted = () => true) {
  const guest = new GuestLine(link);
  try {
    const snapshot = await guest.joined;
    if (!isWanted()) return guest.close();
    await backend.closeTable();
    await go("table", { snapshot, guest });
    guest.takeOver();
  } catch (problem) {
    guest.close();
    throw problem;
  }
}

/** @param {string} [pasted] */
export async function openJoinDialog(pasted = "") {
  if (!(await mayLeave())) return;
  let [link, words, isOpen] = [pasted, "", true];
  const say = (/** @type {string} */ text) => ((words = text), dialog.redraw());
  const submit = () => {
    say(t("lan.connecting"));
    join(link, () => isOpen).catch((problem) => say(explain(problem)));
    return false;
  };
  const dialog = openDialog("join", () => ({
    title: t("guest.join"),
    body: html(
      "form",
      { onsubmit: submit },
      html("p", {}, t("guest.join.about")),
      textInput({
        id: "link",
        label: t("guest.link"),
        value: link,
        longest: 1000,
        change: (text) => (link = text),
      }),
      html("p", { class: "refusal", role: "status" }, words),
      button({ id: "confirm", label: t("guest.join.confirm"), primary: true, run: submit }),
    ),
  }));
  void dialog.closed.then(() => (isOpen = false));
  required("dialog.join input").focus();
}

/** All that a browser does. Without a game, it can only say why. */
export async function joinFromAddress() {
  addEventListener("hashchange", () => location.reload());
  await go("door", null);
  await join(location.href).catch((problem) => go("door", problem));
}

/**
 * @param {unknown} problem
 * @returns {Screen}
 */
export function doorScreen(problem) {
  const again = () =>
    button({ id: "try-again", label: t("common.try-again"), run: () => location.reload() });
  return {
    render: () =>
      html(
        "div",
        { class: "door" },
        html("img", { src: "icon.svg", alt: "" }),
        html("h1", {}, t("app.title")),
        html("p", { role: "status" }, problem ? explain(problem) : t("lan.connecting")),
        problem ? again() : null,
      ),
  };
}

/** @param {TableModel} table */
export function openNameDialog(table) {
  const seat = table.guest?.seat ?? null;
  if (seat === null) return;
  let name = table.snapshot.names[seat] || app.settings.guestName;
  const label = t("guest.name");
  const run = async () => {
    // A rematch may have moved the guest since.
    const command = /** @type {const} */ ({
      kind: "rename",
      seat: table.guest?.seat ?? seat,
      name,
    });
    await Promise.all([
      table.send({ kind: "party", command }),
      changeSettings({ guestName: name }),
    ]);
  };
  const input = textInput({
    id: "guest-name",
    label,
    value: name,
    placeholder: table.names[seat],
    change: (text) => (name = text),
  });
  const dialog = openDialog("rename", () => ({
    title: label,
    body: html("form", { onsubmit: () => (dialog.close(), run(), false) }, input),
    buttons: [{ id: "confirm", label: t("common.done"), primary: true, run }],
  }));
}
