// The menu bar, one instance, and a window that is remembered.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { Key } from "selenium-webdriver";

import { appTest, until } from "./app.js";
import { chord, nativeKeys } from "./keyboard.js";

appTest("the menu bar and its shortcuts work, and back closes one thing at a time", async (app) => {
  await app.start("gomoku");
  await app.play("h8");
  await app.step(() => nativeKeys(app, "F10", "Right", "Down", "Return"));
  assert.deepEqual(app.steps(), []);
  nativeKeys(app, "ctrl+s");
  await app.sees("dialog h2", /^Export record$/);
  await chord(app, Key.ALT, Key.ARROW_LEFT);
  await app.gone("dialog");
  await app.keys("a");
  await app.find(".coach");
  await chord(app, Key.ALT, Key.ARROW_LEFT);
  await app.gone(".coach");
  await chord(app, Key.ALT, Key.ARROW_LEFT);
  await app.find(".home");
  await chord(app, Key.CONTROL, "l");
  await app.sees("#screen h1", /^Library$/);
});

appTest("a second copy hands its file to the first, and the window's size is kept", async (app) => {
  writeFileSync(join(app.home, "my game.parlour"), '[Game "morris"] d7 a1');
  const options = { cwd: app.home, env: app.desktop.appEnvironment(), timeout: 60_000 };
  assert.equal(spawnSync(app.binary, ["my game.parlour"], options).status, 0);
  await app.find('.table[data-cursor="2"]');

  await app.resize([900, 610]);
  nativeKeys(app, "ctrl+q");
  await until(() => app.desktop.appId() === undefined, "the app to end");
  await app.desktop.stop();
  await app.launch();
  await until(
    async () => (await app.run(() => `${innerWidth}×${innerHeight}`)) === "900×610",
    "the old size",
  );
});
