// The state of the game screen, which all its parts read.

import { app } from "../app.js";
import { backend } from "../backend.js";
import { isAction } from "../boards/drawing.js";
import { coachMarks } from "../coach/marks.js";
import { explain, t } from "../lib/i18n.js";
import { redraw } from "../router.js";
import { shownNames } from "../screens/words.js";
import { Stage } from "./stage.js";

/** @import { Analysis } from "../types/Analysis" */
/** @import { CoachCommand } from "../types/CoachCommand" */
/** @import { Command } from "../types/Command" */
/** @import { Progress } from "../types/Progress" */
/** @import { Snapshot } from "../types/Snapshot" */

export class Table extends Stage {
  /** @type {Progress | null} Of the search that is running. */
  progress = null;
  /** @type {Analysis | null} Of the position on show. */
  analysis = null;
  /** The part of the review under way that is done, from 0 to 1. */
  reviewProgress = 0;
  /** Whether the player has asked for the answer to the retry. */
  showsAnswer = false;
  /** @type {"analysis" | "review" | "moves"} What the coach's card shows, where it has room for one. */
  tab = "analysis";
  showsMoves = false;
  /** When the snapshot came, for the clocks. */
  receivedAt = 0;

  #replayTimer = 0;

  /** @param {Snapshot} snapshot */
  constructor(snapshot) {
    super(snapshot.scene);
    this.snapshot = snapshot;
    this.receive(snapshot);
  }

  /** @param {Snapshot} snapshot */
  receive(snapshot) {
    const { cursor, search, coach } = this.snapshot;
    if (snapshot.search !== search) this.progress = null;
    if (snapshot.cursor !== cursor) this.remark = null;
    if (snapshot.cursor !== cursor || !snapshot.coach.analysing) this.analysis = null;
    if (snapshot.coach.tag !== coach.tag) this.reviewProgress = 0;
    if (snapshot.coach.retry?.index !== coach.retry?.index) this.showsAnswer = false;
    this.snapshot = snapshot;
    this.receivedAt = performance.now();
    this.refreshFrame();
  }

  refreshFrame() {
    const { scene, cursor, transform, coach } = this.snapshot;
    const acts = scene.mover !== null && (coach.analysing || this.isHuman(scene.mover));
    const play = (/** @type {string} */ action) =>
      void this.send({ kind: "play", node: cursor, action });
    this.show(cursor, scene, transform, acts ? play : null);
  }

  marks() {
    return coachMarks(this);
  }

  whyIdle() {
    return t(this.snapshot.scene.ending ? "game.over" : "table.computers-turn");
  }

  get names() {
    const { names, players } = this.snapshot;
    return shownNames(
      names,
      players.map(({ kind }) => kind),
    );
  }

  /** @param {number} seat */
  isHuman(seat) {
    return this.snapshot.players[seat].kind === "human";
  }

  /**
   * A step as the move list shows it.
   * @param {string} step
   */
  stepName(step) {
    if (isAction(step)) return this.actionName(step);
    const [kind, seat] = step.split(":");
    return t(`step.${kind}`, { name: this.names[Number(seat) - 1] });
  }

  /** @param {Command} command */
  async send(command) {
    if (command.kind !== "set-transform") this.stopReplay();
    await backend.sendCommand(command).catch((problem) => this.refuse(explain(problem)));
  }

  /** @param {CoachCommand} command */
  ask(command) {
    return this.send({ kind: "coach", command });
  }

  /** Opens the review of the game, which is made first if there is none. */
  review() {
    this.tab = "review";
    return this.ask({ kind: "review" });
  }

  toggleAnalysis() {
    const { analysing } = this.snapshot.coach;
    this.tab = "analysis";
    return this.ask(analysing ? { kind: "end-analysis" } : { kind: "analyse", searching: true });
  }

  /**
   * The node some steps along the current line, if there is one.
   * @param {number} steps
   */
  nodeAhead(steps) {
    const { line, cursor } = this.snapshot;
    const index = line.findIndex(({ node }) => node === cursor) + steps;
    return index === -1 ? 0 : line[index]?.node;
  }

  /** @param {number | undefined} node */
  goTo(node) {
    if (node !== undefined && node !== this.snapshot.cursor)
      void this.send({ kind: "go-to", node });
  }

  get replaying() {
    return this.#replayTimer !== 0;
  }

  /** Steps through the current line by itself: from the start, if it is at the end. */
  async startReplay() {
    const node = this.nodeAhead(1) === undefined ? 0 : this.snapshot.cursor;
    await this.send({ kind: "go-to", node });
    const step = () => {
      const next = this.nodeAhead(1);
      if (next !== undefined) void backend.sendCommand({ kind: "go-to", node: next });
      if (next === undefined || next === this.snapshot.end) this.stopReplay();
      else this.#replayTimer = setTimeout(step, app.settings.replayMs);
    };
    this.stopReplay();
    this.#replayTimer = setTimeout(step, app.settings.replayMs);
    redraw();
  }

  stopReplay() {
    if (!this.replaying) return;
    clearTimeout(this.#replayTimer);
    this.#replayTimer = 0;
    redraw();
  }

  close() {
    super.close();
    clearTimeout(this.#replayTimer);
  }
}
