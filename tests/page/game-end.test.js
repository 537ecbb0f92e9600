import assert from "node:assert/strict";
import { test } from "node:test";

import { gameEnd } from "../../ui/table/game-end.js";

test("an unfinished game at a host of the first release stands at its cursor", () => {
  const ends = [false, true].map((concluded) =>
    gameEnd({ cursor: 1, end: 3, party: { concluded } }),
  );
  assert.deepEqual(ends, [1, 3]);
});
