// All that a page loads for arguments and cases until it meets one.

import type { ArgumentQuestion, CaseQuestion } from "#lesson";

export type Extended = ArgumentQuestion | CaseQuestion;

/** The element that takes the place of a question's card, ready to be shown. */
export async function extendedCard(
  question: Extended,
  language: string,
  review: boolean,
): Promise<HTMLElement> {
  if (question.form === "case") return new (await import("./case.ts")).CaseCard().open(question, language);
  const card = await new (await import("./argument.ts")).ArgumentCard().open(question, language);
  return review ? card.afresh() : card;
}
