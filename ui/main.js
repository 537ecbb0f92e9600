import { app, applySettings } from "./app.js";
import { backend } from "./backend.js";
import { boards } from "./boards/index.js";
import { html } from "./lib/dom.js";
import { report } from "./lib/toast.js";
import { listenToSystem, updateMenuBar } from "./menu-bar.js";
import { joiningScreen, joinFromAddress } from "./network/join.js";
import { addRoutes, go } from "./router.js";
import { homeScreen } from "./screens/home.js";
import { acceptRecords } from "./screens/import.js";
import { connect, isApp } from "./transport.js";

/** @import { Screens } from "./router.js" */

// A refused command rejects with a problem. Whatever no screen handles is shown here.
addEventListener("unhandledrejection", (event) => report(event.reason));

const loadStart = () => import("./screens/start.js");
const loadTable = () => import("./table/screen.js");

/** @type {Screens} The first screen does not wait for the others to load. */
const routes = {
  joining: joiningScreen,
  home: homeScreen,
  start: async (game) => (await loadStart()).startScreen(game),
  table: async (route) => (await loadTable()).tableScreen(route),
  lesson: async (lesson) => (await import("./coach/lesson.js")).lessonScreen(lesson),
  puzzles: async (game) => (await import("./coach/puzzle-list.js")).puzzleListScreen(game),
  puzzle: async (place) => (await import("./coach/puzzle.js")).puzzleScreen(place),
  library: async () => (await import("./screens/library.js")).libraryScreen(),
  trash: async () => (await import("./screens/trash.js")).trashScreen(),
  statistics: async () => (await import("./screens/statistics.js")).statisticsScreen(),
};
addRoutes(routes, () => isApp && void updateMenuBar());

for (const { id, hasStyles } of boards) {
  const href = `boards/${id}/styles.css`;
  if (hasStyles) document.head.append(html("link", { rel: "stylesheet", href }));
}

Object.assign(app, await backend.startUp());
await Promise.all([applySettings(), connect()]);
if (isApp) {
  // A page that has been reloaded no longer shows its table.
  void backend.closeTable(null);
  // The menu bar comes first, or it would push Home down just after it is drawn.
  await updateMenuBar();
  await go("home", null);
  await Promise.all([listenToSystem(), acceptRecords()]);
  requestAnimationFrame(() => setTimeout(() => Promise.all([loadStart(), loadTable()]), 100));
} else {
  // Before a seat is taken, so that nobody waits for a guest whose page is still loading.
  await loadTable();
  await joinFromAddress();
}
