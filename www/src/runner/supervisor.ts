import { LIMITS } from "./limits.ts";
import type { Graded, Job, Reply } from "./protocol.ts";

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

  constructor(private readonly startWorker: (listener: Listener) => GraderWorker) {}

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

  private send(job: Job): Promise<Graded> {
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    return new Promise<Graded>((resolve, reject) => {
      // The report on a submission that took its Worker down comes from the next Worker.
      const blameSubmission = (source: Job["source"]) => {
        clearTimeout(watchdog);
        this.close();
        resolve(this.send({ ...job, source, built: undefined }));
      };
      this.listener = {
        onReply: (reply) => {
          if (reply.kind === "graded") resolve(reply.graded);
          else if (reply.kind === "failed") {
            this.close();
            reject(new Error("The grader could not run", { cause: reply.reason }));
          } else if (typeof job.source === "string") {
            const limit = LIMITS.watchdogSeconds;
            watchdog = setTimeout(blameSubmission, limit * 1000, { cause: "timeout", limit });
          }
        },
        onError: (error) => {
          if (watchdog === undefined) reject(error);
          else blameSubmission({ cause: "crash" });
        },
      };
      this.warmUp().postMessage(job);
    }).finally(() => {
      clearTimeout(watchdog);
      this.listener = undefined;
    });
  }
}
