import type { Message } from "#lesson";
import { LIMITS } from "../runner/limits.ts";

/** The text of a file that the learner chose, or why it cannot be used. */
export async function readSource(file: File): Promise<string | Message> {
  const refuse = (id: string): Message => ({
    id,
    args: { file: file.name, kilobytes: LIMITS.sourceBytes / 1000 },
  });
  if (file.size > LIMITS.sourceBytes) return refuse("challenge-file-too-big");
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return refuse("challenge-file-unreadable");
  if (text.includes("\0")) return refuse("challenge-file-not-text");
  return text.trim() === "" ? refuse("challenge-file-empty") : text;
}
