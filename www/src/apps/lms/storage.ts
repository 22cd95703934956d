declare global {
  interface Window {
    /** The engine keeps progress here, if it is set, and not in `localStorage`. */
    goodputStorage?: LearnerStorage;
  }
}

/**
 * One learner's progress. It is held in memory, since a browser may deny storage to an LMS's frame, and is copied to
 * the browser's storage under a name that only this learner's suspend data knows.
 */
export class LearnerStorage {
  /** Whether something could not be copied. */
  lacksCopy = false;
  onChange?: (key: string) => void;

  private readonly entries = new Map<string, string>();
  private readonly prefix: string;

  constructor(
    private readonly copy: "localStorage" | "sessionStorage",
    attempt: string,
  ) {
    this.prefix = `goodput.lms/${attempt}/`;
    this.withCopy((storage) => {
      for (const key of Object.keys(storage).filter((key) => key.startsWith(this.prefix)))
        this.entries.set(key.slice(this.prefix.length), storage.getItem(key) ?? "");
    });
  }

  get length(): number {
    return this.entries.size;
  }

  key(index: number): string | null {
    return [...this.entries.keys()][index] ?? null;
  }

  getItem(key: string): string | null {
    return this.entries.get(key) ?? null;
  }

  setItem(key: string, value: string): void {
    this.entries.set(key, value);
    this.withCopy((storage) => storage.setItem(this.prefix + key, value));
    this.onChange?.(key);
  }

  removeItem(key: string): void {
    this.entries.delete(key);
    this.withCopy((storage) => storage.removeItem(this.prefix + key));
    this.onChange?.(key);
  }

  private withCopy(use: (storage: Storage) => void): void {
    try {
      use(window[this.copy]);
    } catch {
      this.lacksCopy = true;
    }
  }
}
