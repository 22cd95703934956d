import { expect, test } from "../fixtures.ts";
import { findLab } from "../lab-page.ts";

test("an incident is lost by doing nothing, won by keyboard, and its cure fails the next", async ({
  page,
}) => {
  await page.goto("incident.html");
  const { lab, slider, button, explanation, finish, settle } = await findLab(page, "incident");
  const goals = lab.getByRole("list", { name: "Goals" }).getByRole("listitem");
  const lower = async (label: string, stops: number) => {
    for (let stop = 0; stop < stops; stop++) await slider(label).press("ArrowLeft");
    await settle();
  };
  await expect(goals.first()).toContainText("92% of requests answered");
  await expect(goals.first()).not.toContainText("Missed");
  await finish();
  await expect(goals.first()).toContainText(/Missed.*0 of 5 runs pass/s);
  await expect(goals.nth(1)).toContainText(/Missed.*under half were answered/s);
  await expect(explanation).toContainText("The trigger ended at 8 s, and the overload did not");

  await lower("Retry budget", 3);
  await lower("Age limit", 4);
  await expect(goals).toContainText([/Met/, /Met/, /Met/]);
  await expect(lab.locator(".debrief")).toContainText(
    /incident resolved.*Cut both ways\s+Retry budget.*Helped\s+Age limit/s,
  );

  await lab.getByRole("radio", { name: "The freeze" }).press("ArrowRight");
  await settle();
  await expect(goals.last()).toContainText(/Fairness\s+Missed/);
  await button("Undo my changes").press("Enter");
  await expect(explanation).toContainText("Doing nothing meets");
});
