import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "../fixtures.ts";

const SOLUTION = readFileSync("www/challenges/token-bucket/solution.ts", "utf8");
const taking = (body: string) => `export class TokenBucketLimiter {\n  take() {\n    ${body}\n  }\n}\n`;

test("the draft becomes a lane that follows the controls, tells of faults, and can be removed", async ({
  page,
  context,
}) => {
  const fetched: string[] = [];
  context.on("request", (request) => fetched.push(request.url()));
  await page.goto("rate-limiters.html");
  const lab = page.locator("goodput-lab[name=boundary-burst][ready]");
  const challenge = page.locator("goodput-challenge[ready]");
  const figures = lab.getByRole("row", { name: "Your limiter" }).getByRole("cell");
  const send = async (source: string) => {
    await challenge.scrollIntoViewIfNeeded();
    await challenge.getByRole("textbox").press("ControlOrMeta+a");
    await page.keyboard.insertText(source);
    await challenge.getByRole("button", { name: "Try it in the lab" }).click();
  };
  await lab.locator(".transport input").fill("600");
  await page.waitForLoadState("networkidle");
  expect(fetched.filter((url) => /own-|quickjs|tools_bg/.test(url))).toEqual([]);

  await lab.getByRole("button", { name: "Add your limiter" }).click();
  await expect(lab).toContainText("You have not changed the challenge’s starter");
  await expect(lab).toContainText("a capacity of 100 and a refill of 1.666 a second");

  // 100 saved, and 59.999 s × 1.666 earns 99 more.
  await send(SOLUTION);
  await expect(figures).toHaveText(["100", "100/ ≥199", "–"]);
  await expect(figures.first()).toBeInViewport();
  await lab.getByText("Greedy", { exact: true }).click();
  await lab.locator(".transport input").fill("600");
  await expect(figures.nth(1)).toHaveText("199/ ≥199");
  await expectAccessible(page);

  await lab.getByText("One burst", { exact: true }).click();
  await send(taking("return { allowed: true, retryAfterMs: 0 };"));
  await expect(figures).toHaveText(["200", "200/ ≥999", "–"]);

  await send(taking("throw new Error('<b>no</b>');"));
  await expect(lab.locator(".notice")).toContainText(/stopped at line 3.*<b>no<\/b>/);
  await expect(figures).toHaveCount(0);
  await send(taking("for (;;) {}"));
  await expect(lab.locator(".notice")).toContainText("endless loop");

  await send(SOLUTION);
  await expect(figures).toHaveCount(3);
  await lab.getByRole("button", { name: "Remove your limiter" }).click();
  await expect(figures).toHaveCount(0);
  await expect(lab.getByRole("button", { name: "Add your limiter" })).toBeFocused();
});
