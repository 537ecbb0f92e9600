// Opening a record: from a dialog, the clipboard, a dropped file or the command line.

import { backend } from "../backend.js";
import { isDialogOpen, openDialog, openMenu } from "../lib/dialog.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { report } from "../lib/toast.js";
import { field, select } from "../lib/widgets.js";
import { openJoinDialog } from "../network/join.js";
import { go, mayLeave } from "../router.js";
import { specName, versus } from "./words.js";

/** @import { FoundGame } from "../types/FoundGame" */
/** @import { RecordSource } from "../types/RecordSource" */

export const openRecordDialog = () => readRecord({ kind: "dialog", title: t("import.open") });

async function fromClipboard() {
  const link = await backend.pasteLink();
  await (link ? openJoinDialog(link) : readRecord({ kind: "clipboard" }));
}

/** Takes records from now on, beginning with any that the command line named. */
export async function acceptRecords() {
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof HTMLInputElement;
    const pastes = event.key === "v" && (event.ctrlKey || event.metaKey);
    if (!pastes || event.repeat || typing || isDialogOpen()) return;
    event.preventDefault();
    void fromClipboard();
  });
  await backend.onRecordOffered(() => readRecord({ kind: "offered" }));
  await readRecord({ kind: "offered" });
}

export function openRecordMenu() {
  openMenu(
    t("import.open"),
    [
      { id: "from-file", icon: "open", label: t("import.file"), run: openRecordDialog },
      { id: "from-clipboard", icon: "copy", label: t("import.paste"), run: fromClipboard },
    ],
    () => html("p", { class: "aside" }, t("import.about")),
  );
}

/** @param {RecordSource} source */
async function readRecord(source) {
  try {
    const found = await backend.readRecord(source);
    if (found.length === 1 && found[0].certainty === "stated") await openRecord(0, null);
    else if (found.length > 0) chooseGame(found);
  } catch (cause) {
    report({ code: "import.failed", values: {}, cause });
  }
}

/**
 * @param {number} index
 * @param {string | null} game
 */
async function openRecord(index, game) {
  if (await mayLeave()) await go("table", { snapshot: await backend.openRecord(index, game) });
}

/** @param {FoundGame[]} found */
function chooseGame(found) {
  let index = 0;
  let reading = found[0].readings[0];
  const games = found.map(({ names, date, steps }, value) => {
    const facts = [versus(names.filter(Boolean)), date, t("import.steps", { count: steps })];
    return { value, label: `${value + 1}. ${facts.filter(Boolean).join(" · ")}` };
  });
  openDialog("import", ({ redraw }) => {
    const { certainty, readings } = found[index];
    const stated = certainty === "stated";
    const gamePicker = select({
      id: "index",
      label: t("import.game"),
      value: index,
      options: games,
      change: (chosen) => ((index = chosen), (reading = found[chosen].readings[0]), redraw()),
    });
    const rulePicker = select({
      id: "reading",
      label: t("import.rules"),
      value: reading,
      options: readings.map((value) => ({ value, label: specName(value, true) })),
      change: (chosen) => (reading = chosen),
    });
    const run = () =>
      openRecord(
        index,
        stated || (certainty === "assumed" && reading === readings[0]) ? null : reading,
      );
    return {
      title: t("import.open"),
      body: [
        found.length > 1 && [
          html("p", {}, t("import.several", { count: found.length })),
          field(t("import.game"), gamePicker),
        ],
        !stated && [
          html("p", {}, t(`import.${certainty}`, { rules: specName(readings[0], true) })),
          field(t("import.rules"), rulePicker),
        ],
      ],
      buttons: [{ id: "confirm", label: t("import.confirm"), primary: true, run }],
    };
  });
}
