// Every mark on every board, tapped at its centre and all round its edge, on a phone.

import assert from "node:assert/strict";

import { PHONE, appTest } from "./app.js";
import { addFinger, sendActions } from "./finger.js";
import { MORRIS } from "./games.js";

const DOTS = "[data-part=destination]";
const PLACED = "d4 a1 e5 g1 a7 g7 b1 f1";

/**
 * After `actions`, each case taps its `picks`, a mark, and any `then`. What that `does` names the
 * point under the mark as POINT, and the mark's own action as ACTION.
 */
const BOARDS = [
  {
    game: "wall-go",
    actions: PLACED,
    cases: [
      { picks: ["d4"], marks: DOTS, does: "offers d4-POINT" },
      { picks: ["d4", "d5"], marks: DOTS, does: "offers d4-POINT" },
      { picks: ["d4", "d5"], marks: "[data-action]", does: "plays ACTION" },
      { picks: ["d4", "d5"], marks: "[data-point=e5]", does: "offers nothing" },
      {
        picks: [],
        marks: "[data-point=d4], [data-point=a7]",
        then: "build-here",
        does: "offers POINT",
      },
      { picks: ["a7", "build-here"], marks: "[data-action]", does: "plays ACTION" },
    ],
  },
  {
    game: "wall-go",
    choose: ["players-3"],
    actions: "c5 e2 e4 b4 b3 f6 c5-d4:e e2-e3:n",
    cases: [{ picks: ["use-break", "e4"], marks: "[data-action]", does: "plays ACTION" }],
  },
  {
    game: "fire-and-ice",
    cases: [
      { picks: ["D4"], marks: DOTS, does: "plays D4-POINT" },
      { picks: [], marks: "[data-point=D4]", then: "A4", does: "plays POINT-A4" },
    ],
  },
  {
    game: "morris",
    cases: [{ picks: [], marks: "[data-point]", does: "plays POINT" }],
  },
  {
    game: "morris",
    actions: "a7 d2 d7 f4 g7",
    cases: [{ picks: [], marks: "[data-part=capturable]", does: "plays xPOINT" }],
  },
  {
    game: "morris",
    actions: MORRIS["nine-mens"][0].split(" ").slice(0, 19).join(" "),
    cases: [
      { picks: ["d6"], marks: DOTS, does: "plays d6-POINT" },
      { picks: [], marks: "[data-point=e5]", then: "d5", does: "plays POINT-d5" },
    ],
  },
  {
    game: "gomoku",
    cases: [{ picks: ["h8"], marks: "[data-part=ghost]", does: "plays POINT" }],
  },
  {
    game: "vino",
    actions: "Mc5 Fd5bl",
    cases: [{ picks: ["c5"], marks: "[data-action]", does: "plays ACTION" }],
  },
];

/** Runs in the page. Actions are noted and not sent, so every tap meets the same position. */
async function sweep({ picks, marks, then, does }, done) {
  const { finger } = globalThis;
  const { backend } = await import(`${location.origin}/backend.js`);
  const { sendCommand } = backend;
  let played = [];
  backend.sendCommand = async ({ action }) => void played.push(action);
  const all = (selector) => [...document.querySelectorAll(`.board ${selector}`)];
  const press = (name) => {
    const [point] = all(`[data-point="${name}"]`);
    if (point) finger.tap(finger.centre(point));
    else document.querySelector(`[data-id=${name}]`)?.click();
  };
  const prepare = () => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    picks.forEach(press);
    played = [];
  };

  const covers = (shape, place) => {
    const inShape = new DOMPoint(place.x, place.y).matrixTransform(shape.getScreenCTM().inverse());
    // A stone is a circle of radius 1, scaled.
    if (shape instanceof SVGUseElement) return Math.hypot(inShape.x, inShape.y) <= 1;
    return shape.isPointInFill(inShape) || shape.isPointInStroke(inShape);
  };
  const isNear = (stone, place) => {
    const { x, y } = finger.centre(stone);
    return Math.hypot(x - place.x, y - place.y) <= stone.getBoundingClientRect().width / 2 + 2;
  };
  const placesOn = (mark) => {
    const shapes = [mark, ...mark.querySelectorAll("*")].filter((it) => it.tagName !== "g");
    const centre = finger.centre(mark);
    const rim = (_, eighth) => {
      const [across, down] = [Math.cos, Math.sin].map((it) => it((eighth * Math.PI) / 4));
      const ray = Array.from({ length: 30 }, (__, step) => ({
        x: Math.round(centre.x + across * step),
        y: Math.round(centre.y + down * step),
      }));
      const isHidden = (place) =>
        mark.dataset.action && all("[data-part=stone] use").some((it) => isNear(it, place));
      return ray.findLast(
        (place) => shapes.some((shape) => covers(shape, place)) && !isHidden(place),
      );
    };
    return [centre, ...Array.from({ length: 8 }, rim).filter(Boolean)];
  };
  const pointUnder = ({ x, y }) =>
    all("[data-point]").find(
      (it) => Math.hypot(finger.centre(it).x - x, finger.centre(it).y - y) < 9,
    );

  prepare();
  const taps = all(marks).flatMap((mark) => {
    const places = placesOn(mark);
    const meant = does
      .replace("POINT", pointUnder(places[0])?.dataset.point)
      .replace("ACTION", mark.dataset.action);
    return places.map((place) => ({ place, meant }));
  });
  const faults = taps.flatMap(({ place, meant }) => {
    prepare();
    finger.tap(place);
    if (then) press(then);
    const offered = all("[data-action]")[0]?.dataset.action.split(":")[0] ?? "nothing";
    const did = played.length > 0 ? `plays ${played}` : `offers ${offered}`;
    return did === meant ? [] : [`${place.x}, ${place.y} ${did}, but shows that it ${meant}`];
  });
  backend.sendCommand = sendCommand;
  done({ taps: taps.length, faults });
}

appTest("every mark takes a tap anywhere on it", async (app) => {
  await app.resize(PHONE);
  await app.run(addFinger);
  await app.driver.manage().setTimeouts({ script: 120_000 });
  for (const { game, choose, actions = "", cases } of BOARDS) {
    await app.start(game, { choose, seats: Array(choose ? 3 : 2).fill("human") });
    await sendActions(app, actions);
    for (const it of cases) {
      const { taps, faults } = await app.driver.executeAsyncScript(sweep, it);
      assert.ok(taps >= 9, `${game} has no ${it.marks} after ${it.picks}`);
      assert.deepEqual(faults, [], `${game}, after ${it.picks}`);
    }
    await app.click("home");
  }
});
