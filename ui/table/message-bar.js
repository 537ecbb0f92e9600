import { emblem } from "../boards/picture.js";
import { openDialog } from "../lib/dialog.js";
import { html } from "../lib/dom.js";
import { searchFigures } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { resultText } from "../screens/words.js";

/** @import { Hint } from "../types/Hint" */
/** @import { TableModel } from "./table-model.js" */

/**
 * One line: the round, whose turn it is, and the computer's figures.
 * @param {TableModel} table
 * @returns {Node[]}
 */
export function messageBar(table) {
  const { remark, progress, snapshot, place } = table;
  if (remark) return [remarkOf(remark)];
  const { hint, work } = snapshot.coach;
  if (hint || work === "hint") {
    const text = hint ? hintText(table, hint) : t("hint.thinking");
    return [
      icon("hint"),
      html("span", { class: "remark", "data-id": "hint-text", title: text }, text),
    ];
  }
  const { mover, ending } = snapshot.scene;
  const thinking = snapshot.search !== null && progress;
  const figures = thinking
    ? searchFigures(thinking, false)
    : snapshot.lastSearch && searchFigures(snapshot.lastSearch, true);
  const seat = mover ?? (ending?.leaders.length === 1 ? ending.leaders[0] : null);
  return [
    ...(place ? [html("span", { class: "place-tag" }, t(`bar.${place}`))] : []),
    counter(table),
    seat === null ? html("span") : emblem(table.colour(seat)),
    html("span", { class: "turn" }, turnText(table)),
    figures
      ? html(
          "button",
          { class: "figures", title: t("bar.figures"), onclick: () => explainFigures(figures) },
          figures,
        )
      : html("span"),
    ...watchers(snapshot.party?.watchers ?? 0),
  ];
}

/** @param {string} figures */
function explainFigures(figures) {
  const values = figures.split(" · ");
  const entry = (/** @type {string} */ name, /** @type {number} */ index) => [
    html("dt", {}, t(`figures.${name}`), html("b", {}, values[index])),
    html("dd", {}, t(`figures.${name}.about`)),
  ];
  openDialog("about-figures", () => ({
    title: t("figures.title"),
    body: html("dl", {}, ["time", "iterations", "value", "win-rate"].map(entry)),
  }));
}

/**
 * How far the game has come: in turns where they are limited, or where a round is part of a match.
 * @param {TableModel} table
 */
function counter({ snapshot: { scene, moveLimit }, board }) {
  const kind = moveLimit ? "turn-of" : board.pastRounds ? "turn-number" : "round";
  const turn = scene.ending ? Math.max(scene.turns, 1) : scene.turns + 1;
  const values = { round: scene.round, turn, limit: moveLimit ?? 0 };
  const props = {
    class: "round",
    "data-short": t(`bar.${kind}.short`, values),
    title: moveLimit && t("bar.turn-limit", values),
  };
  return html("span", props, html("span", {}, t(`bar.${kind}`, values)));
}

/** @param {number} count */
function watchers(count) {
  const title = t("hosted.watching", { count });
  const props = { class: "watchers", role: "img", title, "aria-label": title };
  return count > 0 ? [html("span", props, icon("eye"), count)] : [];
}

/** @param {NonNullable<TableModel["remark"]>} remark */
export function remarkOf({ text, refusal }) {
  return html(
    "span",
    { class: refusal ? "remark refusal" : "remark", title: text, role: "alert" },
    text,
  );
}

/** @type {(table: TableModel, hint: Hint) => string} */
export function hintText(table, { action, reasons }) {
  const name = table.actionName(action);
  if (reasons.length === 0) return t("hint.try", { action: name });
  return [name, ...reasons.map(({ key, count }) => t(key, { count }))].join(" · ");
}

/** @param {TableModel} table */
function turnText({ snapshot, names, board, frame, awaitsResume, place, you }) {
  const { mover, ending } = snapshot.scene;
  if (ending && place) {
    const [leader, ...others] = ending.leaders;
    return others.length > 0 ? t("bar.would-draw") : t("bar.would-win", { name: names[leader] });
  }
  if (ending) return resultText(ending, names, you);
  const name = names[mover ?? 0];
  if (awaitsResume)
    return snapshot.party && snapshot.timeControl ? t("hosted.paused") : t("bar.paused", { name });
  const status = board.status?.(frame);
  if (status) return t("bar.status", { name, status });
  if (mover === you && !snapshot.coach.analysing) return t("bar.your-turn");
  return t(snapshot.search === null ? "bar.turn" : "bar.thinking", { name });
}
