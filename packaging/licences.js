// Writes Parlour's licence, and those of the crates and the page's library that are built into it
// for a target.
//
// node packaging/licences.js TARGET FILE

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * @typedef {object} Crate
 * @property {string} id
 * @property {string} name
 * @property {string} version
 * @property {string | null} license
 * @property {string[]} authors
 * @property {string} manifest_path
 */

/** @typedef {{ id: string, deps: { pkg: string, dep_kinds: { kind: string | null }[] }[] }} Resolved */

const RULE = `\n\n${"=".repeat(80)}\n`;

/** @type {(target: string) => Crate[]} */
function shippedCrates(target) {
  const words = ["metadata", "--format-version=1", "--locked", "--filter-platform", target];
  /** @type {{ packages: Crate[], workspace_members: string[], resolve: { nodes: Resolved[] } }} */
  const graph = JSON.parse(execFileSync("cargo", words, { encoding: "utf8", maxBuffer: 1 << 28 }));
  const reached = new Set(graph.workspace_members);
  // A set also visits what is added along the way.
  for (const id of reached) {
    const { deps = [] } = graph.resolve.nodes.find((node) => node.id === id) ?? {};
    const linked = deps.filter((dep) => dep.dep_kinds.some(({ kind }) => kind === null));
    for (const { pkg } of linked) reached.add(pkg);
  }
  return graph.packages.filter(
    ({ id }) => reached.has(id) && !graph.workspace_members.includes(id),
  );
}

/** @type {(crate: Crate) => string[]} */
function licenceTexts({ manifest_path, license, authors }) {
  const folder = dirname(manifest_path);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter(
      (entry) =>
        entry.isFile() && /^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(entry.name),
    )
    .map(({ name }) => readFileSync(join(folder, name), "utf8").trim());
  const holders = authors.join(", ") || "its authors";
  return texts.length > 0
    ? texts
    : [`By ${holders}, under ${license}. The crate has no licence file.`];
}

const [target, file] = process.argv.slice(2);
/** @type {Map<string, string[]>} */
const users = new Map();
for (const crate of shippedCrates(target)) {
  const name = `${crate.name} ${crate.version} (${crate.license})`;
  for (const text of licenceTexts(crate)) users.set(text, [...(users.get(text) ?? []), name]);
}
const own = `Parlour\n\n${readFileSync("LICENSE", "utf8")}\nThe source of each crate below is on crates.io.`;
const others = [...users].map(([text, names]) => `${names.join("\n")}\n\n${text}`);
const vendored = readdirSync("ui/vendor").map((name) =>
  readFileSync(`ui/vendor/${name}/LICENSE.txt`, "utf8").trim(),
);
writeFileSync(file, `${[own, ...others, ...vendored].join(RULE)}\n`);
