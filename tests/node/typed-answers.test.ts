// Answers every number question and blank of the built course as a learner would, in each language.
// The answers are written from the prompts, and their values worked out from the numbers that each prompt shows.

import { readFileSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { argumentMarkThreshold, initSync, markAnswer, readNumber } from "#lesson";
import type { ArgumentQuestion, Question } from "#lesson";
import { BLANKS } from "./typed-answers/blanks.ts";
import { NUMBERS, THRESHOLDS, type Language, type Typed } from "./typed-answers/numbers.ts";

initSync({ module: readFileSync("build/wasm/lesson/lesson_bg.wasm") });

const LANGUAGES: Language[] = ["en", "pt-BR"];

function built(language: Language, path: string): unknown {
  return JSON.parse(readFileSync(`dist/site/data/${language}/${path}.json`, "utf8"));
}

function showings(language: Language, id: string): Question[] {
  return [
    built(language, `questions/${id}`) as Question,
    ...(built(language, `variants/${id}`) as Question[]),
  ];
}

function wordsOf(language: Language): (list: string) => string {
  const catalogue = readFileSync(`www/strings/${language}/question.ftl`, "utf8");
  return (list) => new RegExp(`^answer-words-${list} = (.*)$`, "m").exec(catalogue)?.[1] ?? "";
}

/** Those of an English prompt and its code, in order. */
function numbersIn(prompt: string): number[] {
  const text = prompt.replace(/<[^>]*>|&#?\w+;/g, "");
  return (text.match(/\d+(,\d{3})*(\.\d+)?/g) ?? []).map((digits) => Number(digits.replaceAll(",", "")));
}

/** Puts the value for `#`, and a multiple of it for `#*60` or `#/1000`. */
function filled(pattern: string, value: number, language: Language): string {
  return pattern.replace(/#(?:([*/])(\d+))?/g, (_, operator?: string, factor?: string) => {
    const multiple = operator === "/" ? value / Number(factor) : value * Number(factor ?? 1);
    return multiple.toLocaleString(language, { maximumFractionDigits: 9 });
  });
}

type Outcome = "right" | "wrong" | "unread";

function outcome(isRight: () => boolean): Outcome {
  try {
    return isRight() ? "right" : "wrong";
  } catch (error) {
    // Only a message about the answer is a refusal.
    expect(error).toHaveProperty("id", expect.stringMatching(/^answer-/));
    return "unread";
  }
}

/** Each answer that does not get the outcome under which it is listed. */
function surprises(typed: Typed, mark: (answer: string) => Outcome): string[] {
  return (["right", "wrong", "unread"] as const).flatMap((expected) =>
    typed[expected].flatMap((answer) => {
      const got = mark(answer);
      return got === expected ? [] : `${answer} is ${got}, not ${expected}`;
    }),
  );
}

describe.each(LANGUAGES)("in %s", (language) => {
  const words = wordsOf(language);
  const decimalComma = language === "pt-BR";

  test.each(Object.entries(NUMBERS))("%s is answered in its own words", (id, { value, typed }) => {
    const values = showings("en", id).map(({ prompt }) => value(...numbersIn(prompt)));
    const faults = showings(language, id).flatMap(({ key }, index) => {
      const answer = (pattern: string) => filled(pattern, values[index] ?? NaN, language);
      const mark = (pattern: string) =>
        outcome(() => markAnswer(key, [answer(pattern)], decimalComma, words).right);
      return surprises(typed[language], mark).map((fault) => `${fault}, for ${answer("#")}`);
    });
    expect(faults).toEqual([]);
  });

  test.each(Object.entries(THRESHOLDS))(
    "the threshold of %s is given in its own words",
    (id, { value, typed }) => {
      const { sweep } = built(language, `questions/${id}`) as ArgumentQuestion;
      const { today, crossing, tolerance } = sweep.threshold;
      const mark = (pattern: string) =>
        outcome(() => {
          const read = readNumber(filled(pattern, value(), language), sweep.typed, decimalComma, words);
          return argumentMarkThreshold(read, today, crossing, tolerance).right;
        });
      expect(surprises(typed[language], mark)).toEqual([]);
    },
  );

  test.each(Object.entries(BLANKS))("the blanks of %s are filled in", (id, blanks) => {
    const { key } = built(language, `questions/${id}`) as Question;
    const models = blanks.map((blank) => blank.right[0] ?? "");
    const faults = blanks.flatMap((blank, index) => {
      const given = (answer: string) => models.map((model, place) => (place === index ? answer : model));
      const right = [...blank.right, ...(blank.inLanguage?.[language] ?? [])];
      const mark = (answer: string) =>
        outcome(() => markAnswer(key, given(answer), decimalComma, words).right);
      const unexplained = blank.explained.filter(
        (answer) => !markAnswer(key, given(answer), decimalComma, words).fields[index]?.explanation,
      );
      const typed = { right, wrong: [...blank.wrong, ...blank.explained], unread: blank.unread };
      return [...surprises(typed, mark), ...unexplained.map((answer) => `${answer} is not explained`)];
    });
    expect(faults).toEqual([]);
  });
});

test("every question that is answered by typing is answered here", () => {
  const ids = readdirSync("dist/site/data/en/questions").flatMap((file) => /.*(?=\.json$)/.exec(file) ?? []);
  const isTyped = (id: string) => {
    const question = built("en", `questions/${id}`) as { form?: string; key?: { kind: string } };
    return question.key ? question.key.kind !== "choice" : question.form === "argument";
  };
  expect(Object.keys({ ...NUMBERS, ...THRESHOLDS, ...BLANKS }).sort()).toEqual(ids.filter(isTyped).sort());
});

test("every number question of the course states its dimension", () => {
  const lessons = readdirSync("www/course").filter((name) => /^\d/.test(name));
  const tables = lessons.flatMap((lesson) =>
    readFileSync(`www/course/${lesson}/questions.toml`, "utf8").split(/^\[/m),
  );
  const stated = tables.filter((table) => /^dimension = /m.test(table)).map((table) => table.split("]")[0]);
  expect(stated.sort()).toEqual(Object.keys({ ...NUMBERS, ...THRESHOLDS }).sort());
});
