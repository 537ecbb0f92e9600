// The twenty opponents' emblems, drawn within 24 of the origin.

import { lazy, svg } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

const [DARK, CREAM, PINK] = ["#2a211b", "#fff8ec", "#f2a7a0"];

/** @type {(fill: string, d: string) => SVGElement} */
const shape = (fill, d) => svg("path", { d, fill });

/** @type {(fill: string, cx: number, cy: number, rx: number, ry?: number) => SVGElement} */
const oval = (fill, cx, cy, rx, ry = rx) => svg("ellipse", { fill, cx, cy, rx, ry });

/** @type {(stroke: string, width: number, d: string) => SVGElement} */
const line = (stroke, width, d) =>
  svg("path", { d, fill: "none", stroke, "stroke-width": width, "stroke-linecap": "round" });

/** @type {(...parts: SVGElement[]) => Child} The right half of a face, and its reflection. */
const both = (...parts) => [
  parts,
  svg(
    "g",
    { transform: "scale(-1 1)" },
    parts.map((part) => part.cloneNode()),
  ),
];

/** @type {(x: number, y: number) => Child} */
const eyes = (x, y) => both(oval(DARK, x, y, 1.7, 2));

/** @type {Record<string, () => Child>} From the lowest rung up. */
const DRAWINGS = {
  snail: () => [
    shape("#d9a066", "M-18 12Q-6 6 6 7L7-2Q12-9 16-2Q18 13 8 14H-16Z"),
    line("#d9a066", 1.6, "M10-4 8-12M14-4 16-11"),
    oval("#b5502f", -4, 0, 11),
    line("#f6d9a8", 1.8, "M-4 0a2 2 0 0 1 4 0a4.5 4.5 0 0 1-9 0a6.5 6.5 0 0 1 12-3.5"),
    oval(DARK, 13, -1, 1.4),
  ],
  chick: () => [
    line("#f5b921", 2.4, "M0-12Q0-17 3-18M0-12Q-2-16-5-16"),
    oval("#ffcb33", 0, 2, 15),
    both(oval("#f79b6a", 10, 5, 2.6)),
    shape("#e2661f", "M-4 3 0 0 4 3 0 8Z"),
    eyes(6, -1),
  ],
  mouse: () => [
    both(oval("#8f8a8c", 11, -8, 8.5), oval(PINK, 11, -8, 5)),
    shape("#a9a4a6", "M0-9C14-9 14 6 0 17C-14 6-14-9 0-9Z"),
    both(line(DARK, 0.7, "M4 12 14 10M4 13 13 15")),
    oval("#d9716c", 0, 15, 2.4),
    eyes(4.5, 3),
  ],
  frog: () => [
    both(oval("#4f9e45", 9, -8, 6.5)),
    oval("#4f9e45", 0, 4, 17, 12),
    both(oval(CREAM, 9, -8, 4)),
    line("#1f4d1c", 1.6, "M-10 5Q0 13 10 5"),
    eyes(9, -8),
  ],
  rabbit: () => [
    both(oval(CREAM, 6, -10, 4.2, 11), oval(PINK, 6, -10, 2, 8)),
    oval(CREAM, 0, 8, 13, 11.5),
    shape("#d9716c", "M-2.2 9H2.2L0 12Z"),
    both(line(DARK, 0.9, "M0 12Q1 15 4 14")),
    eyes(5.5, 6),
  ],
  hedgehog: () => [
    shape("#6b4a32", "M-15 13-20 7-16 4-19-3-13-4-13-11-7-9-4-16 0-11 6-14 7-8 12-7 9 13Z"),
    shape("#f0d3a8", "M-2 13Q-3-3 8-3Q12 4 19 7Q14 14-2 13Z"),
    oval(DARK, 19, 7, 2),
    oval(DARK, 8, 4, 1.6),
  ],
  heron: () => [
    line("#64798c", 1.3, "M-6 10V21M-2 10 0 21"),
    shape("#8fa5b8", "M-18 11Q-12-3 4 1Q8 13-18 11Z"),
    line(CREAM, 4, "M2 5C12 1-3-7 3-14"),
    oval(CREAM, 4, -14, 4, 3.2),
    shape("#e39b1c", "M7-16 19-12 7-12.5Z"),
    line(DARK, 1.3, "M3-16.5Q-3-17-7-13"),
    oval(DARK, 5, -14.5, 0.9),
  ],
  tortoise: () => [
    line("#b5b860", 5, "M-10 7V12M5 7V12M9 5 15 0"),
    oval("#b5b860", 16, -1, 4.5, 3.8),
    shape("#3f7a4a", "M-18 8C-18-16 12-16 12 8Z"),
    line("#a9d29a", 1.2, "M-7-4H1L4 2 1 8M-7-4-10 2-7 8M4 2H11M-10 2H-17M-7-4-9-8M1-4 3-8"),
    oval(DARK, 17, -2, 1.1),
  ],
  cat: () => [
    both(shape("#4a4a55", "M3-9 14-17 15 0Z"), shape(PINK, "M8-8 12.5-12.5 13-4Z")),
    oval("#4a4a55", 0, 3, 15.5, 13),
    both(oval("#d5e05a", 6.5, 1, 3.2, 2.8), oval(DARK, 6.5, 1, 1, 2.6)),
    both(line(CREAM, 0.8, "M6 8 18 6M6 10 17 12M0 9Q1 12 4 11.5")),
    shape(PINK, "M-2.2 6H2.2L0 9Z"),
  ],
  carp: () => [
    shape("#e8702a", "M-9 0-20-9Q-16 0-20 9ZM-4-7 2-15 8-8ZM0 7 0 14 7 8Z"),
    shape(CREAM, "M-13 0C-2-13 14-11 20 0C14 11-2 13-13 0Z"),
    shape("#d9411e", "M-7-5.5Q0-10 8-8.8Q7 1 1-1Q-2 4-7-5.5Z"),
    line("#d9a68a", 1, "M10-5Q7 1 10 6"),
    oval(DARK, 14, -1.5, 1.5),
  ],
  monkey: () => [
    both(oval("#8a5632", 15, 0, 5.5), oval("#f0c79c", 15.5, 0, 3)),
    oval("#8a5632", 0, 0, 14.5, 15),
    both(oval("#f0c79c", 5, -2, 6.5)),
    oval("#f0c79c", 0, 6, 10, 7.5),
    line(DARK, 1.1, "M-5 8Q0 12 5 8M-1.4 4h.1M1.4 4h.1"),
    eyes(4.5, -2),
  ],
  stag: () => [
    both(line("#5b3a20", 2, "M4-5Q11-10 10-19M9-10 16-13M10-14 5-18")),
    both(shape("#a8662f", "M7-3Q14-8 19-4Q15 2 8 2Z")),
    shape("#c07c3e", "M0-7C13-7 10 6 5 16Q0 21-5 16C-10 6-13-7 0-7Z"),
    oval(CREAM, 0, 15, 4.6, 3.8),
    oval(DARK, 0, 14, 2.6, 2),
    eyes(4.8, 3),
  ],
  panda: () => [
    both(oval(DARK, 12, -10, 5.5)),
    oval(CREAM, 0, 2, 16, 14),
    both(shape(DARK, "M3-2Q8-6 11.5 2Q12 8 6 6Q2 3 3-2Z"), oval(CREAM, 6.5, 1, 1.3)),
    oval(DARK, 0, 8, 2.8, 2),
    line(DARK, 1, "M-3 12Q0 13.5 3 12"),
  ],
  fox: () => [
    both(shape("#e2701f", "M2-8 15-18 16 0Z"), shape(DARK, "M9-9 13.5-13 14-5Z")),
    shape(CREAM, "M-19 2H19L0 18Z"),
    shape("#e2701f", "M0-10Q14-10 19 2Q5 3 2 15H-2Q-5 3-19 2Q-14-10 0-10Z"),
    oval(DARK, 0, 16, 2.5, 2),
    eyes(6.5, 0),
  ],
  owl: () => [
    shape("#7a5a3e", "M-15-16Q0-7 15-16Q22 19 0 19Q-22 19-15-16Z"),
    both(oval(CREAM, 7.3, -1, 7.3), oval("#f0ac1b", 7, -1, 4.3), oval(DARK, 7, -1, 2.3)),
    shape("#f0ac1b", "M-2.5 4H2.5L0 10Z"),
    both(line("#c9a878", 1.2, "M2 13Q4.5 16 7 13")),
  ],
  wolf: () => [
    both(shape("#56606e", "M3-9 12-19 15-2Z"), shape("#c9ced6", "M8-9 11.5-14 12.5-6Z")),
    shape("#77828f", "M0-11 13-8 19 4 15 5 16 9 0 19-16 9-15 5-19 4-13-8Z"),
    shape("#e9ecef", "M0-2 4 5 14 7 0 19-14 7-4 5Z"),
    both(shape("#f5c431", "M4 1 11-3Q10 3 4 1Z"), oval(DARK, 7.7, 0, 1.1)),
    shape(DARK, "M-3.3 10H3.3L0 14Z"),
  ],
  octopus: () => [
    both(line("#c9507f", 4, "M3 4Q2 16 7 18M7 4Q9 14 15 12M9 1Q16 8 19 1")),
    oval("#c9507f", 0, -5, 12.5, 13),
    both(oval(CREAM, 5.5, -2, 3.5)),
    eyes(5, -2),
  ],
  elephant: () => [
    both(shape("#7f8b99", "M6-10Q22-17 20 1Q18 13 7 7Z"), line(CREAM, 2.4, "M5 7Q6 13 10 14")),
    oval("#a3aebb", 0, -2, 10.5, 12),
    line("#a3aebb", 6, "M0 5V15Q0 20-5 18"),
    eyes(5, -2),
  ],
  tiger: () => [
    both(oval("#ee8b22", 12, -11, 5), oval(DARK, 12, -11, 2.5)),
    oval("#ee8b22", 0, 2, 16.5, 15),
    both(oval(CREAM, 4.5, 10, 6, 5.5), shape(DARK, "M16-2 10 2 16.5 2ZM16 6 11 7 14 10Z")),
    line(DARK, 1.5, "M-4-10H4M-3-7H3M-4.5-4H4.5M0-10V-4"),
    shape("#b8402f", "M-3 6H3L0 10Z"),
    eyes(7, 0),
  ],
  dragon: () => [
    both(line("#f5c431", 2.4, "M5-8Q10-12 10-19M9-13 15-15")),
    both(shape("#f5c431", "M8-7 20-7 15-2 20 2 14 4 16 10 6 8Z")),
    shape("#cf3524", "M0-11Q13-11 12 0L7 7Q11 18 0 18Q-11 18-7 7L-12 0Q-13-11 0-11Z"),
    both(shape(CREAM, "M3 0 10-5Q10 2 3 0ZM3 17 4.5 21 6 16Z"), oval(DARK, 7, -1.3, 1.2)),
    both(oval(DARK, 3.3, 11, 1.2), line("#f5c431", 1.1, "M7 12Q15 10 14 17")),
  ],
};

/** One for each five rungs. */
const GROUNDS = ["#bfe0c0", "#a5cfe3", "#dcc0de", "#2f3b52"];

export const ANIMALS = Object.keys(DRAWINGS);

/** @param {number} rung */
export function rungEmblem(rung) {
  const props = { class: "rung-emblem", viewBox: "-24 -24 48 48", "aria-hidden": true };
  const [ground, drawing] = [GROUNDS[Math.floor((rung - 1) / 5)], DRAWINGS[ANIMALS[rung - 1]]];
  return lazy(svg("svg", props), ["rung", rung], () => [oval(ground, 0, 0, 24), drawing()]);
}
