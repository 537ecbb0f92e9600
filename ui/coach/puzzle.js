// One "win in N" puzzle. Rust judges each action, and defends.

import { backend } from "../backend.js";
import { t } from "../lib/i18n.js";
import { go, redraw } from "../router.js";
import { specName } from "../screens/words.js";
import { Exercise } from "./exercise.js";
import { suggestion } from "./marks.js";

/** @import { Routes, Screen } from "../router.js" */
/** @import { Scene } from "../types/Scene" */

/**
 * @param {Routes["puzzle"]} opening
 * @returns {Promise<Screen>}
 */
export async function puzzleScreen({ puzzles, index }) {
  const { id, game, steps, turns } = puzzles[index];
  const exercise = await Exercise.at(game, steps);
  const name = exercise.sideName(exercise.scene.mover ?? 0);
  const played = () => exercise.scene.steps.slice(steps.length);

  /** @type {"task" | "judging" | "winning" | "slower" | "solved" | "failed"} */
  let state = "task";
  let turnsLeft = turns;
  /** The action that the player asked to be shown, and whether any was in this try. */
  let [shown, wasHelped] = ["", false];

  async function restart() {
    await exercise.reset(game, steps);
    [state, turnsLeft, shown, wasHelped] = ["task", turns, "", false];
    exercise.onAction = judge;
    redraw();
  }

  /** @param {Scene} scene */
  async function judge(scene) {
    const isStale = exercise.watch();
    [exercise.onAction, state, shown] = [null, "judging", ""];
    exercise.advance(scene);
    const answer = await backend.answerPuzzle(id, played());
    if (!isStale() && answer.kind !== "solved") await exercise.reply(answer.reply);
    if (isStale()) return;
    if (answer.kind === "winning" && answer.turns !== 0) {
      [state, turnsLeft] = answer.turns === null ? ["slower", 0] : ["winning", answer.turns];
      exercise.onAction = judge;
    } else {
      state = answer.kind === "failed" ? "failed" : "solved";
      exercise.sound(state === "solved" ? "win" : "end");
      void backend.noteMastery(id, state === "solved" && !wasHelped ? "done" : "seen");
    }
    redraw();
  }

  async function reveal() {
    if (state === "failed") await restart();
    const { scene } = exercise;
    const action = await backend.solvePuzzle(id, played());
    if (scene === exercise.scene) [shown, wasHelped] = [action, true];
    redraw();
  }

  exercise.onAction = judge;
  exercise.drawMarks = () => shown && suggestion(exercise, shown);
  const leave = () => go("puzzles", exercise.board.id);
  const next = () =>
    index + 1 < puzzles.length ? go("puzzle", { puzzles, index: index + 1 }) : leave();
  return exercise.screen(() => {
    const [isSolved, isFailed] = [state === "solved", state === "failed"];
    const words = isSolved && wasHelped ? "helped" : state;
    return {
      title: t("puzzle.win-in", { count: turns }),
      count: t("common.count", { number: index + 1, total: puzzles.length }),
      text: t(`puzzle.${words}`, {
        name,
        game: specName(game, true),
        count: isFailed ? turns : turnsLeft,
      }),
      tone: isSolved ? "right" : isFailed ? "wrong" : null,
      leave,
      choices: [
        isSolved
          ? { id: "try-again", label: t("common.try-again"), run: restart }
          : {
              id: "show-me",
              label: t("common.show-me"),
              disabled: state === "judging",
              run: reveal,
            },
        isFailed
          ? { id: "try-again", label: t("common.try-again"), primary: true, run: restart }
          : {
              id: "next",
              label: t(isSolved ? "common.next" : "puzzle.skip"),
              primary: isSolved,
              run: next,
            },
      ],
    };
  });
}
