// The cards that sum up a game, or a part of one.

import { animates } from "../app.js";
import { backend } from "../backend.js";
import { emblem, picture } from "../boards/picture.js";
import { closeDialogs, openDialog } from "../lib/dialog.js";
import { classes, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go, mayLeave } from "../router.js";
import { fileName, openPictureMenu } from "../screens/export.js";
import { joinSpec, resultText } from "../screens/words.js";

/** @import { Frame } from "../boards/board" */
/** @import { TableModel } from "./table-model.js" */

/**
 * @param {TableModel} table
 * @param {boolean} fresh Whether the game has only just ended.
 */
export function openResultCard(table, fresh) {
  const { frame, names, board, snapshot } = table;
  const { ending, scores } = frame.scene;
  if (!ending) return;
  // A player can ask for the card in the moment before it comes by itself.
  closeDialogs("result");
  const personWon = ending.leaders.length === 1 && table.holds(ending.leaders[0]);
  if (fresh) table.sound(personWon ? "win" : "end");
  const lines = names.map(
    (_, seat) => board.scoreLines?.(frame, seat) ?? (scores ? [String(scores[seat])] : []),
  );
  const savePicture = () => openPictureMenu(frame, fileName(board.id, snapshot.title, names));
  const again = {
    id: "play-again",
    label: t(snapshot.party ? "party.ask.rematch" : "result.again"),
    primary: true,
    run: () => (table.live.party ? table.propose("rematch") : playAgain(table)),
  };
  openDialog("result", () => ({
    title: resultText(ending, names),
    body: [
      html("p", { class: "reason" }, t(ending.reason)),
      summary(table, frame, lines, ending.leaders),
      fresh && personWon && animates() && confetti(),
    ],
    buttons: [
      { id: "close", label: t("common.close"), run: () => {} },
      { id: "save-picture", label: t("result.picture"), run: savePicture },
      ...(table.guest
        ? []
        : [{ id: "review", label: t("review.title"), run: () => table.review() }]),
      ...(snapshot.party && table.ownSeats.length === 0 ? [] : [again]),
    ],
  }));
}

/**
 * @param {TableModel} table
 * @param {Frame} frame
 * @param {Frame} before
 */
export function openInterlude(table, frame, before) {
  const card = table.board.interlude?.(frame, before);
  if (!card) return;
  // Nobody's clock runs, and no computer moves, behind the card, unless others are playing on.
  const watched = !table.isShared && frame.scene.contenders.some((seat) => table.isHuman(seat));
  if (watched) void table.send({ kind: "pause" });
  const { closed, close } = openDialog("result", () => ({
    title: card.title,
    body: summary(table, card.frame, card.lines, []),
    buttons: [{ id: "close", label: t("common.continue"), primary: true, run: () => {} }],
  }));
  if (watched) void closed.then(() => (table.closed ? undefined : table.send({ kind: "resume" })));
  else setTimeout(close, 4000);
}

/**
 * @param {TableModel} table
 * @param {Frame} frame
 * @param {string[][]} lines For each seat.
 * @param {number[]} leaders
 */
function summary(table, frame, lines, leaders) {
  const row = (/** @type {string} */ name, /** @type {number} */ seat) =>
    html(
      "li",
      { class: classes({ leader: leaders.includes(seat) }) },
      emblem(table.colour(seat)),
      html(
        "div",
        {},
        html("strong", {}, name),
        lines[seat].map((line) => html("span", {}, line)),
      ),
    );
  const miniature = picture({ ...frame, settings: { ...frame.settings, coordinates: false } });
  return html("div", { class: "summary" }, miniature, html("ul", {}, table.names.map(row)));
}

/** @param {TableModel} table */
async function playAgain({ snapshot }) {
  if (!(await mayLeave())) return;
  const { scene, names, players, timeControl, moveLimit } = snapshot;
  const game = joinSpec(scene.game, scene.options);
  await go("table", {
    snapshot: await backend.startGame({ game, names, players, first: 0, timeControl, moveLimit }),
  });
}

function confetti() {
  const flake = (/** @type {unknown} */ _, /** @type {number} */ index) => {
    const style = {
      left: `${Math.random() * 100}%`,
      background: `hsl(${(index * 47) % 360} 75% 58%)`,
      "animation-delay": `${Math.random() * 0.8}s`,
      "--drift": `${Math.random() * 120 - 60}px`,
    };
    return html("i", { style });
  };
  return html("div", { class: "confetti", "aria-hidden": true }, Array.from({ length: 36 }, flake));
}
