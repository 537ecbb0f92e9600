import { app, showNotices } from "../app.js";
import { backend } from "../backend.js";
import { rungEmblem } from "../ladder/emblems.js";
import { nextOpponent } from "../ladder/rungs.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go, redraw } from "../router.js";
import { RESULTS, chart, sum } from "./chart.js";
import { gameFilter } from "./library.js";
import { page } from "./page.js";
import { currentPerson, isShared, peopleButton, personName } from "./people.js";
import { gameTitle, kindName, versus } from "./words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Screen } from "../router.js" */
/** @import { HeadToHead } from "../types/HeadToHead" */
/** @import { Standings } from "../types/Standings" */
/** @import { Statistics } from "../types/Statistics" */
/** @import { StatisticsRow } from "../types/StatisticsRow" */

/** @returns {Promise<Screen>} */
export async function statisticsScreen() {
  /** @type {string | null} */
  let game = null;
  let statistics = await backend.getStatistics(game);
  const standings = await backend.getStandings();
  void showNotices();

  const choose = async (/** @type {string | null} */ chosen) => {
    game = chosen;
    statistics = await backend.getStatistics(chosen);
    redraw();
  };
  return {
    render: () =>
      page(
        [t("statistics.title"), isShared() && personName(currentPerson())]
          .filter(Boolean)
          .join(" · "),
        [isShared() && peopleButton(() => go("statistics", null)), gameFilter(game, choose)],
        statistics.rows.length + statistics.headToHead.length > 0
          ? html(
              "div",
              { class: "statistics" },
              statistics.rows.length > 0 && figures(statistics),
              ratings(standings, game),
              rivalries(statistics.headToHead),
            )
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
  return [
    html("div", { class: "tiles" }, tiles),
    card(t("statistics.over-time"), chart(days)),
    card(t("statistics.by-level"), byLevel(rows)),
  ];
}

/** @type {(title: string, ...content: Node[]) => HTMLElement} */
const card = (title, ...content) =>
  html("section", { class: "card" }, html("h2", {}, title), content);

/**
 * @param {Standings} standings
 * @param {string | null} game
 */
function ratings(standings, game) {
  const rated = app.games.filter(({ id }) => (game ?? id) === id && standings[id].ratedGames > 0);
  const lines = rated.map(({ id }) => {
    const { rating, ratedGames, beaten } = standings[id];
    const name = [rungEmblem(nextOpponent(standings[id])), gameTitle(id)];
    return [name, rating, ratedGames, beaten.length];
  });
  const heads = ["library.game", "statistics.rating", "statistics.rated", "statistics.beaten"];
  const about = html("p", { class: "aside" }, t("rating.about.scale"));
  return lines.length > 0 && card(t("statistics.ratings"), table("ratings", heads, lines), about);
}

/** @param {HeadToHead[]} pairs */
function rivalries(pairs) {
  const name = (/** @type {string | number} */ rival) =>
    typeof rival === "string"
      ? rival
      : t("player.numbered", { name: t("player.person"), number: rival });
  const lines = pairs.map(({ rivals, wins, draws }) => [
    versus(rivals.map(name)),
    wins.join("–"),
    draws,
  ]);
  const heads = ["statistics.rivals", "statistics.wins", "statistics.draws"];
  return lines.length > 0 && card(t("statistics.head-to-head"), table("rivals", heads, lines));
}

/** @param {StatisticsRow[]} rows */
function byLevel(rows) {
  const heads = ["game", ...RESULTS, "assisted"].map((id) => `statistics.${id}`);
  const lines = rows.map(({ game, level, unassisted, assisted }) => [
    [gameTitle(game), " ", html("small", {}, kindName(game, level))],
    ...RESULTS.map((id) => unassisted[id]),
    RESULTS.map((id) => assisted[id]).join("–"),
  ]);
  return table("levels", heads, lines);
}

/**
 * @param {string} id
 * @param {string[]} heads The keys of the columns' names.
 * @param {Child[][]} lines
 */
function table(id, heads, lines) {
  const head = (/** @type {string} */ key) => html("th", { scope: "col" }, t(key));
  const line = (/** @type {Child[]} */ [name, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      cells.map((cell) => html("td", {}, cell)),
    );
  return html(
    "table",
    { "data-id": id },
    html("thead", {}, html("tr", {}, heads.map(head))),
    html("tbody", {}, lines.map(line)),
  );
}
