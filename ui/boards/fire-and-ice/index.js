import { svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { score } from "../../lib/widgets.js";
import { MOVE_MS, appear, arrow, at, circle, moveMark, raise, ring, slide } from "../drawing.js";
import { pickAndPlace } from "../pick-and-place.js";
import { UPRIGHT } from "../transform.js";
import { palette } from "./art.js";
import { GOLD, draw, piece } from "./draw.js";
import { CENTRE, PIECE_RADIUS, POINT_NAMES, pointAt, relabel } from "./geometry.js";

/** @import { FireAndIceView } from "../../types/fire-and-ice/FireAndIceView" */
/** @import { Board, Example, Point } from "../board" */

const TARGET = "#0f7a4d";
/** A game that Fire wins, for the pictures. */
const SAMPLE =
  "D4-D5 D4-D2 D5-B5 D5-F5 D4-B4 F5-F1 B5-B1 F1-F2 F1-F4 F2-F6 D5-A5 D5-D3 F4-E4 B5-B7 F2-B2 D2-A2 B4-A4 B4-B6 B2-B3 D4-D1 E4-E6 E4-E2 A5-C5 B2-G2 B1-C1 D1-A1 F5-E5 B7-G7 B7-E7 F4-G4 B2-C2".split(
    " ",
  );

/** @type {(steps: string[]) => Example} */
const example = (steps) => ({ game: "fire-and-ice", steps: steps.join(" ") });

/** @type {(point: Point) => SVGElement} */
const targetMark = (point) =>
  circle(point, 6.5, {
    "data-part": "destination",
    fill: TARGET,
    stroke: "#fff",
    "stroke-width": 1.5,
  });

/** @type {Board<FireAndIceView>} */
export const fireAndIce = {
  id: "fire-and-ice",
  palette,
  symmetry: { turns: 3, centre: CENTRE },
  cover: example(SAMPLE.slice(0, -4)),
  draw,
  relabel: (action, { transform }) => relabel(action, transform),
  mark(action, { transform }, colour) {
    const points = action.match(/[A-G]\d/g)?.map((name) => pointAt(name, transform));
    return points ? moveMark(points, PIECE_RADIUS, colour) : null;
  },

  rules: () => [
    {
      key: "fire-and-ice.rule.move",
      example: example([]),
      marks: ({ view }) => view.targets.D4?.map((name) => targetMark(pointAt(name, UPRIGHT))),
    },
    {
      key: "fire-and-ice.rule.appear",
      example: example(["D4-A4"]),
      crop: { x: 60, y: 0, size: 360 },
      marks: () => arrow(pointAt("D4", UPRIGHT), pointAt("A4", UPRIGHT), TARGET, 19),
    },
    { key: "fire-and-ice.rule.control", example: example(SAMPLE.slice(0, -4)) },
    { key: "fire-and-ice.rule.win", example: example(SAMPLE) },
    { key: "fire-and-ice.rule.credit" },
  ],

  spots: ({ view, transform, colourOf }) =>
    POINT_NAMES.map((name) => {
      const seat = view.pieces[name];
      const about = seat === undefined ? "" : t(`fire-and-ice.seat.${colourOf(seat) + 1}`);
      return { name, about, ...pointAt(name, transform) };
    }),

  animate(drawn, { scene, transform }) {
    const [from, to] = scene.steps[scene.steps.length - 1].split("-");
    if (!to) return;
    const [left, arrived] = [from, to].map((name) => drawn.querySelector(`[data-point=${name}]`));
    raise(arrived);
    slide(arrived?.firstElementChild, [pointAt(from, transform), pointAt(to, transform)]);
    appear(left?.firstElementChild, { delay: MOVE_MS / 2 });
  },

  controls: (frame, context) =>
    pickAndPlace(
      {
        spots: fireAndIce.spots(frame),
        targets: frame.view.targets,
        radius: PIECE_RADIUS,
        refuse: () => context.refuse(t("fire-and-ice.not-yours")),
        overlay: ({ picked, targets, hovered }) => [
          frame.settings.showLegal && targets.map(targetMark),
          picked && [ring(picked, 16, "#fff", 5.5), ring(picked, 16, TARGET, 3)],
          hovered &&
            (targets.includes(hovered)
              ? svg(
                  "g",
                  { transform: at(hovered), opacity: 0.75 },
                  piece(frame.colourOf(frame.scene.mover ?? 0)),
                )
              : hovered !== picked && ring(hovered, 16, GOLD)),
        ],
      },
      context,
    ),

  panel({ view }, seat) {
    const count = view.islands.filter((it) => it?.seat === seat).length;
    return score("islands", t("fire-and-ice.islands", { count }), count);
  },
};
