import { Draft } from "../base/draft.ts";
import type { PageLanguage, Progress } from "../base/progress.ts";
import { siteUrl } from "../base/site-data.ts";
import { RUNTIMES_FILE, type Runtimes } from "../runner/runtimes.ts";
import { findChallenge, loadStarter } from "./catalogue.ts";

/** A learner's work on one challenge, in one language. */
export interface OwnCode {
  challenge: string;
  language: PageLanguage;
  fileName: string;
  draft: Draft;
}

let listing: Promise<Runtimes> | undefined;

/** What this copy of the course has. If that cannot be learnt now, it is asked again the next time. */
export function listedRuntimes(): Promise<Runtimes> {
  return (listing ??= fetch(siteUrl(RUNTIMES_FILE))
    .then((response) => response.json() as Promise<Runtimes>)
    .catch(() => {
      listing = undefined;
      return {};
    }));
}

/** In the language that the learner chose, if this copy can run it. */
export async function openOwnCode(progress: Progress, challenge: string): Promise<OwnCode> {
  const isPython = progress.codeLanguage === "python" && (await listedRuntimes()).python;
  const language = isPython ? "python" : "typescript";
  const id = `challenge/${challenge}${isPython ? "/python" : ""}` as const;
  const draft = new Draft(progress, id, await loadStarter(challenge, language));
  return { challenge, language, fileName: findChallenge(challenge).fileNames[language], draft };
}
