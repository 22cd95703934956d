import type { LoadOutcome, Stop } from "#tools";
import { startWorker } from "../base/workers.ts";
import script from "./browser-worker.ts?worker&url";
import { DEFAULT_SEED, type Graded, type Program, type Reply } from "./protocol.ts";
import { Supervisor } from "./supervisor.ts";

export type { Graded };

export const newSupervisor = () =>
  new Supervisor(({ onReply, onError }) => {
    const worker = startWorker(script);
    worker.addEventListener("message", (event: MessageEvent<Reply>) => {
      onReply(event.data);
    });
    worker.addEventListener("error", (event) => {
      onError(new Error(event.message));
    });
    return worker;
  });

const supervisor = newSupervisor();

/** Starts loading the grader, so that the first run does not wait for it. */
export function warmUp(): void {
  supervisor.warmUp();
}

/** Any submission gets a report. This rejects only when the grader itself cannot be loaded. */
export function grade(challenge: string, program: Program | Stop): Promise<Graded> {
  return supervisor.grade({ challenge, program, seed: DEFAULT_SEED });
}

/** Rejects as `grade` does. */
export function takeLoad(challenge: string, program: Program | Stop): Promise<LoadOutcome> {
  return supervisor.takeLoad({ challenge, program, isUnderLoad: true });
}
