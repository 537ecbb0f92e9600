import assert from "node:assert/strict";

import { PHONE, appTest, cli, point, until } from "./app.js";
import { WALL_GO } from "./games.js";

const play = (app, actions) => app.play(actions.join(" "), "wall-go");

for (const [players, { setup, actions }] of Object.entries(WALL_GO)) {
  appTest(`a whole game for ${players}, to its result card`, async (app) => {
    const seats = Array(Number(players)).fill("human");
    await app.start("wall-go", { seats, choose: [`players-${players}`, `setup-${setup}`] });
    await play(app, actions.split(" "));
    const game = `wall-go:players=${players},setup=${setup}`;
    const { winners, scores } = JSON.parse(
      cli("show", "--game", game, "--moves", actions, "--json"),
    );
    await app.sees("dialog h2", new RegExp(`^Player ${winners[0]} wins$`));
    const lines = await app.texts(".summary li span");
    assert.deepEqual(
      lines.filter((_, index) => index % 2 === 0),
      scores.map((it) => `Territory: ${it}`),
    );
    assert.match(lines[1], /^Largest: \d+$/);
    assert.ok((await app.count("dialog [data-part=wall]")) > 20);

    await app.click("dismiss");
    await app.gone("dialog");
    const regions = (await app.texts("[data-part=region-score]")).map(Number);
    assert.equal(...[regions, scores].map((all) => all.reduce((sum, it) => sum + it)));
    assert.equal(await app.count("[data-id=break].used"), actions.split("x").length - 1);
  });
}

appTest("a selection can be cancelled, and a second step taken", async (app) => {
  await app.start("wall-go", { choose: ["setup-show"] });
  await play(app, ["a1", "g1", "g7", "a7"]);
  await app.sees("projected", /^≈\d+$/);
  await app.click(point("b6"));
  assert.equal(await app.count("[data-part=destination]"), 9);
  await app.click(point("e6"));
  await app.sees(".refusal", /at most two steps/);
  await app.click(point("c6"), "cancel-selection");
  assert.equal(await app.count("[data-action], [data-part=destination]"), 0);

  await app.tap(point("b6"));
  await app.tap(point("c6"));
  await app.tap(point("c5"));
  await app.step(() => app.tap('[data-action="b6-c5:e"]'));
  assert.equal(app.steps().at(-1), "b6-c5:e");
});

appTest(
  "two allied computers play on after the person resigns",
  async (app) => {
    await app.openForm("wall-go");
    await app.click("players-3");
    await app.fill("kind-2", "expert");
    for (const seat of [1, 2]) await app.click(`computer-${seat}`, "allied", "confirm");
    await app.click("start");
    await app.sees('[data-seat="2"]', /Allied.*Challenger/);
    await play(app, ["d4"]);
    await app.click("more", "resign", "resign-0");
    await app.find('.panel.out[data-seat="0"]');
    await until(() => app.steps().includes("pass"));
  },
  { settings: { quickReplies: true } },
);

appTest("on a phone, each of the four sides is a target of 32 px", async (app) => {
  await app.resize(PHONE);
  await app.start("wall-go", { choose: ["setup-show"] });
  await play(app, ["d4", "g1", "g7", "a7"]);
  for (const [side, across, down] of [
    ["n", 0.1, 0.5],
    ["e", 0.5, 0.1],
    ["s", 0.5, 0.9],
    ["w", 0.1, 0.5],
  ]) {
    await app.click(point("d4"), "build-here");
    const target = `[data-action="d4:${side}"]`;
    const { width, height } = await app.find(target);
    assert.ok(Math.min(width, height) >= 32, `${width}×${height}`);
    await app.step(() => app.clickAt(target, [across, down]));
    assert.equal(app.steps().at(-1), `d4:${side}`);
    await app.step(() => app.click("undo"));
  }
});
