// A snapshot lists the line through the cursor, which in analysis may be a variation. This
// remembers the game as it was played, by its steps, since deleting a variation renumbers nodes.

/** @import { Snapshot } from "../types/Snapshot" */

/** @type {(snapshot: Snapshot) => number} The index in `line` of the step after the cursor. */
const nextIndex = ({ line, cursor }) => line.findIndex(({ node }) => node === cursor) + 1;

export class PlayedLine {
  /** @type {string[]} */
  #steps = [];

  /** @param {Snapshot} snapshot */
  follow(snapshot) {
    const { scene, line, inVariation, coach } = snapshot;
    if (inVariation) return;
    // In analysis, only promoting a variation changes the played line.
    if (coach.analysing && scene.steps.every((step, depth) => step === this.#steps[depth])) return;
    this.#steps = [...scene.steps, ...line.slice(nextIndex(snapshot)).map(({ step }) => step)];
  }

  /**
   * Where a snapshot's line leaves the game.
   * @param {Snapshot} snapshot
   * @returns {{ index: number, played?: string }} The index in `line` of the first step that was
   *   only tried, and the step that was played in its place.
   */
  fork(snapshot) {
    const { scene, line, inVariation, coach } = snapshot;
    if (!inVariation && !coach.analysing) return { index: line.length };
    const next = nextIndex(snapshot);
    const steps = [...scene.steps, ...line.slice(next).map(({ step }) => step)];
    const depth = steps.findIndex((step, at) => step !== this.#steps[at]);
    if (depth < 0) return { index: line.length };
    return { index: depth - scene.steps.length + next, played: this.#steps[depth] };
  }
}
