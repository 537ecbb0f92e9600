// The page's only way to Rust: one function for each command of the application crate.

import { invoke } from "./transport.js";
import { commands } from "./types/commands.js";

/** @type {Promise<unknown>} */
let lastInQueue = Promise.resolve();
let queueLength = 0;

/**
 * Rust runs commands side by side. Those whose order matters wait here for their turn.
 * @type {typeof invoke}
 */
function queued(name, args) {
  // With nothing ahead it leaves at once, so that Rust works while the page redraws.
  const reply = queueLength === 0 ? invoke(name, args) : lastInQueue.then(() => invoke(name, args));
  queueLength += 1;
  const leave = () => (queueLength -= 1);
  lastInQueue = reply.then(leave, leave);
  // A promise of its own, so that a refusal that the caller ignores still counts as unhandled.
  return reply.then((value) => value);
}

export const backend = commands({ immediate: invoke, concurrent: invoke, queued });
