import { expect, test } from "../fixtures.ts";
import { findLab } from "../lab-page.ts";

test("the tree swells to 81 calls, and one retrying layer or a budget collapses it", async ({ page }) => {
  await page.goto("retries.html");
  const { lab, explanation, finish, settle } = await findLab(page, "retry-tree");
  const picture = lab.getByRole("img", { name: /^One request/ });
  await expect(picture).toHaveAccessibleName(/made 0 calls/);
  await finish();
  await expect(picture).toHaveAccessibleName(/made 81 calls .* 200 requests have made 16,200/);

  await lab.getByRole("radio", { name: "Every layer" }).press("ArrowRight");
  await settle();
  await expect(picture).toHaveAccessibleName(/made 3 calls .* have made 600/);
  await expect(explanation).toContainText("it would be 81 times");

  // The reserve of 2, and a tenth of the 199 requests that follow.
  await lab.getByRole("switch").press("Space");
  await settle();
  await expect(picture).toHaveAccessibleName(/have made 221\./);
});
