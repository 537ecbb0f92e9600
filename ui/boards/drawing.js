// Shapes and motions that all boards share.

import { lazy, svg } from "../lib/dom.js";

/** @import { Child, Props } from "../lib/dom.js" */
/** @import { Frame, Mark, Point } from "./board" */

export const BOARD_SIZE = 480;
/** How long a piece takes to move. */
export const MOVE_MS = 260;

/**
 * Drawings are patched child by child, so whatever comes and goes must be in a layer of its own.
 * Otherwise one new wall would shift, and so redraw, everything after it.
 * @type {(...parts: Child[]) => SVGElement}
 */
export const layer = (...parts) => svg("g", {}, parts);

/** @type {(shown: unknown[], draw: () => Child) => SVGElement} See {@link lazy}. */
export const lazyLayer = (shown, draw) => lazy(layer(), shown, draw);

/** @type {(point: Point) => string} */
export const at = ({ x, y }) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

/** @type {(points: Point[]) => string} */
export const through = (points) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** @type {(point: Point, r: number, props: Props) => SVGElement} */
export const circle = ({ x, y }, r, props) => svg("circle", { cx: x, cy: y, r, ...props });

/** @type {(point: Point, r: number, stroke: string, width?: number) => SVGElement} */
export const ring = (point, r, stroke, width = 2.5) =>
  circle(point, r, { fill: "none", stroke, "stroke-width": width });

/**
 * Text centred on a point.
 * @type {(point: Point, text: string | number, size: number, fill: string) => SVGElement}
 */
export const label = ({ x, y }, text, size, fill) => {
  const font = { "font-family": "system-ui, sans-serif", "font-size": size, "font-weight": 600 };
  return svg("text", { x, y: y + size * 0.36, "text-anchor": "middle", fill, ...font }, text);
};

/**
 * @param {"linearGradient" | "radialGradient"} kind
 * @param {Props} props
 * @param {string[]} colours Evenly spaced.
 */
export function gradient(kind, props, colours) {
  const stop = (/** @type {string} */ colour, /** @type {number} */ index) =>
    svg("stop", { offset: index / (colours.length - 1), "stop-color": colour });
  return svg(kind, props, colours.map(stop));
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {string} stroke
 * @param {number} gap The room left at both ends, for the pieces.
 */
export function arrow(from, to, stroke, gap) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) - gap;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    d: `M${gap} 0H${length}m-9-7 9 7-9 7`,
    transform: `${at(from)} rotate(${angle})`,
    ...strokes(stroke, 4),
  });
}

/**
 * A shape with a pale edge, so that it shows on any board.
 * @type {(d: string, colour: string, width: number, props?: Props) => SVGElement}
 */
export const edged = (d, colour, width, props = {}) =>
  svg(
    "g",
    props,
    svg("path", { d, ...strokes("#fff", width + 3) }),
    svg("path", { d, ...strokes(colour, width) }),
  );

/**
 * A mark for a piece that goes along some points, or is put on the only one.
 * @param {Point[]} points
 * @param {number} radius A piece's.
 * @param {string} colour
 * @returns {Mark}
 */
export function moveMark(points, radius, colour) {
  const to = points[points.length - 1];
  const leg = (/** @type {Point} */ from, /** @type {number} */ index) => {
    const [next, isLast] = [points[index + 1], index === points.length - 2];
    const length = Math.hypot(next.x - from.x, next.y - from.y);
    const angle = (Math.atan2(next.y - from.y, next.x - from.x) * 180) / Math.PI;
    const end = isLast ? `${length - radius - 2}m-9-7 9 7-9 7` : length;
    const d = `M${index === 0 ? radius * 0.6 : 0} 0H${end}`;
    return edged(d, colour, 4.5, { transform: `${at(from)} rotate(${angle})` });
  };
  const shape = [
    points.slice(0, -1).map(leg),
    circle(to, radius, { fill: colour, "fill-opacity": 0.4, stroke: "#fff", "stroke-width": 6 }),
    ring(to, radius, colour, 3.5),
  ];
  return { shape, at: to };
}

/** @type {(stroke: string, width: number) => Props} */
export const strokes = (stroke, width) => ({
  fill: "none",
  stroke,
  "stroke-width": width,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
});

/**
 * The latest action on the board, looking past a resignation, a loss on time or a draw.
 * @param {Frame} frame
 */
export function lastAction({ scene }) {
  return scene.steps.filter(isAction).at(-1) ?? "";
}

/** @type {(step: string) => boolean} */
export const isAction = (step) => !/^(draw|resign:\d|time:\d)$/.test(step);

/**
 * Moves an element along a path that ends where it is drawn. An animation replaces the element's
 * own transform, so place it with a group around it.
 * @param {Element | null | undefined} element
 * @param {Point[]} path
 */
export function slide(element, path) {
  const end = path[path.length - 1];
  const frames = path.map(({ x, y }) => ({
    transform: `translate(${x - end.x}px, ${y - end.y}px)`,
  }));
  element?.animate(frames, { duration: MOVE_MS, easing: "ease-in-out" });
}

/**
 * Draws an element over its siblings for the length of a move.
 * @param {Element | null} element
 */
export function raise(element) {
  const next = element?.nextSibling;
  if (!element || !next) return;
  element.parentNode?.append(element);
  setTimeout(() => next.parentNode === element.parentNode && next.before(element), 2 * MOVE_MS);
}

/**
 * Grows an element from its origin. See {@link slide} about its transform.
 * @param {Element | null | undefined} element
 * @param {{ delay?: number, from?: number }} [options] `from` is the scale that it starts at.
 */
export function appear(element, { delay = 0, from = 0.2 } = {}) {
  const frames = { transform: [`scale(${from})`, "scale(1)"], opacity: [0, 1] };
  element?.animate(frames, { duration: MOVE_MS, delay, easing: "ease-out", fill: "backwards" });
}
