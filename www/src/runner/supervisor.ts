import type { Stop } from "#tools";
import type { Graded, Job, Reply } from "./protocol.ts";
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

/** Hands jobs to one Worker, one at a time, and replaces it only when it hangs or dies. */
export class Supervisor {
  private worker?: GraderWorker;
  private listener?: Listener;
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
        this.close();
        this.listener?.onError(error);
      },
    });
    return (this.worker = worker);
  }

  /** Rejects if the grader cannot load, or with a `Message` as the cause if it has no such challenge. */
  grade(job: Job): Promise<Graded> {
    const graded = this.queue.then(() => this.send(job));
    this.queue = graded.catch(() => undefined);
    return graded;
  }

  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private async send(job: Job): Promise<Graded> {
    let watchdog: Watchdog | undefined;
    let passed: Graded | undefined;
    const outcome = await new Promise<Graded | Stop>((resolve, reject) => {
      const abandon = (stop: Stop) => {
        this.close();
        resolve(passed ?? stop);
      };
      this.listener = {
        onReply: (reply) => {
          if (reply.kind === "graded") resolve(reply.graded);
          else if (reply.kind === "passed") passed = reply.graded;
          else if (reply.kind === "failed") {
            this.close();
            reject(new Error("The grader could not run", { cause: reply.reason }));
          } else if (typeof job.source === "string")
            (watchdog ??= new Watchdog(abandon, this.processorMs)).beat();
        },
        onError: (error) => {
          if (watchdog) abandon({ cause: "crash" });
          else reject(error);
        },
      };
      this.warmUp().postMessage(job);
    }).finally(() => {
      watchdog?.stop();
      this.listener = undefined;
    });
    // The report on a submission that took its Worker down comes from the next Worker.
    return "report" in outcome ? outcome : this.send({ ...job, source: outcome, built: undefined });
  }
}
