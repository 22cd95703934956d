import init, { SandboxBench, type Compared, type Message, type RequestStory } from "#tools";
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
let finished: SandboxBench | undefined;

function* run(texts: Pair) {
  const bench = new SandboxBench(...texts);
  try {
    let compared;
    while (!compared) {
      yield bench.progress;
      compared = bench.advance();
    }
    finished?.free();
    finished = bench;
    return compared;
  } finally {
    if (bench !== finished) bench.free();
  }
}

serveSliced<SandboxWork>(
  { run, answer: ({ side, request, now }) => finished?.story(side, request, now) },
  init(),
);
