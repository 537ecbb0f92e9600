import { emblem } from "../boards/picture.js";
import { html } from "../lib/dom.js";
import { searchFigures } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { resultText } from "../screens/words.js";

/** @import { Table } from "./table.js" */

/**
 * One line: the round, whose turn it is, and the computer's figures.
 * @param {Table} table
 * @returns {Node[]}
 */
export function messageBar(table) {
  const { remark, progress, snapshot } = table;
  if (remark) {
    const props = { class: remark.refusal ? "remark refusal" : "remark", title: remark.text };
    return [html("span", { ...props, role: "alert" }, remark.text)];
  }
  const { round, mover, ending } = snapshot.scene;
  const thinking = snapshot.search !== null && progress;
  const figures = thinking
    ? searchFigures(thinking, false)
    : snapshot.lastSearch && searchFigures(snapshot.lastSearch, true);
  const seat = mover ?? (ending?.leaders.length === 1 ? ending.leaders[0] : null);
  return [
    html(
      "span",
      { class: "round", "data-short": t("bar.round.short", { round }) },
      html("span", {}, t("bar.round", { round })),
    ),
    seat === null ? html("span") : emblem(table.colour(seat)),
    html("span", { class: "turn" }, turnText(table)),
    html("span", { class: "figures", title: t("bar.figures") }, figures),
  ];
}

/** @param {Table} table */
function turnText({ snapshot, names, board, frame }) {
  const { mover, ending } = snapshot.scene;
  if (ending) return resultText(ending, names);
  const name = names[mover ?? 0];
  const status = board.status?.(frame);
  if (status) return t("bar.status", { name, status });
  return t(snapshot.search === null ? "bar.turn" : "bar.thinking", { name });
}
