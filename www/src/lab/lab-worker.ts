// Works out the runs of one lab.

import { LabBench, initSync, type Message, type Outcome, type RequestStory } from "#lesson";
import { serveSliced } from "../base/serve-jobs.ts";

export interface LabWork {
  /** `module` is the page's own, which saves compiling it again. */
  input: { module: WebAssembly.Module; lab: string; link: string };
  result: { outcome: Outcome<unknown>; hasStories: boolean };
  refusal: Message;
  /** Without a request, the engine picks one that has something to tell at `now`. */
  question: { request?: number; now: number };
  answer: RequestStory | undefined;
}

let bench: LabBench | undefined;

function* run({ module, lab, link }: LabWork["input"]) {
  initSync({ module });
  bench ??= new LabBench(lab);
  for (;;) {
    const outcome = bench.play(link);
    if (outcome) return { outcome, hasStories: bench.hasStories };
    yield;
  }
}

serveSliced<LabWork>({ run, answer: ({ request, now }) => bench?.story(request, now) });
