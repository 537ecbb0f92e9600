// A seat's panel: its name, clock, the game's own figures, and who plays it.

import { gameListing } from "../app.js";
import { emblem } from "../boards/picture.js";
import { classes, html } from "../lib/dom.js";
import { clockText } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { seatStatus } from "../network/hosted-table.js";
import { hasComputerOptions, openComputerOptions } from "../screens/computer.js";
import { colourName, departureText, kindName, kindsFor, ranOutOfTime } from "../screens/words.js";

/** @import { Colour } from "../boards/board" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Player } from "../types/Player" */
/** @import { PlayerKind } from "../types/PlayerKind" */
/** @import { BoardModel } from "./board-model.js" */
/** @import { TableModel } from "./table-model.js" */

const LOW_TIME_MS = 10_000;

/**
 * The panels, on the two sides of the board.
 * @param {BoardModel} model
 * @param {(seat: number) => HTMLElement} panelOf
 * @param {number} [nearest] The seat that comes first on the near side.
 */
export function sides({ frame: { scene } }, panelOf, nearest = 0) {
  const side = (/** @type {string} */ name, /** @type {number[]} */ places) => {
    const seats = places.filter((it) => it < scene.seats).map((it) => (it + nearest) % scene.seats);
    return html("div", { class: `side ${name}` }, seats.map(panelOf));
  };
  return [side("near", [0, 3]), side("far", [1, 2])];
}

/**
 * The classes of a screen that makes room for the coach's card.
 * @param {BoardModel} model
 */
export const coachLayout = ({ board }) => ({
  "with-card": true,
  "with-coach": true,
  "with-tray": board.panelActs,
});

/**
 * @param {BoardModel} model
 * @param {number} seat
 * @param {Child} heading
 * @param {Child} [footing]
 */
export function panel(model, seat, heading, footing) {
  const { board, frame } = model;
  const { mover } = frame.scene;
  const departure = departureText(frame.scene, seat);
  const states = { active: seat === mover, out: departure };
  return html(
    "section",
    {
      class: classes({ panel: true, ...states }),
      "data-seat": seat,
      "aria-label": colourName(board.id, frame.colourOf(seat)),
      style: paint(model.colour(seat)),
    },
    html(
      "div",
      { class: "panel-grid" },
      html("header", {}, emblem(model.colour(seat)), heading),
      html(
        "div",
        { class: "extras" },
        board.panel?.(frame, seat, seat === mover ? model.controls : null),
      ),
      departure ? html("p", { class: "departure" }, icon("flag"), departure) : footing,
    ),
  );
}

/**
 * @param {TableModel} table
 * @param {number} seat
 */
export function playerPanel(table, seat) {
  const { board, frame, snapshot } = table;
  const player = snapshot.players[seat];
  const side = colourName(board.id, frame.colourOf(seat));
  const isComputer = player.kind !== "human";
  const facts = [
    side,
    isComputer &&
      gameListing(board.id).algorithms.length > 1 &&
      t(`computer.engine.${player.algorithm}`),
    isComputer && player.allied && t("computer.allied"),
  ];
  const heading = [
    html("strong", { title: table.names[seat] }, table.names[seat]),
    html("small", {}, facts.filter(Boolean).join(" · ")),
    snapshot.clocksMs && html("time", clockProps(table, seat), clockText(timeLeft(table, seat))),
  ];
  const levels = html(
    "div",
    { class: "levels", role: "group", "aria-label": t("table.plays", { side }) },
    kindsFor(board.id).map((kind) => levelButton(table, seat, kind)),
  );
  return panel(
    table,
    seat,
    heading,
    !snapshot.coach.analysing && (seatStatus(table, seat) ?? levels),
  );
}

/** @param {Colour} colour */
function paint({ base, ink, glow, pattern: { size, shapes } }) {
  const tile = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${shapes}</svg>`;
  const pattern = `url("data:image/svg+xml,${encodeURIComponent(tile)}")`;
  return { "--base": base, "--panel-ink": ink, "--glow": glow, "--pattern": pattern };
}

/**
 * @param {TableModel} table
 * @param {number} seat
 * @param {PlayerKind} kind
 */
function levelButton(table, seat, kind) {
  const { id } = table.board;
  const { players } = table.snapshot;
  const [wanted, chosen] = [{ ...players[seat], kind, remote: false }, players[seat].kind === kind];
  const apply = (/** @type {Player} */ player) => table.send({ kind: "set-player", seat, player });
  // A second press on a computer's level opens its options.
  const asks = hasComputerOptions(id, players.length, wanted) && (chosen || kind === "custom");
  const onclick = () =>
    asks ? openComputerOptions(id, players.length, wanted, apply) : apply(wanted);
  const label = kindName(id, kind);
  const props = {
    "data-id": `seat-${seat}-${kind}`,
    title: label,
    "aria-label": label,
    "aria-pressed": chosen,
  };
  return html(
    "button",
    { ...props, onclick },
    icon(kind),
    html("span", {}, label),
    asks && chosen && icon("more"),
  );
}

/** @type {(table: TableModel, seat: number) => number} */
function timeLeft({ snapshot, receivedAt }, seat) {
  if (ranOutOfTime(snapshot.scene, seat)) return 0;
  const used = snapshot.runningClock === seat ? performance.now() - receivedAt : 0;
  return (snapshot.clocksMs?.[seat] ?? 0) - used;
}

/** @type {(table: TableModel, seat: number) => { class: string, role: string }} */
const clockProps = (table, seat) => ({
  class: classes({
    running: table.snapshot.runningClock === seat,
    low: timeLeft(table, seat) < LOW_TIME_MS,
  }),
  role: "timer",
});

/**
 * Counts the running clock down between snapshots. Rust alone decides when it has run out.
 * @param {TableModel} table
 */
export function tickClocks(table) {
  const seat = table.snapshot.runningClock;
  const clock = document.querySelector(`[data-seat="${seat}"] time`);
  if (seat === null || !clock) return;
  const text = clockText(timeLeft(table, seat));
  if (clock.textContent === text) return;
  clock.textContent = text;
  clock.className = clockProps(table, seat).class;
}
