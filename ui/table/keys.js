// The game screen's shortcuts.

import { isDialogOpen } from "../lib/dialog.js";
import { redraw } from "../router.js";

/** @import { Table } from "./table.js" */

/**
 * @param {Table} table
 * @param {KeyboardEvent} event
 */
export function handleKey(table, event) {
  const inField = event.target instanceof HTMLSelectElement;
  if (event.defaultPrevented || event.altKey || inField || isDialogOpen()) return;
  const step = (/** @type {number} */ steps) => () => table.goTo(table.nodeAhead(steps));
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  /** @type {Record<string, (() => unknown) | undefined>} */
  const shortcuts =
    event.ctrlKey || event.metaKey
      ? {
          z: () => table.send({ kind: event.shiftKey ? "redo" : "undo" }),
          y: () => table.send({ kind: "redo" }),
        }
      : {
          ArrowLeft: step(-1),
          ArrowRight: step(1),
          PageUp: step(-1),
          PageDown: step(1),
          ArrowUp: () => table.goTo(0),
          ArrowDown: () => table.goTo(table.snapshot.end),
          Home: () => table.goTo(0),
          End: () => table.goTo(table.snapshot.end),
          Escape: () => (table.controls?.cancel?.(), redraw()),
          r: () => (table.controls?.rotate?.(event.shiftKey ? -1 : 1), redraw()),
          m: () => ((table.showsMoves = !table.showsMoves), redraw()),
        };
  const shortcut = shortcuts[key];
  if (!shortcut) return;
  event.preventDefault();
  shortcut();
}
