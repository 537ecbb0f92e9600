// A turn takes up to three presses: a stone, where it goes, and a side. A break takes two.

import { svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { at, circle, ring, strokes, through } from "../drawing.js";
import { STEPS } from "../grid.js";
import { distance, nearest } from "../transform.js";
import { SIDES, STONE_RADIUS, edge, gridOf, stoneOf } from "./draw.js";

/** @import { Choice } from "../../lib/widgets.js" */
/** @import { Direction } from "../../types/Direction" */
/** @import { Controls, ControlsContext, Point, Spot } from "../board" */
/** @import { Frame } from "./draw.js" */

const CHOSEN = "#1b1408";
const DOT_RADIUS = 11;
/** From a side's mark to the corners of its cell. */
const SIDE_INSET = 15;
/** The disc that stands for a side: 32 px across on a phone that is 360 wide. */
const SIDE_RADIUS = 22.2;
/** These keep the discs clear of the stone, and the dots for a second step clear of the discs. */
const [SIDE_SHIFT, DOT_SHIFT] = [3, 10];

/**
 * @param {Frame} frame
 * @param {ControlsContext} context
 * @returns {Controls}
 */
export function placing(frame, context) {
  const grid = gridOf(frame);
  return {
    press(point) {
      const cell = grid.under(point);
      if (cell) context.play(cell);
    },
    overlay(hover) {
      const cell = hover && grid.under(hover);
      if (!cell || cell in frame.view.stones) return null;
      return svg(
        "g",
        { transform: at(grid.centre(cell)), opacity: 0.55 },
        stoneOf(frame, frame.scene.mover ?? 0),
      );
    },
    prompt: () => t("wall-go.prompt.place"),
  };
}

/** @implements {Controls} */
export class Moving {
  #breaking = false;
  /** The stone that is picked, and the cell where it is to stand. */
  #from = "";
  #to = "";

  /**
   * @param {Frame} frame
   * @param {ControlsContext} context
   * @param {Spot[]} cells
   */
  constructor(frame, context, cells) {
    this.frame = frame;
    this.context = context;
    this.cells = cells;
    this.grid = gridOf(frame);
    this.seat = frame.scene.mover ?? 0;
  }

  /** The sides that can be chosen now. */
  get #sides() {
    const { breaks, moves } = this.frame.view;
    const choices = this.#breaking ? breaks[this.#from] : moves[this.#from]?.[this.#to]?.sides;
    return (choices ?? []).map(({ side, action }) => {
      const { d, ...wall } = edge(this.grid, this.#builder, side, SIDE_INSET);
      return { name: action, d, wall, ...this.#outwards(wall, SIDE_SHIFT) };
    });
  }

  /** The cell whose sides are on offer. */
  get #builder() {
    return this.#breaking ? this.#from : this.#to;
  }

  /** @type {(point: Point, by: number) => Point} Further from the builder, if there is one. */
  #outwards(point, by) {
    if (!this.#builder) return point;
    const centre = this.grid.centre(this.#builder);
    const scale = by / distance(centre, point);
    return { x: point.x + (point.x - centre.x) * scale, y: point.y + (point.y - centre.y) * scale };
  }

  /** The mover's other stones, which can be picked instead and so lie over the sides. */
  get #otherStones() {
    const { stones } = this.frame.view;
    return Object.keys(stones).filter((cell) => stones[cell] === this.seat && cell !== this.#from);
  }

  /** The cells that the stone can go to now. */
  get #destinations() {
    const all = this.#breaking ? undefined : this.frame.view.moves[this.#from];
    if (!all) return [];
    return this.#to ? all[this.#to].onward : Object.keys(all).filter((cell) => cell !== this.#from);
  }

  /** @param {Point} point */
  #sideAt(point) {
    const isOn = (/** @type {string} */ cell) =>
      distance(this.grid.centre(cell), point) <= STONE_RADIUS + 1;
    return this.#otherStones.some(isOn) ? null : nearest(this.#sides, point, SIDE_RADIUS + 1.5);
  }

  /** @param {Point} point */
  press(point) {
    const { stones, moves, breaks } = this.frame.view;
    const [side, cell] = [this.#sideAt(point), this.grid.under(point)];
    if (side) return this.context.play(side.name);
    if (!cell) return this.cancel();
    if (this.#breaking) {
      if (cell in breaks) this.#from = cell;
      else
        this.context.refuse(
          t(stones[cell] === this.seat ? "wall-go.no-wall-near" : "wall-go.not-yours"),
        );
    } else if (cell === this.#to) this.context.refuse(t("wall-go.prompt.wall"));
    else if (moves[this.#from]?.[cell]) this.#to = cell;
    else if (cell in moves) [this.#from, this.#to] = [cell, ""];
    else if (stones[cell] === this.seat) this.context.refuse(t("wall-go.walled-in"));
    else if (!this.#from) this.context.refuse(t("wall-go.not-yours"));
    // It cannot go there, and the rules say why.
    else this.context.play(`${this.#from}-${cell}:n`);
  }

  /** @param {Point | null} hover */
  overlay(hover) {
    const { grid, frame } = this;
    const { main } = SIDES[frame.colourOf(this.seat)];
    const colour = this.#breaking ? CHOSEN : main;
    const sides = this.#sides;
    const hovered = hover && this.#sideAt(hover)?.name;
    const side = (/** @type {(typeof sides)[number]} */ { name, d, wall, ...centre }) =>
      svg(
        "g",
        { "data-action": name, transform: at(centre) },
        circle({ x: 0, y: 0 }, SIDE_RADIUS, {
          fill: "#fff",
          "fill-opacity": name === hovered ? 0.95 : 0.7,
          stroke: colour,
          "stroke-width": 1.5,
        }),
        svg("path", {
          d,
          transform: at({ x: wall.x - centre.x, y: wall.y - centre.y }),
          ...strokes(colour, name === hovered ? 10 : 7),
        }),
      );
    /** @type {(cell: string, scale: number) => SVGElement} */
    const stone = (cell, scale) =>
      svg(
        "g",
        { "data-part": "stone", transform: `${at(grid.centre(cell))} scale(${scale})` },
        stoneOf(frame, this.seat),
      );
    const pickable = Object.keys(this.#breaking ? frame.view.breaks : frame.view.moves);
    const path = [this.#from, ...(frame.view.moves[this.#from]?.[this.#to]?.path ?? [])];
    const lit = frame.settings.showLegal ? this.#destinations : [];
    return [
      !this.#from &&
        frame.settings.showLegal &&
        pickable.map((cell) => ring(grid.centre(cell), STONE_RADIUS + 4, main, 2)),
      this.#to &&
        svg("path", {
          d: grid.squares([this.#to], 3),
          fill: "#ffe27a",
          opacity: path.length > 1 ? 0.9 : 0.35,
        }),
      path.length > 1 && [
        circle(grid.centre(this.#from), STONE_RADIUS + 3, { fill: "#f2ecdd", opacity: 0.75 }),
        svg("path", {
          d: through(path.map((cell) => grid.centre(cell))),
          ...strokes(main, 4),
          "stroke-dasharray": "1 8",
        }),
      ],
      this.#from && !this.#to && ring(grid.centre(this.#from), STONE_RADIUS + 4, CHOSEN, 3.5),
      sides.map(side),
      this.#builder && [stone(this.#builder, 0.6), this.#otherStones.map((it) => stone(it, 1))],
      lit.map((cell) =>
        circle(this.#outwards(grid.centre(cell), DOT_SHIFT), DOT_RADIUS, {
          "data-part": "destination",
          fill: main,
          stroke: "#fff",
          "stroke-width": 3,
        }),
      ),
    ];
  }

  spots() {
    return [...this.cells, ...this.#sides];
  }

  prompt() {
    if (this.#breaking) return t(this.#from ? "wall-go.prompt.break" : "wall-go.prompt.stone");
    return t(
      this.#to
        ? "wall-go.prompt.wall"
        : this.#from
          ? "wall-go.prompt.destination"
          : "wall-go.prompt.stone",
    );
  }

  buttons() {
    const { view, scene } = this.frame;
    const isIdle = !this.#from && !this.#breaking;
    /** @type {[unknown, Choice][]} */
    const choices = [
      [
        this.#from && !this.#to && !this.#breaking,
        { id: "build-here", label: t("wall-go.build-here"), run: () => (this.#to = this.#from) },
      ],
      [
        isIdle && Object.keys(view.breaks).length > 0,
        { id: "use-break", label: t("wall-go.use-break"), run: () => (this.#breaking = true) },
      ],
      [
        isIdle && scene.legal.includes("pass"),
        { id: "pass", label: t("wall-go.pass"), run: () => this.context.play("pass") },
      ],
      [!isIdle, { id: "cancel-selection", label: t("wall-go.cancel"), run: () => this.cancel() }],
    ];
    return choices.filter(([offered]) => offered).map(([, choice]) => choice);
  }

  cancel() {
    [this.#breaking, this.#from, this.#to] = [false, "", ""];
  }
}

/**
 * A side's letter as it now appears.
 * @param {Frame} frame
 * @param {Direction} side
 */
export function shownSide(frame, side) {
  const step = gridOf(frame).turn(STEPS[side]);
  return Object.entries(STEPS).find(([, { x, y }]) => x === step.x && y === step.y)?.[0] ?? side;
}
