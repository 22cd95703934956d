import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";

import { expect, test } from "./fixtures.ts";

const rightOnes = (options) => options.filter((option) => option.right).map((option) => option.id);

/** Gives a question its key as a learner would: picked, or typed the way that the language writes numbers. */
async function answer(card: Locator, language: string) {
  const name = await card.getAttribute("name");
  const data = JSON.parse(readFileSync(`dist/site/data/${language}/questions/${name}.json`, "utf8"));
  const { key } = data;
  const typed = (value: number) => value.toLocaleString(language, { maximumFractionDigits: 6 });
  const proceed = () => card.locator("button.primary").first().press("Enter");

  if (data.form === "argument") {
    for (const step of [data.options, data.better, data.factors, data.costs]) {
      for (const id of rightOnes(step)) await card.locator(`input[value="${id}"]`).press("Space");
      await proceed();
    }
    await card.locator("input[type=text]").fill(typed(data.sweep.threshold.crossing));
    await proceed();
  } else if (data.form === "case") {
    await proceed();
    await card.locator("button.primary").last().press("Enter");
    await card.getByRole("checkbox").first().press("Space");
    await proceed();
  } else if (key.kind === "choice") {
    await card.locator(`input[value="${rightOnes(key.options)[0]}"]`).press("Space");
    await proceed();
  } else {
    const texts = key.blanks?.map((blank) => blank.accept[0]) ?? [typed(key.number.value)];
    for (const [index, text] of texts.entries()) await card.locator(`#field-${index}`).fill(text);
    await proceed();
  }
}

for (const [language, folder, other] of [
  ["en", "", "pt-BR/"],
  ["pt-BR", "pt-BR/", ""],
]) {
  test(`the whole course is completed in ${language}, and counts in the other language too`, async ({
    page,
  }) => {
    test.setTimeout(600_000);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`${folder}index.html`);
    await page.locator("li[data-lesson] h3 a").first().click();
    await page.locator("input[name=depth][value=complex]").check();

    for (let lesson = 1; lesson <= 10; lesson++) {
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(
        page.locator(":is(goodput-lab, goodput-question, goodput-challenge):not([ready])"),
      ).toHaveCount(0);
      for (const lab of await page.locator("goodput-lab").all()) {
        await lab.locator(".transport input").press("End");
        await expect(lab.locator(".explanation")).not.toBeEmpty();
      }
      const cards = await page.locator("goodput-question").all();
      expect(cards.length).toBeGreaterThanOrEqual(5);
      for (const card of cards) await answer(card, language);
      for (const challenge of await page.locator("goodput-challenge").all()) {
        await challenge.scrollIntoViewIfNeeded();
        await challenge.locator(".cm-content").press("ControlOrMeta+a");
        await page.keyboard.insertText(
          readFileSync(`www/challenges/${await challenge.getAttribute("name")}/solution.ts`, "utf8"),
        );
        await page.keyboard.press("ControlOrMeta+Enter");
        await expect(challenge.locator(".verdict.pass")).toBeVisible();
      }
      if (lesson < 10) {
        const next = page.locator("a[rel=next]:visible");
        await Promise.all([page.waitForURL(`**/${await next.getAttribute("href")}`), next.click()]);
      }
    }

    await page.goto(`${other}index.html`);
    await expect(page.locator("li[data-lesson] [data-item]:not(.done)")).toHaveCount(0);
    expect(await page.locator("li[data-lesson] [data-item].done").count()).toBeGreaterThanOrEqual(50);
  });
}
