import { expect, test } from "../fixtures.ts";
import { findLab } from "../lab-page.ts";

test("hedges cut the tail, and a budget caps them in a slowdown", async ({ page }) => {
  await page.goto("tails.html");
  const { slider, button, explanation, settle, finish, unfold } = await findLab(page, "tail");
  await button("Skip and run").press("Enter");
  await finish();
  // 1 − 0.99^40 is 33%.
  await expect(explanation).toContainText(/and 3[0-6](\.\d)?% of requests took over 200\sms. Hedging cut/);
  await unfold("More settings");
  await slider("Slowdown").press("End");
  await settle();
  await finish();
  await expect(explanation).toContainText(/4[78](\.\d)?% more calls. The service is 4 times slower/);
  await slider("Hedge budget").press("Home");
  await settle();
  await expect(explanation).toContainText(/for 1(\.1)?% more calls.*budget of 1%/);
});
