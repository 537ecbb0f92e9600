import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { until } from "../app/app.js";
import { rows } from "../app/pixels.js";
import { median, spread, withApps } from "./runs.js";

const RECTANGLE = `<!doctype html><svg width="2000" height="2000"><rect width="2000" height="2000" fill="#123456"/></svg>`;

/**
 * From starting the program, with no driver, until the games' covers are on the screen. Starts of
 * the same program with a page of one rectangle come in between.
 */
export async function start() {
  await withApps([undefined], {}, async (app) => {
    const { desktop } = app;
    await sleep(2000);
    const { y } = await app.driver.manage().window().getRect();
    const cover = await app.find(".game-card .picture");
    const row = () =>
      rows(desktop.screenFile, Math.round(y + app.menuBar + cover.y + cover.height / 2), 1);
    const covers = row();
    const { DBUS_SESSION_BUS_ADDRESS } = desktop.appEnvironment();
    desktop.killApp();
    const folder = join(app.home, "rectangle");
    mkdirSync(folder);
    writeFileSync(join(folder, "index.html"), RECTANGLE);

    const time = async (isDrawn, variables) => {
      await sleep(500);
      assert.ok(!isDrawn());
      const env = { ...desktop.env, DBUS_SESSION_BUS_ADDRESS, ...variables };
      const began = performance.now();
      const { pid } = spawn(app.binary, { env, stdio: "ignore", detached: true });
      await until(isDrawn, "the page").finally(() => process.kill(-pid, "SIGKILL"));
      return performance.now() - began;
    };
    const [home, rectangle] = [[], []];
    const hasRectangle = () => row().includes(Buffer.from("563412", "hex"));
    for (let run = 0; run < 11; run++) {
      home.push(await time(() => row().equals(covers)));
      rectangle.push(await time(hasRectangle, { PARLOUR_UI_DIR: folder }));
    }
    console.log(`first screen: ${spread(home)}; one rectangle: ${spread(rectangle)}`);
    console.log(`the difference: ${(median(home) - median(rectangle)).toFixed(0)} ms`);
  });
}
