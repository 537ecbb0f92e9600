// The form's fields for the clocks: one for all, or one for each player.

import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { field, numberInput, select, toggle } from "../lib/widgets.js";
import { listedNames } from "./start-players.js";

/** @import { TimeControl } from "../types/TimeControl" */
/** @import { Draft } from "./draft.js" */

/** @type {Record<string, TimeControl | null>} */
const CLOCKS = {
  none: null,
  bank: { kind: "bank", seconds: 600, increment: 5 },
  "per-turn": { kind: "per-turn", seconds: 30 },
};

/** @param {Draft} draft */
export function clockFields(draft) {
  const { timeControl, players } = draft.setup;
  const isUneven = players.some(({ clock }) => clock);
  /** @type {(control: TimeControl | null, forEach: boolean) => void} The first player's is the game's. */
  const setAll = (control, forEach) => {
    const clockOf = (/** @type {number} */ index) => (forEach && index > 0 ? control : null);
    const changed = players.map((player, index) => ({ ...player, clock: clockOf(index) }));
    draft.change({ timeControl: control, players: changed });
  };
  const kinds = select({
    id: "clock",
    label: t("start.clock"),
    value: timeControl?.kind ?? "none",
    options: Object.keys(CLOCKS).map((value) => ({ value, label: t(`start.clock.${value}`) })),
    change: (kind) => setAll(CLOCKS[kind], isUneven),
  });
  const names = listedNames(draft.setup);
  const each = (/** @type {TimeControl} */ shared) =>
    players
      .slice(0, isUneven ? undefined : 1)
      .map(({ clock }, index) => [
        isUneven && html("h3", {}, names[index]),
        timeFields(clock ?? shared, index > 0 ? `-${index}` : "", (changed) =>
          index > 0
            ? draft.changePlayer(index, { clock: changed })
            : draft.change({ timeControl: changed }),
        ),
      ]);
  return html(
    "div",
    { class: "fields" },
    field(t("start.clock"), kinds),
    timeControl && [
      toggle({
        id: "own-clocks",
        label: t("start.own-clocks"),
        checked: isUneven,
        change: (on) => setAll(timeControl, on),
      }),
      each(timeControl),
    ],
  );
}

/**
 * @param {TimeControl} clock
 * @param {string} suffix For the fields' ids.
 * @param {(clock: TimeControl) => unknown} change
 */
function timeFields(clock, suffix, change) {
  /** @type {(name: string, value: number, range: number[], typed: (value: number) => TimeControl) => Node} */
  const number = (name, value, [min, max], typed) => {
    const [id, label] = [name + suffix, t(`start.${name}`)];
    return field(
      label,
      numberInput({ id, label, value, min, max, change: (it) => change(typed(it)) }),
    );
  };
  if (clock.kind === "per-turn")
    return number("seconds", clock.seconds, [1, 3600], (seconds) => ({ ...clock, seconds }));
  return [
    number("minutes", clock.seconds / 60, [1, 600], (it) => ({ ...clock, seconds: it * 60 })),
    number("increment", clock.increment, [0, 600], (increment) => ({ ...clock, increment })),
  ];
}
