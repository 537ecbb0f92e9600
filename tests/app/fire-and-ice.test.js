import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { Key } from "selenium-webdriver";

import { appTest, cli, point, until } from "./app.js";

const FIGURES = /^\d+\.\ds · [\d.]+[kM]? · [+−]\d\.\d\d · \d+%$/;
const thinking = (app) => app.sees(".figures", /^\d+\.\ds · [\d.]+[kM]?$/);

appTest("a person plays a whole game against the computer", async (app) => {
  await app.start("fire-and-ice", { seats: ["human", "easy"] });
  await app.click("seat-1-custom");
  await app.fill("time", 0.1);
  await app.fill("strength", 1);
  await app.click("confirm");
  await app.find('[data-id="seat-1-custom"][aria-pressed=true]');

  const position = () => ["--game", "fire-and-ice", "--moves", app.steps().join(" ")];
  const shown = () => JSON.parse(cli("show", ...position(), "--json"));
  while (!shown().over) {
    const action = cli("best", ...position(), "--iterations", "3000");
    if (action !== "pass") await app.play(action);
    await until(async () => shown().mover !== 2 && (await app.cursor()) === app.steps().length);
    if (app.steps().length === 2) await app.sees(".figures", FIGURES);
  }
  await app.sees("dialog h2", shown().winners[0] === 1 ? /^You win$/ : /^Computer wins$/);
  await app.sees(".reason", /Three islands in a line/);
  await app.click("play-again");
  await app.sees(".message-bar", /Round 1.*Your turn/);
});

appTest("progress ticks while the page stays responsive, and Move now ends it", async (app) => {
  await app.start("fire-and-ice", { seats: ["expert", "human"] });
  const ticks = new Set();
  await until(async () => ticks.add(await thinking(app)).size >= 5);
  await app.click("settings", "theme-dark");
  await app.find(":root[data-theme=dark]");
  await app.click("dismiss");
  assert.deepEqual(app.steps(), []);
  await app.step(() => app.click("move-now"));
  assert.ok(parseFloat(await app.sees(".figures", FIGURES)) < 12);
});

appTest("no stale move lands after an undo, a seat change or a new game", async (app) => {
  await app.start("fire-and-ice", { seats: ["human", "easy"] });
  // Easy thinks for three seconds, so its move would have come by the end of this.
  const outlastSearch = () => sleep(3300);

  await app.play("D4-D1");
  await thinking(app);
  await app.step(() => app.click("undo"));
  await outlastSearch();
  assert.deepEqual([await app.cursor(), app.saves()[0].nodes.length], [0, 2]);

  await app.play("D4-A4");
  await thinking(app);
  await app.click("seat-1-human", "confirm");
  await outlastSearch();
  assert.deepEqual(app.steps(), ["D4-A4"]);

  await app.click("seat-1-easy", "confirm");
  await thinking(app);
  await app.click("more", "new-game", "custom", "start");
  await app.sees(".message-bar", /Round 1/);
  await outlastSearch();
  assert.deepEqual([await app.cursor(), app.saves().length, app.steps()], [0, 1, ["D4-A4"]]);
});

appTest("a killed app continues with its game, history and seats", async (app) => {
  await app.start("fire-and-ice", { fill: { "name-0": "Ann" } });
  await app.play("D4-D1 D4-A4 D1-B1 A4-A7");
  await app.step(() => app.click("undo"));
  await app.click("seat-0-hard", "confirm");
  await app.find('[data-id="seat-0-hard"][aria-pressed=true]');
  await app.killAndLaunch();

  await app.click("continue");
  await app.sees('[data-seat="0"] strong', /^Ann$/);
  await app.find('[data-id="seat-0-hard"][aria-pressed=true]');
  assert.equal(await app.count(".board [data-point] > use"), 4);
  await app.step(() => app.click("redo"));
  assert.deepEqual(app.steps(), ["D4-D1", "D4-A4", "D1-B1", "A4-A7"]);
});

appTest("a refused click says why, and the keyboard can play", async (app) => {
  await app.start("fire-and-ice");
  await app.click(point("A1"));
  await app.sees(".refusal", /Pick one of your own pieces/);
  await app.click(point("D4"), point("A1"));
  await app.sees(".refusal", /Stay on the island/);

  await app.keys(Key.ESCAPE);
  await app.run(() => document.querySelector(".board").focus());
  await app.step(() => app.keys(Key.ENTER, Key.ARROW_DOWN, Key.ENTER));
  assert.deepEqual(app.steps(), ["D4-D6"]);
  await app.sees("#announcer", /Player 1 played D4-D6/);
});

appTest(
  "two computers play each other until they are paused",
  async (app) => {
    await app.start("fire-and-ice", { seats: ["easy", "easy"] });
    await until(() => app.steps().length >= 2);
    await app.click("pause");
    await app.find("resume");
    const paused = app.steps();
    await sleep(1300);
    assert.deepEqual(app.steps(), paused);
    await app.step(() => app.click("resume"));
  },
  { settings: { quickReplies: true } },
);
