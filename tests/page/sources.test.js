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

test("no string is unused", () => {
  const words = new Set(code.match(/[\w-]+/g));
  // A Rust variant such as `TakeBack` reaches the page as "take-back".
  for (const word of [...words]) words.add(word.replace(/(?<=.)[A-Z]/g, "-$&").toLowerCase());
  const templates = [...code.matchAll(/`((?:[\w.-]|\$\{[^}`]+\})+)`|format!\("([\w.{}-]+)"/g)]
    .map(([, script, rust]) => (script ?? rust).split(/\$?\{[^}]*\}/))
    .filter((fixed) => fixed.length > 1 && /\.[a-z]|[a-z]\./.test(fixed.join("#")))
    .map((fixed) => new RegExp(`^${fixed.join("(.+)").replace(/\.(?!\+)/g, "\\.")}$`));
  const isKnown = (part) => (part.includes(".") ? isUsed(part) : words.has(part));
  // A key is spelt out, or a template makes it from words that the code has.
  const isUsed = (key) =>
    code.includes(`"${key}"`) || templates.some((it) => it.exec(key)?.slice(1).every(isKnown));
  assert.ok(!["gomoku.no-such-thing", "puzzle.no-such-thing", "table.thing"].some(isUsed));
  // The coach's tests match the lessons' words to their pages.
  const keys = Object.keys(english).filter((key) => !/^lesson\..+\.(task|done)$/.test(key));
  assert.deepEqual(
    keys.filter((key) => !isUsed(key)),
    [],
  );
});

test("neither Chinese script has the other's characters", () => {
  // The commonest pairs in these strings.
  const pairs = [
    ..."這这個个對对盤盘時时點点開开關关電电腦脑設设檔档譜谱連连線线勝胜負负選选請请無无結结種种則则為为會会說说後后來来們们過过還还沒没動动數数戰战遊游顯显讀读寫写錯错誤误網网題题擺摆",
  ];
  const [traditional, simplified] = [0, 1].map((odd) => pairs.filter((_, at) => at % 2 === odd));
  const strays = (language, others) =>
    Object.values(catalog(language)).filter((text) => others.some((it) => text.includes(it)));
  assert.deepEqual([strays("zh-Hant", simplified), strays("zh-Hans", traditional)], [[], []]);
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
    "ui/network",
    "ui/screens",
    "ui/table",
    "src-tauri/src",
    `${crates}/coach/src`,
    `${crates}/lan/src`,
    `${crates}/table/src`,
    `${crates}/search/src/mcts`,
    `${crates}/search/src/alpha_beta`,
  ];
  const lines = shared.flatMap(sources).flatMap((text) => text.split("\n"));
  const namesGame = (line) =>
    /fire.?and.?ice|wall.?go|morris|gomoku|vino/i.test(line) && !/^\s*(\/\/|\*)/.test(line);
  assert.deepEqual(lines.filter(namesGame), []);
});
