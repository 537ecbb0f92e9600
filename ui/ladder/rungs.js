// The twenty opponents of a game, and a person's rating among them.

import { gameListing } from "../app.js";
import { openDialog } from "../lib/dialog.js";
import { classes, html } from "../lib/dom.js";
import { signed } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { ANIMALS, rungEmblem } from "./emblems.js";

/** @import { Standing } from "../types/Standing" */

export const RUNGS = ANIMALS.map((_, index) => index + 1);

/** @type {(rung: number) => string} */
export const rungName = (rung) => t(`animal.${ANIMALS[rung - 1]}`);

/** @type {(game: string, rung: number) => string} */
export const rungFacts = (game, rung) =>
  t("ladder.rung-facts", { rung, rating: gameListing(game).ladder[rung - 1] });

/** @type {(standing: Standing) => number} Whom Play seats. */
export const nextOpponent = ({ isMatched, matchedRung, nextRung }) =>
  isMatched ? matchedRung : nextRung;

/** @param {Standing} standing */
export function ratingChange({ change }) {
  const look = change > 0 ? "change" : "change fall";
  return change !== 0 && html("span", { class: look }, icon("trend"), signed(change));
}

/**
 * @param {string} game
 * @param {{ chosen: number, beaten?: number[], choose: (rung: number) => unknown }} state
 *   Without `beaten`, no rung is dimmed.
 */
export function ladder(game, { chosen, beaten, choose }) {
  const step = (/** @type {number} */ rung) => {
    const isBeaten = beaten?.includes(rung);
    const words = [rungName(rung), rungFacts(game, rung), isBeaten && t("ladder.beaten")];
    const label = words.filter(Boolean).join(" · ");
    const props = {
      type: "button",
      class: classes({ unbeaten: beaten && !isBeaten }),
      "data-id": `rung-${rung}`,
      title: label,
      "aria-label": label,
      "aria-pressed": rung === chosen,
      onclick: () => choose(rung),
    };
    return html("button", props, rungEmblem(rung), isBeaten && icon("check"));
  };
  const props = { class: "ladder", role: "group", "aria-label": t("level.rung") };
  return html("div", props, RUNGS.map(step));
}

/**
 * @param {string} game
 * @param {number} rung
 */
export function opponent(game, rung) {
  const words = [html("strong", {}, rungName(rung)), html("span", {}, rungFacts(game, rung))];
  const props = { class: "opponent", "data-id": "opponent", "aria-live": "polite" };
  return html("div", props, rungEmblem(rung), html("div", {}, words));
}

export function explainRatings() {
  const paragraphs = ["scale", "counted", "matching"].map((part) =>
    html("p", {}, t(`rating.about.${part}`)),
  );
  openDialog("about-ratings", () => ({ title: t("rating.yours"), body: paragraphs }));
}
