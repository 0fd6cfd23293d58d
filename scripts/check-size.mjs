// Fails if the built site's gzipped download is over its budget.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const site = "dist";
const release = readdirSync(site).find((name) => name.startsWith("assets-"));
if (!release) throw new Error("dist holds no site: run make build");
const assets = join(site, release);

/** @param {string[]} paths */
const gzipped = (paths) => paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);

const files = readdirSync(assets, { recursive: true, encoding: "utf8" })
  .map((name) => join(assets, name))
  .filter((path) => statSync(path).isFile());
const engine = files.filter((path) => path.includes("whydiff-worker"));
const page = files.filter((path) => !engine.includes(path) && !path.endsWith(".pack"));
page.push(join(site, "index.html"));

const STAGES = [
  { name: "interactive page", budget: 250_000, paths: page },
  {
    name: "first answer, with the aws pack",
    budget: 900_000,
    paths: [...page, ...engine, join(assets, "packs", "aws.pack")],
  },
];

for (const { name, budget, paths } of STAGES) {
  const size = gzipped(paths);
  console.log(`${name}: ${Math.round(size / 1000)} KB gzipped, of ${budget / 1000} KB allowed`);
  if (size > budget) process.exitCode = 1;
}
