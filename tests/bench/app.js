// Start-up, clicks and memory of the real app, on Linux. `cargo xtask test app` installs its tools.
//
// PARLOUR_BINARY=target/release/parlour node tests/bench/app.js [start] [clicks] [memory]

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

import { App, DESKTOP, point, until } from "../app/app.js";
import { descendants, fromProc } from "../app/desktop.js";
import { rows } from "../app/pixels.js";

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

/** From starting the program, with no driver, until the games' covers are on the screen. */
async function start() {
  await withApp({}, async (app) => {
    const { desktop } = app;
    await sleep(2000);
    const { y } = await app.driver.manage().window().getRect();
    const cover = await app.find(".game-card .picture");
    const middle = Math.round(y + app.menuBar + cover.y + cover.height / 2);
    const row = () => rows(desktop.screenFile, middle, 1);
    const drawn = row();
    const { DBUS_SESSION_BUS_ADDRESS } = desktop.appEnvironment();
    const env = { ...desktop.env, DBUS_SESSION_BUS_ADDRESS };
    desktop.killApp();
    const times = [];
    for (let run = 0; run < 9; run++) {
      await sleep(500);
      assert.ok(!row().equals(drawn));
      const began = performance.now();
      const { pid } = spawn(app.binary, { env, stdio: "ignore", detached: true });
      await until(() => row().equals(drawn), "Home").finally(() => process.kill(-pid, "SIGKILL"));
      times.push(performance.now() - began);
    }
    console.log(`first screen: ${spread(times)}`);
  });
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
          app.desktop.xdotool("mousedown", 1, "sleep", 0.06, "mouseup", 1);
          await sleep(400);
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
  let finished = null;
  const timer = setInterval(() => {
    const table = document.querySelector(".table");
    const again = document.querySelector("dialog[open] [data-id=play-again]");
    if (table === finished) return;
    // A game that was over before its screen was up shows no card by itself.
    if (!again) return document.querySelector("[data-id=result]")?.click();
    if (games-- === 0) {
      clearInterval(timer);
      return done();
    }
    finished = table;
    again.click();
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
      // Pages of files are left out, since the system takes them back when it likes.
      const mib = (pid) =>
        Number(fromProc(`${pid}/status`).match(/RssAnon:\s*(\d+)/)?.[1] ?? 0) / 1024;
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
