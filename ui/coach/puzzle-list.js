// A game's puzzles, by their depth.

import { showNotices } from "../app.js";
import { backend } from "../backend.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { button } from "../lib/widgets.js";
import { go } from "../router.js";
import { page } from "../screens/page.js";
import { gameTitle } from "../screens/words.js";

/** @import { Screen } from "../router.js" */

/**
 * @param {string} game
 * @returns {Promise<Screen>}
 */
export async function puzzleListScreen(game) {
  const { puzzles, mastery } = await backend.getCourse(game);
  void showNotices();
  const indices = puzzles.map((_, index) => index);
  const isSolved = (/** @type {number} */ index) => mastery[puzzles[index].id] === "done";
  const open = (/** @type {number} */ index) => go("puzzle", { puzzles, index });

  const tile = (/** @type {number} */ index) => {
    const { id } = puzzles[index];
    const state = id in mastery ? mastery[id] : "new";
    const name = t(`puzzle.tile.${state}`, { number: index + 1 });
    const props = {
      class: state,
      "data-id": `puzzle-${index + 1}`,
      title: name,
      "aria-label": name,
    };
    const sign = state !== "new" && icon(state === "done" ? "check" : "close");
    return html("button", { ...props, onclick: () => open(index) }, index + 1, sign);
  };
  const group = (/** @type {number} */ count) => {
    const members = indices.filter((index) => puzzles[index].turns === count);
    const tally = t("common.count", {
      number: members.filter(isSolved).length,
      total: members.length,
    });
    return html(
      "section",
      { class: "puzzle-group" },
      html("h2", {}, t("puzzle.win-in", { count }), html("small", {}, tally)),
      html("div", {}, members.map(tile)),
    );
  };
  const depths = [...new Set(puzzles.map(({ turns }) => turns))];
  const unsolved = indices.find((index) => !isSolved(index));
  const carryOn = () =>
    unsolved !== undefined &&
    button({
      id: "next-puzzle",
      icon: "play",
      label: t("common.continue"),
      primary: true,
      run: () => open(unsolved),
    });
  return {
    render: () => page(t("puzzle.of", { game: gameTitle(game) }), carryOn(), depths.map(group)),
  };
}
