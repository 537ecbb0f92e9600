import { showNotices } from "../app.js";
import { backend } from "../backend.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../router.js";
import { RESULTS, chart, sum } from "./chart.js";
import { gameFilter } from "./library.js";
import { page } from "./page.js";
import { gameTitle, kindName } from "./words.js";

/** @import { Screen } from "../router.js" */
/** @import { Statistics } from "../types/Statistics" */
/** @import { StatisticsRow } from "../types/StatisticsRow" */

/** @returns {Promise<Screen>} */
export async function statisticsScreen() {
  /** @type {string | null} */
  let game = null;
  let statistics = await backend.getStatistics(game);
  void showNotices();

  const choose = async (/** @type {string | null} */ chosen) => {
    game = chosen;
    statistics = await backend.getStatistics(chosen);
    redraw();
  };
  return {
    render: () =>
      page(
        t("statistics.title"),
        gameFilter(game, choose),
        statistics.rows.length > 0
          ? figures(statistics)
          : html("p", { class: "empty" }, t("statistics.empty")),
        html("p", { class: "aside" }, t("statistics.about", { count: statistics.otherGames })),
      ),
  };
}

/** @param {Statistics} statistics */
function figures({ rows, days, currentStreak, bestStreak }) {
  const total = sum(rows.map((row) => row.unassisted));
  /** @type {(id: string, figure: number) => HTMLElement} */
  const tile = (id, figure) =>
    html(
      "div",
      { class: "card" },
      html("strong", { "data-id": id }, figure),
      t(`statistics.${id}`),
    );
  const tiles = [
    ...RESULTS.map((id) => tile(id, total[id])),
    tile("streak", currentStreak),
    tile("best-streak", bestStreak),
  ];
  return html(
    "div",
    { class: "statistics" },
    html("div", { class: "tiles" }, tiles),
    html("section", { class: "card" }, html("h2", {}, t("statistics.over-time")), chart(days)),
    html("section", { class: "card" }, html("h2", {}, t("statistics.by-level")), table(rows)),
  );
}

/** @param {StatisticsRow[]} rows */
function table(rows) {
  const heads = ["game", ...RESULTS, "assisted"].map((id) =>
    html("th", { scope: "col" }, t(`statistics.${id}`)),
  );
  const line = (/** @type {StatisticsRow} */ { game, level, unassisted, assisted }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, gameTitle(game), " ", html("small", {}, kindName(game, level))),
      RESULTS.map((id) => html("td", {}, unassisted[id])),
      html("td", {}, RESULTS.map((id) => assisted[id]).join("–")),
    );
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, heads)),
    html("tbody", {}, rows.map(line)),
  );
}
