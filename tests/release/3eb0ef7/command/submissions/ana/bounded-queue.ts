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

  constructor(private options: Options) {}

  offer(job: Job): void {
    this.waiting.push({ job, since: this.options.now() });
  }

  /** What a free worker should do next, if anything. */
  next(): Job | undefined {
    const { timeoutMs, now } = this.options;
    for (let entry = this.waiting.shift(); entry; entry = this.waiting.shift()) {
      const waited = now() - entry.since;
      if (waited <= timeoutMs) return entry.job;
      this.shed(entry.job);
    }
    return undefined;
  }

  private shed(job: Job): void {
    this.options.refuse(job, { status: 503, headers: {} });
  }
}
