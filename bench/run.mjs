// The benchmark: `make bench`. docs/performance.md has the method.
//   --only pair,plan-text,chromium   these rows alone
//   --no-peers                       skip microdiff and jsondiffpatch, which take most of the time
//   --write                          put the tables in docs/performance.md
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { measurePage } from "./browser.mjs";
import { markdown } from "./tables.mjs";
import { SPEED_UPS, figuresOf, meets } from "./targets.mjs";
import { measure } from "./timing.mjs";
import { FORMS } from "./workloads.mjs";

const COUNT = 10_000;
const ROWS = [...Object.keys(FORMS), "chromium"];
const DOCUMENT = "docs/performance.md";
const TABLES = /(?<=<!-- results -->\n).*(?=<!-- end of results -->)/s;

const { values: options } = parseArgs({
  options: { only: { type: "string" }, "no-peers": { type: "boolean" }, write: { type: "boolean" } },
});
const rows = options.only?.split(",") ?? ROWS;
const withPeers = !options["no-peers"];
if (!rows.every((row) => ROWS.includes(row)) || (options.write && (options.only || !withPeers))) {
  console.error(`usage: node bench/run.mjs [--only ${ROWS.join(",")}] [--no-peers], or --write alone`);
  process.exit(2);
}

/** @type {(form: string, allDiffer: boolean) => import("./targets.mjs").Result} */
function resultOf(form, allDiffer) {
  console.error(`timing ${form}${allDiffer ? ", all differ" : ""}`);
  const peers = Object.keys((!allDiffer && SPEED_UPS[form]) || {}).filter((peer) => withPeers || peer === "JSON.parse");
  // The large one goes first, so that the engine has compiled the hot code when the small one runs.
  const large = measure({ form, count: COUNT, allDiffer, peers });
  return { form, allDiffer, large, small: measure({ form, count: COUNT / 10, allDiffer, peers: [] }) };
}

const page = rows.includes("chromium") ? await measurePage(COUNT, withPeers) : undefined;
const forms = rows.filter((row) => row in FORMS);
const results = [false, true].flatMap((allDiffer) => forms.map((form) => resultOf(form, allDiffer)));
const figures = figuresOf(results, page);
const tables = markdown(figures, results, page);
console.log(`\n${tables}`);
if (options.write) writeFileSync(DOCUMENT, readFileSync(DOCUMENT, "utf8").replace(TABLES, () => `\n${tables}\n\n`));
if (!figures.every((figure) => meets(figure, figure.must))) process.exitCode = 1;
