import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, point } from "../app/app.js";
import { GAMES, median, spread, withApps } from "./runs.js";

/**
 * Runs in the page: the time from a press to the end of the frame that shows another position, and
 * to the end of the one in which the panels and bars have followed.
 */
function timePresses() {
  const table = () => document.querySelector(".table");
  const shown = { board: table().dataset.cursor, screen: table().dataset.cursor };
  let pressed = 0;
  globalThis.times = { board: [], screen: [] };
  for (const kind of ["pointerdown", "pointerup"])
    addEventListener(kind, () => (pressed = performance.now()), true);
  const note = (part, isInFrame) => {
    if (table().dataset.cursor === shown[part]) return;
    const [since, times] = [pressed, globalThis.times[part]];
    shown[part] = table().dataset.cursor;
    const afterFrame = () => setTimeout(() => times.push(performance.now() - since));
    if (isInFrame) afterFrame();
    else requestAnimationFrame(afterFrame);
  };
  new MutationObserver(() => {
    // Panels that follow the board are drawn at the start of a frame, and painted in that one.
    if (!table().hasAttribute("aria-busy")) note("screen", shown.board !== shown.screen);
    note("board", false);
  }).observe(document.querySelector("#screen"), {
    subtree: true,
    attributeFilter: ["data-cursor", "aria-busy"],
  });
}

/** A move that sets Expert thinking, and an undo while it does. Two builds take turns. */
export async function clicks() {
  const { PARLOUR_BASELINE } = process.env;
  const binaries = PARLOUR_BASELINE ? [undefined, PARLOUR_BASELINE] : [undefined];
  for (const game of GAMES) {
    await withApps(binaries, { animation: true }, async (...apps) => {
      for (const app of apps) {
        await app.resize(DESKTOP);
        await app.start(game, { seats: ["human", "expert"] });
        await app.run(timePresses);
      }
      const places = { "fire-and-ice": ["D4", "D1"], morris: ["d6"] }[game] ?? ["e5"];
      for (let run = 0; run < 11; run++) {
        for (const app of apps) await press(app, [...places.map(point), "undo"]);
      }
      const times = await Promise.all(apps.map((app) => app.run(() => globalThis.times)));
      for (const part of ["board", "screen"])
        report(
          `${game}, ${part}`,
          times.map((it) => it[part]),
        );
    });
  }
}

/** Moves and undos alternate in each build's times. */
function report(title, times) {
  for (const [odd, name] of ["a move", "an undo"].entries()) {
    const [own, baseline] = times.map((all) => all.filter((_, at) => at % 2 === odd));
    const ratio =
      baseline &&
      `; ${(median(own) / median(baseline)).toFixed(2)}× the baseline's ${spread(baseline)}`;
    console.log(`${title}, ${name}: ${spread(own)}${ratio ?? ""}`);
  }
}

async function press(app, controls) {
  for (const what of controls) {
    // The pointer arrives before it presses, and the driver keeps still meanwhile.
    await app.hover(what);
    await sleep(300);
    app.desktop.xdotool("mousedown", 1, "sleep", 0.06, "mouseup", 1);
    await sleep(400);
  }
}
