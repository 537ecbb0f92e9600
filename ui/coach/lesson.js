// A lesson, a page at a time.

import { backend } from "../backend.js";
import { ring } from "../boards/drawing.js";
import { playLadder } from "../ladder/challenge.js";
import { t } from "../lib/i18n.js";
import { go, redraw } from "../router.js";
import { gameTitle, optionValueName } from "../screens/words.js";
import { Exercise } from "./exercise.js";
import { suggestion } from "./marks.js";
import { nextPage, pageId } from "./progress.js";

/** @import { Screen } from "../router.js" */
/** @import { Lesson } from "../types/Lesson" */
/** @import { Scene } from "../types/Scene" */

/**
 * @param {Lesson} lesson
 * @returns {Promise<Screen>}
 */
export async function lessonScreen(lesson) {
  const { id, options, pages } = lesson;
  const [game] = pages[0].game.split(":");
  const { attempt, index: first } = nextPage(lesson, (await backend.getCourse(game)).mastery);
  const exercise = await Exercise.at(pages[first].game, pages[first].steps);
  let [index, isShown, isDone] = [first, pages[first].guided, false];

  /** @param {number} wanted */
  async function turnTo(wanted) {
    const { game: spec, steps, guided } = pages[wanted];
    await exercise.reset(spec, steps);
    [index, isShown, isDone] = [wanted, guided, false];
    exercise.onAction = judge;
    redraw();
  }

  /** @param {Scene} scene */
  async function judge(scene) {
    const { accepts, reply } = pages[index];
    if (!accepts.includes(scene.steps[scene.steps.length - 1])) {
      reveal();
      return exercise.refuse(t("lesson.not-that"));
    }
    [exercise.onAction, isDone] = [null, true];
    exercise.advance(scene);
    void backend.noteMastery(pageId(lesson, attempt, index), "done");
    if (index === pages.length - 1) void backend.noteMastery(id, "done");
    await exercise.reply(reply);
  }

  function reveal() {
    isShown = true;
    // A piece in hand would hide the button that ends a round.
    exercise.controls?.cancel?.();
    redraw();
  }

  exercise.onAction = judge;
  exercise.drawMarks = () => {
    if (isDone) return null;
    const { look, accepts } = pages[index];
    const spots = exercise.board.spots(exercise.frame).filter(({ name }) => look.includes(name));
    return [
      spots.map((spot) => [ring(spot, 16, "#fff", 6), ring(spot, 16, "#e08a00", 3.5)]),
      isShown && suggestion(exercise, accepts[0]),
    ];
  };

  const names = Object.entries(options).map(([name, value]) =>
    optionValueName(game, name, value ?? ""),
  );
  const leave = () => go("start", game);
  const play = async () => {
    const standing = (await backend.getStandings())[game];
    await playLadder(lesson.game, standing.isMatched ? null : standing.nextRung);
  };
  return exercise.screen(() => {
    const isLast = index === pages.length - 1;
    return {
      title: t("lesson.of", { game: [gameTitle(game), ...names].join(" · ") }),
      count: t("common.count", { number: index + 1, total: pages.length }),
      text: t(`${pages[index].key}.${isDone ? "done" : "task"}`),
      tone: isDone ? "right" : null,
      leave,
      choices: [
        {
          id: "previous",
          label: t("common.back"),
          disabled: index === 0,
          run: () => turnTo(index - 1),
        },
        // One button in one place, so that the keyboard's focus stays on it.
        isDone
          ? {
              id: isLast ? "finish" : "next",
              label: t(isLast ? "lesson.finish" : "common.next"),
              primary: true,
              run: isLast ? play : () => turnTo(index + 1),
            }
          : {
              id: "show-me",
              label: t("common.show-me"),
              disabled: isShown,
              run: reveal,
            },
      ],
    };
  });
}
