// A game's start page: its rules, its options and who plays.

import { app, changeSettings, gameListing } from "../app.js";
import { backend } from "../backend.js";
import { courseButtons, lessonOffer, passOffer } from "../coach/course.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../lib/widgets.js";
import { go, redraw } from "../router.js";
import { languageSwitch, page } from "./page.js";
import { illustratedRules } from "./rules.js";
import { limitFields, optionFields } from "./start-options.js";
import { playerFields, withListedNames } from "./start-players.js";
import { gameTitle, isGuest, joinSpec, splitSpec } from "./words.js";

/** @import { Screen } from "../router.js" */
/** @import { Setup } from "../types/Setup" */

/**
 * @param {string} id
 * @returns {Promise<Screen>}
 */
export async function startScreen(id) {
  const [setup, course] = await Promise.all([rememberedSetup(id), backend.getCourse(id)]);
  let options = await fitSeats(setup);
  let rules = await illustratedRules(id, options);

  /** @type {(name: string, value: string) => Promise<void>} */
  const changeOption = async (name, value) => {
    const game = joinSpec(id, { ...splitSpec(setup.game)[1], [name]: value });
    setup.game = game;
    const fitted = await fitSeats(setup);
    const drawn = await illustratedRules(id, fitted);
    if (game !== setup.game) return;
    [options, rules] = [fitted, drawn];
    redraw();
  };

  const start = async () => {
    passOffer(course, options);
    await changeSettings({ setups: { [id]: structuredClone(setup) } });
    const opens = setup.players.some(isGuest) ? "hosting" : undefined;
    await go("table", { snapshot: await backend.startGame(withListedNames(setup)), opens });
  };

  const render = () => {
    const form = html(
      "section",
      { class: "setup card", "aria-label": t("start.setup") },
      html(
        "div",
        { class: "setup-fields" },
        optionFields(id, options, changeOption),
        playerFields(id, setup),
        limitFields(setup),
      ),
      html(
        "footer",
        {},
        button({
          id: "start",
          label: t(setup.players.some(isGuest) ? "host.start-game" : "start.start"),
          primary: true,
          run: start,
        }),
      ),
    );
    const heading = [html("h2", {}, t("start.rules")), courseButtons(id, course, options)];
    const guide = html("section", { class: "guide" }, html("header", {}, heading), rules());
    const parts = html("div", { class: "start" }, lessonOffer(course, options), form, guide);
    return page(gameTitle(id), languageSwitch(), parts);
  };
  return { render };
}

/**
 * @param {string} id
 * @returns {Promise<Setup>}
 */
async function rememberedSetup(id) {
  const remembered = app.settings.setups[id];
  const playable = (/** @type {Setup} */ { game }) =>
    backend.previewPosition(game, "").then(
      (scene) => scene.game === id,
      () => false,
    );
  if (remembered && (await playable(remembered))) return structuredClone(remembered);
  const defaults = gameListing(id).options.map((option) => [option.name, option.default]);
  const game = joinSpec(id, Object.fromEntries(defaults));
  return { game, players: [], names: [], first: 0, timeControl: null, moveLimit: null };
}

/**
 * Gives the set-up one player a seat: a person first, then easy computers.
 * @param {Setup} setup
 * @returns {Promise<Record<string, string>>} Every option's value.
 */
async function fitSeats(setup) {
  const { seats, options } = await backend.previewPosition(setup.game, "");
  setup.players = Array.from(
    { length: seats },
    (_, seat) => setup.players[seat] ?? { ...app.defaultPlayer, kind: seat ? "easy" : "human" },
  );
  setup.names = setup.players.map((_, seat) => setup.names[seat] ?? "");
  if (setup.first !== null && setup.first >= seats) setup.first = 0;
  return /** @type {Record<string, string>} */ (options);
}
