// The Fano plane at both scales. Its seven places count from 0, in reading order.

/** @import { Transform } from "../../types/Transform" */
/** @import { Point } from "../board" */

export const CENTRE = { x: 240, y: 312 };
/** From an island's centre to a corner. Any more, and the three in the middle would touch. */
export const ISLAND_RADIUS = 51;
export const PIECE_RADIUS = 13;

export const ISLANDS = "ABCDEFG";
export const PLACES = [0, 1, 2, 3, 4, 5, 6];
/** The ends of the six straight lines. The seventh is the circle. */
export const STRAIGHT_LINES = [
  [0, 4],
  [0, 6],
  [4, 6],
  [0, 5],
  [2, 4],
  [1, 6],
];
export const CIRCLE = [1, 2, 5];

const HALF_SIDE = Math.sqrt(3) / 2;
const UNIT = [
  [0, -1],
  [-HALF_SIDE / 2, -0.25],
  [HALF_SIDE / 2, -0.25],
  [0, 0],
  [-HALF_SIDE, 0.5],
  [0, 0.5],
  [HALF_SIDE, 0.5],
];
const MIRRORED = [0, 2, 1, 3, 6, 5, 4];
const TURNED = [6, 2, 5, 3, 0, 1, 4];

/** @type {(place: number, radius: number, centre?: Point) => Point} */
export const placeAt = (place, radius, { x, y } = { x: 0, y: 0 }) => ({
  x: x + UNIT[place][0] * radius,
  y: y + UNIT[place][1] * radius,
});

/** @type {(radius: number, centre?: Point) => Point[]} */
export const plane = (radius, centre) => PLACES.map((place) => placeAt(place, radius, centre));

/** The islands' own plane is drawn taller than it is wide, so that it fills the square board. */
export const ISLAND_CENTRES = UNIT.map(([x, y]) => ({
  x: CENTRE.x + x * 201,
  y: CENTRE.y + y * 238,
}));

/**
 * The centre and the radius of the circle through three places of a plane.
 * @type {(places: Point[]) => [Point, number]}
 */
export function circleOf(places) {
  const [left, , bottom] = CIRCLE.map((place) => places[place]);
  const [across, down] = [bottom.x - left.x, bottom.y - left.y];
  const radius = (across ** 2 + down ** 2) / (2 * down);
  return [{ x: bottom.x, y: bottom.y - radius }, radius];
}

/**
 * Where a place appears.
 * @param {number} place
 * @param {Transform} transform
 */
export function shownPlace(place, { mirror, turns }) {
  let shown = mirror ? MIRRORED[place] : place;
  for (let turn = 0; turn < turns % 3; turn++) shown = TURNED[shown];
  return shown;
}

/** @type {(island: number, transform: Transform) => Point} */
export const islandAt = (island, transform) => ISLAND_CENTRES[shownPlace(island, transform)];

/** @type {(name: string, transform: Transform) => Point} */
export function pointAt(name, transform) {
  const island = islandAt(ISLANDS.indexOf(name[0]), transform);
  return placeAt(shownPlace(Number(name[1]) - 1, transform), ISLAND_RADIUS, island);
}

export const POINT_NAMES = [...ISLANDS].flatMap((island) => PLACES.map((it) => island + (it + 1)));

/** @type {(action: string, transform: Transform) => string} */
export const relabel = (action, transform) =>
  action.replace(/([A-G])([1-7])/g, (_, island, place) => {
    const letter = ISLANDS[shownPlace(ISLANDS.indexOf(island), transform)];
    return letter + (shownPlace(place - 1, transform) + 1);
  });
