// The current line, a row for each round, with the variations that branch from it.

import { app, changeSettings } from "../app.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconButton, select } from "../lib/widgets.js";
import { redraw } from "../router.js";

/** @import { ListedStep } from "../types/ListedStep" */
/** @import { Table } from "./table.js" */

const REPLAY_MS = [4000, 2000, 1000, 500, 250];

/** @param {Table} table */
export function moveList(table) {
  const { line, comment } = table.snapshot;
  /** @type {ListedStep[][]} */
  const rounds = [];
  for (const step of line) {
    const row = rounds.at(-1);
    if (row?.[0].round === step.round) row.push(step);
    else rounds.push([step]);
  }
  const hide = () => ((table.showsMoves = false), redraw());
  return html(
    "aside",
    { class: "move-list card", "aria-label": t("moves.title") },
    html(
      "header",
      {},
      html("h2", {}, t("moves.title")),
      iconButton({ id: "hide-moves", icon: "close", label: t("common.close"), run: hide }),
    ),
    html(
      "ol",
      {},
      rounds.map((steps) => roundRow(table, steps)),
      line.length === 0 && html("li", { class: "aside" }, t("moves.empty")),
    ),
    html("p", { class: "comment" }, comment),
    html("footer", {}, transport(table)),
  );
}

/**
 * @param {Table} table
 * @param {ListedStep[]} steps
 */
function roundRow(table, steps) {
  /** @type {(node: number, mover: number, kind: string, text: string) => HTMLElement} */
  const link = (node, mover, kind, text) => {
    const current = node === table.snapshot.cursor;
    const style = { "--base": table.colour(mover).base };
    // The arrow keys step through the line, so Tab stops only at the current move and at variations.
    const tabindex = current || kind === "variation" ? 0 : -1;
    const props = { class: kind, "data-node": node, tabindex, style };
    return html(
      "button",
      { ...props, "aria-current": current ? "step" : null, onclick: () => table.goTo(node) },
      text,
    );
  };
  const played = steps.map(({ node, mover, step }) =>
    link(node, mover, "step", table.stepName(step)),
  );
  const others = steps.flatMap(({ mover, variations }) =>
    variations.map((it) =>
      link(it.node, mover, "variation", it.steps.map((step) => table.stepName(step)).join(" ")),
    ),
  );
  return html("li", {}, html("b", {}, `${steps[0].round}.`), html("div", {}, played, others));
}

/** @param {Table} table */
function transport(table) {
  const { cursor, end } = table.snapshot;
  /** @type {(id: "first" | "previous" | "next" | "last", node: number | undefined) => HTMLElement} */
  const jump = (id, node) =>
    iconButton({
      id,
      icon: id,
      label: t(`moves.${id}`),
      disabled: node === undefined || node === cursor,
      run: () => table.goTo(node),
    });
  const { replaying } = table;
  return [
    jump("first", 0),
    jump("previous", table.nodeAhead(-1)),
    iconButton({
      id: "replay",
      icon: replaying ? "pause" : "play",
      label: t("moves.replay"),
      pressed: replaying,
      disabled: end === 0,
      run: () => (replaying ? table.stopReplay() : table.startReplay()),
    }),
    jump("next", table.nodeAhead(1)),
    jump("last", end),
    select({
      id: "speed",
      label: t("moves.speed"),
      value: app.settings.replayMs,
      options: REPLAY_MS.map((value) => ({ value, label: `${1000 / value}×` })),
      change: (replayMs) => changeSettings({ replayMs }),
    }),
  ];
}

let revealed = "";

/**
 * Scrolls to the current move when it changes, and otherwise leaves the list where the reader put it.
 * @param {Table} table
 */
export function revealCurrentMove({ snapshot, showsMoves }) {
  const state = [snapshot.table, snapshot.cursor, showsMoves].join();
  if (state !== revealed)
    document.querySelector(".move-list [aria-current]")?.scrollIntoView({ block: "nearest" });
  revealed = state;
}
