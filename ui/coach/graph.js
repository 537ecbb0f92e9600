// The win rates through a game. A press goes to that move.

import { html, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { TableModel } from "../table/table-model.js" */
/** @import { Review } from "../types/Review" */

/**
 * @param {TableModel} table
 * @param {Review} review
 */
export function graph(table, { winRates, steps }) {
  const nodes = [0, ...table.snapshot.coach.reviewed];
  const isDuel = winRates[0].length === 2;
  /** @type {(seat: number) => string} */
  const course = (seat) => `M${winRates.map((rates, at) => `${at} ${1 - rates[seat]}`).join("L")}`;
  const colour = (/** @type {number} */ seat) => table.colour(seat).base;
  // Two seats' rates mirror each other, so one line parts their colours.
  const drawn = isDuel
    ? [
        svg("rect", { width: steps.length, height: 1, fill: colour(1) }),
        svg("path", { d: `${course(0)}V1H0z`, fill: colour(0) }),
      ]
    : winRates[0].map((_, seat) =>
        svg("path", { class: "course", d: course(seat), stroke: colour(seat) }),
      );
  const level = svg("path", {
    class: "level",
    d: `M0 ${1 - 1 / winRates[0].length}H${steps.length}`,
  });

  const left = (/** @type {number} */ at) => `${(100 * at) / steps.length}%`;
  const dots = steps.map(({ verdict, mover }, index) => {
    const top = `${100 * (1 - winRates[index + 1][isDuel ? 0 : mover])}%`;
    return (
      verdict && html("i", { class: `verdict ${verdict}`, style: { left: left(index + 1), top } })
    );
  });
  const current = nodes.indexOf(table.snapshot.cursor);

  /** @param {MouseEvent & { currentTarget: Element }} event */
  const onclick = ({ clientX, currentTarget }) => {
    const box = currentTarget.getBoundingClientRect();
    table.goTo(nodes[Math.round(((clientX - box.left) / box.width) * steps.length)]);
  };
  return html(
    "div",
    { class: "graph", "data-id": "graph", role: "img", "aria-label": t("review.graph"), onclick },
    svg("svg", { viewBox: `0 0 ${steps.length} 1`, preserveAspectRatio: "none" }, drawn, level),
    current >= 0 && html("span", { class: "now", style: { left: left(current) } }),
    dots,
  );
}
