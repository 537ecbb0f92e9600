// Start-up, clicks and memory of the real app, on Linux. `cargo xtask test app` installs its driver.
//
// PARLOUR_BINARY=target/release/parlour node tests/bench/app.js [start] [clicks] [memory]

import { setTimeout as sleep } from "node:timers/promises";

import { App, DESKTOP, point, until } from "../app/app.js";
import { descendants, fromProc } from "../app/desktop.js";

const GAMES = ["fire-and-ice", "wall-go", "morris", "gomoku", "vino"];

function spread(times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms, of ${sorted.length}`;
}

async function withApp(settings, body) {
  const app = new App(settings);
  try {
    await app.launch();
    await body(app);
  } finally {
    await app.dispose();
  }
}

/** From the creation of the process to the frame after Home is drawn. */
async function start() {
  const times = [];
  await withApp({}, async (app) => {
    for (let run = 0; run < 7; run++) {
      const marked = () =>
        performance.timeOrigin + performance.getEntriesByName("first-screen")[0]?.startTime;
      const drawn = await until(() => app.run(marked));
      const ticks = Number(fromProc(`${app.desktop.appId()}/stat`).split(" ")[21]);
      const age = parseFloat(fromProc("uptime")) * 1000 - ticks * 10;
      times.push(drawn - (Date.now() - age));
      await app.killAndLaunch();
    }
  });
  console.log(
    `first screen: ${Math.round(times[0])} ms in a new home; then ${spread(times.slice(1))}`,
  );
}

/** Runs in the page: the time from a press to the end of the frame that shows another position. */
function timePresses() {
  const cursor = () => document.querySelector(".table").dataset.cursor;
  let [pressed, shown] = [0, cursor()];
  globalThis.times = [];
  for (const kind of ["pointerdown", "pointerup"])
    addEventListener(kind, () => (pressed = performance.now()), true);
  new MutationObserver(() => {
    if (cursor() === shown) return;
    const since = pressed;
    shown = cursor();
    requestAnimationFrame(() => setTimeout(() => globalThis.times.push(performance.now() - since)));
  }).observe(document.querySelector("#screen"), {
    subtree: true,
    attributeFilter: ["data-cursor"],
  });
}

/** A move that sets Expert thinking, and an undo while it does. */
async function clicks() {
  for (const game of GAMES) {
    await withApp({ animation: true }, async (app) => {
      await app.resize(DESKTOP);
      await app.start(game, { seats: ["human", "expert"] });
      await app.run(timePresses);
      const places = { "fire-and-ice": ["D4", "D1"], morris: ["d6"] }[game] ?? ["e5"];
      for (let run = 0; run < 11; run++) {
        for (const what of [...places.map(point), "undo"]) {
          // The pointer arrives before it presses, and the driver keeps still meanwhile.
          await app.hover(what);
          await sleep(300);
          await app.driver
            .actions({ async: true })
            .press()
            .pause(60)
            .release()
            .pause(400)
            .perform();
        }
      }
      const times = await app.run(() => globalThis.times);
      const [moves, undos] = [0, 1].map((odd) => spread(times.filter((_, at) => at % 2 === odd)));
      console.log(`${game}: a move, ${moves}; an undo, ${undos}`);
    });
  }
}

/** Runs in the page: presses Play again so many times. */
function playAgain(games, done) {
  const timer = setInterval(() => {
    const again = document.querySelector("dialog[open] [data-id=play-again]");
    if (again && games-- === 0) return (clearInterval(timer), done());
    // A game that was over before its screen was up shows no card by itself.
    (again ?? document.querySelector("[data-id=result]"))?.click();
  }, 20);
}

/** Expert against Expert, with a second each for the whole game, and each game in turn. */
async function memory() {
  const players = [{ kind: "expert" }, { kind: "expert" }];
  const timeControl = { kind: "bank", seconds: 1, increment: 0 };
  const setup = (game) => [game, { game, players, names: ["", ""], first: 0, timeControl }];
  await withApp({ setups: Object.fromEntries(GAMES.map(setup)) }, async (app) => {
    await app.driver.manage().setTimeouts({ script: 900_000 });
    for (let round = 1; round <= 8; round++) {
      for (const game of GAMES) {
        await app.click(game, "start");
        await app.driver.executeAsyncScript(playAgain, 4);
        await app.click("close", "home");
      }
      const id = app.desktop.appId();
      const mib = (pid) =>
        Number(fromProc(`${pid}/status`).match(/VmRSS:\s*(\d+)/)?.[1] ?? 0) / 1024;
      const webview = descendants(id).reduce((sum, pid) => sum + mib(pid), 0);
      const games = app.saves().length;
      console.log(
        `after ${games} games: app ${mib(id).toFixed(1)} MiB, webview ${webview.toFixed(1)} MiB`,
      );
    }
  });
}

const chosen = process.argv.slice(2);
for (const part of [start, clicks, memory]) {
  if (chosen.length === 0 || chosen.includes(part.name)) await part();
}
