// What a player presses to make an action, in any game.

export const point = (name) => `.board [data-point="${name}"]`;

/** A plain word is a `data-id`. */
export const selectorOf = (what) =>
  /^[\w-]+$/.test(what) && what !== "dialog" ? `[data-id="${what}"]` : what;

/** Each press is what to press, or that and a place in it as parts of its width and height. */
export function presses(game, action) {
  const [from, to] = action.match(/[a-t]\d+/gi)?.map(point) ?? [];
  const marked = `[data-action="${action}"]`;
  if (!from) return [[action]];
  if (game === "wall-go" && action.startsWith("x")) return [["use-break"], [from], [marked]];
  if (game === "wall-go" && action.includes(":")) return [[from], [to ?? "build-here"], [marked]];
  if (game !== "vino") return to ? [[from], [to]] : [[from]];
  if (to) return [[from], [marked]];
  const [, kind, corner = "tl"] = action.match(/(.)[a-l]\d+(..)?/);
  const frame = `.panel.active [data-id$="-${kind.toLowerCase()}ino"]`;
  return [[frame, [corner[1] === "l" ? 0.25 : 0.75, corner[0] === "t" ? 0.25 : 0.75]], [from]];
}
