// The page can move between the moment that a test measures a control and the moment that it
// presses. A press that would land elsewhere is kept from the page, so that it can be made again.

/** Runs in the page. Returns the element's box; `globalThis.landed()` then ends the watch. */
export function aim(selector) {
  const look = () =>
    document.querySelector(`dialog[open] ${selector}`) ?? document.querySelector(selector);
  const element = look();
  if (!element) return null;
  element.scrollIntoView({ block: "nearest" });

  const hits = ({ target, clientX: x, clientY: y }) => {
    const now = look();
    if (!now?.closest(".board")) return now?.contains(target);
    // A board takes its presses by their place, whatever is drawn on top.
    const { left, top, right, bottom } = now.getBoundingClientRect();
    return target.closest(".board") && left <= x && x <= right && top <= y && y <= bottom;
  };
  const decisive = element.closest(".board") ? "pointerdown" : "click";
  let [missed, landed] = [false, false];
  const judge = (event) => {
    if (!landed && event.type !== "pointerup") missed ||= !hits(event);
    landed ||= !missed && event.type === decisive;
    if (missed) (event.stopImmediatePropagation(), event.preventDefault());
  };
  const watch = new AbortController();
  for (const kind of ["pointerdown", "pointerup", "click"])
    addEventListener(kind, judge, { capture: true, signal: watch.signal });
  globalThis.landed = () => (watch.abort(), landed);
  return element.getBoundingClientRect().toJSON();
}
