// What must not outlive the command, however it ends. For Node only.

import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
/** A program that has just been killed may still add a file while its folder is being emptied. */
const REMOVAL_ATTEMPTS = 5;

const duties = new Set<() => void>();
let isListening = false;

/** The system refused a write to `path`, which is nobody's verdict. */
export class Unwritable extends Error {
  constructor(
    readonly path: string,
    cause: unknown,
  ) {
    super(`${path} cannot be written`, { cause });
  }
}

/** Does `duty` if the command ends, latest first. Returns a function that calls it off. */
export function atExit(duty: () => void): () => void {
  // Not before there is a duty: a signal that is listened for has to wait for busy code.
  if (!isListening) listen();
  duties.add(duty);
  return () => duties.delete(duty);
}

function listen(): void {
  isListening = true;
  const doDuties = () => {
    for (const duty of [...duties].reverse()) duty();
  };
  process.on("exit", doDuties);
  for (const signal of ENDING_SIGNALS) {
    process.on(signal, function end() {
      doDuties();
      // Ending by the same signal tells a shell to stop its loop too. Windows can send few of them.
      process.off(signal, end).kill(process.pid, process.platform === "win32" ? "SIGINT" : signal);
    });
  }
}

export function removeFolder(path: string): void {
  for (let attempt = 0; attempt < REMOVAL_ATTEMPTS; attempt++) {
    try {
      rmSync(path, { recursive: true, force: true });
      return;
    } catch {
      // What stays is left for `removeAbandoned`.
    }
  }
}

/** A new folder whose path starts with `prefix`, and tells which process it belongs to. */
export const makeOwnFolder = (prefix: string) => mkdtempSync(`${prefix}${process.pid}-`);

/** Removes what `makeOwnFolder` made for a process that was killed outright. */
export function removeAbandoned(prefix: string): void {
  const [parent, start] = [dirname(prefix), basename(prefix)];
  for (const name of namesIn(parent)) {
    const [, owner] = (name.startsWith(start) && /^(\d+)-\w{6}$/.exec(name.slice(start.length))) || [];
    if (owner && !isRunning(Number(owner))) removeFolder(join(parent, name));
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}
