/** @import { Snapshot } from "../types/Snapshot" */

/**
 * The node where the game stands. A host of the first release does not say, but keeps its cursor there.
 * @type {(snapshot: Snapshot) => number}
 */
export const gameEnd = ({ playedEnd, party, cursor, end }) =>
  playedEnd ?? (party && !party.concluded ? cursor : end);
