// The game screen: it listens to the table, and lays out the parts.

import { animates } from "../app.js";
import { backend } from "../backend.js";
import { isAction } from "../boards/drawing.js";
import { coachCard } from "../coach/card.js";
import { confirmed } from "../lib/dialog.js";
import { announce, classes, html, keep, patchChildren } from "../lib/dom.js";
import { explain, t } from "../lib/i18n.js";
import { report, toast } from "../lib/toast.js";
import { redraw } from "../router.js";
import { resultText } from "../screens/words.js";
import { BoardView } from "./board-view.js";
import { handleTableKey } from "./keys.js";
import { hintText, messageBar } from "./message-bar.js";
import { moveList, revealCurrentMove } from "./move-list.js";
import { playerPanel, sides, studyLayout, tickClocks } from "./panel.js";
import { openInterlude, openResultCard } from "./result-card.js";
import { Table } from "./table.js";
import { actionStrip, flowChoices, toolbar } from "./toolbar.js";

/** @import { Frame } from "../boards/board" */
/** @import { Routes, Screen } from "../router.js" */
/** @import { Snapshot } from "../types/Snapshot" */
/** @import { Update } from "../types/Update" */

/** Time to see the last move before a card covers it. */
const CARD_DELAY_MS = 900;

/**
 * @param {Routes["table"]} opening
 * @returns {Screen}
 */
export function tableScreen({ snapshot: first, opens }) {
  const table = new Table(first);
  const boardView = new BoardView(table);
  const board = keep(boardView.element);
  const leaving = new AbortController();
  const bar = html("div", { class: "message-bar" });
  const keptBar = keep(bar);
  let cardTimer = 0;
  let clockTimer = 0;
  let dismissUnsaved = first.unsaved && warnUnsaved(first);

  /** @param {Update} update */
  function hear(update) {
    if (update.kind === "notice") return void report(update.problem);
    if (update.kind === "changed") return change(update.snapshot);
    if (update.kind === "progress") {
      if (update.search !== table.snapshot.search) return;
      table.progress = update.progress;
      return patchChildren(bar, messageBar(table));
    }
    if (update.search !== table.snapshot.coach.tag) return;
    if (update.kind === "analysis") table.analysis = update.analysis;
    else table.reviewProgress = update.done / update.total;
    redraw();
  }

  /** @param {Snapshot} snapshot */
  function change(snapshot) {
    const { snapshot: old, frame: before } = table;
    if (snapshot.table !== old.table || snapshot.revision <= old.revision) return;
    const stepped = isChild(snapshot, old.cursor);
    table.receive(snapshot);
    if (snapshot.cursor !== old.cursor) clearTimeout(cardTimer);
    redraw();
    if (stepped) presentStep(before);
    if (snapshot.coach.hint && !old.coach.hint) announce(hintText(table, snapshot.coach.hint));
    if (snapshot.unsaved && !old.unsaved) dismissUnsaved = warnUnsaved(snapshot);
    if (!snapshot.unsaved && old.unsaved) (dismissUnsaved?.(), toast(t("table.saved-again")));
  }

  /** @param {Frame} before */
  function presentStep(before) {
    const { frame, names, snapshot } = table;
    const { steps, ending, contenders } = frame.scene;
    const step = steps[steps.length - 1];
    const mover = before.scene.mover ?? 0;
    if (!isAction(step)) table.say(table.stepName(step));
    else if (contenders.includes(mover)) boardView.present(before, names[mover]);

    // Stepping through a record is not the moment for a card.
    if (snapshot.paused) return;
    if (ending) announce(resultText(ending, names));
    const showCard = () =>
      ending ? openResultCard(table, true) : openInterlude(table, frame, before);
    if (ending) cardTimer = setTimeout(showCard, animates() ? CARD_DELAY_MS : 0);
    else showCard();
  }

  // A hidden app may be frozen or ended at any moment, so its clocks stop. So does analysis,
  // which would drain a battery for nobody.
  let pausedWhileHidden = false;
  let restedWhileHidden = false;
  const { signal } = leaving;
  document.addEventListener(
    "visibilitychange",
    () => {
      const pauses = document.hidden && table.snapshot.runningClock !== null;
      if (pauses || pausedWhileHidden) void table.send({ kind: pauses ? "pause" : "resume" });
      pausedWhileHidden = pauses;
      const rests = document.hidden && table.snapshot.coach.work === "analysis";
      if (rests || restedWhileHidden) void table.ask({ kind: "analyse", searching: !rests });
      restedWhileHidden = rests;
    },
    { signal },
  );
  addEventListener("keydown", (event) => handleTableKey(table, event), { signal });
  // Watching begins once this screen is the one on show.
  setTimeout(() => {
    if (signal.aborted) return;
    signal.addEventListener("abort", backend.watchTable(hear));
    if (opens === "replay") void table.startReplay();
    if (opens === "review") void table.review();
  });
  table.showsMoves = opens === "replay";

  return {
    render() {
      table.refreshFrame();
      const { cursor, coach } = table.snapshot;
      const layout = coach.analysing ? studyLayout(table) : { "with-card": table.showsMoves };
      return html(
        "div",
        { class: classes({ table: true, ...layout }), "data-cursor": cursor },
        keptBar(),
        board(),
        actionStrip(table, flowChoices(table)),
        toolbar(table),
        sides(table, (seat) => playerPanel(table, seat)),
        coach.analysing ? coachCard(table) : table.showsMoves && moveList(table),
      );
    },
    rendered() {
      patchChildren(bar, messageBar(table));
      boardView.update();
      revealCurrentMove(table);
      clearInterval(clockTimer);
      if (table.snapshot.runningClock !== null)
        clockTimer = setInterval(() => tickClocks(table), 100);
    },
    mayLeave: async () =>
      !table.snapshot.unsaved ||
      confirmed(t("table.leave.title"), t("table.leave.text"), t("table.leave")),
    close() {
      leaving.abort();
      clearTimeout(cardTimer);
      clearInterval(clockTimer);
      table.close();
    },
  };
}

/** @type {(snapshot: Snapshot, parent: number) => boolean} */
function isChild({ line, cursor }, parent) {
  const index = line.findIndex(({ node }) => node === cursor);
  return index >= 0 && (line[index - 1]?.node ?? 0) === parent;
}

/** @type {(snapshot: Snapshot) => () => void} */
const warnUnsaved = ({ unsaved }) => report(t("table.unsaved", { cause: explain(unsaved) }));
