// The start page's fields for who plays, and who goes first.

import { boardFor } from "../boards/index.js";
import { emblem } from "../boards/picture.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { field, iconButton, select, textInput } from "../lib/widgets.js";
import { redraw } from "../router.js";
import { hasComputerOptions, openComputerOptions } from "./computer.js";
import { colourName, isGuest, kindName, kindsFor, shownNames } from "./words.js";

/** @import { Player } from "../types/Player" */
/** @import { Setup } from "../types/Setup" */

/** @type {(setup: Setup) => string[]} */
const listedNames = ({ names, players }) =>
  shownNames(
    names,
    players.map(({ kind }) => kind),
  );

/**
 * The table numbers unnamed players by their seats. Where those will differ from the order here,
 * the numbers go along as names, so that Player 2 is still Player 2. A guest gives their own name.
 * @param {Setup} setup
 * @returns {Setup}
 */
export function withListedNames(setup) {
  if (setup.first === 0) return setup;
  const plain = [t("player.person"), t("player.computer")];
  const names = listedNames(setup).map((name, index) =>
    plain.includes(name) || isGuest(setup.players[index]) ? setup.names[index] : name,
  );
  return { ...setup, names };
}

/**
 * @param {string} id
 * @param {Setup} setup
 */
export function playerFields(id, setup) {
  const { players, first } = setup;
  const seats = players.length;
  const seatOf = (/** @type {number} */ index) => (index - (first ?? 0) + seats) % seats;
  const names = listedNames(setup);

  /** @type {(player: Player, index: number) => HTMLElement} */
  const row = (player, index) => {
    const change = (/** @type {Player} */ changed) => {
      players[index] = changed;
      redraw();
    };
    const configure = () => openComputerOptions(id, seats, players[index], change);
    return html(
      "div",
      { class: "player-row" },
      first === null
        ? html("b", { class: "emblem" }, "?")
        : emblem(boardFor(id).palette[seatOf(index)]),
      textInput({
        id: `name-${index}`,
        label: t("start.name", { number: index + 1 }),
        value: setup.names[index],
        placeholder: names[index],
        change(name) {
          setup.names[index] = name;
          redraw();
        },
      }),
      select({
        id: `kind-${index}`,
        label: t("start.kind", { number: index + 1 }),
        value: isGuest(player) ? "guest" : player.kind,
        options: [
          ...kindsFor(id).map((value) => ({ value, label: kindName(id, value) })),
          { value: /** @type {const} */ ("guest"), label: t("host.guest") },
        ],
        change(/** @type {Player["kind"] | "guest"} */ kind) {
          change({ ...player, kind: kind === "guest" ? "human" : kind, remote: kind === "guest" });
          if (kind === "custom") configure();
        },
      }),
      hasComputerOptions(id, seats, player) &&
        iconButton({
          id: `computer-${index}`,
          icon: player.allied ? "link" : "chip",
          label: t("computer.title"),
          run: configure,
        }),
    );
  };

  const label = t("start.first", { colour: colourName(id, 0) });
  /** @type {{ value: number | null, label: string }[]} */
  const options = players.map((_, value) => ({ value, label: names[value] }));
  options.push({ value: null, label: t("start.random") });
  const change = (/** @type {number | null} */ index) => {
    setup.first = index;
    redraw();
  };
  return html(
    "div",
    { class: "fields" },
    players.map(row),
    field(label, select({ id: "first", label, value: first, options, change })),
  );
}
