// Two people at one device.

import assert from "node:assert/strict";

import { PHONE, appTest } from "./app.js";

const turned = (app) =>
  app.run(() =>
    [...document.querySelectorAll(".panel, .message-bar")]
      .filter((it) => getComputedStyle(it).rotate === "180deg")
      .map((it) => it.querySelector("strong")?.textContent ?? "bar"),
  );

appTest(
  "a child gets help, time and a turned panel, and keeps them all in a rematch",
  async (app) => {
    await app.resize(PHONE);
    await app.click("gomoku", "two-players");
    await app.fill("name-0", "Mum");
    await app.fill("name-1", "Kit");
    await app.click("hints-0", "takeBacks-0", "warnings-1", "face-to-face");
    await app.fill("clock", "bank");
    await app.click("own-clocks");
    await app.fill("minutes-1", 30);
    await app.click("start");
    await app.sees('[data-seat="1"] time', /^30:00$/);
    assert.deepEqual(await turned(app), ["Kit"]);
    await app.find("[data-id=hint][aria-disabled]");

    await app.play("h8");
    await app.click("undo");
    await app.sees(".refusal", /no take-backs/);
    await app.play("a1 h9 a2 h10");
    await app.sees(".warning", /^Careful!/);
    await app.find('[data-danger="h11"]');
    assert.deepEqual(await turned(app), ["bar", "Kit"]);
    await app.step(() => app.click("undo"));
    assert.deepEqual(app.steps(), ["h8", "a1", "h9"]);

    await app.click("more", "resign", "resign-0");
    await app.sees("dialog h2", /^Kit wins$/);
    await app.click("play-again");
    await app.sees(".turn", /^Kit to move$/);
    await app.play("h8");
    await app.killAndLaunch();
    await app.resize(PHONE);
    await app.click("continue");
    await app.sees('.far [data-seat="0"] header', /^Kit1 win · Black(29:5|30:0)\d$/);
    await app.click("more", "resign", "resign-1");
    await app.sees("series", /0Mum2Kit$/);
    await app.click("dismiss", "home", "statistics");
    await app.sees("[data-id=rivals] tbody tr", /^Kit vs Mum2–00$/);
  },
);
