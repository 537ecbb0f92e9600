import { lazy, svg } from "../../lib/dom.js";
import { circle, gradient, lastAction, layer, strokes, through } from "../drawing.js";
import { Grid } from "../grid.js";
import { distance } from "../transform.js";
import { faint, rim } from "../materials.js";

/** @import { Kind } from "../../types/vino/Kind" */
/** @import { PlacedPiece } from "../../types/vino/PlacedPiece" */
/** @import { Colour, Point } from "../board" */
/** @typedef {import("../board").Frame<import("../../types/vino/VinoView").VinoView>} Frame */

/** Each kind has its own shade. Blue's pieces have round studs and Orange's have diamonds. */
export const SIDES = [
  { fino: "#2159b5", mino: "#123a80", vino: "#4c8be8", edge: "#0c2654" },
  { fino: "#e2711a", mino: "#b5490b", vino: "#f7a23f", edge: "#6b2c04" },
];

/** @type {(point: Point, colour: number, size: number) => SVGElement} */
function stud(point, colour, size) {
  const look = { fill: "#fff", "fill-opacity": 0.8 };
  const { x, y } = point;
  const long = size * 1.3;
  return colour
    ? svg("path", {
        d: `M${x} ${y - long}l${long} ${long}-${long} ${long}-${long}-${long}z`,
        ...look,
      })
    : circle(point, size, look);
}

/**
 * @param {Point[]} centres Of its cells, the elbow first.
 * @param {number} pitch
 * @param {number} colour
 * @param {Kind} kind
 */
export function drawPiece(centres, pitch, colour, kind) {
  const d = centres.map((centre) => through([centres[0], centre])).join("");
  // A Mino is round, since it is the one piece that moves.
  const coat = (/** @type {string} */ stroke, /** @type {number} */ width) =>
    kind === "mino"
      ? circle(centres[0], width / 2, { fill: stroke })
      : svg("path", { d, fill: "none", stroke, "stroke-width": width, "stroke-linecap": "square" });
  const { edge, [kind]: fill } = SIDES[colour];
  return svg(
    "g",
    {},
    svg(
      "g",
      {
        transform: `translate(${pitch * 0.03} ${pitch * 0.06})`,
        "fill-opacity": 0.25,
        "stroke-opacity": 0.25,
      },
      coat("#1d0f00", pitch * 0.88),
    ),
    coat(edge, pitch * 0.88),
    coat(fill, pitch * 0.8),
    centres.map((centre) => stud(centre, colour, pitch * 0.1)),
  );
}

/** @type {Colour[]} */
export const palette = [
  { base: "#1d4c9b", ink: "#f5f9ff", glow: "#62a5ff" },
  {
    base: "#f9b463",
    ink: "#401d02",
    dark: { base: "#70420f", ink: "#fff3e2" },
    glow: "#ef7d1a",
  },
].map((colours, colour) => ({
  ...colours,
  pattern: {
    size: 48,
    shapes: faint('<path d="M7 21V7H21M41 27V41H27M33 13H38V8M15 35H10V40" stroke-width="4"/>'),
  },
  emblem: () =>
    drawPiece(
      [
        { x: -7, y: -7 },
        { x: 7, y: -7 },
        { x: -7, y: 7 },
      ],
      14,
      colour,
      "fino",
    ),
}));

/** @type {(frame: Frame) => Grid} */
export const gridOf = ({ view, transform }) => new Grid(view.size, 24, transform);

/** @param {Frame} frame */
export function draw(frame) {
  const { view, settings, colourOf } = frame;
  const grid = gridOf(frame);
  const piece = (/** @type {PlacedPiece} */ { id, seat, kind, elbow, cells }) => {
    const centres = [elbow, ...cells.filter((cell) => cell !== elbow)].map((cell) =>
      grid.centre(cell),
    );
    const shown = [id, centres, colourOf(seat), kind];
    return lazy(svg("g", { "data-piece": id }), shown, () =>
      drawPiece(centres, grid.pitch, colourOf(seat), kind),
    );
  };
  const territory = (/** @type {string[]} */ cells, /** @type {number} */ seat) => {
    const { vino: fill, edge } = SIDES[colourOf(seat)];
    const dots =
      cells.length < 30 &&
      svg("path", { d: grid.squares(cells, grid.pitch * 0.43), fill: edge, "fill-opacity": 0.5 });
    return svg(
      "g",
      { "data-part": "territory", "shape-rendering": "crispEdges" },
      svg("path", { d: grid.squares(cells), fill, "fill-opacity": cells.length < 30 ? 0.4 : 0.12 }),
      dots,
    );
  };
  const side = grid.pitch * view.size;
  const inner = { x: grid.margin, y: grid.margin, width: side, height: side };
  return [
    svg(
      "defs",
      {},
      gradient("linearGradient", { id: "vino-frame", x2: 0.5, y2: 1 }, ["#6d2639", "#43131f"]),
    ),
    rim(grid.margin + 1, "url(#vino-frame)"),
    svg("rect", { ...inner, fill: "#faf3e3" }),
    view.board.territory.map(territory),
    svg("path", { d: grid.lines(-0.5), ...strokes("#d3c4a4", 1) }),
    svg("rect", { ...inner, ...strokes("#d9b36a", 2) }),
    settings.coordinates && grid.coordinates("#f3dfc4", 12),
    svg("path", {
      "data-part": "latest",
      d: grid.squares(latestPiece(frame)?.cells ?? [], -1),
      fill: "#ffd21f",
    }),
    layer(view.board.pieces.map(piece)),
    grid.points({}, () => null, frame.isStill),
  ];
}

/**
 * The piece that was just placed, or the Mino that just moved.
 * @param {Frame} frame
 */
export function latestPiece(frame) {
  const cell = lastAction(frame)
    .match(/[a-l]\d+/g)
    ?.at(-1);
  return frame.view.board.pieces.find(({ elbow }) => elbow === cell);
}

/**
 * A piece's cells as steps on the screen, the elbow first.
 * @param {Frame} frame
 * @param {[number, number][]} offsets
 */
export function shownOffsets(frame, offsets) {
  const steps = offsets.map(([right, up]) => gridOf(frame).turn({ x: right, y: -up }));
  return steps.sort((a, b) => distance(a, { x: 0, y: 0 }) - distance(b, { x: 0, y: 0 }));
}
