// The list of boards. Nothing else in the page knows which games there are.

import { fireAndIce } from "./fire-and-ice/index.js";
import { gomoku } from "./gomoku/index.js";
import { morris } from "./morris/index.js";
import { vino } from "./vino/index.js";
import { wallGo } from "./wall-go/index.js";

/** @import { Board } from "./board" */

/** @type {Board[]} */
export const boards = [fireAndIce, wallGo, morris, gomoku, vino];

/** @param {string} game An id, with or without options. */
export function boardFor(game) {
  const board = boards.find(({ id }) => id === game.split(":")[0]);
  if (!board) throw new Error(`no board for ${game}`);
  return board;
}
