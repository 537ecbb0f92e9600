import { descendants, fromProc } from "../app/desktop.js";
import { GAMES, withApps } from "./runs.js";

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
export async function memory() {
  const players = [{ kind: "expert" }, { kind: "expert" }];
  const timeControl = { kind: "bank", seconds: 1, increment: 0 };
  const setup = (game) => [game, { game, players, names: ["", ""], first: 0, timeControl }];
  await withApps([undefined], { setups: Object.fromEntries(GAMES.map(setup)) }, async (app) => {
    await app.driver.manage().setTimeouts({ script: 900_000 });
    for (let round = 1; round <= 8; round++) {
      for (const game of GAMES) {
        await app.openForm(game);
        await app.click("start");
        await app.driver.executeAsyncScript(playAgain, 4);
        await app.click("dismiss", "home");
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
