import type { Message } from "#lesson";
import type { PageLanguage } from "../base/progress.ts";
import { CODE_LANGUAGES, codeLanguageOf, extensionOf } from "../runner/languages/catalogue.ts";
import { LIMITS } from "../runner/limits.ts";

interface Opened {
  text: string;
  /** None, if its name does not say. */
  language?: PageLanguage;
}

/** A file that the learner chose, or why it cannot be used. `offered` has the languages of the page's switch. */
export async function readSource(file: File, offered: PageLanguage[]): Promise<Opened | Message> {
  const languages: PageLanguage[] = offered.length ? offered : ["typescript"];
  const known = languages.map((id) => CODE_LANGUAGES[id].name).join(", ");
  const refuse = (id: string): Message => ({
    id,
    args: { file: file.name, kilobytes: LIMITS.sourceBytes / 1000, known },
  });
  if (file.size > LIMITS.sourceBytes) return refuse("challenge-file-too-big");
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return refuse("challenge-file-unreadable");
  if (text.includes("\0")) return refuse("challenge-file-not-text");
  if (text.trim() === "") return refuse("challenge-file-empty");
  const language = languages.find((id) => id === codeLanguageOf(file.name));
  return language || !extensionOf(file.name) ? { text, language } : refuse("challenge-file-foreign");
}
