import assert from "node:assert/strict";
import { test } from "node:test";

import semver from "semver";

import { read } from "./files.js";

const SYSTEM_NODES = { "Debian 12": "18.20.4", "Ubuntu 24.04": "18.19.1" };

for (const [system, version] of Object.entries(SYSTEM_NODES)) {
  test(`every package runs on the Node of ${system}`, () => {
    const packages = Object.entries(JSON.parse(read("package-lock.json")).packages);
    const tooNew = packages.filter(([, it]) => !semver.satisfies(version, it.engines?.node ?? "*"));
    assert.deepEqual(
      tooNew.map(([name]) => name),
      [],
    );
  });
}
