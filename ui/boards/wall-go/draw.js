import { svg } from "../../lib/dom.js";
import {
  at,
  circle,
  lazyLayer,
  gradient,
  label,
  lastAction,
  layer,
  ring,
  strokes,
  through,
} from "../drawing.js";
import { Grid, STEPS } from "../grid.js";
import { faint, placed, rim, stone } from "../materials.js";
import { nearest } from "../transform.js";

/** @import { Direction } from "../../types/Direction" */
/** @import { Region } from "../../types/wall-go/Region" */
/** @import { Colour, Point } from "../board" */
/** @typedef {import("../board").Frame<import("../../types/wall-go/WallGoView").WallGoView>} Frame */

export const STONE_RADIUS = 20;
const ORIGIN = { x: 0, y: 0 };

/** Each side's stone bears its own mark, for those who cannot tell the colours apart. */
export const SIDES = [
  {
    light: "#ff8a76",
    main: "#cf3524",
    dark: "#7c150c",
    mark: "M.36 0A.36 .36 0 1 1-.36 0 .36 .36 0 1 1 .36 0Z",
  },
  { light: "#7db8ff", main: "#2268c8", dark: "#0f346f", mark: "M-.33-.33H.33V.33H-.33Z" },
  { light: "#6fdba0", main: "#1b7f4c", dark: "#0a4427", mark: "M0-.46.44.3H-.44Z" },
  { light: "#fff0a3", main: "#f0b619", dark: "#8f6400", mark: "M0-.48.42 0 0 .48-.42 0Z" },
];

/** @type {(colour: number) => SVGElement} */
const mark = (colour) =>
  svg("path", {
    d: SIDES[colour].mark,
    fill: colour === 3 ? "#6b4a00" : "#fff",
    "fill-opacity": 0.92,
  });

/** @type {Colour[]} */
export const palette = ["#a82617", "#1c56a8", "#17693f", "#f6cd4f"].map((base, colour) => ({
  base,
  ink: colour === 3 ? "#3a2a00" : "#fffaf2",
  dark: colour === 3 ? { base: "#6b5410", ink: "#fff6d6" } : undefined,
  glow: colour === 3 ? "#e8a200" : SIDES[colour].light,
  pattern: {
    size: 40,
    shapes: faint('<path d="M0 .5H40M0 20.5H40M10 0V20M30 20V40"/>'),
  },
  emblem: () =>
    svg(
      "g",
      { transform: "scale(14.5)" },
      circle(ORIGIN, 1, { fill: SIDES[colour].main }),
      mark(colour),
    ),
}));

/** @type {(frame: Frame) => Grid} */
export const gridOf = ({ view, transform }) => new Grid(view.size, 26, transform);

/** @type {(frame: Frame, seat: number) => SVGElement} */
export const stoneOf = ({ colourOf }, seat) =>
  placed(`wall-go-stone-${colourOf(seat)}`, STONE_RADIUS);

/**
 * The middle of a cell's side, and a path along it that is centred on the origin.
 * @param {Grid} grid
 * @param {string} cell
 * @param {Direction} side
 * @param {number} [inset] From the path's ends to the cell's corners.
 */
export function edge(grid, cell, side, inset = 5) {
  const [{ x, y }, step] = [grid.centre(cell), grid.turn(STEPS[side])];
  const half = grid.pitch / 2;
  const [across, down] = [step.y * (half - inset), step.x * (half - inset)];
  return {
    x: x + step.x * half,
    y: y + step.y * half,
    d: through([
      { x: -across, y: -down },
      { x: across, y: down },
    ]),
  };
}

/** @type {(frame: Frame) => ReturnType<typeof partsOf>} */
export const lastMove = (frame) => partsOf(lastAction(frame));

/** @param {string} action */
export function partsOf(action) {
  const [to, from = to] = (action.match(/[a-g][1-7]/g) ?? []).reverse();
  const side = /** @type {Direction | undefined} */ (action.split(":")[1]);
  return { from, to, side, breaks: action.startsWith("x") };
}

/** @param {Frame} frame */
export function draw(frame) {
  const { view, settings, colourOf } = frame;
  const grid = gridOf(frame);
  const { from, to, side, breaks } = lastMove(frame);
  const latest = to && side && edge(grid, to, side);
  const wall = (/** @type {(typeof view.walls)[number]} */ { cell, side: facing, seat }) => {
    const { d, ...middle } = edge(grid, cell, facing);
    const { light, main, dark } = SIDES[colourOf(seat)];
    const isLatest = Boolean(latest && nearest([middle], latest, 1));
    const layers = () => [
      svg("path", { d, ...strokes(dark, 10) }),
      svg("path", { d, ...strokes(main, 7.5) }),
      svg("path", { d, ...strokes(isLatest ? "#fff" : light, 2) }),
    ];
    return svg(
      "g",
      { "data-part": isLatest ? "latest-wall" : "wall", transform: at(middle) },
      lazyLayer([d, main, isLatest], layers),
    );
  };
  const marks = [
    from &&
      from !== to &&
      circle(grid.centre(from), 11, { ...strokes("#5b5140", 2), "stroke-dasharray": "3 5" }),
    to && !breaks && ring(grid.centre(to), STONE_RADIUS + 2.5, "#3b3226", 2),
    latest &&
      breaks &&
      svg("path", {
        d: latest.d,
        transform: at(latest),
        ...strokes("#3b3226", 4),
        "stroke-dasharray": "1 9",
      }),
  ];
  return [
    lazyLayer(["wall-go", view.size], () => emptyBoard(grid)),
    view.players.map((_, seat) => tint(frame, seat)),
    settings.coordinates && grid.coordinates("#e6e9ec", 12),
    layer(marks),
    layer(view.walls.map(wall)),
    grid.points(view.stones, (seat) => stoneOf(frame, seat), frame.isStill),
    view.regions.map((region) => regionScore(frame, region)),
  ];
}

/** @param {Grid} grid */
function emptyBoard(grid) {
  const inner = {
    x: grid.margin - 2,
    y: grid.margin - 2,
    width: grid.pitch * grid.size + 4,
    height: grid.pitch * grid.size + 4,
  };
  return [
    svg(
      "defs",
      {},
      gradient("linearGradient", { id: "wall-go-rim", x2: 0.5, y2: 1 }, ["#59636e", "#343b44"]),
      SIDES.map(({ light, main, dark }, colour) =>
        stone(`wall-go-stone-${colour}`, [light, main, dark], [mark(colour)]),
      ),
    ),
    rim(grid.margin + 1, "url(#wall-go-rim)"),
    svg("rect", { ...inner, rx: 5, fill: "#c4bba8" }),
    svg("path", { d: grid.squares(grid.names, 2.5), ...strokes("#f2ecdd", 2), fill: "#f2ecdd" }),
  ];
}

/**
 * Territory is filled. A cell that is only projected gets a small square.
 * @param {Frame} frame
 * @param {number} seat
 */
function tint(frame, seat) {
  const { view, scene } = frame;
  const [grid, fill] = [gridOf(frame), SIDES[frame.colourOf(seat)].main];
  const owned = view.regions.filter(({ owner }) => owner === seat).flatMap(({ cells }) => cells);
  const isProjected = (/** @type {string} */ name) =>
    view.projection[name] === seat && !owned.includes(name) && !(name in view.stones);
  const projected = scene.ending || view.placing ? [] : grid.names.filter(isProjected);
  return [
    svg("path", { "data-part": "territory", d: grid.squares(owned), fill, "fill-opacity": 0.42 }),
    svg("path", { d: grid.squares(projected, 1.5), fill, "fill-opacity": 0.09 }),
    svg("path", {
      "data-part": "projection",
      d: grid.squares(projected, grid.pitch / 2 - 3.5),
      fill,
      "fill-opacity": 0.5,
    }),
  ];
}

/**
 * On the empty cell nearest to the middle of the region, or on a stone if there is none.
 * @param {Frame} frame
 * @param {Region} region
 */
function regionScore(frame, { cells, size, owner }) {
  if (owner === null) return null;
  const empty = cells.filter((name) => !(name in frame.view.stones));
  const centres = (empty.length > 0 ? empty : cells).map((name) => gridOf(frame).centre(name));
  const mean = (/** @type {keyof Point} */ axis) =>
    centres.reduce((sum, it) => sum + it[axis], 0) / centres.length;
  const place = nearest(centres, { x: mean("x"), y: mean("y") }) ?? centres[0];
  const { dark } = SIDES[frame.colourOf(owner)];
  const transform =
    empty.length > 0 ? at(place) : `${at({ x: place.x + 14, y: place.y + 14 })} scale(.72)`;
  return svg(
    "g",
    { "data-part": "region-score", transform },
    circle(ORIGIN, 15, { fill: "#fffdf7", stroke: dark, "stroke-width": 1.5 }),
    label(ORIGIN, size, 17, "#241d14"),
  );
}
