export interface Job {
  id: number;
  kind: "work" | "health";
}

export interface Options {
  /** Places for waiting work. Health checks need none. */
  capacity: number;
  /** How long a caller waits for its answer, from offer(). */
  timeoutMs: number;
  /** How long a slow request takes to serve. */
  serviceMs: number;
  /** How long a refused caller should stay away. */
  retryAfterMs: number;
  now: () => number;
  refuse: (job: Job, response: { status: number; headers: Record<string, string> }) => void;
}

/** Holds requests until a worker is free. Each is handed out or refused, once. */
export class BoundedQueue {
  private waiting: { job: Job; since: number }[] = [];
  private checks: Job[] = [];

  constructor(private options: Options) {}

  offer(job: Job): void {
    if (job.kind === "health") this.checks.push(job);
    else if (this.waiting.length >= this.options.capacity) this.shed(job);
    else this.waiting.push({ job, since: this.options.now() });
  }

  /** What a free worker should do next, if anything. */
  next(): Job | undefined {
    if (this.checks.length > 0) return this.checks.shift();
    const { timeoutMs, serviceMs, now } = this.options;
    for (let entry = this.waiting.shift(); entry; entry = this.waiting.shift()) {
      const waited = now() - entry.since;
      if (waited + serviceMs <= timeoutMs) return entry.job;
      this.shed(entry.job);
    }
    return undefined;
  }

  private shed(job: Job): void {
    const seconds = Math.ceil(this.options.retryAfterMs / 1000);
    this.options.refuse(job, { status: 503, headers: { "Retry-After": String(seconds) } });
  }
}
