// Nothing of a table outlives its screen, and little of a clock is lost with the app.

import assert from "node:assert/strict";
import { connect } from "node:net";

import { Key } from "selenium-webdriver";

import { appTest, until } from "./app.js";
import { chord, nativeKeys } from "./keyboard.js";

/** The code that a command is refused with, or null. */
const refusal = (app, name, args) =>
  app.run(
    (...call) =>
      globalThis.__TAURI__.core.invoke(...call).then(
        () => null,
        ({ code }) => code,
      ),
    name,
    args,
  );

const isListening = (link) =>
  new Promise((resolve) => {
    const { hostname, port } = new URL(link);
    const socket = connect(port, hostname).on("error", () => resolve(false));
    socket.on("connect", () => resolve(Boolean(socket.destroy())));
  });

const down = (times) => Array(times).fill("Down");

/** Each way out, and what it leads to. */
const WAYS_OUT = [
  ["the Home button", (app) => app.click("home"), ".home"],
  ["Alt+←", (app) => chord(app, Key.ALT, Key.ARROW_LEFT), ".home"],
  ["Ctrl+N", (app) => nativeKeys(app, "ctrl+n"), "play"],
  ["Ctrl+L", (app) => nativeKeys(app, "ctrl+l"), "search"],
  [
    "the menu's Statistics",
    (app) => nativeKeys(app, "F10", ...down(6), "Return"),
    '[data-screen="statistics"]',
  ],
];

/** A hosted game whose clock runs while a computer thinks. Returns the guest's link. */
async function startBusyTable(app) {
  await app.start("gomoku", { seats: ["expert", "guest"], fill: { clock: "bank", minutes: 600 } });
  const link = await app.sees("url", /^http/);
  await app.click("dismiss");
  assert.equal(await refusal(app, "send_command", { command: { kind: "resume" } }), null);
  await app.find("time.running");
  assert.ok(await isListening(link));
  return link;
}

appTest("every way out of the game screen closes the table and its port", async (app) => {
  for (const [way, leave, arrival] of WAYS_OUT) {
    const link = await startBusyTable(app);
    await leave(app);
    await app.click("confirm");
    await app.find(arrival);
    const left = [await refusal(app, "look_at", { node: 0 }), await isListening(link)];
    assert.deepEqual(left, ["table.closed", false], way);
    if (arrival !== ".home") await app.click("home");
  }

  const link = await startBusyTable(app);
  app.desktop.setClipboard('[Game "morris"] d7');
  await chord(app, Key.CONTROL, "v");
  await app.click("confirm");
  await app.find("in-hand");
  assert.equal(await isListening(link), false);
});

appTest("a killed app hands back at most five seconds, and its clock then waits", async (app) => {
  const secondsLeft = async () => {
    const [minutes, seconds] = (await app.texts('[data-seat="1"] time'))[0].split(":");
    return 60 * minutes + Number(seconds);
  };
  await app.start("gomoku", { fill: { clock: "per-turn", seconds: 120 } });
  await app.play("h8");
  await until(async () => (await secondsLeft()) < 113, "the clock to run");
  const before = await secondsLeft();
  await app.killAndLaunch();
  await app.click("continue");
  await app.find("resume");
  assert.ok((await secondsLeft()) <= before + 5, `${await secondsLeft()} after ${before}`);
  assert.equal(await app.count("time.running"), 0);
});
