import { readFileSync } from "node:fs";
import { answered, button, expect, file, pick, rows, summary, test } from "./support.mjs";

// cli/tests/limits/main.rs describes the cases, and runs them through the binary.
const CASES = JSON.parse(readFileSync("cli/tests/limits/cases.json", "utf8"));

// 1 GB, in pages of 64 KB. An engine that needs more stops, which fails the test.
test.use({
  launchOptions: [({ launchOptions }, use) => use({ ...launchOptions, args: ["--js-flags=--wasm-max-mem-pages=16384"] }), { scope: "worker" }],
});

async function open(page, text) {
  await pick(page, "State", file("old", text.replaceAll("@", "1")));
  if (text.includes("@")) await pick(page, "Inputs", file("new", text.replaceAll("@", "2")));
}

for (const { name, text, refusal, answer } of CASES) {
  test(`${name}: ${refusal ? "refused" : "answered"}, and the page goes on working`, async ({ page }) => {
    await page.goto("./");
    await open(page, text.map((piece) => (Array.isArray(piece) ? piece[0].repeat(piece[1]) : piece)).join(""));
    if (refusal) {
      await expect(page.getByRole("alert")).toContainText(refusal, { timeout: 60_000 });
    } else {
      await expect(summary(page)).toContainText(answer, { timeout: 60_000 });
      await answered(page);
    }

    await button(page, "Clear").click();
    await open(page, '{"size": @}');
    await expect(rows(page, "size").locator("mark")).toHaveText(["1", "2"]);
  });
}
