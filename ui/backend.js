// The page's only way to Rust: one function for each command in src-tauri/src/commands.

import { invoke, listen } from "./transport.js";

/** @import { Answer } from "./types/Answer" */
/** @import { Command } from "./types/Command" */
/** @import { Course } from "./types/Course" */
/** @import { Export } from "./types/Export" */
/** @import { FoundGame } from "./types/FoundGame" */
/** @import { LibraryEntry } from "./types/LibraryEntry" */
/** @import { LibraryPage } from "./types/LibraryPage" */
/** @import { Mastery } from "./types/Mastery" */
/** @import { MenuSpec } from "./types/MenuSpec" */
/** @import { Picture } from "./types/Picture" */
/** @import { Problem } from "./types/Problem" */
/** @import { Query } from "./types/Query" */
/** @import { RecordSource } from "./types/RecordSource" */
/** @import { Restored } from "./types/Restored" */
/** @import { Scene } from "./types/Scene" */
/** @import { Settings } from "./types/Settings" */
/** @import { Setup } from "./types/Setup" */
/** @import { SharedLink } from "./types/SharedLink" */
/** @import { Snapshot } from "./types/Snapshot" */
/** @import { StartUp } from "./types/StartUp" */
/** @import { Statistics } from "./types/Statistics" */
/** @import { Venue } from "./types/Venue" */

/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();
let inLine = 0;

/**
 * Rust runs commands side by side. Those whose order matters wait here for their turn.
 * @type {typeof invoke}
 */
function invokeInTurn(name, args) {
  // With nothing ahead it leaves at once, so that Rust works while the page redraws.
  const reply = inLine === 0 ? invoke(name, args) : lastInLine.then(() => invoke(name, args));
  inLine += 1;
  const leave = () => (inLine -= 1);
  lastInLine = reply.then(leave, leave);
  // A promise of its own, so that a refusal that the caller ignores still counts as unhandled.
  return reply.then((value) => value);
}

export const backend = {
  /** @type {(offered: () => void) => Promise<unknown>} */
  onRecordOffered: (offered) => listen("record-offered", offered),
  /** @type {(title: string) => Promise<void>} */
  setTitle: (title) => invoke("set_title", { title }),
  /** @type {(menus: MenuSpec[]) => Promise<void>} */
  setMenus: (menus) => invoke("set_menus", { menus }),
  /** @type {(ids: string[]) => Promise<void>} */
  enableMenuItems: (ids) => invoke("enable_menu_items", { ids }),
  /** @type {() => Promise<void>} */
  toggleFullScreen: () => invoke("toggle_full_screen"),
  /** @type {() => Promise<void>} */
  quit: () => invoke("quit"),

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
  /** @type {(node: number) => Promise<Scene>} */
  lookAt: (node) => invokeInTurn("look_at", { node }),
  /** @type {() => Promise<void>} */
  closeTable: () => invokeInTurn("close_table"),

  /** @type {() => Promise<Venue>} */
  findVenue: () => invoke("find_venue"),
  /** @type {(address: string, port: number) => Promise<void>} */
  startHosting: (address, port) => invokeInTurn("start_hosting", { address, port }),
  /** @type {() => Promise<void>} */
  stopHosting: () => invokeInTurn("stop_hosting"),
  /** @type {() => Promise<SharedLink[]>} */
  listLinks: () => invokeInTurn("list_links"),
  /** @type {() => Promise<string | null>} */
  pasteLink: () => invoke("paste_link"),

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
  /** @type {(text: string) => Promise<void>} */
  copyText: (text) => invoke("copy_text", { text }),
  /** @type {(picture: Picture, title: string, name: string) => Promise<boolean>} */
  savePicture: (picture, title, name) => invoke("save_picture", { picture, title, name }),
  /** @type {(source: RecordSource) => Promise<FoundGame[]>} */
  readRecord: (source) => invoke("read_record", { source }),
  /** @type {(index: number, game: string | null) => Promise<Snapshot>} */
  openRecord: (index, game) => invokeInTurn("open_record", { index, game }),
};
