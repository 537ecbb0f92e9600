import assert from "node:assert/strict";

import { appTest, point } from "./app.js";

async function place(app, action) {
  await app.play(action, "vino");
  assert.equal(app.steps().at(-1), action);
}

async function columnOf(app, piece) {
  const [{ left }, origin, next] = [
    await app.find(`[data-piece="${piece}"]`),
    await app.find(point("a1")),
    await app.find(point("b1")),
  ];
  return Math.round((left - origin.left) / (next.left - origin.left));
}

appTest("a whole match, with a skipped phase, a chain push, and undo across both", async (app) => {
  await app.start("vino");
  assert.equal(await app.count("end"), 0);
  await place(app, "Mc5");
  await app.find('[data-id="frame-0-fino"].locked');
  await place(app, "Fd5bl");
  await place(app, "Vg6tr");
  await place(app, "Fc3tr");
  await app.sees('[data-seat="1"] [data-id=total]', /^4$/);

  const columns = async () => [
    await columnOf(app, 0),
    await columnOf(app, 1),
    await columnOf(app, 2),
  ];
  const before = await columns();
  await app.click(point("c5"));
  assert.equal(await app.count("[data-action]"), 4);
  await app.step(() => app.click('[data-action="c5-d5"]'));
  assert.deepEqual(
    await columns(),
    before.map((column) => column + 1),
  );
  await app.step(() => app.click("undo"));
  assert.deepEqual(await columns(), before);
  await app.step(() => app.click("redo"));

  await app.play("end", "vino");
  await place(app, "Vl12tr");
  await app.play("end", "vino");
  await app.sees("dialog", /Round 1 is over.*Round 1: 0.*Round 1: 4/);
  await app.click("close");
  await app.gone("[data-piece]");
  await app.step(() => app.click("undo"));
  assert.equal(await app.count("[data-piece]"), 5);
  await app.step(() => app.click("redo"));
  await app.click("close");

  await place(app, "Vh8tl");
  await place(app, "Vb2tr");
  await app.play("end", "vino");
  await app.play("end", "vino");
  await app.sees("dialog", /Player 2 wins.*Round 2: 1Total: 1.*Round 2: 0Total: 4/);
});

appTest(
  "the preview shows whether a piece fits, turns, and waits for a finger to confirm",
  async (app) => {
    await app.start("vino");
    await app.hover(point("a1"));
    await app.find("[data-fits=false]");
    await app.click(point("a1"));
    await app.sees(".refusal", /wholly on the board/);
    await app.keys("r", "r", "r");
    await app.find("[data-fits=true]");
    await app.step(() => app.click(point("a1")));

    await app.tap(point("e5"));
    await app.tap(point("f6"));
    await app.click("rotate");
    await app.step(() => app.click("place"));
    // Each player's orientation is remembered.
    await app.step(() => app.click(point("j1")));
    assert.deepEqual(app.steps(), ["Fa1bl", "Ff6tr", "Fj1bl"]);
  },
);

appTest("a piece's shadow is faint, whether it is a disc or a stroke", async (app) => {
  await app.start("vino");
  await place(app, "Mc5");
  await place(app, "Fd5bl");
  const opacities = () =>
    [...document.querySelectorAll("[data-piece] g[transform] > *")].map((shadow) => {
      const { fill, fillOpacity, strokeOpacity } = getComputedStyle(shadow);
      return Number(fill === "none" ? strokeOpacity : fillOpacity);
    });
  assert.deepEqual(await app.run(opacities), [0.25, 0.25]);
});
