// A snapshot lists the line through the cursor, which may run on through moves that were taken
// back, or be a variation. This tells them from the game as it was played.

/** @import { Snapshot } from "../types/Snapshot" */

/**
 * The node where the game stands. A host of the first release does not say, but keeps its cursor there.
 * @type {(snapshot: Snapshot) => number}
 */
export const gameEnd = ({ playedEnd, party, cursor, end }) =>
  playedEnd ?? (party && !party.concluded ? cursor : end);

/**
 * Every step from the start to the end of a snapshot's `line`, and how many come before that list.
 * @param {Snapshot} snapshot
 */
function stepsOf({ scene, line, cursor }) {
  const next = line.findIndex(({ node }) => node === cursor) + 1;
  const steps = [...scene.steps, ...line.slice(next).map(({ step }) => step)];
  return { steps, unlisted: steps.length - line.length };
}

export class PlayedLine {
  /** @type {string[]} Not nodes, since deleting a variation renumbers those. */
  #steps = [];

  /** @param {Snapshot} snapshot */
  follow(snapshot) {
    const { scene, line, inVariation, coach } = snapshot;
    if (inVariation) return;
    // In analysis, only promoting a variation changes the played line.
    if (coach.analysing && scene.steps.every((step, depth) => step === this.#steps[depth])) return;
    const { steps, unlisted } = stepsOf(snapshot);
    // A node's number is higher than its parent's.
    const played = line.filter(({ node }) => node <= gameEnd(snapshot));
    this.#steps = steps.slice(0, unlisted + played.length);
  }

  /**
   * Where a snapshot's line leaves the game.
   * @param {Snapshot} snapshot
   * @returns {{ index: number, played?: string }} The index in `line` of the first step that is
   *   not the game's, and the step that was played in its place.
   */
  fork(snapshot) {
    const { steps, unlisted } = stepsOf(snapshot);
    const depth = steps.findIndex((step, at) => step !== this.#steps[at]);
    if (depth < 0) return { index: snapshot.line.length };
    return { index: depth - unlisted, played: this.#steps[depth] };
  }
}
