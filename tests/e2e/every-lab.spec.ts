import AxeBuilder from "@axe-core/playwright";
import { lessonLabs } from "../../scripts/lib/pages.js";
import { expect, test } from "./fixtures.ts";
import { findLab } from "./lab-page.ts";

const labs = lessonLabs("dist/site");

test.use({ viewport: { width: 360, height: 640 }, colorScheme: "dark" });

for (const [name, file] of labs) {
  test(`${name} works at both ends of every control, is accessible, and is restored by its link`, async ({
    page,
  }) => {
    await page.goto(`${file}#lab-${name}`);
    const { lab, explanation, finish, settle, unfold } = await findLab(page, name);
    await finish();
    await expect(explanation).not.toBeEmpty();
    for (const summary of await lab.locator("footer summary").all()) await summary.press("Enter");
    const { violations } = await new AxeBuilder({ page }).include(`goodput-lab[name="${name}"]`).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes[0]?.failureSummary])).toEqual([]);

    // A missing string throws, which fails the test.
    for (const key of ["Home", "End"]) {
      for (const slider of await lab.locator(".controls input[type=range]").all()) await slider.press(key);
      for (const toggle of await lab.locator(".controls [role=switch]").all()) await toggle.press("Space");
      await settle();
      await expect(lab.locator(".card")).not.toContainText(/NaN|Infinity|undefined|\{\$/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await finish();
    const said = await explanation.innerText();
    const link = await lab.getByLabel("Link to this exact run").inputValue();

    await page.goto("about:blank");
    await page.goto(link);
    await finish();
    await expect(explanation).toHaveText(said);
    await unfold("Link and data");
    await expect(lab.getByLabel("Link to this exact run")).toHaveValue(link);
  });
}

test("a page can play a lab that it was not built with", async ({ page }) => {
  await page.goto("index.html");
  await page.evaluate(() => {
    document
      .querySelector("main")
      ?.insertAdjacentHTML("beforeend", '<goodput-lab name="bucket"></goodput-lab>');
  });
  const { finish, explanation } = await findLab(page, "bucket");
  await finish();
  await expect(explanation).toContainText("15 of 26 were allowed");
});
