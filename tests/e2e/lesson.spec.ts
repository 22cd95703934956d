import { MODEL } from "../node/grade/model.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { findLab } from "./lab-page.ts";

const CHOICES = {
  "window-start": "Keys stop resetting together",
  "burst-then-steady": "capacity 20, refilled at 10",
  "queue-wait": "None is denied",
  "hard-ceiling": "A sliding log",
  "forget-keys": "are full again",
};
const TYPED = {
  "window-edge": "200",
  "counter-room": "45",
  "cap-refill": "min",
  "whole-token": "1",
  "bucket-wait": "0.35 s",
  "polling-gap": "1,400 ms",
  "nginx-burst": "6",
};

test("a learner does the whole lesson on rate limiters, and it is all there after a reload", async ({
  page,
}) => {
  test.slow();
  await page.goto("index.html");
  await page
    .getByRole("link", { name: /Rate limiters/ })
    .last()
    .click();
  await page.getByRole("radio", { name: "Complex" }).check();

  for (const [name, guess] of [
    ["boundary-burst", "200"],
    ["bucket", "400"],
  ]) {
    const { lab, slider, button, finish } = await findLab(page, name);
    await slider("Your guess").fill(guess);
    await button("Run it").click();
    await finish();
    await expect(lab).toContainText("Well predicted.");
  }

  const question = (id: string) => page.locator(`goodput-question[name="${id}"][ready]`);
  for (const [id, text] of Object.entries(CHOICES)) {
    await question(id).getByRole("radio", { name: text }).check();
    await page.keyboard.press("Enter");
    await expect(question(id).getByRole("status")).toHaveText(/^\s*Right/);
  }
  for (const [id, text] of Object.entries(TYPED)) {
    await question(id).getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
    await expect(question(id).getByRole("status")).toHaveText(/^\s*Right/);
  }

  const challenge = page.locator("goodput-challenge[ready]");
  const editor = challenge.getByRole("textbox", { name: "Code of rate-limiter.ts" });
  await challenge.getByRole("button", { name: "Run the tests" }).click();
  await expect(challenge.locator(".verdict")).toContainText(/\d of 6 requirements hold/);
  await editor.press("ControlOrMeta+a");
  await page.keyboard.insertText(MODEL);
  await editor.press("ControlOrMeta+Enter");
  await expect(challenge.locator(".verdict")).toContainText("All 6 requirements hold");
  await expectAccessible(page);

  await page.reload();
  await expect(question("nginx-burst").getByRole("textbox")).toHaveValue("6");
  await challenge.scrollIntoViewIfNeeded();
  await expect(editor).toContainText("const earned = elapsed * rate / 1000;");
  await page.goto("index.html");
  await expect(page.getByText("13 of 13 solved")).toBeVisible();
});
