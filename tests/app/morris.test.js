import assert from "node:assert/strict";

import { appTest, point, until } from "./app.js";
import { MORRIS } from "./games.js";

async function finish(app, actions) {
  await app.play(actions);
  await app.sees("dialog h2", /^Player 1 wins$/);
}

for (const rules of ["nine-mens", "cheng-san"]) {
  appTest(`a whole game of ${rules}`, async (app) => {
    await app.start("morris", { choose: [`rules-${rules}`] });
    await finish(app, MORRIS[rules].join(" "));
    assert.equal(app.steps().join(" "), MORRIS[rules].join(" "));
  });
}

appTest("a whole game of da-san, with a double capture and a barred point", async (app) => {
  const [doubleMill, captures, rest] = MORRIS["da-san"];
  await app.start("morris", { choose: ["rules-da-san"] });
  await app.play(doubleMill);
  await app.sees(".turn", /take 2 men/);
  assert.equal(await app.count("[data-part=capturable]"), 4);
  await app.play(captures);
  assert.deepEqual(await app.texts("taken"), ["Taken 2", "Taken 0"]);
  assert.equal(await app.count("[data-part=barred]"), 2);
  await app.click(point("d6"));
  await app.sees(".refusal", /barred/);
  await finish(app, rest);
});

appTest("a whole game of nine-chess, with a spent mill", async (app) => {
  const [reclosed, rest] = MORRIS["nine-chess"];
  await app.start("morris", { choose: ["rules-nine-chess"] });
  await app.play(reclosed);
  await app.find("[data-part=spent-mill]");
  await app.sees(point("g7"), /^3$/);
  await app.sees(".turn", /Player 2 to move/);
  await finish(app, rest);
});

appTest("a transform in mid-game outlasts an undo and a restart", async (app) => {
  const place = async (name) => {
    const { x, y, width, height } = await app.find(`${point(name)} > circle`);
    return [x + width / 2, y + height / 2].map(Math.round);
  };
  await app.start("morris");
  await app.play("a7 d6");
  const corner = await place("e5");
  await app.click("more", "insideOut", "clockwise", "swap", "dismiss");
  await until(async () => String(await place("a7")) === String(corner));
  await app.play("g1");
  await app.click("moves");
  assert.deepEqual(await app.texts(".move-list .step"), ["e5", "f4", "c3"]);
  await app.step(() => app.click("undo"));
  await app.killAndLaunch();

  await app.click("continue");
  assert.deepEqual([await place("a7"), app.steps()], [corner, ["a7", "d6"]]);
  await app.sees('[data-seat="0"] small', /White/);
});

appTest(
  "a rule set explains itself on hover, and the two engines play each other",
  async (app) => {
    await app.openForm("morris");
    await app.hover("rules-da-san");
    await app.sees("#tooltip", /Twelve men each/);
    await app.fill("kind-0", "easy");
    await app.click("computer-0", "engine-alpha-beta", "confirm", "start");
    await app.sees('[data-seat="0"] small', /Alpha-beta/);
    await app.sees('[data-seat="1"] small', /MCTS/);
    await app.sees(".message-bar", /Computer 1 is thinking\d/);
    await app.sees(".message-bar", /Computer 2 is thinking\d/);
  },
  { settings: { quickReplies: true } },
);
