import { button, expect, openExample, paste, summary, test, violations } from "./support.mjs";

const example = (name) => (page) => openExample(page, name);

const SCENES = {
  async "the empty page"(page) {
    await page.goto("./");
    await expect(page.getByText("Try an example")).toBeVisible();
  },
  async "an error"(page) {
    await paste(page, "{]", "{}");
    await expect(page.getByRole("alert")).toBeVisible();
  },
  async "the shortcut list"(page) {
    await page.goto("./");
    await button(page, "Keyboard shortcuts").click();
  },
  async "a selected finding"(page) {
    await openExample(page, "terraform-plan");
    await button(page, "Next finding").click();
    await expect(page.locator(".note.selected")).toBeFocused();
  },
  "moves and fixes": example("parameter-group"),
  "a replacement": example("hidden-replacement"),
  noise: example("new-defaults"),
};

for (const [name, show] of Object.entries(SCENES)) {
  test(`axe finds nothing in ${name}, light or dark, and a phone does not scroll sideways`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await show(page);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await violations(page)).toEqual([]);
    }
    await page.setViewportSize({ width: 375, height: 800 });
    await expect(page.locator(".diff.split")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect(await violations(page)).toEqual([]);
  });
}

test("the theme follows the system, and can be switched", async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto("./");
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).not.toBe(light);
  await button(page, "Switch between light and dark").click();
  expect(await background()).toBe(light);
});

test("nothing is animated when motion is reduced", async ({ page }) => {
  await openExample(page, "empty-block");
  const chevron = page.locator(".note .icon");
  await expect(chevron).not.toHaveCSS("transition-duration", "0s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(chevron).toHaveCSS("transition-duration", "0s");
});

test("the result is announced", async ({ page }) => {
  await openExample(page, "hidden-replacement");
  await expect(page.getByRole("status").filter({ hasText: await summary(page).textContent() })).toHaveCount(1);
});

test("a phone has the resource list behind a button", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  await openExample(page, "terraform-plan");
  await page.getByRole("button", { name: "Resources", exact: true }).click();
  await page.locator(".entry", { hasText: "ledger" }).click();
  await expect(page.locator(".resource", { hasText: "ledger" })).toBeInViewport();
  await expect(page.locator(".resources")).toBeHidden();
});
