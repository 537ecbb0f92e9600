// A transform mirrors the board left to right, then turns it clockwise. Every run of mirrors,
// flips and turns comes down to that.

/** @import { Transform } from "../types/Transform" */
/** @import { Board, Point, Spot } from "./board" */

/** @typedef {"mirror" | "flip" | "clockwise" | "anticlockwise" | "insideOut" | "swap"} Change */

/** @type {Readonly<Transform>} */
export const UPRIGHT = { mirror: false, turns: 0, insideOut: false, swapColours: false };

/**
 * The changes that a board's shape allows.
 * @param {Board["symmetry"]} symmetry
 * @returns {Change[]}
 */
export function changesFor({ turns, insideOut }) {
  /** @type {(Change | false | undefined)[]} */
  const changes = [
    "mirror",
    turns % 2 === 0 && "flip",
    "anticlockwise",
    "clockwise",
    insideOut && "insideOut",
    "swap",
  ];
  return changes.flatMap((change) => change || []);
}

/**
 * The transform after a change to the board as it now appears.
 * @param {Transform} transform
 * @param {Change} change
 * @param {number} circle How many turns make a full circle.
 * @returns {Transform}
 */
export function applyChange(transform, change, circle) {
  const { mirror, turns, insideOut, swapColours } = transform;
  const wrap = (/** @type {number} */ n) => ((n % circle) + circle) % circle;
  const changed = {
    mirror: { mirror: !mirror, turns: wrap(-turns) },
    flip: { mirror: !mirror, turns: wrap(circle / 2 - turns) },
    clockwise: { turns: wrap(turns + 1) },
    anticlockwise: { turns: wrap(turns - 1) },
    insideOut: { insideOut: !insideOut },
    swap: { swapColours: !swapColours },
  };
  return { ...transform, ...changed[change] };
}

/**
 * Where a point of a square board appears, with `y` running down the screen. `last` is the
 * highest coordinate: one less than the size for a cell, and 0 for a direction.
 * @param {Point} point
 * @param {number} last
 * @param {Transform} transform
 * @returns {Point}
 */
export function turnSquare({ x, y }, last, { mirror, turns }) {
  let shown = { x: mirror ? last - x : x, y };
  for (let turn = 0; turn < turns % 4; turn++) shown = { x: last - shown.y, y: shown.x };
  return shown;
}

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @template {Point} S
 * @param {S[]} spots
 * @param {Point} point
 * @param {number} [reach] Nothing further away than this counts.
 */
export function nearest(spots, point, reach = Infinity) {
  /** @type {S | null} */
  let best = null;
  for (const spot of spots) {
    if (distance(spot, point) <= (best ? distance(best, point) : reach)) best = spot;
  }
  return best;
}

/**
 * The spot that an arrow key leads to: near, and as straight ahead as can be.
 * @param {Spot[]} spots
 * @param {Point} from
 * @param {Point} direction Of length 1.
 */
export function neighbour(spots, from, direction) {
  const cost = (/** @type {Point} */ { x, y }) => {
    const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
    const aside = Math.abs((x - from.x) * direction.y - (y - from.y) * direction.x);
    return ahead > 1 ? ahead + 2 * aside : Infinity;
  };
  const ranked = spots.filter((spot) => cost(spot) < Infinity).sort((a, b) => cost(a) - cost(b));
  return ranked.at(0) ?? null;
}
