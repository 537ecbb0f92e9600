import { app, applySettings } from "./app.js";
import { backend } from "./backend.js";
import { boards } from "./boards/index.js";
import { lessonScreen } from "./coach/lesson.js";
import { puzzleScreen } from "./coach/puzzle.js";
import { puzzleListScreen } from "./coach/puzzle-list.js";
import { html } from "./lib/dom.js";
import { report } from "./lib/toast.js";
import { listenToSystem, updateMenuBar } from "./menu-bar.js";
import { doorScreen, joinFromAddress } from "./network/join.js";
import { addRoutes, go } from "./router.js";
import { homeScreen } from "./screens/home.js";
import { acceptRecords } from "./screens/import.js";
import { libraryScreen } from "./screens/library.js";
import { startScreen } from "./screens/start.js";
import { statisticsScreen } from "./screens/statistics.js";
import { tableScreen } from "./table/screen.js";
import { connect, isApp } from "./transport.js";

// A refused command rejects with a problem. Whatever no screen handles is shown here.
addEventListener("unhandledrejection", (event) => report(event.reason));

for (const { id, hasStyles } of boards) {
  const href = `boards/${id}/styles.css`;
  if (hasStyles) document.head.append(html("link", { rel: "stylesheet", href }));
}

Object.assign(app, await backend.startUp());
await Promise.all([applySettings(), connect()]);
const routes = {
  door: doorScreen,
  home: homeScreen,
  start: startScreen,
  table: tableScreen,
  lesson: lessonScreen,
  puzzles: puzzleListScreen,
  puzzle: puzzleScreen,
  library: libraryScreen,
  statistics: statisticsScreen,
};
addRoutes(routes, () => isApp && void updateMenuBar());
if (isApp) {
  await go("home", null);
  requestAnimationFrame(() => setTimeout(() => performance.mark("first-screen")));
  await Promise.all([listenToSystem(), acceptRecords()]);
} else await joinFromAddress();
