import type { LoadOutcome, OwnOutcome, Stop } from "#tools";
import type { Graded, GradingJob, Job, LaneJob, LoadJob, Reply } from "./protocol.ts";
import { Watchdog } from "./watchdog.ts";

/** What a browser's Worker and Node's have in common. */
interface GraderWorker {
  postMessage(job: Job): void;
  terminate(): unknown;
}

interface Listener {
  onReply: (reply: Reply) => void;
  onError: (error: Error) => void;
}

type Answer = Graded | OwnOutcome | LoadOutcome;

/** Hands jobs to one Worker, one at a time, and replaces it only when it hangs or dies. */
export class Supervisor {
  private worker?: GraderWorker;
  private listener?: Listener;
  private watchdog?: Watchdog;
  private isClosed = false;
  private queue: Promise<unknown> = Promise.resolve();

  /** `processorMs` is for the `Watchdog`. */
  constructor(
    private readonly startWorker: (listener: Listener) => GraderWorker,
    private readonly processorMs?: () => number,
  ) {}

  warmUp(): GraderWorker {
    if (this.worker) return this.worker;
    const worker = this.startWorker({
      onReply: (reply) => {
        if (this.worker === worker) this.listener?.onReply(reply);
      },
      onError: (error) => {
        if (this.worker !== worker) return;
        this.dismiss();
        this.listener?.onError(error);
      },
    });
    return (this.worker = worker);
  }

  /** Rejects if the grader cannot load, or with a `Message` as the cause if it has no such challenge. */
  grade(job: GradingJob): Promise<Graded> {
    return this.enqueue(job) as Promise<Graded>;
  }

  /** Rejects as `grade` does. */
  playLane(job: LaneJob): Promise<OwnOutcome> {
    return this.enqueue(job) as Promise<OwnOutcome>;
  }

  /** Rejects as `grade` does. */
  takeLoad(job: LoadJob): Promise<LoadOutcome> {
    return this.enqueue(job) as Promise<LoadOutcome>;
  }

  /** For good: a job that is under way or waiting is never answered. */
  close(): void {
    this.isClosed = true;
    this.watchdog?.stop();
    this.dismiss();
  }

  private dismiss(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private enqueue(job: Job): Promise<Answer> {
    const answer = this.queue.then(() => this.send(job));
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  private async send(job: Job): Promise<Answer> {
    let passed: Graded | undefined;
    const outcome = await new Promise<Answer | Stop>((resolve, reject) => {
      const abandon = (stop: Stop) => {
        this.dismiss();
        resolve(passed ?? stop);
      };
      this.listener = {
        onReply: (reply) => {
          if (reply.kind === "graded") resolve(reply.graded);
          else if (reply.kind === "played") resolve(reply.outcome);
          else if (reply.kind === "passed") passed = reply.graded;
          else if (reply.kind === "failed") {
            this.dismiss();
            reject(new Error("The grader could not run", { cause: reply.reason }));
          } else if (!("cause" in job.program))
            (this.watchdog ??= new Watchdog(abandon, this.processorMs)).beat();
        },
        onError: (error) => {
          if (this.watchdog) abandon({ cause: "crash" });
          else reject(error);
        },
      };
      if (!this.isClosed) this.warmUp().postMessage(job);
    }).finally(() => {
      this.watchdog?.stop();
      this.watchdog = this.listener = undefined;
    });
    // The report on a submission that took its Worker down comes from the next Worker.
    return "cause" in outcome ? this.send({ ...job, program: outcome }) : outcome;
  }
}
