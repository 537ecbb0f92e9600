// Figures, as short as the message bar and the clocks need them.

/** @import { Progress } from "../types/Progress" */

/** @type {(value: number, digits?: number) => string} */
export const signed = (value, digits = 0) =>
  (value < 0 ? "−" : "+") + Math.abs(value).toFixed(digits);

/** @param {number} count */
export function shortCount(count) {
  let figure = count;
  for (const unit of ["", "k", "M"]) {
    if (figure < 999.5) return figure.toFixed(unit && figure < 9.95 ? 1 : 0) + unit;
    figure /= 1000;
  }
  return `${figure.toFixed(1)}G`;
}

/**
 * Time and iterations; once the search is `done`, value and win rate too.
 * @param {Progress} progress
 * @param {boolean} done
 */
export function searchFigures({ elapsedMs, iterations, value, winRate }, done) {
  const effort = [`${(elapsedMs / 1000).toFixed(1)}s`, shortCount(iterations)];
  const outlook = [signed(Math.round(value * 100) / 100, 2), percent(winRate)];
  return [...effort, ...(done ? outlook : [])].join(" · ");
}

/**
 * `4:07`, with hours when there are any and tenths in the last ten seconds.
 * @param {number} ms
 */
export function clockText(ms) {
  const left = Math.max(0, ms);
  if (left < 10_000) return `0:0${(Math.floor(left / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(left / 1000);
  const two = (/** @type {number} */ n) => String(Math.floor(n) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

/** @type {(rate: number) => string} */
export const percent = (rate) => `${Math.round(rate * 100)}%`;
