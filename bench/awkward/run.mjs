// `make bench-awkward`: times the binary on each awkward input and on ten times as much, in each format.
//   node bench/awkward/run.mjs BINARY [WORD]   only the inputs whose name has this word
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { INPUTS } from "./inputs.mjs";

const COUNT = 100_000;
const FORMATS = ["json", "text", "markdown", "html"];
const TIMEOUT_MS = 20_000;
/** Linear work grows about 10 times and quadratic work 100 times. */
const MOST_GROWTH = 25;

const [binary, word = ""] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "whydiff-bench-"));

/**
 * @param {string[]} texts
 * @returns {number[]} milliseconds in each format; infinite if the binary fails or is stopped
 */
function times(texts) {
  const files = texts.flatMap((text, side) => {
    const path = join(folder, `${side}.txt`);
    writeFileSync(path, text);
    return texts.length === 2 ? [["--state", "--inputs"][side], path] : [path];
  });
  return FORMATS.map((format) => {
    const start = performance.now();
    const { status } = spawnSync(binary, ["explain", "--format", format, ...files], { stdio: "ignore", timeout: TIMEOUT_MS });
    return status === 0 ? performance.now() - start : Infinity;
  });
}

console.log(`${"".padEnd(38)}${"MB".padStart(6)}${FORMATS.map((format) => format.padStart(18)).join("")}`);
for (const [name, make] of Object.entries(INPUTS).filter(([name]) => name.includes(word))) {
  const texts = make(COUNT);
  const [small, large] = [times(make(COUNT / 10)), times(texts)];
  const growth = large.map((ms, index) => ms / small[index]);
  const cells = large.map((ms, index) => `${ms.toFixed(0)} ms, ${growth[index].toFixed(0).padStart(2)}×`.padStart(18));
  console.log(`${name.padEnd(38)}${(texts.join("").length / 1e6).toFixed(1).padStart(6)}${cells.join("")}`);
  if (!growth.every((ratio) => ratio <= MOST_GROWTH)) process.exitCode = 1;
}
rmSync(folder, { recursive: true });
