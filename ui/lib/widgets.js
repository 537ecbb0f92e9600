// Buttons and fields. A control's `data-id` names it for tests, in any language.

import { html } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child, Props } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * Something that a person can choose to do.
 * @typedef {object} Choice
 * @property {string} id
 * @property {string} label
 * @property {() => unknown} run
 * @property {IconName} [icon]
 * @property {boolean} [primary]
 * @property {boolean} [disabled]
 * @property {boolean} [pressed] For a choice that is either on or off.
 * @property {boolean} [repeats] Whether a double click counts as two presses.
 */

/** @type {(choice: Choice) => Props} */
const buttonProps = ({ id, run, disabled, pressed, repeats }) => ({
  type: "button",
  "data-id": id,
  "data-repeats": repeats,
  // Not `disabled`, which would drop the keyboard's focus at the end of a run of undos.
  "aria-disabled": disabled || null,
  "aria-pressed": pressed,
  onclick: () => disabled || run(),
});

/** @param {Choice} choice */
export function button(choice) {
  const props = { ...buttonProps(choice), class: choice.primary ? "button primary" : "button" };
  return html("button", props, choice.icon && icon(choice.icon), html("span", {}, choice.label));
}

/** @param {Choice & { icon: IconName }} choice */
export function iconButton(choice) {
  const { label, primary } = choice;
  const look = primary ? "icon-button primary" : "icon-button";
  const props = { ...buttonProps(choice), class: look, title: label, "aria-label": label };
  return html("button", props, icon(choice.icon));
}

/**
 * @template T
 * @typedef {object} Picker
 * @property {string} id
 * @property {string} label
 * @property {T} value
 * @property {{ value: T, label: string, about?: string, props?: Props }[]} options
 * @property {(value: T) => unknown} change
 */

/**
 * A few options side by side, or one above another if they have a line `about` them.
 * @template T
 * @param {Picker<T>} picker
 */
export function segments({ id, label, value, options, change }) {
  const segment = (/** @type {(typeof options)[number]} */ option) => {
    const run = () => change(option.value);
    const pressed = option.value === value;
    const props = buttonProps({ id: `${id}-${option.value}`, label, run, pressed });
    const about = option.about && html("small", {}, option.about);
    return html("button", { ...props, ...option.props }, option.label, about);
  };
  return html(
    "div",
    { class: "segments", role: "group", "aria-label": label },
    options.map(segment),
  );
}

/**
 * @template T
 * @param {Picker<T>} picker
 */
export function select({ id, label, value, options, change }) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => change(options[target.selectedIndex].value);
  return html(
    "select",
    { "data-id": id, "aria-label": label, onchange },
    options.map((it) =>
      html("option", { value: String(it.value), selected: it.value === value }, it.label),
    ),
  );
}

/**
 * A number outside the range, or no number, becomes the nearest one allowed.
 * @param {{ id: string, label: string, value: number, min: number, max: number, step?: number, change: (value: number) => unknown }} field
 */
export function numberInput({ id, label, value, min, max, step = 1, change }) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    const typed = Number.isNaN(target.valueAsNumber) ? value : target.valueAsNumber;
    const allowed = Math.min(max, Math.max(min, Math.round(typed / step) / (1 / step)));
    target.value = String(allowed);
    change(allowed);
  };
  const names = { "data-id": id, "aria-label": label };
  return html("input", { type: "number", ...names, value, min, max, step, onchange });
}

/** @param {{ id: string, label: string, value: string, placeholder?: string, longest?: number, list?: string, change: (text: string) => unknown }} field */
export function textInput({ id, label, value, placeholder, longest = 80, list, change }) {
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => change(target.value);
  const props = { "data-id": id, "aria-label": label, maxlength: longest, spellcheck: "false" };
  return html("input", { type: "text", ...props, value, placeholder, list, oninput });
}

/** @param {{ id: string, label: string, checked: boolean, change: (checked: boolean) => unknown }} field */
export function toggle({ id, label, checked, change }) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => change(target.checked);
  const input = html("input", {
    type: "checkbox",
    role: "switch",
    "data-id": id,
    checked,
    onchange,
  });
  return html("label", { class: "field" }, html("span", {}, label), input);
}

/**
 * A figure with its name.
 * @type {(id: string, label: string, value: Child, title?: string) => HTMLElement}
 */
export const score = (id, label, value, title) =>
  html(
    "span",
    { class: "score", title },
    html("b", { "data-id": id }, value),
    html("small", {}, label),
  );

/**
 * A row of a form. The controls carry their own names for screen readers.
 * @param {string} label
 * @param {Child[]} controls
 */
export function field(label, ...controls) {
  const row = html("div", { class: "field-controls" }, ...controls);
  return html("div", { class: "field" }, html("span", {}, label), row);
}

/**
 * A screen's title, which takes the focus when the screen opens.
 * @param {Child} text
 */
export const heading = (text, isSeen = true) =>
  html("h1", { tabindex: -1, class: isSeen ? null : "unseen" }, text);
