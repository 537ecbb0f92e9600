// What the coach draws over the board.

import { at, label, ring } from "../boards/drawing.js";
import { svg } from "../lib/dom.js";
import { percent } from "../lib/format.js";

/** @import { Point } from "../boards/board" */
/** @import { BoardModel } from "../table/board-model.js" */
/** @import { TableModel } from "../table/table-model.js" */

// No side of any game has these colours.
export const BEST = "#7b2fc4";
export const OTHER = "#56617a";
const WARNING = "#e0301e";
const TAG = { width: 38, height: 18 };

/** @param {TableModel} table */
export function coachMarks(table) {
  const { hint, warning, retry, review } = table.snapshot.coach;
  if (hint || warning)
    return [warning && dangers(table, warning.places), hint && suggestion(table, hint.action)];
  if (retry) {
    const best = review?.steps[retry.index].best;
    return table.showsAnswer && !retry.tried && best ? suggestion(table, best) : null;
  }
  /** @type {Point[]} */
  const taken = [];
  const marks = (table.analysis?.candidates ?? []).flatMap(({ line: [action], winRate }, rank) => {
    const colour = rank === 0 ? BEST : OTHER;
    const mark = table.board.mark(action, table.frame, colour);
    if (!mark) return [];
    const shape = svg("g", { "data-candidate": action, opacity: rank === 0 ? 1 : 0.7 }, mark.shape);
    return [{ shape, tag: tag(freePlace(mark.at, taken), percent(winRate), colour) }];
  });
  // The best lies on top.
  marks.reverse();
  return [marks.map(({ shape }) => shape), marks.map((mark) => mark.tag)];
}

/**
 * @param {BoardModel} model
 * @param {string} action
 */
export function suggestion({ board, frame }, action) {
  return svg("g", { "data-suggestion": action }, board.mark(action, frame, BEST)?.shape);
}

/**
 * @param {BoardModel} model
 * @param {string[]} places
 */
function dangers({ board, frame }, places) {
  const spots = board.spots(frame).filter(({ name }) => places.includes(name));
  return spots.map((spot) =>
    svg(
      "g",
      { "data-danger": spot.name },
      ring(spot, 13, "#fff", 6),
      svg("g", { "stroke-dasharray": "6 4.2" }, ring(spot, 13, WARNING, 3.5)),
    ),
  );
}

/**
 * Where a tag covers none of those before it. The place is then taken.
 * @param {Point} wanted
 * @param {Point[]} taken
 */
function freePlace({ x, y }, taken) {
  const isFree = (/** @type {Point} */ place) =>
    taken.every(
      (it) => Math.abs(it.x - place.x) >= TAG.width || Math.abs(it.y - place.y) >= TAG.height,
    );
  const places = [0, 1, -1, 2, -2].map((rows) => ({ x, y: y + rows * TAG.height }));
  const place = places.find(isFree) ?? places[0];
  taken.push(place);
  return place;
}

/** @type {(place: Point, text: string, fill: string) => SVGElement} */
const tag = (place, text, fill) =>
  svg(
    "g",
    { transform: at(place) },
    svg("rect", { ...TAG, x: -TAG.width / 2, y: -TAG.height / 2, rx: 9, fill, stroke: "#fff" }),
    label({ x: 0, y: 0 }, text, text.length > 3 ? 10.5 : 12.5, "#fff"),
  );
