// Results over time, as stacked bars.

import { html } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";

/** @import { Statistics } from "../types/Statistics" */
/** @import { Tally } from "../types/Tally" */

export const RESULTS = /** @type {const} */ (["wins", "draws", "losses"]);
const BARS = 14;
const DAY_MS = 24 * 3600 * 1000;

/** @param {Tally[]} tallies */
export function sum(tallies) {
  const total = { wins: 0, draws: 0, losses: 0 };
  for (const tally of tallies) for (const id of RESULTS) total[id] += tally[id];
  return total;
}

/**
 * Equal periods, as short as can cover every day. The last one ends on the latest day.
 * @param {Statistics["days"]} days
 * @returns {{ first: number, last: number, tally: Tally }[]} With days as UTC midnights.
 */
export function periods(days) {
  const played = Object.entries(days).map(([day, tally]) => ({ time: Date.parse(day), tally }));
  if (played.length === 0) return [];
  const times = played.map(({ time }) => time);
  const end = Math.max(...times);
  const length = Math.ceil(((end - Math.min(...times)) / DAY_MS + 1) / BARS) * DAY_MS;
  return Array.from({ length: BARS }, (_, bar) => {
    const last = end - (BARS - 1 - bar) * length;
    const first = last - length + DAY_MS;
    const within = played.filter(({ time }) => first <= time && time <= last);
    return { first, last, tally: sum(within.flatMap(({ tally }) => tally ?? [])) };
  });
}

/** @param {Statistics["days"]} days */
export function chart(days) {
  const bars = periods(days);
  if (bars.length === 0) return html("p", { class: "aside" }, t("statistics.no-chart"));
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeZone: "UTC" });
  const games = (/** @type {Tally} */ { wins, draws, losses }) => wins + draws + losses;
  const most = Math.max(...bars.map(({ tally }) => games(tally)));

  const bar = (/** @type {(typeof bars)[number]} */ { first, last, tally }) => {
    const counts = RESULTS.map((id) => `${t(`statistics.${id}`)} ${tally[id]}`);
    const title = [dates.formatRange(first, last), ...counts].join(" · ");
    const parts = RESULTS.map((id) =>
      html("i", { class: id, style: { height: `${(tally[id] / most) * 88}%` } }),
    );
    return html(
      "div",
      { role: "img", title, "aria-label": title },
      parts,
      html("small", {}, games(tally) || ""),
    );
  };
  const ends = [bars[0].first, bars[BARS - 1].last].map((time) =>
    html("span", {}, dates.format(time)),
  );
  const key = RESULTS.map((id) =>
    html("span", {}, html("i", { class: id }), t(`statistics.${id}`)),
  );
  return html(
    "div",
    { class: "chart" },
    html("div", { class: "bars" }, bars.map(bar)),
    html("div", { class: "axis" }, ends),
    html("div", { class: "key" }, key),
  );
}
