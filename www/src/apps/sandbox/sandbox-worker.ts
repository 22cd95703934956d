import init, { Comparer, type Compared, type Message, type RequestStory } from "#tools";
import { serveSliced } from "../../base/serve-jobs.ts";
import type { Pair, Side } from "./drafts.ts";

export interface SandboxWork {
  input: Pair;
  result: Compared;
  /** What is wrong with each text. */
  refusal: (Message | undefined)[];
  question: { side: Side; request?: number; now: number };
  answer: RequestStory | undefined;
}

/** Of the last job that was finished, which the stories are about. */
let finished: Comparer | undefined;

function* run(texts: Pair) {
  const comparer = new Comparer(...texts);
  try {
    let compared;
    while (!compared) {
      yield comparer.progress;
      compared = comparer.advance();
    }
    finished?.free();
    finished = comparer;
    return compared;
  } finally {
    if (comparer !== finished) comparer.free();
  }
}

serveSliced<SandboxWork>(
  { run, answer: ({ side, request, now }) => finished?.story(side, request, now) },
  init(),
);
