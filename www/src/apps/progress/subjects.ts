// What each draft that was set aside is a version of, and how to put it in words.

import { html } from "lit";
import type { Strings } from "../../base/strings.ts";
import type { Describe } from "../../element/history/render.ts";
import type { Exercise } from "./outline.ts";

export interface Subject {
  title: string;
  /** None, if this copy of the course does not have it. */
  link?: string;
  describe?: Describe;
}

/** By the lab's name. `part` is what follows that in the draft's id. */
export type LabSubjects = Record<string, (part: string, language: string) => Promise<Subject>>;

export async function subjectOf(
  id: string,
  exercises: Exercise[],
  labs: LabSubjects,
  strings: Strings,
): Promise<Subject> {
  const [kind = "", name = "", ...rest] = id.split("/");
  const lab = kind === "lab" && Object.hasOwn(labs, name) ? labs[name] : undefined;
  if (lab) return lab(rest.join("/"), strings.language);
  const exercise = exercises.find(({ id }) => id === `${kind}/${name}`);
  const subject = exercise
    ? { title: exercise.label, link: exercise.link }
    : { title: strings.text("kept-gone") };
  if (kind === "challenge" && rest[0] === "python") return { ...subject, title: `${subject.title} (Python)` };
  if (kind !== "question") return subject;
  const { describeQuestion } = await import("../../question/describe.ts");
  return { ...subject, describe: await describeQuestion(name, !!exercise, strings.language) };
}

export function renderSubject({ title, link }: Subject): unknown {
  return html`<h3>${link ? html`<a href=${link}>${title}</a>` : title}</h3>`;
}
