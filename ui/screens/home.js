import { app, showNotices } from "../app.js";
import { backend } from "../backend.js";
import { boardFor } from "../boards/index.js";
import { exampleFrame, picture } from "../boards/picture.js";
import { html, keep } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { button, heading, iconButton } from "../lib/widgets.js";
import { openJoinDialog } from "../network/join.js";
import { go } from "../router.js";
import { entryText, openEntry, thumbnail } from "./entry.js";
import { openRecordMenu } from "./import.js";
import { openSettings } from "./settings.js";
import { gameTitle } from "./words.js";

/** @import { Screen } from "../router.js" */
/** @import { LibraryEntry } from "../types/LibraryEntry" */

const RECENT_GAMES = 3;

/** @returns {Promise<Screen>} */
export async function homeScreen() {
  const ids = app.games.map(({ id }) => id);
  const [recent, ...frames] = await Promise.all([
    backend.listRecent(RECENT_GAMES),
    ...ids.map((id) => exampleFrame(boardFor(id).cover)),
  ]);
  const covers = frames.map((frame) => keep(picture(frame)));
  void showNotices();

  const card = (/** @type {string} */ id, /** @type {number} */ index) =>
    html(
      "button",
      { class: "game-card", "data-id": id, onclick: () => go("start", id) },
      covers[index](),
      html("strong", {}, gameTitle(id)),
      html("span", {}, t(`${id}.tagline`)),
    );

  return {
    back: null,
    render: () =>
      html(
        "div",
        { class: "page home" },
        header(),
        section(t("home.games"), html("div", { class: "game-cards" }, ids.map(card))),
        recent.length > 0 &&
          section(t("common.continue"), html("div", { class: "recent" }, recent.map(recentCard))),
      ),
  };
}

/** @type {(title: string, content: Node) => HTMLElement} */
const section = (title, content) => html("section", {}, html("h2", {}, title), content);

function header() {
  return html(
    "header",
    {},
    html("img", { src: "icon.svg", alt: "" }),
    heading([t("app.title"), html("small", {}, `v${app.version}`)]),
    html(
      "nav",
      {},
      button({
        id: "library",
        icon: "library",
        label: t("library.title"),
        run: () => go("library", null),
      }),
      button({
        id: "statistics",
        icon: "chart",
        label: t("statistics.title"),
        run: () => go("statistics", null),
      }),
      button({ id: "open-record", icon: "open", label: t("import.open"), run: openRecordMenu }),
      button({ id: "join", icon: "network", label: t("guest.join"), run: () => openJoinDialog() }),
    ),
    iconButton({ id: "settings", icon: "settings", label: t("settings.title"), run: openSettings }),
  );
}

/** @param {LibraryEntry} entry */
function recentCard(entry) {
  const props = { class: "entry", "data-id": "continue", onclick: () => openEntry(entry) };
  return html("button", props, thumbnail(entry), entryText(entry), icon("play"));
}
