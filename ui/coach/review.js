// The review of a game, and trying its costliest moves again.

import { html } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { button } from "../lib/widgets.js";
import { redraw } from "../router.js";
import { graph } from "./graph.js";
import { summaryKey, swing, verdictMark } from "./verdicts.js";

/** @import { Choice } from "../lib/widgets.js" */
/** @import { TableModel } from "../table/table-model.js" */
/** @import { Retry } from "../types/Retry" */
/** @import { Review } from "../types/Review" */

const COSTLIEST = 3;

/** @param {TableModel} table */
export function reviewPart(table) {
  const { work, review, unreviewed, reviewed, retry } = table.snapshot.coach;
  if (work === "review") {
    const props = { value: table.reviewProgress, "aria-label": t("review.working") };
    const run = () => table.ask({ kind: "cancel-review" });
    return html(
      "div",
      { class: "reviewing" },
      html("label", {}, t("review.working"), html("progress", props)),
      button({ id: "cancel-review", label: t("common.cancel"), run }),
    );
  }
  const label = t(review ? "review.later" : "review.start");
  const start = button({ id: "start-review", icon: "graph", label, run: () => table.review() });
  if (!review)
    return unreviewed ? start : html("p", { class: "aside" }, t("coach.nothing-to-review"));
  const current = reviewed.indexOf(table.snapshot.cursor);
  const listed = costliest(table, review);
  // The move on show is listed too, in the place of the last.
  const isExtra = review.steps[current]?.verdict && !listed.includes(current);
  const rows = isExtra ? [...listed.slice(0, COSTLIEST - 1), current] : listed;
  const again = button({
    id: "review-again",
    label: t("review.again"),
    run: () => table.ask({ kind: "review-again" }),
  });
  return [
    graph(table, review),
    rows.length > 0
      ? html(
          "ol",
          { class: "costliest" },
          rows.map((index) => markedStep(table, review, index)),
        )
      : html("p", { class: "aside" }, t(summaryKey(review, humanSeats(table)))),
    !retry && (unreviewed ? start : again),
  ];
}

/** @type {(table: TableModel) => number[]} */
const humanSeats = (table) => [...table.names.keys()].filter((seat) => table.isHuman(seat));

/**
 * The steps that lost the most, the worst first. If any people played, only theirs.
 * @param {TableModel} table
 * @param {Review} review
 */
function costliest(table, review) {
  const hasPeople = humanSeats(table).length > 0;
  const lost = (/** @type {number} */ index) => swing(review, index).reduce((a, b) => a - b);
  return review.steps
    .flatMap(({ verdict, mover }, index) =>
      verdict && (!hasPeople || table.isHuman(mover)) ? [index] : [],
    )
    .sort((one, other) => lost(other) - lost(one))
    .slice(0, COSTLIEST);
}

/**
 * @param {TableModel} table
 * @param {Review} review
 * @param {number} index
 */
function markedStep(table, review, index) {
  const { step, verdict, mover } = review.steps[index];
  const node = table.snapshot.coach.reviewed[index];
  const props = {
    "data-id": "lapse",
    "aria-current": node === table.snapshot.cursor ? "step" : null,
    style: { "--base": table.colour(mover).base },
    onclick: () => table.goTo(node),
  };
  return html(
    "li",
    {},
    html(
      "button",
      props,
      html("strong", {}, table.actionName(step)),
      verdict && verdictMark(verdict),
      html("small", {}, swing(review, index).map(percent).join("→")),
    ),
    button({
      id: "retry",
      label: t("retry.title"),
      run: () => table.ask({ kind: "retry", index }),
    }),
  );
}

/**
 * @param {TableModel} table
 * @param {Retry} retry
 */
export function retryPart(table, { index, tried, verdict }) {
  const { review, work } = table.snapshot.coach;
  if (!review) return null;
  const { step, best, mover, verdict: former } = review.steps[index];
  const again = (/** @type {number} */ at) => table.ask({ kind: "retry", index: at });
  const isFound = tried && work !== "retry" && verdict === null;
  const listed = costliest(table, review);
  const next = listed[listed.indexOf(index) + 1];

  const text = () => {
    if (work === "retry") return t("retry.judging");
    if (isFound) return t("retry.good");
    if (tried) return t("retry.bad", { verdict: t(`review.${verdict}`) });
    if (table.showsAnswer) return t("review.best", { action: table.actionName(best ?? step) });
    const values = { name: table.names[mover], action: table.actionName(step) };
    return t("retry.task", { ...values, verdict: t(`review.${former}`) });
  };
  const reveal = () => {
    table.showsAnswer = true;
    return tried ? again(index) : redraw();
  };
  /** @type {(Choice | false)[]} */
  const choices = [
    tried &&
      !isFound && {
        id: "try-again",
        label: t("common.try-again"),
        primary: true,
        run: () => again(index),
      },
    !isFound &&
      !table.showsAnswer && { id: "show-answer", label: t("common.show-me"), run: reveal },
    isFound &&
      next !== undefined && {
        id: "next-retry",
        label: t("common.next"),
        primary: true,
        run: () => again(next),
      },
    { id: "end-retry", label: t("common.done"), run: () => table.ask({ kind: "end-retry" }) },
  ];
  return [
    html(
      "p",
      { class: isFound ? "words right" : "words", "data-id": "retry-text", role: "status" },
      text(),
    ),
    html(
      "div",
      { class: "buttons" },
      choices.map((choice) => choice && button(choice)),
    ),
  ];
}
