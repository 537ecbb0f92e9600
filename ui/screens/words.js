// How games, players and results are named, wherever they appear.

import { gameListing } from "../app.js";
import { boardFor } from "../boards/index.js";
import { has, language, t } from "../lib/i18n.js";

/** @import { Ending } from "../types/Ending" */
/** @import { Player } from "../types/Player" */
/** @import { PlayerKind } from "../types/PlayerKind" */
/** @import { Scene } from "../types/Scene" */

/** @type {(id: string) => string} */
export const gameTitle = (id) => t(`${id}.title`);

/** @type {(id: string, colour: number) => string} */
export const colourName = (id, colour) => t(`${id}.seat.${colour + 1}`);

/** @type {(player: Player) => boolean} */
export const isGuest = ({ kind, remote }) => kind === "human" && remote;

/** @type {(id: string) => PlayerKind[]} */
export const kindsFor = (id) => [
  "human",
  ...(boardFor(id).levels ?? ["easy", "hard", "expert"]),
  "custom",
];

/** @type {(id: string, kind: PlayerKind) => string} */
export const kindName = (id, kind) =>
  t(has(`${id}.level.${kind}`) ? `${id}.level.${kind}` : `level.${kind}`);

/** @type {(id: string, option: string, value: string) => string} */
export function optionValueName(id, option, value) {
  const key = `${id}.option.${option}.${value}`;
  return has(key) ? t(key) : value;
}

/**
 * `morris:rules=da-san` as an id and options.
 * @param {string} spec
 * @returns {[string, Record<string, string>]}
 */
export function splitSpec(spec) {
  const [id, options = ""] = spec.split(":");
  const pairs = options.split(",").filter(Boolean);
  return [id, Object.fromEntries(pairs.map((pair) => pair.split("=")))];
}

/** @type {(id: string, options: Record<string, string | undefined>) => string} */
export const joinSpec = (id, options) =>
  `${id}:${Object.entries(options).map((pair) => pair.join("="))}`;

/**
 * A game's title, with the names of the choices that set it apart.
 * @param {string} spec
 * @param {boolean} [whole] Names the default choices too.
 */
export function specName(spec, whole = false) {
  const [id, options] = splitSpec(spec);
  const named = gameListing(id).options.filter(
    (option) =>
      has(`${id}.option.${option.name}.${options[option.name]}`) &&
      (whole || options[option.name] !== option.default),
  );
  return [gameTitle(id), ...named.map(({ name }) => optionValueName(id, name, options[name]))].join(
    " · ",
  );
}

/**
 * The names as typed. The rest are "Computer" or "Player", numbered where there are several.
 * @param {string[]} names
 * @param {PlayerKind[]} kinds
 */
export function shownNames(names, kinds) {
  const defaults = kinds.map((kind, seat) =>
    names[seat] ? "" : t(kind === "human" ? "player.person" : "player.computer"),
  );
  const repeats = (/** @type {string} */ name) =>
    defaults.indexOf(name) !== defaults.lastIndexOf(name);
  return defaults.map(
    (name, seat) =>
      names[seat] || (repeats(name) ? t("player.numbered", { name, number: seat + 1 }) : name),
  );
}

/** @type {(names: string[]) => string} */
export const versus = (names) => names.join(t("player.versus"));

/** @type {(ending: Ending, names: string[]) => string} */
export function resultText({ leaders }, names) {
  if (leaders.length === 1) return t("result.wins", { name: names[leaders[0]] });
  if (leaders.length === names.length) return t("result.draw");
  const list = new Intl.ListFormat(language()).format(leaders.map((seat) => names[seat]));
  return t("result.shared", { names: list });
}

/**
 * Why a game ended. Where a seat left and the others played on, its score may be the highest.
 * @param {Scene} scene
 */
export function reasonText({ ending, contenders, seats }) {
  if (!ending) return "";
  const reason = t(ending.reason);
  const playedOn = contenders.length > 1 && contenders.length < seats;
  return playedOn ? t("result.without-leavers", { reason }) : reason;
}

/** @type {(scene: Scene, seat: number) => boolean} */
export const ranOutOfTime = ({ contenders, steps }, seat) =>
  !contenders.includes(seat) && steps.includes(`time:${seat + 1}`);

/**
 * Why a seat has left the game, or null if it has not.
 * @param {Scene} scene
 * @param {number} seat
 */
export function departureText(scene, seat) {
  if (scene.contenders.includes(seat)) return null;
  return t(ranOutOfTime(scene, seat) ? "left.time" : "left.resign");
}
