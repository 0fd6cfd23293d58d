// Playwright drives only its own build of Firefox, so this uses WebDriver BiDi through Puppeteer.
import puppeteer from "puppeteer-core";
import { findBrowser } from "../scripts/browsers.mjs";
import { inlinePair, startHost } from "./host-site.mjs";
import { fragment } from "./link-format.mjs";
import { expect, test } from "./support.mjs";

test("the main flow works in Firefox", async ({ baseURL }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findBrowser("firefox") });
  try {
    const page = await browser.newPage();
    const texts = (selector) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
    await page.goto(`${baseURL}#example=parameter-group`);
    await expect.poll(() => texts(".note.stuck")).toHaveLength(2);
    await page.keyboard.press("j");
    await expect.poll(() => texts("#position")).toEqual([expect.stringMatching(/^1 of/)]);

    await page.locator("button::-p-text(Clear)").click();
    await page.type("#state-text", '{"size": 1}');
    await page.type("#inputs-text", '{"size": 2');
    await expect.poll(() => texts("#problem")).toEqual([expect.stringContaining("Inputs, line 1")]);
    await page.keyboard.type("}");
    await expect.poll(() => texts(".row.changed mark")).toEqual(["1", "2"]);
    expect(await texts(".note .badge")).toEqual(["real"]);
  } finally {
    await browser.close();
  }
});

test("a link opens, and an embed fits and follows its host, in Firefox", async ({ baseURL }) => {
  const host = await startHost(baseURL);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findBrowser("firefox") });
  try {
    const page = await browser.newPage();
    await page.goto(baseURL + fragment({ texts: [{ text: '{"size": 1}' }, { text: '{"size": 2}' }] }));
    await expect.poll(() => page.$$eval(".row.changed mark", (all) => all.map((one) => one.textContent))).toEqual(["1", "2"]);

    await page.goto(host.page(inlinePair(1, 2)));
    const style = () => page.$eval("why-diff", ({ shadowRoot }) => {
      const frame = shadowRoot.querySelector("iframe");
      return { isTall: frame?.offsetHeight > 200, theme: frame?.style.colorScheme };
    });
    await expect.poll(style).toEqual({ isTall: true, theme: "light" });
    await page.evaluate(() => document.body.classList.add("night"));
    await expect.poll(style).toEqual({ isTall: true, theme: "dark" });
  } finally {
    host.stop();
    await browser.close();
  }
});
