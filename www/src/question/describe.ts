// A question's draft in the words that the learner saw, for the list of drafts that were set aside.

import type { Choice, Question } from "#lesson";
import { fetchData } from "../base/site-data.ts";
import { Strings } from "../base/strings.ts";
import type { Describe } from "../element/history/render.ts";
import { asText, asTexts, parseWork } from "./argument/card.ts";
import type { Extended } from "./argument/extended.ts";
import { plainText } from "./argument/record.ts";
import { PARTS, STEPS, readWork, type Step } from "./argument/work.ts";
import { BETWEEN_FIELDS, exchangeMarks } from "./sheet.ts";

const textsOf = (offered: Choice[], ids: string[]) =>
  offered.filter(({ id }) => ids.includes(id)).map(({ text }) => plainText(text));

function describeAnswer(draft: string, question: Question | undefined, language: string): string[] {
  const key = question?.key;
  const fields = draft.split(BETWEEN_FIELDS);
  if (key?.kind === "choice") return textsOf(key.options, fields);
  // A number's second line only names its variant.
  return key && "number" in key ? [exchangeMarks(fields[0] ?? "", language)] : fields;
}

/** Of an argument or a case. If the course no longer has it, the learner's own words are all that can be shown. */
function describeWork(draft: string, question: Extended | undefined, strings: Strings): string[] {
  const stored = parseWork(draft);
  const { picked, typed, words } = readWork(stored);
  const labelled = (id: string, text: string) => text && `${strings.text(id)}: ${text}`;
  const picks = (step: Step) => (question?.form === "argument" ? textsOf(question[step], picked[step]) : []);
  const rubric = question?.form === "case" ? question.rubric : [];
  const ticked = asTexts(stored.ticked).length;
  return [
    ...PARTS.map((part) => labelled(`argument-part-${part}`, words[part])),
    labelled("case-notes", asText(stored.notes)),
    ...[...new Set(STEPS.flatMap(picks))].map((pick) => `✓ ${pick}`),
    labelled("argument-part-threshold", typed.text),
    ticked && rubric.length ? strings.text("case-ticked", { ticked, total: rubric.length }) : "",
  ];
}

export async function describeQuestion(name: string, isInCourse: boolean, language: string): Promise<Describe> {
  const [strings, question] = await Promise.all([
    Strings.load(language, "argument"),
    isInCourse ? fetchData<Question | Extended>(language, `questions/${name}`) : undefined,
  ]);
  const lines = (draft: string) => {
    if (question && !("form" in question)) return describeAnswer(draft, question, language);
    if (question ?? "version" in parseWork(draft)) return describeWork(draft, question, strings);
    return describeAnswer(draft, undefined, language);
  };
  return (draft) => lines(draft).filter(Boolean).join("\n") || "—";
}
