// Serves an unpacked site with Python's plain file server, pastes a file into the page, and waits
// for the expected answer, and for a live example in the manual.
//   node scripts/check-site.mjs FOLDER FILE ANSWER
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { chromium, expect } from "@playwright/test";
import { findBrowser } from "./browsers.mjs";

const [folder, file, answer] = process.argv.slice(2);

const browser = await chromium.launch({ executablePath: findBrowser("chromium") });
const server = spawn("python3", ["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"], {
  stdio: ["ignore", "pipe", "ignore"],
});
try {
  const [banner] = await once(server.stdout, "data");
  const site = `http://127.0.0.1:${/port (\d+)/.exec(String(banner))?.[1]}/${folder}/`;
  const page = await browser.newPage();
  await page.goto(site);
  await page.getByRole("textbox", { name: "State" }).fill(readFileSync(file, "utf8"));
  await expect(page.locator("body")).toContainText(answer, { timeout: 30_000 });
  await page.goto(`${site}manual/links.html`);
  await expect(page.getByRole("heading", { name: "Redaction" })).toBeVisible();
  await page.goto(`${site}manual/rules/reordered.html`);
  const example = page.locator("why-diff iframe").first().contentFrame();
  await expect(example.locator(".note").first()).toBeVisible({ timeout: 30_000 });
  console.log(`site: ${answer}`);
} finally {
  server.kill();
  await browser.close();
}
