// The geometry of a square grid whose cells or crossings are named like `h8`.

import { svg } from "../lib/dom.js";
import { BOARD_SIZE, at, circle, lazyLayer, label, layer } from "./drawing.js";
import { turnSquare } from "./transform.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Direction } from "../types/Direction" */
/** @import { Transform } from "../types/Transform" */
/** @import { Point } from "./board" */

/** @type {Record<Direction, Point>} One step, with `y` running down the screen. */
export const STEPS = {
  n: { x: 0, y: -1 },
  e: { x: 1, y: 0 },
  s: { x: 0, y: 1 },
  w: { x: -1, y: 0 },
};
export const SQUARE_SYMMETRY = /** @type {const} */ ({
  turns: 4,
  centre: { x: BOARD_SIZE / 2, y: BOARD_SIZE / 2 },
});

const LETTERS = "abcdefghijklmnopqrst";

export class Grid {
  /**
   * @param {number} size Cells a side.
   * @param {number} margin From the edge of the picture to the edge of the outer cells.
   * @param {Transform} transform
   */
  constructor(size, margin, transform) {
    this.size = size;
    this.margin = margin;
    this.transform = transform;
    this.pitch = (BOARD_SIZE - 2 * margin) / size;
  }

  get names() {
    const { size } = this;
    return Array.from({ length: size * size }, (_, it) =>
      this.nameAt({ x: it % size, y: Math.floor(it / size) }),
    );
  }

  /**
   * A cell's column and row from the top left, before any transform.
   * @param {string} name
   */
  cell(name) {
    return { x: LETTERS.indexOf(name[0]), y: this.size - Number(name.slice(1)) };
  }

  /** @param {Point} cell */
  nameAt({ x, y }) {
    return LETTERS[x] + (this.size - y);
  }

  /**
   * Where a cell's centre appears. It may lie off the board.
   * @param {Point} cell
   */
  place(cell) {
    const { x, y } = turnSquare(cell, this.size - 1, this.transform);
    return { x: this.along(x), y: this.along(y) };
  }

  /** @param {string} name */
  centre(name) {
    return this.place(this.cell(name));
  }

  /** @param {number} index A column or row on the screen. Halves are the lines between. */
  along(index) {
    return this.margin + (index + 0.5) * this.pitch;
  }

  /**
   * The cell under a point, or null off the board.
   * @param {Point} point
   */
  under(point) {
    const reach = this.pitch / 2 + 0.01;
    const holds = (/** @type {Point} */ { x, y }) =>
      Math.abs(x - point.x) <= reach && Math.abs(y - point.y) <= reach;
    return this.names.find((name) => holds(this.centre(name))) ?? null;
  }

  /**
   * Which way a step points on the screen.
   * @param {Point} step
   */
  turn(step) {
    return turnSquare(step, 0, this.transform);
  }

  /** @param {string} text Every name in it becomes that of the place where the cell now appears. */
  relabel(text) {
    return text.replace(/[a-t]\d+/g, (name) =>
      this.nameAt(turnSquare(this.cell(name), this.size - 1, this.transform)),
    );
  }

  /**
   * A path of whole cells.
   * @param {string[]} names
   * @param {number} [inset]
   */
  squares(names, inset = 0) {
    const side = (this.pitch - 2 * inset).toFixed(2);
    const square = (/** @type {Point} */ { x, y }) =>
      `M${(x - this.pitch / 2 + inset).toFixed(2)} ${(y - this.pitch / 2 + inset).toFixed(2)}h${side}v${side}h-${side}z`;
    return names.map((name) => square(this.centre(name))).join("");
  }

  /**
   * A path of lines right across the board.
   * @param {number} first The index of the first line, as for {@link Grid.along}.
   */
  lines(first) {
    const [from, to] = [this.along(first), this.along(this.size - 1 - first)];
    const line = (/** @type {number} */ it) => `M${from} ${it}H${to}M${it} ${from}V${to}`;
    return Array.from({ length: this.size - 2 * first }, (_, it) =>
      line(this.along(first + it)),
    ).join("");
  }

  /**
   * An element at each cell, in rows, so that a move redraws only the rows that it changes.
   * @template T
   * @param {Record<string, T | undefined>} occupants Plain data, by the cell's name.
   * @param {(occupant: T) => Child} draw
   * @param {boolean} [isStill] Leaves the empty cells out.
   */
  points(occupants, draw, isStill) {
    const { size, margin, transform, names } = this;
    const point = (/** @type {string} */ name) => {
      const occupant = occupants[name];
      const content =
        occupant === undefined ? circle({ x: 0, y: 0 }, 4, { fill: "none" }) : draw(occupant);
      return svg("g", { "data-point": name, transform: at(this.centre(name)) }, content);
    };
    if (isStill) return layer(Object.keys(occupants).map(point));
    const row = (/** @type {unknown} */ _, /** @type {number} */ index) => {
      const cells = names.slice(index * size, (index + 1) * size);
      const shown = [cells[0], margin, transform, cells.map((name) => occupants[name])];
      return lazyLayer(shown, () => cells.map(point));
    };
    return layer(Array.from({ length: size }, row));
  }

  /**
   * Letters below the board and numbers to its left. They stay put under a transform.
   * @param {string} colour
   * @param {number} inset From the edge of the picture.
   */
  coordinates(colour, inset) {
    const size = Math.min(12, this.pitch * 0.45);
    const pair = (/** @type {unknown} */ _, /** @type {number} */ index) => [
      label({ x: this.along(index), y: BOARD_SIZE - inset - 1 }, LETTERS[index], size, colour),
      label({ x: inset, y: this.along(index) }, this.size - index, size, colour),
    ];
    const key = ["coordinates", this.size, this.margin, colour, inset];
    return lazyLayer(key, () => Array.from({ length: this.size }, pair));
  }
}
