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

/**
 * @param {string} id
 * @param {Setup} setup
 */
export function playerFields(id, setup) {
  const { players, first } = setup;
  const seats = players.length;
  // Listed in the order of the set-up, but named as they will be at the table.
  const seatOf = (/** @type {number} */ index) => (index - (first ?? 0) + seats) % seats;
  /** @type {<T>(list: T[]) => T[]} */
  const seated = (list) => [...list.slice(first ?? 0), ...list.slice(0, first ?? 0)];
  const names = shownNames(seated(setup.names), seated(players.map(({ kind }) => kind)));

  /** @type {(player: Player, index: number) => HTMLElement} */
  const row = (player, index) => {
    const change = (/** @type {Player} */ changed) => ((players[index] = changed), redraw());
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
        placeholder: names[seatOf(index)],
        change: (name) => ((setup.names[index] = name), redraw()),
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
  const options = players.map((_, value) => ({ value, label: names[seatOf(value)] }));
  options.push({ value: null, label: t("start.random") });
  const change = (/** @type {number | null} */ index) => ((setup.first = index), redraw());
  return html(
    "div",
    { class: "fields" },
    players.map(row),
    field(label, select({ id: "first", label, value: first, options, change })),
  );
}
