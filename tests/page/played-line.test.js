import assert from "node:assert/strict";
import { test } from "node:test";

import { PlayedLine, gameEnd } from "../../ui/table/played-line.js";

/** A line of `node:step` words, with the cursor after so many of them and the first `unlisted` not sent. */
function snapshot(words, depth, { unlisted = 0, analysing = false, ...rest } = {}) {
  const line = words.split(" ").map((word) => {
    const [node, step] = word.split(":");
    return { node: Number(node), step };
  });
  return {
    scene: { steps: line.slice(0, depth).map(({ step }) => step) },
    line: line.slice(unlisted),
    cursor: line[depth - 1]?.node ?? 0,
    end: line.at(-1).node,
    coach: { analysing },
    ...rest,
  };
}

function forks(...snapshots) {
  const line = new PlayedLine();
  return snapshots.map((it) => {
    line.follow(it);
    const { index, played } = line.fork(it);
    return [index, played].join(" ").trim();
  });
}

const GAME = "1:a 2:b 3:c";
const ANALYSIS = { analysing: true, playedEnd: 3 };
const VARIATION = { ...ANALYSIS, inVariation: true };

test("a variation is told from the game until it is promoted", () => {
  const found = forks(
    snapshot(GAME, 1, { playedEnd: 3 }),
    snapshot("1:a 4:x 5:y", 3, VARIATION),
    snapshot("1:a 4:x 5:y", 0, ANALYSIS),
    snapshot("1:a 4:x 5:y", 3, { ...VARIATION, unlisted: 2 }),
    snapshot("1:a 4:x 5:y", 2, { ...ANALYSIS, playedEnd: 5 }),
    snapshot(GAME, 2, { ...VARIATION, playedEnd: 5 }),
  );
  assert.deepEqual(found, ["3", "1 b", "1 b", "-1 b", "3", "1 x"]);
});

test("moves that were taken back are not the game's", () => {
  const undone = [3, 1, 0].map((playedEnd) => snapshot(GAME, playedEnd, { playedEnd }));
  assert.deepEqual(forks(...undone), ["3", "1", "0"]);
});

test("an unfinished game at a host of the first release stands at its cursor", () => {
  const ends = [false, true].map((concluded) =>
    gameEnd(snapshot(GAME, 1, { party: { concluded } })),
  );
  assert.deepEqual(ends, [1, 3]);
});
