import { readFileSync, readdirSync } from "node:fs";

export const read = (path) => readFileSync(path, "utf8");

export function languages() {
  const entries = readdirSync("ui/locales", { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

/** All of a language's messages, by key. */
export function catalog(language) {
  const folder = `ui/locales/${language}`;
  const parts = readdirSync(folder).map((name) => JSON.parse(read(`${folder}/${name}`)));
  return Object.assign({}, ...parts);
}
