import { expect, test } from "../fixtures.ts";
import { findLab } from "../lab-page.ts";

test("the last token is spent four times, twice by hand, and once when the step is atomic", async ({
  page,
}) => {
  await page.goto("many-servers.html");
  const { lab, button, explanation, finish, settle } = await findLab(page, "race");
  const tally = lab.locator(".tally");
  await finish();
  await expect(tally).toHaveText("4 allowed, from 1 token");
  for (const step of ["A reads", "B reads", "A writes", "C reads", "B writes", "D reads"]) {
    await button(step).press("Enter");
    await settle();
  }
  await expect(tally).toHaveText("2 allowed, from 1 token");
  await expect(lab.getByRole("img")).toHaveAccessibleName(/C reads 0, and answers 429/);
  await lab.getByRole("radio", { name: "Read, then write" }).press("ArrowRight");
  await settle();
  await expect(tally).toHaveText("1 allowed, from 1 token");
  await expect(explanation).toContainText("Retry-After: 10");
  await button("Clear").press("Enter");
  await expect(button("A takes")).toBeVisible();
});
