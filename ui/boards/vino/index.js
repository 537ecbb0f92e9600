import { t } from "../../lib/i18n.js";
import { MOVE_MS, arrow, edged, lastAction, moveMark, slide, through } from "../drawing.js";
import { SQUARE_SYMMETRY } from "../grid.js";
import { Placing, cornerOf } from "./controls.js";
import { draw, gridOf, latestPiece, palette, shownOffsets } from "./draw.js";
import { panel } from "./panel.js";

/** @import { VinoView } from "../../types/vino/VinoView" */
/** @import { Board, Example } from "../board" */
/** @import { Frame } from "./draw.js" */

/** @type {(steps: string) => Example} */
const example = (steps) => ({ game: "vino:rounds=1,size=10", steps });

const ROUND = example("Fc8br Fh8bl Fc3tr Fh3tl Me10 Mf1 Vb6tr Vi5bl Vd9bl Vf3tl Ve6br Vg6tr");

/** @type {Board<VinoView>} */
export const vino = {
  id: "vino",
  palette,
  symmetry: SQUARE_SYMMETRY,
  cover: ROUND,
  hasStyles: true,
  panelActs: true,
  draw,

  relabel: (action, frame) =>
    gridOf(frame)
      .relabel(action)
      .replace(/(tl|tr|bl|br)$/, (written) => {
        const shape = frame.view.shapes.vino?.find(({ orientation }) => orientation === written);
        return cornerOf(shownOffsets(frame, shape?.offsets ?? []));
      }),

  mark(action, frame, colour) {
    const grid = gridOf(frame);
    const cells = action.match(/[a-l]\d+/g)?.map((name) => grid.centre(name));
    if (!cells) return null;
    const shapes = frame.view.shapes[action.startsWith("F") ? "fino" : "vino"];
    const shape = shapes?.find(({ orientation }) => action.endsWith(orientation));
    if (!shape) return moveMark(cells, grid.pitch * 0.4, colour);
    const [elbow] = cells;
    const arms = shownOffsets(frame, shape.offsets).map(({ x, y }) =>
      through([elbow, { x: elbow.x + x * grid.pitch, y: elbow.y + y * grid.pitch }]),
    );
    return { shape: edged(arms.join(""), colour, grid.pitch * 0.45, { opacity: 0.85 }), at: elbow };
  },

  rules: () => [
    { key: "vino.rule.phases", example: example("Fb9tl Fi2br Mg8 Md3 Vc5bl Vh6tr") },
    {
      key: "vino.rule.push",
      example: example("Mc5 Fd5bl Vg6tr Mb8"),
      crop: { x: 60, y: 80, size: 330 },
      marks: (frame) => arrow(gridOf(frame).centre("c5"), gridOf(frame).centre("e5"), "#1b1408", 6),
    },
    { key: "vino.rule.score", example: ROUND },
    { key: "vino.rule.own" },
  ],

  spots(frame) {
    const grid = gridOf(frame);
    return grid.names.map((name) => {
      const piece = frame.view.board.pieces.find(({ cells }) => cells.includes(name));
      const about =
        piece &&
        `${t(`vino.seat.${frame.colourOf(piece.seat) + 1}`)} ${t(`vino.kind.${piece.kind}`)}`;
      return { name, about, ...grid.centre(name) };
    });
  },

  animate(drawn, frame, before) {
    const find = (/** @type {number | undefined} */ id) =>
      drawn.querySelector(`[data-piece="${id}"]`);
    const push = pushBetween(before, frame);
    if (!push) return void find(latestPiece(frame)?.id)?.animate({ opacity: [0, 1] }, MOVE_MS);
    const path = [push.from, push.to].map((cell) => gridOf(frame).centre(cell));
    for (const id of push.pieces) slide(find(id), path);
  },

  controls: (frame, context) => new Placing(frame, context),
  panel: (frame, seat, controls) =>
    panel(frame, seat, controls instanceof Placing ? controls : null),
  sound: (frame, before) => (pushBetween(before, frame) ? "capture" : "move"),

  status({ view, scene }) {
    const phase = t(`vino.kind.${view.players[scene.mover ?? 0].phase}`);
    return view.rounds > 1 ? t("vino.status", { phase, round: view.round }) : phase;
  },

  scoreLines({ view }, seat) {
    const { rounds, round, finished, board, totals } = view;
    const parts = finished.map(({ scores }, index) =>
      t("vino.round-score", { round: index + 1, count: scores[seat] }),
    );
    if (finished.length < round)
      parts.push(t("vino.round-unfinished", { round, count: board.scores[seat] }));
    return [...(rounds > 1 ? parts : []), t("vino.total", { count: totals[seat] })];
  },

  pastRounds(frame) {
    const { scene, view } = frame;
    if (view.round === 1) return [];
    const [board] = view.finished;
    const first = { ...view, round: 1, board, finished: [board], totals: board.scores };
    return [{ ...frame, scene: { ...scene, steps: [], ending: null }, view: first }];
  },
};

/** @type {(before: Frame, frame: Frame) => VinoView["pushes"][number] | undefined} */
const pushBetween = (before, frame) =>
  before.view.pushes.find(({ action }) => action === lastAction(frame));
