import { expect, test } from "../fixtures.ts";
import { findLab } from "../lab-page.ts";

test("jitter melts the waves, and wide bars hide that it does", async ({ page }) => {
  await page.goto("retries.html");
  const { lab, slider, explanation, finish, settle } = await findLab(page, "herd");
  const cells = (name: string) => lab.getByRole("row", { name }).getByRole("cell");
  const fullPeak = async () => Number((await cells("Full jitter").first().innerText()).replace(",", ""));
  await finish();
  await expect(cells("No jitter")).toHaveText(["900", "5,500", /^6\.55\ss$/]);
  expect(await fullPeak()).toBeLessThan(300);

  for (let stop = 0; stop < 3; stop++) await slider("Width of a bar").press("ArrowRight");
  await settle();
  await expect(explanation).toContainText(/Bars 100\sms wide hide/);
  expect(await fullPeak()).toBeGreaterThanOrEqual(900);
});
