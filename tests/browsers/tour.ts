// Every page of one language, with all that is on it. It is all found from the built site.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { load } from "cheerio";
import { expect } from "vitest";
import { pagesOf } from "../../scripts/lib/pages.js";
import type { Scheme } from "./engines.ts";
import { testIn } from "./fixtures.ts";
import { CHALLENGE, answer, finishLab, openWhole, questionData, submit } from "./learner.ts";
import type { Tab } from "./tab.ts";

function pagesIn(language: string) {
  const pages = pagesOf("dist/site").map((file) => {
    const $ = load(readFileSync(`dist/site/${file}`, "utf8"));
    const names = (kind: string) =>
      [...$(`goodput-${kind}:not([review])`)].map(({ attribs }) => attribs.name);
    return {
      file,
      language: $("html").attr("lang"),
      isLesson: $("body").hasClass("lesson"),
      labs: names("lab"),
      questions: names("question"),
      challenges: names("challenge"),
    };
  });
  return pages.filter((page) => page.language === language);
}

async function failAndPass(tab: Tab, name: string) {
  const inside = (selector: string) => `${CHALLENGE} >>> ${selector}`;
  await submit(tab);
  await tab.find(inside(".verdict.fail"));
  await tab.look(`challenge-${name}-failed`, CHALLENGE);
  for (const step of ["where", "idea", "line"]) {
    await tab.click(inside("[data-mistake]:first-child button"));
    await tab.find(inside(`.hint.${step}`));
  }
  await tab.look(`challenge-${name}-hints`, inside(".results"));
  await tab.click(inside("button.solution"));
  await tab.find(inside("dialog[open] ins"));
  await tab.look(`challenge-${name}-diff`, CHALLENGE);
  await tab.click(inside("dialog[open] form button"));

  await submit(tab, readFileSync(`www/challenges/${name}/solution.ts`, "utf8"));
  await tab.find(inside(".verdict.pass"));
  await tab.look(`challenge-${name}-passed`, inside(".results"));
}

export function tour(language: string, scheme: Scheme, width?: number) {
  const test = testIn(`${language}-${scheme}`, scheme, width);
  const pages = pagesIn(language);
  const lessons = pages.filter(({ isLesson }) => isLesson);
  const kindOf = (name: string) => {
    const { form, key } = questionData(language, name);
    return form ?? key.kind;
  };
  const oneOfEachKind = new Map(
    lessons.flatMap(({ questions }) => questions.map((name) => [kindOf(name), name])),
  );
  const answered = [...oneOfEachKind.values()];
  const challenges = lessons.flatMap((lesson) => lesson.challenges);

  // The lessons go first, so that the other pages have progress to show.
  for (const page of new Set([...lessons, ...pages])) {
    test(`${page.file} fits, and what is on it works`, async ({ tab }) => {
      await openWhole(tab, page.file);
      for (const name of page.labs) {
        if (name === "my-service") await tab.find("goodput-lab >>> .finding");
        else await finishLab(tab, name);
        await tab.look(`lab-${name}`, `goodput-lab[name="${name}"]`);
      }
      await tab.look(`page-${basename(page.file, ".html")}`);
      for (const name of page.questions.filter((name) => answered.includes(name))) {
        await answer(tab, language, name);
        await tab.look(`question-${kindOf(name)}`, `goodput-question[name="${name}"]`);
      }
      for (const name of page.challenges) await failAndPass(tab, name);
    });
  }

  test("the tour was shown as meant, and all that it solved is kept", async ({ tab }) => {
    expect([...oneOfEachKind.keys()].sort()).toEqual([
      "argument",
      "blank",
      "case",
      "choice",
      "estimate",
      "predict",
    ]);
    expect(challenges.length).toBeGreaterThanOrEqual(3);
    await tab.open("index.html");
    const shown = await tab.driver.executeScript(() => ({
      isDark: matchMedia("(prefers-color-scheme: dark)").matches,
      width: innerWidth,
    }));
    expect(shown).toEqual({ isDark: scheme === "dark", width: width ?? 1280 });
    for (const name of answered) await tab.find(`[data-item="question/${name}"].done`);
    for (const name of challenges) await tab.find(`[data-item="challenge/${name}"].done`);
  });
}
