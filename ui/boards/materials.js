// Wood and stones, which several boards are made of.

import { svg } from "../lib/dom.js";
import { BOARD_SIZE, circle, gradient, strokes } from "./drawing.js";

/** @import { Props } from "../lib/dom.js" */
/** @import { Colour } from "./board" */

const ORIGIN = { x: 0, y: 0 };

/**
 * A plank that fills the picture. The grain is drawn, because a filter is slow to repaint.
 * @param {string} id
 * @param {string[]} colours From the top left to the bottom right.
 * @param {string} grain
 */
export function plank(id, colours, grain) {
  const fibre = (/** @type {unknown} */ _, /** @type {number} */ index) => {
    const [y, sway] = [14 + index * 12.6 + 4 * Math.sin(index * 2.4), 7 * Math.sin(index * 0.55)];
    const d = `M4 ${y.toFixed(1)}q118 ${sway.toFixed(1)} 236 ${(sway / 3).toFixed(1)}t236 0`;
    return svg("path", { d, ...strokes(grain, 0.6 + ((index * 7) % 5) * 0.55) });
  };
  const whole = { width: BOARD_SIZE, height: BOARD_SIZE, rx: 18 };
  const bevel = { x: 1.5, y: 1.5, width: BOARD_SIZE - 3, height: BOARD_SIZE - 3, rx: 16.5 };
  return [
    svg("defs", {}, gradient("linearGradient", { id, x2: 0.4, y2: 1 }, colours)),
    svg("rect", { ...whole, fill: `url(#${id})` }),
    svg("g", { "stroke-opacity": 0.1 }, Array.from({ length: 36 }, fibre)),
    svg("rect", { ...bevel, ...strokes(grain, 3), "stroke-opacity": 0.3 }),
  ];
}

/**
 * The board's rim alone. Painting a gradient under the cells as well would only take time.
 * @type {(width: number, fill: string) => SVGElement}
 */
export function rim(width, fill) {
  const [straight, inner] = [BOARD_SIZE - 36, BOARD_SIZE - 2 * width];
  const corner = (/** @type {string} */ by) => `a18 18 0 0 1 ${by}`;
  const outside = `M18 0h${straight}${corner("18 18")}v${straight}${corner("-18 18")}h-${straight}${corner("-18-18")}v-${straight}${corner("18-18")}z`;
  return svg("path", { d: `${outside}M${width} ${width}v${inner}h${inner}v-${inner}z`, fill });
}

/**
 * A round stone of radius 1, lit from the top left, for `<defs>`.
 * @param {string} id
 * @param {string[]} colours From the highlight to the shade.
 * @param {Node[]} [marks]
 */
export function stone(id, colours, marks = []) {
  return [
    gradient("radialGradient", { id: `${id}-light`, cx: 0.36, cy: 0.3, r: 0.8 }, colours),
    svg(
      "g",
      { id },
      circle({ x: 0.06, y: 0.11 }, 1.02, { fill: "#1d0f00", "fill-opacity": 0.32 }),
      circle(ORIGIN, 1, { fill: `url(#${id}-light)`, stroke: "#0005", "stroke-width": 0.04 }),
      marks,
    ),
  ];
}

/**
 * Places something of radius 1 from `<defs>`, in a group that can be animated.
 * @type {(id: string, radius: number, props?: Props) => SVGElement}
 */
export const placed = (id, radius, props) =>
  svg("g", props, svg("use", { href: `#${id}`, transform: `scale(${radius.toFixed(2)})` }));

export const STONE_COLOURS = [
  ["#6a6d73", "#25262a", "#0a0a0c"],
  ["#ffffff", "#f3efe5", "#c2baa8"],
];

/** @type {(fill: string, shine: string) => () => SVGElement} */
const flatStone = (fill, shine) => () =>
  svg(
    "g",
    {},
    circle(ORIGIN, 14, { fill, stroke: "#4a4238", "stroke-width": 1.4 }),
    svg("path", { d: "M-9-2A9 9 0 0 1-2-9", ...strokes(shine, 2.2) }),
  );

/** @type {(shapes: string) => string} A panel's tile, in its ink. */
export const faint = (shapes) => `<g fill="none" stroke="currentColor" opacity=".14">${shapes}</g>`;

/**
 * Black and White.
 * @param {number} size
 * @param {string} shapes The panels' tile.
 * @returns {Colour[]}
 */
export const blackAndWhite = (size, shapes) => [
  {
    base: "#2a2c31",
    ink: "#f6f1e6",
    glow: "#e3a63c",
    pattern: { size, shapes: faint(shapes) },
    emblem: flatStone("#1b1c20", "#8d9097"),
  },
  {
    base: "#f7f2e6",
    ink: "#33291d",
    dark: { base: "#625c52", ink: "#fffaf0" },
    glow: "#e3a63c",
    pattern: { size, shapes: faint(shapes) },
    emblem: flatStone("#fdfcf8", "#d5cebd"),
  },
];
