import { PLANNED_CRASH, answered, box, button, expect, file, notes, openExample, paste, pick, rows, test } from "./support.mjs";

async function drop(page, selector, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

/** Leaves the engine waiting for a schema pack, which makes any work long. */
async function stall(page) {
  await page.context().route("**/*.pack", () => {});
  await page.goto("./#example=parameter-group");
  await expect(page.getByText("Loading provider schemas")).toBeVisible();
}

test("results follow typing, and nothing is stored or put in the address", async ({ page, baseURL }) => {
  await openExample(page, "empty-block");
  await box(page, "State").fill('{"size": 1}');
  await box(page, "Inputs").pressSequentially('{"size": 25}');
  await expect(rows(page, "size").locator("mark")).toHaveText(["1", "25"]);
  expect(page.url()).toBe(baseURL);
  expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
});

test("sides swap, and clearing can be undone", async ({ page }) => {
  await paste(page, { size: 1 }, { size: 2 });
  await button(page, "Swap sides").click();
  await expect(rows(page, "size").locator("mark")).toHaveText(["2", "1"]);
  await button(page, "Clear").click();
  await expect(box(page, "State")).toHaveValue("");
  await expect(notes(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(rows(page, "size").locator("mark")).toHaveText(["2", "1"]);
});

test("a small file can be picked or dropped, and edited", async ({ page }) => {
  await page.goto("./");
  await pick(page, "State", file("old.json", '{"size": 1}'));
  await drop(page, "#inputs-text", { "new.json": '{"size": 2}' });
  await expect(rows(page, "size").locator("mark")).toHaveText(["1", "2"]);
  await expect(box(page, "Inputs")).toHaveValue('{"size": 2}');
});

test("two files dropped beside the panes are a pair", async ({ page }) => {
  await page.goto("./");
  await expect(box(page, "State")).toBeVisible();
  await drop(page, "footer", { "inputs.json": '{"size": 2}', "state.json": '{"size": 1}' });
  await expect(rows(page, "size").locator("mark")).toHaveText(["1", "2"]);
});

test("a large file or paste stays out of the text box, and still leads to its line", async ({ page }) => {
  const large = (size) => JSON.stringify({ filler: [...Array(30_000).keys()], size }, null, 1);
  await page.goto("./");
  await page.evaluate((text) => navigator.clipboard.writeText(text), large(1));
  await box(page, "State").press("ControlOrMeta+v");
  await pick(page, "Inputs", file("large.json", large(2)));
  await expect(page.locator(".attachment-name")).toHaveText(["Pasted text", "large.json"]);
  await expect(page.locator("textarea")).toHaveCount(0);
  await button(page, "large.json, line 30004").click();
  await expect(page.getByRole("dialog").locator("[aria-current]")).toContainText('"size": 2');
});

test("long work shows progress, and can be cancelled and run again", async ({ page }) => {
  await stall(page);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.locator(".progress").getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("alert")).toContainText("Cancelled");
  await page.context().unrouteAll();
  await button(page, "Try again").click();
  await expect(notes(page, "stuck")).toHaveCount(2);
});

test("a newer input supersedes one that is still being explained", async ({ page }) => {
  await stall(page);
  await box(page, "State").fill('{"size": 1}');
  await box(page, "Inputs").fill('{"size": 2}');
  await expect(rows(page, "size").locator("mark")).toHaveText(["1", "2"]);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a crashed worker restarts, with a message and the input kept", async ({ page }) => {
  await paste(page, { size: 1 }, { size: 2 });
  await answered(page);
  await page.workers().at(-1).evaluate((reason) => {
    setTimeout(() => {
      throw new Error(reason);
    });
  }, PLANNED_CRASH);
  await expect(page.getByRole("alert")).toContainText("The engine stopped");
  await button(page, "Try again").click();
  await expect(rows(page, "size").locator("mark")).toHaveText(["1", "2"]);
});
