// Choosing a piece and placing it, or choosing a Mino on the board and a way to push it.

import { confirmed } from "../../lib/dialog.js";
import { svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { at, circle, ring, strokes } from "../drawing.js";
import { drawPiece, gridOf, shownOffsets } from "./draw.js";

/** @import { Choice } from "../../lib/widgets.js" */
/** @import { Kind } from "../../types/vino/Kind" */
/** @import { Push } from "../../types/vino/Push" */
/** @import { Controls, ControlsContext, Point, Pointer } from "../board" */
/** @import { Frame } from "./draw.js" */

/** Clockwise, as they appear on the screen. */
export const CORNERS = ["tl", "tr", "br", "bl"];

/**
 * The corner that a piece's elbow is in, from the steps that its cells take on the screen.
 * @param {Point[]} steps
 */
export const cornerOf = (steps) =>
  (steps.some(({ y }) => y < 0) ? "b" : "t") + (steps.some(({ x }) => x < 0) ? "r" : "l");

/**
 * The shape of a kind that appears with its elbow in a corner.
 * @type {(frame: Frame, kind: Kind, corner: string) => import("../../types/vino/Shape").Shape}
 */
export function shapeIn(frame, kind, corner) {
  const shapes = frame.view.shapes[kind] ?? [];
  return (
    shapes.find(({ offsets }) => cornerOf(shownOffsets(frame, offsets)) === corner) ?? shapes[0]
  );
}

/** @implements {Controls} */
export class Placing {
  /** The elbow of the piece that a finger has yet to confirm. */
  #pending = "";
  /** The cell of the Mino that is picked. */
  #mino = "";

  /**
   * @param {Frame} frame
   * @param {ControlsContext} context
   */
  constructor(frame, context) {
    this.frame = frame;
    this.context = context;
    this.grid = gridOf(frame);
    this.seat = frame.scene.mover ?? 0;
    /** @type {Kind} */
    this.kind = frame.view.players[this.seat].phase;
  }

  /** @param {Kind} kind */
  corner(kind) {
    return String(this.context.memory.get(`${this.seat} ${kind}`) ?? CORNERS[0]);
  }

  /**
   * @param {Kind} kind
   * @param {string} [corner]
   */
  select(kind, corner = this.corner(kind)) {
    [this.kind, this.#mino] = [kind, ""];
    this.context.memory.set(`${this.seat} ${kind}`, corner);
  }

  /** @param {1 | -1} direction */
  rotate(direction) {
    this.select(this.kind, CORNERS.at((CORNERS.indexOf(this.corner(this.kind)) + direction) % 4));
  }

  get #shape() {
    return shapeIn(this.frame, this.kind, this.corner(this.kind));
  }

  get #pushes() {
    return this.frame.view.pushes.filter(({ from }) => from === this.#mino);
  }

  /** @param {string} elbow */
  #place(elbow) {
    this.context.play(
      this.kind[0].toUpperCase() + elbow + (this.kind === "mino" ? "" : this.#shape.orientation),
    );
  }

  async #end() {
    const { scene, view } = this.frame;
    const text = t("vino.end.text", { count: view.players[this.seat].stock.vino ?? 0 });
    const isForced = scene.legal.length === 1;
    if (isForced || (await confirmed(t("vino.end"), text, t("vino.end")))) this.context.play("end");
  }

  /** @param {string} cell */
  #isOwnMino(cell) {
    return this.frame.view.board.pieces.some(
      ({ seat, kind, elbow }) => seat === this.seat && kind === "mino" && elbow === cell,
    );
  }

  /**
   * @param {Point} point
   * @param {Pointer} pointer
   */
  press(point, pointer) {
    const cell = this.grid.under(point);
    const push = this.#pushes.find(({ to }) => to === cell);
    if (push) this.context.play(push.action);
    else if (!cell || cell === this.#mino) this.cancel();
    else if (this.#isOwnMino(cell)) [this.#mino, this.#pending] = [cell, ""];
    // It cannot go there, and the rules say why.
    else if (this.#mino) this.context.play(`${this.#mino}-${cell}`);
    else if (pointer === "touch") this.#pending = cell;
    else this.#place(cell);
  }

  /** @param {Point} point */
  slide(point) {
    if (!this.#mino) this.#pending = this.grid.under(point) ?? this.#pending;
  }

  /** @param {Point | null} hover */
  overlay(hover) {
    const { grid } = this;
    const cell = this.#pending || (hover && grid.under(hover));
    const picked = this.#mino || (cell && this.#isOwnMino(cell) && cell);
    if (picked) {
      const rings = [
        ring(grid.centre(picked), grid.pitch * 0.56, "#fff", 6),
        ring(grid.centre(picked), grid.pitch * 0.56, "#1b1408", 3),
      ];
      return [...rings, ...this.#pushes.map((push) => this.#arrow(push))];
    }
    if (!cell) return null;
    const elbow = grid.centre(cell);
    const centres = shownOffsets(this.frame, this.#shape.offsets).map(({ x, y }) => ({
      x: elbow.x + x * grid.pitch,
      y: elbow.y + y * grid.pitch,
    }));
    const fits = this.#shape.placements.includes(cell);
    const cross = (/** @type {Point} */ centre) =>
      svg("path", { d: "M-7-7 7 7M7-7-7 7", transform: at(centre), ...strokes("#c41408", 3.5) });
    return svg(
      "g",
      { "data-part": "preview", "data-fits": String(fits) },
      svg(
        "g",
        { opacity: fits ? 0.78 : 0.3 },
        drawPiece(centres, grid.pitch, this.frame.colourOf(this.seat), this.kind),
      ),
      !fits && centres.map(cross),
    );
  }

  /** @param {Push} push */
  #arrow({ from, to, action }) {
    const [start, end] = [this.grid.centre(from), this.grid.centre(to)];
    const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    return svg(
      "g",
      { "data-action": action, transform: `${at(end)} rotate(${angle})` },
      circle({ x: 0, y: 0 }, 13, { fill: "#1b1408", stroke: "#fff", "stroke-width": 2 }),
      svg("path", { d: "M-6 0H6M1-5 6 0 1 5", ...strokes("#fff", 2.6) }),
    );
  }

  prompt() {
    if (!this.#mino) return "";
    return t(this.#pushes.length > 0 ? "vino.prompt.push" : "vino.prompt.stuck");
  }

  buttons() {
    const isIdle = !this.#pending && !this.#mino;
    /** @type {[unknown, Choice][]} */
    const choices = [
      [
        this.#pending && this.kind !== "mino",
        {
          id: "rotate",
          icon: "clockwise",
          label: t("vino.rotate"),
          repeats: true,
          run: () => this.rotate(1),
        },
      ],
      [
        this.#pending,
        {
          id: "place",
          icon: "check",
          label: t("vino.place"),
          primary: true,
          run: () => this.#place(this.#pending),
        },
      ],
      [!isIdle, { id: "cancel-selection", label: t("common.cancel"), run: () => this.cancel() }],
      [
        isIdle && this.frame.view.mayEnd,
        { id: "end", label: t("vino.end"), run: () => this.#end() },
      ],
    ];
    return choices.filter(([offered]) => offered).map(([, choice]) => choice);
  }

  cancel() {
    [this.#pending, this.#mino] = ["", ""];
  }
}
