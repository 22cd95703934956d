import { expect, test } from "../fixtures.ts";
import { findLab } from "../lab-page.ts";

test("quick rejections take over the median until they are counted apart", async ({ page }) => {
  await page.goto("overload.html");
  const { lab, slider, button, explanation, settle, finish } = await findLab(page, "dashboard");
  await button("Skip and run").press("Enter");
  await finish();
  // 40 of 100 a second fit, and a rejection takes 2 ms.
  await expect(explanation).toContainText(/(5[6-9]|6[0-4])% were rejected.*the dashboard shows 2\sms/);
  await lab.getByRole("switch", { name: "Count rejections apart" }).press("Space");
  await settle();
  await expect(explanation).toContainText(/a median of [67]\d\d\sms for the rest/);
  await slider("Load").press("Home");
  await settle();
  await expect(explanation).toContainText("Nothing was rejected");
  await expect(lab.locator(".who")).toContainText(/Shop: checkout\s+0%/);
});

for (const [presses, guess, verdict] of [
  [15, "2", "Well predicted."],
  [33, "70", "Less than you guessed."],
] as const) {
  test(`a guess of ${guess} ms is held to the result of 2 ms`, async ({ page }) => {
    await page.goto("overload.html");
    const { lab, slider, button, finish } = await findLab(page, "dashboard");
    for (let press = 0; press < presses; press++) await slider("Your guess").press("ArrowRight");
    await button("Run it").press("Enter");
    await finish();
    await expect(lab.locator(".guess")).toContainText(new RegExp(`You: ${guess} ms\\s+Result: 2 ms`));
    await expect(lab.locator(".guess [role=status]")).toHaveText(verdict);
  });
}
