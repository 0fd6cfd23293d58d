// Finds the browsers that the tests drive. `node scripts/browsers.mjs NAME` prints one's path.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** @param {string[]} names */
function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** @type {Record<string, (string | undefined)[]>} */
const CANDIDATES = {
  chromium: [
    process.env.WHYDIFF_CHROMIUM,
    ...onPath(["chromium", "chromium-browser", "google-chrome"]),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ],
  firefox: [
    process.env.WHYDIFF_FIREFOX,
    ...onPath(["firefox-esr", "firefox"]),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  ],
};

/**
 * Each candidate is run once, because some systems ship a stub that only says how to install it.
 * @param {string} name "chromium" or "firefox"
 * @returns {string}
 */
export function findBrowser(name) {
  const path = CANDIDATES[name]?.find(
    (path) => path && existsSync(path) && spawnSync(path, ["--version"]).status === 0,
  );
  if (!path) throw new Error(`${name} was not found: run scripts/setup.sh browsers`);
  return path;
}

/**
 * Chromium's arguments for a test, under which no name leads off this machine.
 * @param {Record<string, string>} mocks the loopback address that stands for each host
 */
export function loopbackOnly(mocks = {}) {
  const rules = Object.entries(mocks).map(([host, address]) => `MAP ${host} ${address}`);
  rules.push("MAP * ~NOTFOUND", "EXCLUDE 127.0.0.1", "EXCLUDE localhost");
  return ["--no-proxy-server", `--host-resolver-rules=${rules.join(", ")}`];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(findBrowser(process.argv[2]));
