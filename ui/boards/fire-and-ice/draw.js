import { lazy, svg } from "../../lib/dom.js";
import {
  BOARD_SIZE,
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
import { CLAIMED, UNCLAIMED, crystal, fanoLines, flame, island } from "./art.js";
import {
  CIRCLE,
  ISLANDS,
  ISLAND_CENTRES,
  ISLAND_RADIUS,
  PLACES,
  POINT_NAMES,
  circleOf,
  islandAt,
  placeAt,
  plane,
  pointAt,
  shownPlace,
} from "./geometry.js";

/** @import { Transform } from "../../types/Transform" */
/** @import { Point } from "../board" */
/** @typedef {import("../board").Frame<import("../../types/fire-and-ice/FireAndIceView").FireAndIceView>} Frame */

export const GOLD = "#ffd760";
const LETTERING = "#d5e7ec";

/** @type {(colour: number) => SVGElement} */
export const piece = (colour) => svg("use", { href: `#fire-and-ice-piece-${colour}` });

/** @param {Frame} frame */
export function draw(frame) {
  const { view, transform, colourOf } = frame;
  const { victory } = view;
  const fill = `url(#fire-and-ice-sea-${victory ? colourOf(victory.seat) : CLAIMED.length})`;
  const point = (/** @type {string} */ name) => {
    const seat = view.pieces[name];
    const content = () =>
      seat === undefined ? circle({ x: 0, y: 0 }, 5, { fill: "none" }) : piece(colourOf(seat));
    const place = svg("g", { "data-point": name, transform: at(pointAt(name, transform)) });
    return lazy(place, [name, seat, transform], content);
  };
  return [
    lazyLayer(["fire-and-ice"], definitions),
    svg("rect", { "data-part": "sea", width: BOARD_SIZE, height: BOARD_SIZE, rx: 18, fill }),
    waves(),
    svg("g", { "stroke-opacity": 0.5 }, fanoLines(ISLAND_CENTRES, "#e8f4f2", 3)),
    layer(victory && heldLine(victory.line, transform, ISLAND_CENTRES, GOLD, 9)),
    PLACES.map((index) => layer(drawIsland(frame, index))),
    frame.settings.coordinates && lazyLayer(["fire-and-ice", "coordinates"], coordinates),
    layer(lastMove(frame)),
    layer(POINT_NAMES.map(point)),
  ];
}

function definitions() {
  const transform = "scale(.93)";
  const seas = [...CLAIMED, UNCLAIMED].map(({ sea }, index) =>
    gradient("radialGradient", { id: `fire-and-ice-sea-${index}`, cy: 0.62, r: 0.75 }, sea),
  );
  return svg(
    "defs",
    {},
    seas,
    flame({ id: "fire-and-ice-piece-0", transform }),
    crystal({ id: "fire-and-ice-piece-1", transform }),
    island({ id: "fire-and-ice-island" }),
  );
}

/**
 * @param {Frame} frame
 * @param {number} index
 */
function drawIsland({ view, transform, colourOf }, index) {
  const control = view.islands[index];
  const centre = islandAt(index, transform);
  const { land, lines } = control ? CLAIMED[colourOf(control.seat)] : UNCLAIMED;
  const coast = `${through([0, 4, 6].map((corner) => placeAt(corner, ISLAND_RADIUS, centre)))}Z`;
  const look = { fill: land, stroke: land, color: lines };
  return [
    view.victory?.line.includes(index) && svg("path", { d: coast, ...strokes(GOLD, 38) }),
    svg("use", { href: "#fire-and-ice-island", transform: at(centre), ...look }),
    control && heldLine(control.line, transform, plane(ISLAND_RADIUS, centre), lines, 4.5),
  ];
}

/**
 * @param {number[]} line
 * @param {Transform} transform
 * @param {Point[]} places
 * @param {string} stroke
 * @param {number} width
 */
function heldLine(line, transform, places, stroke, width) {
  if (line.every((place) => CIRCLE.includes(place)))
    return ring(...circleOf(places), stroke, width);
  const points = line.map((place) => places[shownPlace(place, transform)]);
  return svg("path", { d: through(points), ...strokes(stroke, width) });
}

/** @param {Frame} frame */
function lastMove(frame) {
  const [from, to] = lastAction(frame).split("-");
  if (!to) return [];
  const halo = { fill: "#fffbe6", stroke: "#b8860b", "stroke-width": 1.5 };
  return [
    circle(pointAt(from, frame.transform), 15, {
      ...halo,
      "fill-opacity": 0.5,
      "stroke-dasharray": "3 3",
    }),
    circle(pointAt(to, frame.transform), 15.5, { ...halo, fill: GOLD }),
  ];
}

/** A letter beside each island, and a key to the numbers of an island's points. */
function coordinates() {
  const key = { x: 62, y: 72 };
  const letter = (/** @type {number} */ place) => {
    const { x, y } = ISLAND_CENTRES[place];
    const [dx, dy] = [
      [-40, -40],
      [-40, -40],
      [40, -40],
      [-73, 14],
      [-38, -42],
      [-50, -22],
      [38, -42],
    ][place];
    return label({ x: x + dx, y: y + dy }, ISLANDS[place], 14, LETTERING);
  };
  const number = (/** @type {number} */ place) => [
    circle(placeAt(place, 38, key), 8, { fill: "#12384a" }),
    label(placeAt(place, 38, key), place + 1, 11, LETTERING),
  ];
  return svg(
    "g",
    {},
    PLACES.map(letter),
    fanoLines(plane(38, key), "#7fa6b3", 1),
    PLACES.map(number),
  );
}

function waves() {
  const crests = [
    [352, 44],
    [408, 84],
    [372, 128],
    [420, 186],
    [112, 142],
    [30, 186],
    [40, 256],
    [412, 256],
    [138, 34],
  ];
  const d = crests.map(([x, y]) => `M${x} ${y}q5 5 10 0q5 5 10 0q5 5 10 0`).join("");
  return svg("path", { d, ...strokes("#fff", 1.5), "stroke-opacity": 0.16 });
}
