import { html, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import {
  MOVE_MS,
  appear,
  arrow,
  at,
  circle,
  lastAction,
  moveMark,
  raise,
  ring,
  slide,
  strokes,
} from "../drawing.js";
import { SQUARE_SYMMETRY } from "../grid.js";
import { blackAndWhite } from "../materials.js";
import { pickAndPlace } from "../pick-and-place.js";
import { UPRIGHT, nearest } from "../transform.js";
import { ALARM, GOLD, MAN_RADIUS, draw, drawMan, pointAt, pointNames, relabel } from "./draw.js";

/** @import { MorrisView } from "../../types/morris/MorrisView" */
/** @import { Board, Controls, ControlsContext, Point } from "../board" */
/** @import { Frame } from "./draw.js" */

const TARGET = "#7dffb5";
/** The count of quiet moves is shown once the draw is this near. */
const DRAW_WARNING = 20;

const MILL = "d7 d6 a7 f4 g7";
const PLACED = "d6 f4 b4 f6 f2 d2 c5 c4 d5 e5 d7 xd2 e4 g4 e3 xg4 g4 d2 d3 a7";
/** A position that shows what sets each rule set apart. */
const RULE_SET_EXAMPLES = {
  "nine-mens": PLACED,
  "cheng-san": PLACED,
  "da-san": "a7 d2 b6 f4 c5 xf4",
  "nine-chess": "d7 d2 a7 f4 b4 e3 g7",
};

/** @type {(point: Point) => SVGElement} */
const captureMark = (point) =>
  circle(point, MAN_RADIUS + 4, {
    "data-part": "capturable",
    ...strokes(ALARM, 4),
    "stroke-dasharray": "9 7.3",
  });

/** @type {Board<MorrisView>} */
export const morris = {
  id: "morris",
  palette: blackAndWhite(
    44,
    '<path d="M6 6H38V38H6ZM15 15H29V29H15ZM22 0V15M22 29V44M0 22H15M29 22H44"/>',
  ),
  symmetry: { ...SQUARE_SYMMETRY, insideOut: true },
  cover: { game: "morris", steps: "d6 f4 b4 f6 f2 d2 c5 c4 d5 e5 d7" },
  hasStyles: true,
  drawRules: ["quiet", "repeat"],
  draw,
  relabel: (action, { transform }) => relabel(action, transform),
  mark(action, { transform }, colour) {
    const points = action.match(/[a-g]\d/g)?.map((name) => pointAt(name, transform));
    return points ? moveMark(points, MAN_RADIUS - 3, colour) : null;
  },

  rules({ rules }) {
    const game = `morris:rules=${rules}`;
    return [
      {
        key: "morris.rule.mill",
        example: { game, steps: MILL },
        marks: ({ view }) => view.capturable.map((name) => captureMark(pointAt(name, UPRIGHT))),
      },
      {
        key: "morris.rule.move",
        example: { game: "morris", steps: PLACED },
        marks: () => arrow(pointAt("d7", UPRIGHT), pointAt("g7", UPRIGHT), TARGET, 30),
      },
      {
        key: `morris.rule.${rules}`,
        example: { game, steps: Reflect.get(RULE_SET_EXAMPLES, rules) },
      },
      { key: "morris.rule.end" },
    ];
  },

  spots: (frame) =>
    pointNames(frame).map((name) => {
      const man = frame.view.men[name];
      const facts = man
        ? [t(`morris.seat.${frame.colourOf(man.seat) + 1}`), man.number]
        : [frame.view.barred.includes(name) && t("morris.barred")];
      return { name, about: facts.filter(Boolean).join(" "), ...pointAt(name, frame.transform) };
    }),

  animate(drawn, frame, before) {
    const action = lastAction(frame);
    const path = action.replace("x", "").split("-");
    const place = drawn.querySelector(`[data-point=${path.at(-1)}]`);
    if (!place) return;
    if (action.startsWith("x")) {
      const taken = place.appendChild(drawMan(before, before.view.men[path[0]]));
      const fading = taken.animate(
        { transform: ["scale(1)", "scale(1.6)"], opacity: [1, 0] },
        MOVE_MS * 1.4,
      );
      fading.onfinish = () => taken.remove();
    } else if (path.length === 1) appear(place.lastElementChild, { from: 1.4 });
    else {
      raise(place);
      slide(
        place.lastElementChild,
        path.map((name) => pointAt(name, frame.transform)),
      );
    }
  },

  controls(frame, context) {
    const { view, settings } = frame;
    if (view.placing || view.capturesLeft > 0) return onePress(frame, context);
    return pickAndPlace(
      {
        spots: morris.spots(frame),
        targets: view.targets,
        radius: MAN_RADIUS + 6,
        refuse: () => context.refuse(t("morris.not-yours")),
        overlay: ({ picked, targets, hovered }) => [
          settings.showLegal &&
            targets.map((point) =>
              circle(point, 9, {
                "data-part": "destination",
                fill: TARGET,
                stroke: "#0b3d24",
                "stroke-width": 2,
              }),
            ),
          picked && ring(picked, MAN_RADIUS + 3, TARGET, 4),
          hovered && hovered !== picked && ring(hovered, MAN_RADIUS + 3, GOLD),
        ],
      },
      context,
    );
  },

  sound: (frame) => (lastAction(frame).startsWith("x") ? "capture" : "move"),

  status({ view, scene }) {
    if (view.capturesLeft > 0) return t("morris.captures", { count: view.capturesLeft });
    if ((view.quietMovesLeft ?? Infinity) <= DRAW_WARNING)
      return t("morris.quiet", { count: view.quietMovesLeft ?? 0 });
    return view.sides[scene.mover ?? 0].flying ? t("morris.flying") : null;
  },

  panel({ view, colourOf }, seat) {
    const { inHand, taken } = view.sides[seat];
    /** @type {(id: string, count: number, owner: number) => HTMLElement} */
    const pile = (id, count, owner) => {
      const men = Array.from({ length: count }, () =>
        html("i", { "data-colour": colourOf(owner) }),
      );
      return html(
        "div",
        { "data-id": id },
        html("span", {}, t(`morris.${id}`, { count })),
        html("div", { "aria-hidden": true }, men),
      );
    };
    return html(
      "div",
      { class: "morris-piles" },
      pile("in-hand", inHand, seat),
      pile("taken", taken, 1 - seat),
    );
  },
};

/**
 * Placing a man, or taking one.
 * @param {Frame} frame
 * @param {ControlsContext} context
 * @returns {Controls}
 */
function onePress(frame, context) {
  const { view, scene } = frame;
  const spots = morris.spots(frame);
  const aim = (/** @type {Point} */ point) => nearest(spots, point, MAN_RADIUS + 12);
  const prefix = view.capturesLeft > 0 ? "x" : "";
  const seat = scene.mover ?? 0;
  return {
    press(point) {
      const spot = aim(point);
      if (spot) context.play(prefix + spot.name);
    },
    overlay(hover) {
      const spot = hover && aim(hover);
      const hovered = spot && scene.legal.includes(prefix + spot.name) ? spot : null;
      const ghost = () => drawMan(frame, { seat, number: view.sides[seat].nextNumber });
      return [
        spots.filter(({ name }) => view.capturable.includes(name)).map(captureMark),
        hovered &&
          (prefix
            ? ring(hovered, MAN_RADIUS + 4, ALARM, 5)
            : svg("g", { transform: at(hovered), opacity: 0.6 }, ghost())),
      ];
    },
  };
}
