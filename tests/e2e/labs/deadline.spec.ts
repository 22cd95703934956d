import { expect, test } from "../fixtures.ts";
import { findLab } from "../lab-page.ts";

test("a deadline saves the database's work, if the margin is neither too thin nor too wide", async ({
  page,
}) => {
  await page.goto("queues.html");
  const { lab, slider, explanation, settle, finish } = await findLab(page, "deadline");
  await finish();
  await expect(lab.getByRole("img", { name: /^Deadline not/ })).toHaveAccessibleName(
    /\d{3} answered for .* 0 dropped/,
  );
  await expect(explanation).toContainText("answers in time rose");

  const margin = slider("Margin");
  await margin.press("Home");
  await settle();
  await expect(explanation).toContainText("is too thin");

  await margin.press("End");
  await settle();
  await expect(lab.getByRole("img", { name: /^Deadline passed/ })).toHaveAccessibleName(
    /: 0 answered in time/,
  );
});
