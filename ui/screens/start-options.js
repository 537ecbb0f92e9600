// The start page's fields for a game's own options, and for the limits that any game can have.

import { gameListing } from "../app.js";
import { boardFor } from "../boards/index.js";
import { html } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { field, numberInput, segments, select } from "../lib/widgets.js";
import { redraw } from "../router.js";
import { optionValueName } from "./words.js";

/** @import { Props } from "../lib/dom.js" */
/** @import { Setup } from "../types/Setup" */
/** @import { TimeControl } from "../types/TimeControl" */

const LONG_PRESS_MS = 450;

/** The string key of the explanation on show. */
let explained = "";
let pressTimer = 0;

/** @type {(id: string, value: string) => string} */
const ruleKey = (id, value) => `${id}.rule.${value}.text`;

/**
 * @param {string} id
 * @param {Record<string, string>} chosen
 * @param {(name: string, value: string) => unknown} change
 */
export function optionFields(id, chosen, change) {
  const fields = gameListing(id).options.map(({ name, values }) => {
    const key = `${id}.option.${name}`;
    const control = { id: name, label: t(key) };
    if (!Array.isArray(values)) {
      const typed = (/** @type {number} */ value) => change(name, String(value));
      return field(
        control.label,
        numberInput({ ...control, ...values, value: Number(chosen[name]), change: typed }),
      );
    }
    if (values.length === 1) return null;
    // Numbers read best in their own order, wherever the default is.
    const ordered = values.every(Number)
      ? [...values].sort((a, b) => Number(a) - Number(b))
      : values;
    const options = ordered.map((value) => ({
      value,
      label: optionValueName(id, name, value),
      props: explanation(ruleKey(id, value)),
    }));
    const tooltip = (/** @type {string} */ value) => {
      const rules = boardFor(id).rules({ ...chosen, [name]: value });
      const paragraphs = rules.map(({ key: rule }) =>
        html(explained === `${rule}.text` ? "strong" : "p", {}, t(`${rule}.text`)),
      );
      return html("div", { class: "tooltip", id: "tooltip", role: "tooltip" }, paragraphs);
    };
    return field(
      control.label,
      segments({
        ...control,
        value: chosen[name],
        options,
        change: (value) => change(name, value),
      }),
      values.filter((value) => explained === ruleKey(id, value)).map(tooltip),
    );
  });
  return html("div", { class: "fields" }, fields);
}

/**
 * A choice that has a paragraph of its own shows the rules on hover, a long press or keyboard focus.
 * @param {string} key
 * @returns {Props}
 */
function explanation(key) {
  if (!has(key)) return {};
  const show = (/** @type {string} */ shown) => {
    clearTimeout(pressTimer);
    explained = shown;
    redraw();
  };
  return {
    "aria-describedby": explained === key ? "tooltip" : null,
    onpointerenter: (/** @type {PointerEvent} */ { pointerType }) => {
      pressTimer = setTimeout(() => show(key), pointerType === "mouse" ? 150 : LONG_PRESS_MS);
    },
    onpointerleave: () => show(""),
    onfocus: (/** @type {{ target: Element }} */ { target }) =>
      target.matches(":focus-visible") && show(key),
    onblur: () => show(""),
    oncontextmenu: () => false,
  };
}

/** @type {Record<string, TimeControl | null>} */
const CLOCKS = {
  none: null,
  bank: { kind: "bank", seconds: 600, increment: 5 },
  "per-turn": { kind: "per-turn", seconds: 30 },
};

/** @param {Setup} setup */
export function limitFields(setup) {
  const clock = setup.timeControl;
  /** @type {(changes: Partial<Setup>) => void} */
  const change = (changes) => {
    Object.assign(setup, changes);
    redraw();
  };
  /** @type {(id: string, label: string, value: number, range: number[], typed: (value: number) => unknown) => Node} */
  const number = (id, label, value, [min, max], typed) =>
    field(label, numberInput({ id, label, value, min, max, change: typed }));

  const kinds = select({
    id: "clock",
    label: t("start.clock"),
    value: clock?.kind ?? "none",
    options: Object.keys(CLOCKS).map((value) => ({ value, label: t(`start.clock.${value}`) })),
    change: (kind) => change({ timeControl: structuredClone(CLOCKS[kind]) }),
  });
  return html(
    "div",
    { class: "fields" },
    number("move-limit", t("start.move-limit"), setup.moveLimit ?? 0, [0, 9999], (turns) =>
      change({ moveLimit: turns || null }),
    ),
    field(t("start.clock"), kinds),
    clock?.kind === "bank" && [
      number(
        "minutes",
        t("start.minutes"),
        clock.seconds / 60,
        [1, 600],
        (it) => (clock.seconds = it * 60),
      ),
      number(
        "increment",
        t("start.increment"),
        clock.increment,
        [0, 600],
        (it) => (clock.increment = it),
      ),
    ],
    clock?.kind === "per-turn" &&
      number("seconds", t("start.seconds"), clock.seconds, [1, 3600], (it) => (clock.seconds = it)),
  );
}
