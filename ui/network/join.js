// Becoming a guest: by a link pasted into the app, or by the one that a browser was opened with.

import { app, changeSettings } from "../app.js";
import { openDialog, openPrompt } from "../lib/dialog.js";
import { html, required } from "../lib/dom.js";
import { explain, t } from "../lib/i18n.js";
import { button, textInput } from "../lib/widgets.js";
import { go, mayLeave } from "../router.js";
import { watchTable } from "../transport.js";
import { GuestConnection } from "./guest.js";

/** @import { Screen } from "../router.js" */
/** @import { TableModel } from "../table/table-model.js" */

/**
 * @param {string} link
 * @param {() => boolean} [isWanted] Asked once the host has answered.
 */
async function join(link, isWanted = () => true) {
  const guest = new GuestConnection(link);
  try {
    const snapshot = await guest.joined;
    if (!isWanted()) return guest.close();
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
  const say = (/** @type {string} */ text) => {
    words = text;
    dialog.redraw();
  };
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
  await go("joining", null);
  await join(location.href).catch((problem) => go("joining", problem));
}

/**
 * @param {unknown} problem
 * @returns {Screen}
 */
export function joiningScreen(problem) {
  const again = () =>
    button({ id: "try-again", label: t("common.try-again"), run: () => location.reload() });
  return {
    render: () =>
      html(
        "div",
        { class: "joining" },
        html("img", { src: "icon.svg", alt: "" }),
        html("h1", {}, t("app.title")),
        html("p", { role: "status" }, problem ? explain(problem) : t("lan.connecting")),
        problem ? again() : null,
      ),
  };
}

/**
 * Asks a guest who has no name for one. No clock runs behind the question: the host waits for the
 * answer, and if it starts the clocks all the same, the question goes.
 * @param {TableModel} table
 * @param {GuestConnection} guest
 */
export async function welcomeGuest(table, guest) {
  const { names, runningClock } = table.live;
  const dialog = names[guest.seat ?? -1] === "" && runningClock === null && openNameDialog(table);
  if (dialog) {
    const stopWatching = watchTable((update) => {
      if (update.kind === "changed" && update.snapshot.runningClock !== null) dialog.close();
    });
    await dialog.closed.finally(stopWatching);
  }
  guest.setReady();
}

/** @param {TableModel} table */
export function openNameDialog(table) {
  const seat = table.guest?.seat ?? null;
  if (seat === null) return null;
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
  return openPrompt(label, input, run);
}
