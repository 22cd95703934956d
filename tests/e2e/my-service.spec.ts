import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./fixtures.ts";

const SIMULATED = { timeout: 30_000 };

test("a service is entered by keyboard, and its record's link reproduces it", async ({ page }) => {
  const type = async (label: string, text: string) => {
    await page.getByLabel(label).focus();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(text);
  };
  const findings = page.locator(".finding");
  await page.goto("my-service.html");

  await type("Latency, p99", "soon");
  await expect(page.getByLabel("Latency, p99")).toHaveAccessibleDescription(/Type a number/);
  await type("Latency, p99", "0.02 s");
  await expect(page.getByLabel("Latency, p50")).toHaveAttribute("aria-invalid", "true");
  await expect(findings).toHaveCount(0);

  await type("Latency, p99", "0.25 s");
  const save = page.getByRole("button", { name: "Download the decision record" });
  await expect(save).toBeVisible(SIMULATED);
  await expect(findings).toHaveCount(4);
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), save.press("Enter")]);
  const record = readFileSync(await download.path(), "utf8");
  expect(record).toMatch(/Latency, p99: 250\sms[^]*## The options[^]*## What would change our mind/);

  // A damaged link leaves the draft, and a whole one wins over it, in either language.
  const link = /\(<(.+)>\)/.exec(record)?.[1] ?? "";
  await type("Latency, p99", "later");
  await page.goto(link.slice(0, -9));
  await page.reload();
  await expect(page.getByText("This link is damaged")).toBeVisible();
  await expect(page.getByLabel("Latency, p99")).toHaveValue("later");
  await page.goto(link);
  await page.getByRole("link", { name: /Português/ }).press("Enter");
  await expect(page.getByLabel("Latência, p99")).toHaveValue(/^250\sms$/);
});

test("a recording is drawn with its gap, and used only when the user says so", async ({ page }) => {
  await page.goto("my-service.html");
  await page.getByRole("button", { name: "Cancel" }).press("Enter");
  await page.getByText("Add a recorded day").press("Enter");
  await page.keyboard.press("Tab");
  const rows = [0, 1, 2, 5, 6].map(
    (minute) => `2024-03-01T10:0${String(minute)}:00Z,${String(500 + minute)}`,
  );
  await page.keyboard.insertText(["time,requests per second", ...rows].join("\n"));
  await expect(page.locator(".reading")).toContainText(/506 a second\.\s+The shaded stripe is a gap/);
  await expect(page.getByText("Cancelled.")).toBeVisible();

  await page.getByRole("button", { name: "Use this recording" }).press("Enter");
  await page.reload();
  await expect(page.getByText("A recording is in use")).toBeVisible();
  await expect(page.locator(".reading")).toContainText("506 a second");
});
