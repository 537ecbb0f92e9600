// The flame, the crystal and the island, and the two sides' colours.

import { svg } from "../../lib/dom.js";
import { circle, ring, strokes, through } from "../drawing.js";
import { ISLAND_RADIUS, PLACES, STRAIGHT_LINES, circleOf, placeAt, plane } from "./geometry.js";

/** @import { Props } from "../../lib/dom.js" */
/** @import { Colour, Point } from "../board" */

/** @type {(d: string, fill: string, props?: Props) => SVGElement} */
const shape = (d, fill, props) => svg("path", { d, fill, "stroke-linejoin": "round", ...props });

const FLAME =
  "M1-16C3-11 7-9 7.5-4.5 9-5.5 9.6-7 9.6-8.5 12-5 13-1 12.4 3.5 11.5 10 6.5 14 0 14S-11.8 10-12.4 3.5C-12.7-1-10.5-4.5-8.2-8-7.6-5.6-6.8-4.4-5.5-3.6-5.6-9-3-13 1-16Z";
const CRYSTAL = "M0-16 6.5-9.5 6.8-4 12.5-8 13.5 1 8 11 0 15-8 11-13.5 1-12.5-8-6.8-4-6.5-9.5Z";

/** @type {(props?: Props) => SVGElement} */
export const flame = (props) =>
  svg(
    "g",
    props,
    shape(FLAME, "#dc2f1c", { stroke: "#6d1109", "stroke-width": 1.3 }),
    shape(
      "M1-8C2-4 5-2.5 5 1.5 6.2 1 7 0 7.5-1 9.5 5 7 12.5 0 12.5-6 12.5-9 7.5-7 1.5-6 3-5 3.5-4 3.5-4.2-1.5-2-5 1-8Z",
      "#ff8f1f",
    ),
    shape(
      "M.3 1.5C1.5 4.5 4 5.5 4 8.5 4 11 2.2 12.5 0 12.5S-4 11-4 8.5C-4 5.5-1 4.5.3 1.5Z",
      "#ffe88a",
    ),
  );

/** @type {(props?: Props) => SVGElement} */
export const crystal = (props) =>
  svg(
    "g",
    props,
    shape(CRYSTAL, "#2b83d6"),
    shape("M-12.5-8-6.8-4-5 9-8 11ZM12.5-8 6.8-4 5 9 8 11Z", "#79c6f7"),
    shape("M0-16-6.5-9.5-6 9 0 15Z", "#a9e2ff"),
    shape("M0-16 6.5-9.5 6 9 0 15Z", "#3f9de8"),
    shape("M0-16-6.5-9.5 0-6Z", "#fff"),
    shape("M0-16 6.5-9.5 0-6Z", "#c9eeff"),
    shape("M-6 9 0 6 6 9 0 15Z", "#1d68bd"),
    shape(CRYSTAL, "none", { stroke: "#0d3a73", "stroke-width": 1.3 }),
  );

/**
 * The seven lines of a Fano plane.
 * @type {(places: Point[], stroke: string, width: number) => SVGElement[]}
 */
export function fanoLines(places, stroke, width) {
  const lines = STRAIGHT_LINES.map((ends) => through(ends.map((it) => places[it])));
  const straight = svg("path", { d: lines.join(""), ...strokes(stroke, width) });
  return [straight, ring(...circleOf(places), stroke, width)];
}

/**
 * The land takes the `stroke` of the `<use>` that places it, and its lines take the `color`.
 * @param {Props} props
 */
export function island(props) {
  const coast = `${through([0, 4, 6].map((corner) => placeAt(corner, ISLAND_RADIUS)))}Z`;
  const layer = (/** @type {number} */ width, /** @type {Props} */ more) =>
    svg("path", { d: coast, "stroke-width": width, "stroke-linejoin": "round", ...more });
  const hollow = { stroke: "currentColor", "stroke-width": 1.6 };
  return svg(
    "g",
    props,
    layer(38, { fill: "none", stroke: "#fff", "stroke-opacity": 0.1 }),
    layer(29, {
      fill: "none",
      stroke: "#04141f",
      "stroke-opacity": 0.45,
      transform: "translate(0 3)",
    }),
    layer(29, { stroke: "currentColor" }),
    layer(26, {}),
    fanoLines(plane(ISLAND_RADIUS), "currentColor", 1.3),
    PLACES.map((place) => circle(placeAt(place, ISLAND_RADIUS), 4.8, hollow)),
  );
}

/** An island's land and lines, and the sea from its shallows to its depths. */
export const UNCLAIMED = { land: "#eadcb6", lines: "#8a7347", sea: ["#1f6378", "#0d2c3f"] };
export const CLAIMED = [
  { land: "#ffb48a", lines: "#a2371b", sea: ["#c9481f", "#561009"] },
  { land: "#d3efff", lines: "#2d72b3", sea: ["#6db6ec", "#1a4f93"] },
];

/** @type {Colour[]} */
export const palette = [
  {
    base: "#a92615",
    ink: "#fff6ec",
    dark: { base: "#762012", ink: "#fff6ec" },
    glow: "#ff8a3c",
    pattern: {
      size: 56,
      shapes: `<g fill="#ff9b3d" opacity=".2"><path d="${FLAME}" transform="translate(14 16) scale(.85)"/><path d="${FLAME}" transform="translate(42 43) scale(-.6 .6)"/><circle cx="43" cy="13" r="1.5"/><circle cx="13" cy="44" r="1.5"/></g>`,
    },
    emblem: flame,
  },
  {
    base: "#e9f4fb",
    ink: "#123a63",
    dark: { base: "#24455f", ink: "#e9f4fb" },
    glow: "#45a9f5",
    pattern: {
      size: 56,
      shapes: `<g fill="none" stroke="#4a9bdb" stroke-linecap="round" opacity=".3"><g id="a" transform="translate(15 15)"><path id="b" d="M0-11V11M-3-9 0-6 3-9M-3 9 0 6 3 9"/><use href="#b" transform="rotate(60)"/><use href="#b" transform="rotate(120)"/></g><use href="#a" transform="translate(34 34) scale(.6)"/></g>`,
    },
    emblem: crystal,
  },
];
