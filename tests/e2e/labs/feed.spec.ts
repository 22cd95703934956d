import { expect, test } from "../fixtures.ts";
import { findLab } from "../lab-page.ts";

test("a celebrity delays everyone under push, and under a hybrid whose threshold is too high", async ({
  page,
}) => {
  await page.goto("feeds.html");
  const { lab, slider, button, explanation, finish, settle } = await findLab(page, "feed");
  await expect(lab.getByRole("row", { name: "Inserts/s" })).toContainText(/115.7 × 200 ≈\s+23,148/);
  await expect(lab.getByRole("row", { name: "Look-ups/s" })).toContainText(/5,787 × 200 ≈\s+1,157,407/);
  await finish();
  await expect(explanation).toContainText(
    /10,000,000 ÷ 50,000 = 200 s.*up to 20\d s late.*372 s.*3 look-ups/,
  );
  await slider("Pull above").press("End");
  await settle();
  await expect(explanation).toContainText("the hybrid pushes it too");
  // At 200 s, 60 s of the first post and 65 s of ordinary ones are still waiting.
  await button("Celebrity posts").press("Enter");
  await settle();
  await expect(explanation).toContainText(/up to 3[23]\d s late/);
});

test("a guess about one post is not judged against two", async ({ page }) => {
  await page.goto("feeds.html");
  const { lab, slider, button, explanation, finish, settle } = await findLab(page, "feed");
  // From 2,000 s down through one power of ten.
  await slider("Your guess").press("End");
  for (let press = 0; press < 12; press++) await slider("Your guess").press("ArrowLeft");
  await button("Celebrity posts").press("Enter");
  await settle();
  await finish();
  await expect(explanation).toContainText(/up to 3\d\d s late/);
  await expect(lab.locator(".guess")).toContainText(/clicks are left out.*You: 200 s\s+Result: 20\d s/s);
  await expect(lab.locator(".guess [role=status]")).toHaveText("Well predicted.");
});
