import { App } from "../app/app.js";

export const GAMES = ["fire-and-ice", "wall-go", "morris", "gomoku", "vino"];

export const median = (times) => [...times].sort((a, b) => a - b)[times.length >> 1];

export const spread = (times) =>
  `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms, of ${times.length}`;

/** Starts an app for each binary. One that is undefined is the usual one. */
export async function withApps(binaries, settings, body) {
  const apps = binaries.map((binary) => Object.assign(new App(settings), binary && { binary }));
  try {
    for (const app of apps) await app.launch();
    await body(...apps);
  } finally {
    for (const app of apps) await app.dispose();
  }
}
