// The page's only way to Rust: one function for each command in src-tauri/src/commands.

/** @import { Answer } from "./types/Answer" */
/** @import { Command } from "./types/Command" */
/** @import { Course } from "./types/Course" */
/** @import { Export } from "./types/Export" */
/** @import { FoundGame } from "./types/FoundGame" */
/** @import { LibraryEntry } from "./types/LibraryEntry" */
/** @import { LibraryPage } from "./types/LibraryPage" */
/** @import { Mastery } from "./types/Mastery" */
/** @import { Picture } from "./types/Picture" */
/** @import { Problem } from "./types/Problem" */
/** @import { Query } from "./types/Query" */
/** @import { RecordSource } from "./types/RecordSource" */
/** @import { Restored } from "./types/Restored" */
/** @import { Scene } from "./types/Scene" */
/** @import { Settings } from "./types/Settings" */
/** @import { Setup } from "./types/Setup" */
/** @import { Snapshot } from "./types/Snapshot" */
/** @import { StartUp } from "./types/StartUp" */
/** @import { Statistics } from "./types/Statistics" */
/** @import { Update } from "./types/Update" */

/**
 * @typedef {object} Tauri
 * @property {{ invoke(name: string, args?: object): Promise<any> }} core
 * @property {{ listen(name: string, heard: (event: { payload: any }) => void): Promise<unknown> }} event
 * @property {{ getCurrentWindow(): { setTitle(title: string): Promise<void> } }} window
 */

/** @returns {Tauri} */
const tauri = () => Reflect.get(globalThis, "__TAURI__");

/** @type {(name: string, args?: object) => Promise<any>} */
const invoke = (name, args) => tauri().core.invoke(name, args);

/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();

/**
 * Rust runs commands side by side. Those whose order matters wait here for their turn.
 * @type {typeof invoke}
 */
function invokeInTurn(name, args) {
  const reply = lastInLine.then(() => invoke(name, args));
  lastInLine = reply.catch(() => {});
  // A promise of its own, so that a refusal that the caller ignores still counts as unhandled.
  return reply.then((value) => value);
}

/** @type {Set<(update: Update) => void>} */
const watchers = new Set();
/** @type {Update | null} */
let latestChange = null;

export const backend = {
  /** Starts listening to tables. */
  async connect() {
    await tauri().event.listen("table", (/** @type {{ payload: Update }} */ { payload }) => {
      if (payload.kind === "changed") latestChange = payload;
      for (const watcher of watchers) watcher(payload);
    });
  },

  /**
   * Begins with the latest change, which may have come before the screen was ready for it.
   * @param {(update: Update) => void} watcher
   * @returns {() => void} Stops watching.
   */
  watchTable(watcher) {
    watchers.add(watcher);
    if (latestChange) watcher(latestChange);
    return () => void watchers.delete(watcher);
  },

  /** @type {(offered: () => void) => Promise<unknown>} */
  onRecordOffered: (offered) => tauri().event.listen("record-offered", offered),
  /** @type {(title: string) => Promise<void>} */
  setTitle: (title) => tauri().window.getCurrentWindow().setTitle(title),

  /** @type {() => Promise<StartUp>} */
  startUp: () => invoke("start_up"),
  /** @type {(changes: Partial<Settings>) => Promise<void>} */
  changeSettings: (changes) => invokeInTurn("change_settings", { changes }),
  /** @type {() => Promise<Problem[]>} */
  takeNotices: () => invoke("take_notices"),

  /** @type {(game: string, steps: string) => Promise<Scene>} */
  previewPosition: (game, steps) => invoke("preview_position", { game, steps }),
  /** @type {(setup: Setup) => Promise<Snapshot>} */
  startGame: (setup) => invokeInTurn("start_game", { setup }),
  /** @type {(id: string, replay: boolean) => Promise<Snapshot>} */
  openGame: (id, replay) => invokeInTurn("open_game", { id, replay }),
  /** @type {(command: Command) => Promise<void>} */
  sendCommand: (command) => invokeInTurn("send_command", { command }),
  /** @type {() => Promise<void>} */
  closeTable: () => invokeInTurn("close_table"),

  /** @type {(game: string) => Promise<Course>} */
  getCourse: (game) => invokeInTurn("get_course", { game }),
  /** @type {(id: string, mastery: Mastery) => Promise<void>} */
  noteMastery: (id, mastery) => invokeInTurn("note_mastery", { id, mastery }),
  /** @type {(id: string, played: string[]) => Promise<Answer>} */
  answerPuzzle: (id, played) => invoke("answer_puzzle", { id, played }),
  /** @type {(id: string, played: string[]) => Promise<string>} */
  solvePuzzle: (id, played) => invoke("solve_puzzle", { id, played }),

  /** @type {(count: number) => Promise<LibraryEntry[]>} */
  listRecent: (count) => invoke("list_recent", { count }),
  /** @type {(query: Query) => Promise<LibraryPage>} */
  listGames: (query) => invokeInTurn("list_games", { query }),
  /** @type {(id: string, title: string) => Promise<void>} */
  renameGame: (id, title) => invokeInTurn("rename_game", { id, title }),
  /** @type {(id: string) => Promise<void>} */
  deleteGame: (id) => invokeInTurn("delete_game", { id }),
  /** @type {(id: string) => Promise<void>} */
  undeleteGame: (id) => invokeInTurn("undelete_game", { id }),
  /** @type {(title: string, name: string) => Promise<number | null>} */
  backUpLibrary: (title, name) => invoke("back_up_library", { title, name }),
  /** @type {(title: string) => Promise<Restored | null>} */
  restoreLibrary: (title) => invoke("restore_library", { title }),
  /** @type {(game: string | null) => Promise<Statistics>} */
  getStatistics: (game) => invokeInTurn("get_statistics", { game }),

  /** @type {(what: Export, title: string, name: string) => Promise<boolean>} */
  exportRecord: (what, title, name) => invoke("export_record", { export: what, title, name }),
  /** @type {(what: Export) => Promise<void>} */
  copyRecord: (what) => invoke("copy_record", { export: what }),
  /** @type {(picture: Picture, title: string, name: string) => Promise<boolean>} */
  savePicture: (picture, title, name) => invoke("save_picture", { picture, title, name }),
  /** @type {(source: RecordSource) => Promise<FoundGame[]>} */
  readRecord: (source) => invoke("read_record", { source }),
  /** @type {(index: number, game: string | null) => Promise<Snapshot>} */
  openRecord: (index, game) => invokeInTurn("open_record", { index, game }),
};
