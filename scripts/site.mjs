// What the built site in dist/ holds.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

export const SITE = "dist";

export function assetsFolder() {
  const release = readdirSync(SITE).find((name) => name.startsWith("assets-"));
  if (!release) throw new Error("dist holds no site: run make build");
  return join(SITE, release);
}

/** @param {string[]} paths */
const gzipped = (paths) => paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);

/** The gzipped bytes that a visitor downloads up to each stage, with the most allowed and the aim. */
export function downloads() {
  const assets = assetsFolder();
  const files = readdirSync(assets, { recursive: true, encoding: "utf8" })
    .map((name) => join(assets, name))
    .filter((path) => statSync(path).isFile());
  const engine = files.filter((path) => path.includes("whydiff-worker"));
  const page = files.filter((path) => !engine.includes(path) && !path.endsWith(".pack"));
  page.push(join(SITE, "index.html"));
  const packs = files.filter((path) => path.endsWith(".pack"));
  const [largestPack] = packs.toSorted((a, b) => statSync(b).size - statSync(a).size);
  const answer = [...page, ...engine, largestPack];
  return [
    { name: "interactive page", size: gzipped(page), budget: 250_000, aim: 150_000 },
    { name: "first answer, with the largest pack", size: gzipped(answer), budget: 900_000, aim: 500_000 },
  ];
}
