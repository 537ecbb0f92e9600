import { boardFor } from "../boards/index.js";
import { exampleFrame, picture } from "../boards/picture.js";
import { html, keep } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/**
 * Draws the pictures of a game's rules.
 * @param {string} id
 * @param {Record<string, string>} options
 * @returns {Promise<() => HTMLElement>} Renders the rules in the current language.
 */
export async function illustratedRules(id, options) {
  const rules = boardFor(id).rules(options);
  const pictures = await Promise.all(
    rules.map(async ({ example, crop, marks }) => {
      const frame = example && (await exampleFrame(example));
      return frame && keep(picture(frame, { crop, marks: marks?.(frame) }));
    }),
  );
  const paragraph = (/** @type {{ key: string }} */ { key }, /** @type {number} */ index) =>
    html(
      "article",
      {},
      html("div", {}, html("h3", {}, t(`${key}.title`)), html("p", {}, t(`${key}.text`))),
      pictures[index]?.(),
    );
  return () => html("div", { class: "rules" }, rules.map(paragraph));
}
