// The state of the game screen, which all its parts read.

import { app } from "../app.js";
import { backend } from "../backend.js";
import { isAction } from "../boards/drawing.js";
import { boardFor } from "../boards/index.js";
import { frameOf } from "../boards/picture.js";
import { explain, t } from "../lib/i18n.js";
import { playSound } from "../lib/sound.js";
import { redraw } from "../router.js";
import { shownNames } from "../screens/words.js";

/** @import { Controls, Host } from "../boards/board" */
/** @import { Sound } from "../lib/sound.js" */
/** @import { Command } from "../types/Command" */
/** @import { Progress } from "../types/Progress" */
/** @import { Snapshot } from "../types/Snapshot" */

const REMARK_MS = 3000;

export class Table {
  /** @type {Controls | null} Null unless a person is to act. */
  controls = null;
  /** @type {Progress | null} Of the search that is running. */
  progress = null;
  /** @type {{ text: string, refusal: boolean } | null} What the message bar says for a moment. */
  remark = null;
  showsMoves = false;
  closed = false;
  /** When the snapshot came, for the clocks. */
  receivedAt = 0;

  #remarkTimer = 0;
  #replayTimer = 0;
  /** Whatever the frame and the controls were made from. */
  #basis = "";
  /** @type {Host["memory"]} */
  #memory = new Map();

  /** @param {Snapshot} snapshot */
  constructor(snapshot) {
    this.snapshot = snapshot;
    this.board = boardFor(snapshot.scene.game);
    this.frame = frameOf(snapshot.scene, snapshot.transform);
    this.receive(snapshot);
  }

  /** @param {Snapshot} snapshot */
  receive(snapshot) {
    if (snapshot.search !== this.snapshot.search) this.progress = null;
    if (snapshot.cursor !== this.snapshot.cursor) this.remark = null;
    this.snapshot = snapshot;
    this.receivedAt = performance.now();
    this.refreshFrame();
  }

  /** A half-made action lasts until the position, or the way that it is shown, changes. */
  refreshFrame() {
    const { scene, cursor, transform } = this.snapshot;
    const { coordinates, moveNumbers, showLegal, confirmTaps } = app.settings;
    const acts = scene.mover !== null && this.isHuman(scene.mover);
    const look = [coordinates, moveNumbers, showLegal, confirmTaps, document.documentElement.lang];
    const basis = JSON.stringify([cursor, transform, acts, look]);
    if (basis === this.#basis) return;
    this.#basis = basis;
    this.frame = frameOf(scene, transform);
    /** @type {Host} */
    const host = {
      play: (action) => void this.send({ kind: "play", node: cursor, action }),
      refuse: (text) => this.refuse(text),
      redraw,
      memory: this.#memory,
    };
    this.controls = acts ? this.board.controls(this.frame, host) : null;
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

  /** @param {number} seat */
  colour(seat) {
    return this.board.palette[this.frame.colourOf(seat)];
  }

  /**
   * A step as the move list shows it.
   * @param {string} step
   */
  stepName(step) {
    if (step === "pass") return t("step.pass");
    if (isAction(step)) return this.board.relabel(step, this.frame);
    const [kind, seat] = step.split(":");
    return t(`step.${kind}`, { name: this.names[Number(seat) - 1] });
  }

  /** @param {Command} command */
  async send(command) {
    if (command.kind !== "set-transform") this.stopReplay();
    await backend.sendCommand(command).catch((problem) => this.refuse(explain(problem)));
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

  /** @param {string} text */
  refuse(text) {
    this.sound("refuse");
    this.say(text, true);
  }

  /** @param {string} text */
  say(text, refusal = false) {
    this.remark = { text, refusal };
    clearTimeout(this.#remarkTimer);
    this.#remarkTimer = setTimeout(() => ((this.remark = null), redraw()), REMARK_MS);
    redraw();
  }

  /** @param {Sound} sound */
  sound(sound) {
    if (app.settings.sound) playSound(sound);
  }

  close() {
    this.closed = true;
    clearTimeout(this.#remarkTimer);
    clearTimeout(this.#replayTimer);
  }
}
