// What a game against the computer changed, for the result card.

import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { rungEmblem } from "./emblems.js";
import { ratingChange, rungName } from "./rungs.js";

/** @import { Climb } from "../types/Climb" */

/** @param {Climb} climb */
export function climbLines({ before, after, assisted }) {
  if (after.ratedGames === before.ratedGames) {
    const why = t(assisted ? "rating.assisted" : "rating.unrated");
    return html("p", { class: "aside", "data-id": "climb" }, why);
  }
  const beaten = after.beaten.find((rung) => !before.beaten.includes(rung));
  return html(
    "div",
    { class: "climb", "data-id": "climb" },
    beaten !== undefined &&
      html(
        "div",
        { class: "newly-beaten" },
        rungEmblem(beaten),
        t("ladder.newly-beaten", { name: rungName(beaten), rung: beaten }),
      ),
    html(
      "div",
      { class: "own-rating" },
      html("small", {}, t(before.rating === null ? "rating.first" : "rating.yours")),
      html("strong", {}, after.rating),
      ratingChange(after),
    ),
  );
}
