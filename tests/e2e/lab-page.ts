import type { Page } from "@playwright/test";

/** One lab on a page, and what a learner does with it. */
export async function findLab(page: Page, name: string) {
  const lab = page.locator(`goodput-lab[name="${name}"]`);
  await lab.scrollIntoViewIfNeeded();
  await lab.and(page.locator("[ready]")).waitFor();
  const slider = (label: string) => lab.getByRole("slider", { name: label, exact: true });
  const button = (label: string) => lab.getByRole("button", { name: label, exact: true });
  return {
    lab,
    slider,
    button,
    explanation: lab.locator(".explanation"),
    time: lab.locator(".time"),
    /** Until the run of the present settings has been worked out. */
    settle: () => lab.and(page.locator(":not([busy])")).waitFor(),
    finish: () => slider("Time").press("End"),
    unfold: (label: string) => lab.locator("summary", { hasText: label }).press("Enter"),
  };
}
