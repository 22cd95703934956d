import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../fixtures.ts";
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

const CURE = "#lab=incident&v=1&budget=20&age=500";

async function openIncident(page: Page, link = "") {
  await page.goto("glossary.html");
  await page.goto(`incident.html${link}`);
  const found = await findLab(page, "incident");
  const tab = (name: string) => found.lab.getByRole("radio", { name });
  return {
    ...found,
    tab,
    wins: found.lab.getByRole("img", { name: "resolved" }),
    attempts: found.slider("Attempts"),
    async choose(name: string) {
      await tab(name).check();
      await found.settle();
    },
  };
}

test("a win stays won, and each case keeps its settings", async ({ page }) => {
  const { slider, finish, choose, tab, wins, attempts, button } = await openIncident(page);
  for (let stop = 0; stop < 3; stop++) await slider("Retry budget").press("ArrowLeft");
  for (let stop = 0; stop < 4; stop++) await slider("Age limit").press("ArrowLeft");
  await expect(wins).toHaveCount(0);
  await finish();
  await expect(tab("The freeze")).toHaveAccessibleName("The freeze resolved");
  await attempts.fill("5");
  await choose("The partner");
  await attempts.fill("1");

  await page.reload();
  await expect(tab("The partner")).toBeChecked();
  await expect(attempts).toHaveValue("1");
  await openIncident(page);
  await expect(attempts).toHaveValue("5");
  await expect(slider("Retry budget")).toHaveAttribute("aria-valuetext", "20%");
  await choose("The partner");
  await expect(attempts).toHaveValue("1");
  await button("Reset").click();
  await expect(wins).toHaveCount(1);
  await expectAccessible(page);
});

test("a link, Reset and Undo each leave a way back to the learner's settings", async ({ page }) => {
  const { lab, attempts, button, finish, wins } = await openIncident(page);
  const bringBack = async () => {
    await expect(attempts).not.toHaveValue("5");
    await button("Bring them back").click();
    await expect(attempts).toHaveValue("5");
  };
  await attempts.fill("5");
  await button("Reset").click();
  await bringBack();
  await finish();
  await button("Undo my changes").click();
  await bringBack();

  await openIncident(page, CURE);
  await finish();
  await expect(lab).toContainText("incident resolved");
  await expect(wins).toHaveCount(0);
  await openIncident(page);
  await expect(attempts).toHaveValue("5");
  await openIncident(page, CURE);
  await attempts.fill("1");
  await openIncident(page);
  await expect(attempts).toHaveValue("1");
  await bringBack();
  await page.goto("progress.html");
  await expect(page.locator("#kept")).toContainText(/You are on call.*Incident: The freeze.*Attempts: 1/s);
});

test("two tabs' changes to one case are both kept", async ({ page, context }) => {
  const one = await openIncident(page);
  const other = await openIncident(await context.newPage());
  await one.attempts.fill("5");
  await expect(other.attempts).toHaveValue("5");
  await other.slider("Retry budget").press("ArrowLeft");
  await openIncident(page);
  await expect(one.attempts).toHaveValue("5");
  await expect(one.slider("Retry budget")).not.toHaveAttribute("aria-valuetext", "none");
});
