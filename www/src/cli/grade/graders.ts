import { Worker } from "node:worker_threads";
import { LIMITS } from "../../runner/limits.ts";
import type { Graded, Job } from "../../runner/protocol.ts";
import { Stopped } from "../../runner/stopped.ts";
import { Supervisor } from "../../runner/supervisor.ts";
import type { Modules } from "../../runner/worker.ts";
import { compiled } from "../engine.ts";
import { readAtMost } from "../files.ts";
import { rejectFullDisk } from "../../runner/languages/rust/build-folder.ts";
import { compileRust, RUST_CHALLENGE } from "../../runner/languages/rust/compile.ts";
import type { Handed } from "./find.ts";

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A Worker for each submission that is being graded. One that is done takes the next. */
export class Graders {
  /** Compiled once, so that what one Worker has had optimised serves them all. */
  private readonly modules: Modules;
  private readonly all: Supervisor[] = [];
  private readonly idle: Supervisor[] = [];

  constructor(
    private readonly challenge: string,
    private readonly seed: number,
    tools: WebAssembly.Module,
  ) {
    this.modules = { tools, quickJs: compiled("quickjs") };
    // It loads while the command looks for the files.
    this.idle.push(this.hire());
  }

  async grade({ path, fault }: Handed): Promise<Graded> {
    const { challenge, seed } = this;
    const supervisor = this.idle.pop() ?? this.hire();
    const prepared = fault ? { source: fault } : await prepare(path, challenge);
    const graded = await supervisor.grade({ challenge, seed, ...prepared });
    this.idle.push(supervisor);
    return graded;
  }

  close(): void {
    for (const supervisor of this.all) supervisor.close();
  }

  private hire(): Supervisor {
    const supervisor = new Supervisor(
      ({ onReply, onError }) =>
        new Worker(new URL(import.meta.url), { workerData: this.modules })
          .on("message", onReply)
          .on("error", onError),
      processorMs,
    );
    supervisor.warmUp();
    this.all.push(supervisor);
    return supervisor;
  }
}

/** Reads a file, and builds it if it is Rust. */
async function prepare(file: string, challenge: string): Promise<Pick<Job, "source" | "built">> {
  const source = await readSource(file);
  if (typeof source !== "string" || !/\.rs$/i.test(file)) return { source };
  if (challenge !== RUST_CHALLENGE) return { source: { cause: "no-rust" } };
  try {
    return { source, built: await compileRust(source) };
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    rejectFullDisk(error.stop);
    return { source: error.stop };
  }
}

async function readSource(file: string): Promise<Job["source"]> {
  try {
    return (await readAtMost(file, LIMITS.sourceBytes)).toString();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === "ENOENT" ? { cause: "no-file" } : { cause: "unreadable", detail: message };
  }
}
