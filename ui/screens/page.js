// What the pages outside a game have in common.

import { changeSettings } from "../app.js";
import { html } from "../lib/dom.js";
import { LANGUAGES, language, t } from "../lib/i18n.js";
import { heading, iconButton, segments } from "../lib/widgets.js";
import { go } from "../router.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @param {string} title
 * @param {Child} tools
 * @param {Child[]} content
 */
export function page(title, tools, ...content) {
  const back = iconButton({
    id: "home",
    icon: "back",
    label: t("common.home"),
    run: () => go("home", null),
  });
  const header = html("header", {}, back, heading(title), html("div", { class: "tools" }, tools));
  return html("div", { class: "page" }, header, ...content);
}

export function languageSwitch() {
  const short = { en: "EN", "zh-Hant": "繁", "zh-Hans": "简" };
  return segments({
    id: "language",
    label: t("settings.language"),
    value: /** @type {string} */ (language()),
    options: Object.entries(LANGUAGES).map(([value, name]) => ({
      value,
      label: name,
      props: { lang: value, "aria-label": name, "data-short": Reflect.get(short, value) },
    })),
    change: (chosen) => changeSettings({ language: chosen }),
  });
}
