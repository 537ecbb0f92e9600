import { svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import {
  appear,
  at,
  circle,
  lazyLayer,
  isAction,
  label,
  lastAction,
  layer,
  moveMark,
  ring,
  strokes,
  through,
} from "../drawing.js";
import { Grid, SQUARE_SYMMETRY } from "../grid.js";
import { STONE_COLOURS, blackAndWhite, placed, plank, stone } from "../materials.js";
import { nearest } from "../transform.js";

/** @import { GomokuView } from "../../types/gomoku/GomokuView" */
/** @import { Board, Controls, ControlsContext, Point, Spot } from "../board" */
/** @typedef {import("../board").Frame<GomokuView>} Frame */

const INK = "#4a3012";
const RED = "#d6331c";
const STONE_RADIUS = 0.47;
const WON = "h8 i9 i8 g8 j7 h9 j9 j8 g9 i7 k8 h6 k6 h7 l5 m4 k7 k9 k5 l7 k4";

/** @type {(frame: Frame) => Grid} */
const gridOf = ({ view, transform }) => new Grid(view.size, 20, transform);

/** @type {(frame: Frame, seat: number) => SVGElement} */
const stoneOf = (frame, seat) =>
  placed(`gomoku-stone-${frame.colourOf(seat)}`, gridOf(frame).pitch * STONE_RADIUS);

/** @type {Board<GomokuView>} */
export const gomoku = {
  id: "gomoku",
  palette: blackAndWhite(
    28,
    '<path d="M0 14H28M14 0V28"/><circle cx="14" cy="14" r="1" stroke-width="2"/>',
  ),
  symmetry: SQUARE_SYMMETRY,
  cover: { game: "gomoku:size=13", steps: "g7 h8 h7 f7 i6 g8 i8 i7 f8 h6 j7 g5 j5 g6 k4 l3 j6" },
  numbersMoves: true,
  draw,
  controls,
  relabel: (action, frame) => gridOf(frame).relabel(action),
  // With its edge, the mark covers just what a tap takes for its point.
  mark: (action, frame, colour) =>
    moveMark([gridOf(frame).centre(action)], gridOf(frame).pitch / 2 - 3, colour),

  rules: ({ rule }) => [
    {
      key: "gomoku.rule.place",
      example: { game: "gomoku", steps: "h8 i9 i8 g8 j7" },
      crop: { x: 152, y: 138, size: 205 },
    },
    {
      key: "gomoku.rule.win",
      example: { game: "gomoku", steps: WON },
      crop: { x: 168, y: 168, size: 250 },
    },
    {
      key: `gomoku.rule.${rule}`,
      example: { game: `gomoku:rule=${rule}`, steps: "e8 f9 f8 g7 g8 i9 i8 j7 j8 g10 h8" },
      crop: { x: 108, y: 116, size: 235 },
    },
  ],

  spots(frame) {
    const grid = gridOf(frame);
    return grid.names.map((name) => {
      const seat = frame.view.stones[name];
      const about = seat === undefined ? "" : t(`gomoku.seat.${frame.colourOf(seat) + 1}`);
      return { name, about, ...grid.centre(name) };
    });
  },

  animate: (drawn, frame) =>
    appear(drawn.querySelector(`[data-point=${lastAction(frame)}] > g`), { from: 1.35 }),
};

/** @param {Frame} frame */
function draw(frame) {
  const { view, settings, scene, colourOf } = frame;
  const grid = gridOf(frame);
  const order = scene.steps.filter(isAction);
  const stones = order.map((name, index) => {
    const [number, isLast] = [settings.moveNumbers ? index + 1 : 0, index === order.length - 1];
    return /** @type {const} */ ([name, { seat: view.stones[name], number, isLast }]);
  });
  const played = (/** @type {(typeof stones)[number][1]} */ { seat, number, isLast }) => {
    const origin = { x: 0, y: 0 };
    return [
      stoneOf(frame, seat),
      isLast &&
        (number
          ? ring(origin, grid.pitch * 0.43, RED, 2)
          : circle(origin, grid.pitch * 0.14, { fill: RED })),
      number > 0 && label(origin, number, grid.pitch * 0.42, colourOf(seat) ? "#222" : "#fff"),
    ];
  };
  const five = (/** @type {string[]} */ row) =>
    svg("path", {
      "data-part": "five",
      d: through(row.map((name) => grid.centre(name))),
      ...strokes("#ffd760", grid.pitch * 1.24),
      opacity: 0.9,
    });
  return [
    lazyLayer(["gomoku", view.size], () => emptyBoard(grid)),
    layer(settings.coordinates && grid.coordinates(INK, 13)),
    layer(view.winningRows.map(five)),
    grid.points(Object.fromEntries(stones), played, frame.isStill),
  ];
}

/** @param {Grid} grid */
function emptyBoard(grid) {
  const [near, side] = [grid.along(0), grid.along(grid.size - 1) - grid.along(0)];
  return [
    plank("gomoku-wood", ["#ecc67f", "#e0b268", "#d4a157"], "#7a4a12"),
    svg(
      "defs",
      {},
      STONE_COLOURS.map((colours, index) => stone(`gomoku-stone-${index}`, colours)),
    ),
    svg("path", { d: grid.lines(0), ...strokes(INK, 0.9) }),
    svg("rect", { x: near, y: near, width: side, height: side, ...strokes(INK, 2) }),
    starPoints(grid.size).map((cell) => circle(grid.place(cell), 3.2, { fill: INK })),
  ];
}

/** @param {number} size */
function starPoints(size) {
  const [near, middle] = [size < 13 ? 2 : 3, (size - 1) / 2];
  const corners = [near, size - 1 - near].flatMap((x) =>
    [near, size - 1 - near].map((y) => ({ x, y })),
  );
  return size % 2 ? [...corners, { x: middle, y: middle }] : corners;
}

/**
 * @param {Frame} frame
 * @param {ControlsContext} context
 * @returns {Controls}
 */
function controls(frame, context) {
  const [grid, spots] = [gridOf(frame), gomoku.spots(frame)];
  const aim = (/** @type {Point} */ point) => nearest(spots, point, grid.pitch);
  const isEmpty = (/** @type {Spot} */ { name }) => !(name in frame.view.stones);
  /** @type {Spot | null} The stone that a finger has yet to confirm. */
  let pending = null;

  return {
    press(point, pointer) {
      const spot = aim(point);
      const asks = pointer === "touch" && frame.settings.confirmTaps && spot !== pending;
      pending = spot && asks && isEmpty(spot) ? spot : null;
      if (spot && !pending) context.play(spot.name);
    },
    overlay(hover) {
      const spot = pending ?? (hover && aim(hover));
      if (!spot || !isEmpty(spot)) return null;
      const [from, to] = [grid.along(0), grid.along(grid.size - 1)];
      return [
        pending &&
          svg("path", {
            "data-part": "cross-hairs",
            d: `M${from} ${spot.y}H${to}M${spot.x} ${from}V${to}`,
            ...strokes(RED, 2),
          }),
        svg(
          "g",
          { "data-part": "ghost", transform: at(spot), opacity: pending ? 0.85 : 0.55 },
          stoneOf(frame, frame.scene.mover ?? 0),
        ),
      ];
    },
    prompt: () => (pending ? t("gomoku.confirm", { point: grid.relabel(pending.name) }) : ""),
    awaitsSecondTap: () => pending !== null,
    cancel: () => void (pending = null),
  };
}
