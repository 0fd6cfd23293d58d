// The shipped wasm and the native binary give the same bytes of report.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { INPUTS } from "../bench/awkward/inputs.mjs";
import { explain } from "../bench/engine.mjs";
import { FORMS, check, makeWorkload } from "../bench/workloads.mjs";

const REPORTS = "core/tests/reports";

let binary;
test.describe.configure({ mode: "default" });
test.beforeAll(() => {
  test.setTimeout(600_000);
  const messages = execFileSync("cargo", ["build", "--quiet", "--message-format=json"], { encoding: "utf8" });
  binary = messages.trim().split("\n").map(JSON.parse).find(({ executable }) => executable).executable;
});

/** Two paths are state and inputs. Returns the report. */
function expectSameReport(paths) {
  const files = paths.length === 2 ? ["--state", paths[0], "--inputs", paths[1]] : paths;
  const native = execFileSync(binary, ["explain", "--format", "json", ...files], { encoding: "utf8", maxBuffer: Infinity });
  const { json } = explain(paths.map((name) => ({ name, bytes: readFileSync(name) })));
  expect(json === native, `the reports on ${paths} are the same`).toBe(true);
  return JSON.parse(json);
}

function saved(texts) {
  mkdirSync(test.info().outputDir, { recursive: true });
  return texts.map((text, side) => {
    const path = test.info().outputPath(`${side}.txt`);
    writeFileSync(path, text);
    return path;
  });
}

test("on each rebuilt bug report", () => {
  const cases = readdirSync(REPORTS, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(cases.length).toBeGreaterThan(0);
  for (const { name } of cases) {
    const files = readdirSync(join(REPORTS, name)).filter((file) => file !== "expect.json");
    expectSameReport(files.sort().reverse().map((file) => join(REPORTS, name, file)));
  }
});

test("on each form of the benchmark, with every planted difference found", () => {
  for (const form of Object.keys(FORMS)) {
    const { texts, planted } = makeWorkload(form, 60, true);
    check(expectSameReport(saved(texts)), planted);
  }
});

test("on each awkward input", () => {
  for (const make of Object.values(INPUTS)) expectSameReport(saved(make(200)));
});
