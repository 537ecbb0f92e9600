// Opening a record: from a dialog, the clipboard, a dropped file or the command line.

import { showNotices } from "../app.js";
import { backend } from "../backend.js";
import { isDialogOpen, openDialog, openMenu } from "../lib/dialog.js";
import { html } from "../lib/dom.js";
import { explain, t } from "../lib/i18n.js";
import { report } from "../lib/toast.js";
import { field, select } from "../lib/widgets.js";
import { openJoinDialog } from "../network/join.js";
import { go, mayLeave } from "../router.js";
import { listen } from "../transport.js";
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
  await listen("record-offered", () => readRecord({ kind: "offered" }));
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
  if (!(await mayLeave())) return;
  await go("table", { snapshot: await backend.openRecord(index, game) });
  await showNotices();
}

/** @param {FoundGame[]} found */
function chooseGame(found) {
  let index = 0;
  /** @type {string | undefined} */
  let reading = found[0].readings[0];
  let refusal = "";
  const games = found.map(({ names, date, steps }, value) => {
    const facts = [versus(names.filter(Boolean)), date, t("import.steps", { count: steps })];
    return { value, label: `${value + 1}. ${facts.filter(Boolean).join(" · ")}` };
  });

  /** @param {number} chosen Only now are its moves checked, as a file may hold thousands. */
  async function choose(chosen) {
    [index, reading, refusal] = [chosen, undefined, ""];
    try {
      found[chosen] = await backend.inspectGame(chosen);
      if (chosen === index) reading = found[chosen].readings[0];
    } catch (problem) {
      if (chosen === index) refusal = explain(problem);
    }
    dialog.redraw();
  }

  function open() {
    const { certainty, readings } = found[index];
    const isChosen = certainty === "ambiguous" || reading !== readings[0];
    return openRecord(index, isChosen ? (reading ?? null) : null);
  }

  const gamePicker = () => [
    html("p", {}, t("import.several", { count: found.length })),
    field(
      t("import.game"),
      select({
        id: "index",
        label: t("import.game"),
        value: index,
        options: games,
        change: choose,
      }),
    ),
  ];

  const rulePicker = (/** @type {FoundGame} */ { certainty, readings }) => [
    html("p", {}, t(`import.${certainty}`, { rules: specName(readings[0], true) })),
    field(
      t("import.rules"),
      select({
        id: "reading",
        label: t("import.rules"),
        value: reading ?? null,
        options: readings.map((value) => ({ value, label: specName(value, true) })),
        change: (chosen) => (reading = chosen ?? undefined),
      }),
    ),
  ];

  const dialog = openDialog("import", () => ({
    title: t("import.open"),
    body: [
      found.length > 1 && gamePicker(),
      reading !== undefined && found[index].certainty !== "stated" && rulePicker(found[index]),
      refusal && html("p", { class: "refusal", role: "status" }, refusal),
    ],
    buttons: refusal
      ? []
      : [{ id: "confirm", label: t("import.confirm"), primary: true, run: open }],
  }));
  if (reading === undefined) void choose(0);
}
