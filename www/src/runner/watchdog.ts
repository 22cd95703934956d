import type { Stop } from "#tools";
import { LIMITS } from "./limits.ts";

const TICK_MS = 100;
/** A tick that comes later than this was held up: the tab slept, or the process was suspended. */
const LONGEST_TICK_MS = 1000;

/**
 * The last resort, for a submission that is stuck where no steps are counted. It counts only time in which the
 * submission ran, as nearly as that can be known.
 */
export class Watchdog {
  private static running = 0;

  private readonly timer: ReturnType<typeof setInterval>;
  private isRunning = true;
  private sinceBeatMs = 0;
  private inAllMs = 0;

  /** `processorMs` reads the processor time of this whole process, where there is a way to. */
  constructor(onTimeout: (stop: Stop) => void, processorMs?: () => number) {
    const read = () => ({ clock: performance.now(), processor: processorMs?.() ?? 0 });
    let last = read();
    Watchdog.running++;
    this.timer = setInterval(() => {
      const now = read();
      const awake = Math.min(now.clock - last.clock, LONGEST_TICK_MS);
      // Gradings that run at once get about equal shares.
      const share = processorMs ? (now.processor - last.processor) / Watchdog.running : Infinity;
      last = now;
      const stop = this.count(Math.min(awake, share));
      if (!stop) return;
      this.stop();
      onTimeout(stop);
    }, TICK_MS);
  }

  /** The submission has answered a call. */
  beat(): void {
    this.sinceBeatMs = 0;
  }

  stop(): void {
    if (this.isRunning) Watchdog.running--;
    this.isRunning = false;
    clearInterval(this.timer);
  }

  private count(ranMs: number): Stop | undefined {
    this.sinceBeatMs += ranMs;
    this.inAllMs += ranMs;
    const { callSeconds, gradingSeconds } = LIMITS;
    if (this.sinceBeatMs >= callSeconds * 1000) return { cause: "timeout", limit: callSeconds };
    return this.inAllMs >= gradingSeconds * 1000 ? { cause: "timeout", limit: gradingSeconds } : undefined;
  }
}
