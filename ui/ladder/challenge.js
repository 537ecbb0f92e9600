// The card that a game's page leads with: the next opponent, Play, and the ladder so far.

import { changeSettings } from "../app.js";
import { backend } from "../backend.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, toggle } from "../lib/widgets.js";
import { go, redraw } from "../router.js";
import { currentPerson, isShared, personName } from "../screens/people.js";
import { splitSpec } from "../screens/words.js";
import { explainRatings, ladder, nextOpponent, opponent, ratingChange, rungName } from "./rungs.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Standing } from "../types/Standing" */

/** @type {(game: string) => string} Where the settings remember the rules for Play. */
export const ladderKey = (game) => `${game}/ladder`;

/**
 * @param {string} game With its options, which are remembered for the next time.
 * @param {number | null} rung Null matches the person's level.
 */
export async function playLadder(game, rung) {
  const setup = { game, players: [], names: [], first: 0, timeControl: null, moveLimit: null };
  await changeSettings({ setups: { [ladderKey(splitSpec(game)[0])]: setup } });
  await go("table", { snapshot: await backend.startLadderGame(game, rung) });
}

/**
 * @param {string} id
 * @param {Standing} standing It takes the person's choice of opponent.
 * @param {(rung: number | null) => unknown} play
 * @param {Child} rules The control for the rules of the game.
 */
export function challenge(id, standing, play, rules) {
  const rung = nextOpponent(standing);
  const choose = (/** @type {Partial<Standing>} */ changes) => {
    Object.assign(standing, changes);
    redraw();
  };
  const order = standing.goesFirst
    ? t("ladder.you-begin")
    : t("ladder.begins", { name: rungName(rung) });
  return html(
    "section",
    { class: "challenge card", "aria-label": t("level.rung") },
    html("header", {}, opponent(id, rung), ownRating(standing)),
    button({
      id: "play",
      icon: "play",
      label: t("ladder.play"),
      primary: true,
      run: () => play(standing.isMatched ? null : rung),
    }),
    html("p", { class: "terms" }, html("span", { "data-id": "order" }, order), rules),
    ladder(id, {
      chosen: rung,
      beaten: standing.beaten,
      choose: (nextRung) => choose({ nextRung, isMatched: false }),
    }),
    toggle({
      id: "match-level",
      label: t("ladder.match"),
      checked: standing.isMatched,
      change: (isMatched) => choose({ isMatched }),
    }),
  );
}

/** @param {Standing} standing */
function ownRating(standing) {
  const { rating, isProvisional } = standing;
  return html(
    "button",
    { class: "own-rating", "data-id": "rating", onclick: explainRatings },
    isShared() && html("small", {}, personName(currentPerson())),
    html("small", {}, t(rating !== null && isProvisional ? "rating.provisional" : "rating.yours")),
    rating === null ? t("rating.none") : [html("strong", {}, rating), ratingChange(standing)],
  );
}
