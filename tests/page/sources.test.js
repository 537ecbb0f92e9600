import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { LANGUAGES, chooseLanguage } from "../../ui/lib/i18n.js";

const read = (path) => readFileSync(path, "utf8");

function catalog(language) {
  const folder = `ui/locales/${language}`;
  return Object.assign(
    {},
    ...readdirSync(folder).map((name) => JSON.parse(read(`${folder}/${name}`))),
  );
}

function sources(folder) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !/^(tests|target|fuzz|gen)/.test(name),
  );
  const texts = (entry, path) =>
    entry.isDirectory() ? sources(path) : /\.(js|rs)$/.test(path) ? [read(path)] : [];
  return entries.flatMap((entry) => texts(entry, `${folder}/${entry.name}`));
}

const english = catalog("en");
const code = [...sources("ui"), ...sources("src-tauri")].join("\n");

test("every string exists in every language, with the same values", () => {
  const shape = (strings) =>
    Object.fromEntries(
      Object.entries(strings).map(([key, text]) => [
        key,
        [...new Set(text.match(/\{\w+\}/g))].sort(),
      ]),
    );
  for (const language of Object.keys(LANGUAGES))
    assert.deepEqual(shape(catalog(language)), shape(english));
});

test("every key that the code spells out has a string", () => {
  const keys = [...code.matchAll(/\b(?:t|say|text|Problem::new)\(\s*"([\w-]+\.[\w.-]+)"/g)].map(
    ([, key]) => key,
  );
  assert.ok(keys.length > 200);
  assert.deepEqual(
    keys.filter((key) => !(key in english)),
    [],
  );
});

test("the system's languages choose a script", () => {
  const chosen = [["zh-HK"], ["zh_CN.UTF-8"], ["zh-Hans-TW"], ["fr", "zh-TW"], ["fr"]].map(
    chooseLanguage,
  );
  assert.deepEqual(chosen, ["zh-Hant", "zh-Hans", "zh-Hans", "zh-Hant", "en"]);
});

test("neither the table, the search core nor the page's shell names a game", () => {
  const crates = "src-tauri/crates";
  const shared = [
    "ui/coach",
    "ui/lib",
    "ui/screens",
    "ui/table",
    "src-tauri/src",
    `${crates}/coach/src`,
    `${crates}/table/src`,
    `${crates}/search/src/mcts`,
    `${crates}/search/src/alpha_beta`,
  ];
  const lines = shared.flatMap(sources).flatMap((text) => text.split("\n"));
  const namesGame = (line) =>
    /fire.?and.?ice|wall.?go|morris|gomoku|vino/i.test(line) && !/^\s*(\/\/|\*)/.test(line);
  assert.deepEqual(lines.filter(namesGame), []);
});
