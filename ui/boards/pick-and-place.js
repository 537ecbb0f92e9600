// Picking a piece and then its destination, or dragging it there, for actions written `from-to`.

import { nearest } from "./transform.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Controls, ControlsContext, Point, Pointer, Spot } from "./board" */

/**
 * @param {object} board
 * @param {Spot[]} board.spots
 * @param {Record<string, string[] | undefined>} board.targets Where each of the mover's pieces can go.
 * @param {number} board.radius A piece's.
 * @param {(spot: Spot) => void} board.refuse Says why a spot cannot be picked.
 * @param {(state: { picked?: Spot, targets: Spot[], hovered?: Spot }) => Child} board.overlay
 * @param {ControlsContext} context
 * @returns {Controls}
 */
export function pickAndPlace({ spots, targets, radius, refuse, overlay }, context) {
  /** @type {Spot | undefined} */
  let picked;
  const isTarget = (/** @type {Spot} */ { name }) => targets[picked?.name ?? ""]?.includes(name);
  const makesSense = (/** @type {Spot} */ spot) => spot.name in targets || isTarget(spot);

  /**
   * A mouse means the spot that it is on. A finger is broad, and means the nearest that makes sense.
   * @type {(point: Point, pointer: Pointer) => Spot | null}
   */
  const aim = (point, pointer) => {
    const exact = nearest(spots, point, radius);
    const sensible = nearest(
      spots.filter(makesSense),
      point,
      radius + (pointer === "touch" ? 20 : 8),
    );
    return pointer === "touch" ? (sensible ?? exact) : (exact ?? sensible);
  };

  return {
    press(point, pointer) {
      const spot = aim(point, pointer);
      if (!spot || spot === picked) picked = undefined;
      else if (spot.name in targets) picked = spot;
      else if (picked) context.play(`${picked.name}-${spot.name}`);
      else refuse(spot);
    },
    lift(point, pointer) {
      const spot = aim(point, pointer);
      if (!spot || !(spot.name in targets)) return undefined;
      picked = spot;
      return spot.name;
    },
    drop(point, pointer) {
      const spot = aim(point, pointer);
      // Put back or let go beside the points, it stays picked.
      if (!picked || !spot || spot === picked) return false;
      context.play(`${picked.name}-${spot.name}`);
      return true;
    },
    overlay(hover) {
      const under = hover && aim(hover, "mouse");
      const hovered = under && makesSense(under) ? under : undefined;
      return overlay({ picked, targets: spots.filter(isTarget), hovered });
    },
    cancel: () => void (picked = undefined),
  };
}
