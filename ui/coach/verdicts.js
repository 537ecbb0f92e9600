import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { TableModel } from "../table/table-model.js" */
/** @import { Review } from "../types/Review" */
/** @import { Verdict } from "../types/Verdict" */

/** @type {Record<Verdict, string>} */
const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Verdict} verdict */
export function verdictMark(verdict) {
  const name = t(`review.${verdict}`);
  const props = { class: `verdict ${verdict}`, role: "img", title: name, "aria-label": name };
  return html("span", props, SIGNS[verdict]);
}

/**
 * What the review says of the step that leads to a node.
 * @param {TableModel} table
 * @param {number} node
 */
export function judgementAt({ snapshot: { coach } }, node) {
  return coach.review?.steps[coach.reviewed.indexOf(node)];
}

/**
 * The mover's win rate before and after a step.
 * @type {(review: Review, index: number) => number[]}
 */
export const swing = ({ winRates, steps }, index) =>
  [index, index + 1].map((at) => winRates[at][steps[index].mover]);
