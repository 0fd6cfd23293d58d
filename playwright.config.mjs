import { defineConfig } from "@playwright/test";
import { findBrowser, loopbackOnly } from "./scripts/browsers.mjs";

const port = process.env.WHYDIFF_TEST_PORT ?? "8471";
// A sub-path, so that any address which assumes the root fails the tests.
const baseURL = `http://127.0.0.1:${port}/tools/whydiff/`;

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: findBrowser("chromium"), args: loopbackOnly() },
  },
  webServer: {
    command: `node scripts/serve.mjs dist --port ${port} --base /tools/whydiff/`,
    url: baseURL,
  },
});
