// Start-up, clicks and memory of the real app, on Linux. `cargo xtask test app` installs its tools.
//
// node tests/bench/app.js [start] [clicks] [memory]
//
// PARLOUR_BINARY names the build. Clicks are timed beside those of PARLOUR_BASELINE, if that names
// another. docs/measurements.md says how to build them.

import { clicks } from "./clicks.js";
import { memory } from "./memory.js";
import { start } from "./start.js";

const chosen = process.argv.slice(2);
for (const part of [start, clicks, memory]) {
  if (chosen.length === 0 || chosen.includes(part.name)) await part();
}
