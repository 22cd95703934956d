import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import type { Stop } from "#tools";
import { atExit, makeOwnFolder, removeAbandoned, removeFolder, Unwritable } from "../../temporary.ts";
import type { Outcome } from "./rustc.ts";

/** Several times what a build writes. */
const ROOM_BYTES = 16 * 2 ** 20;
const ROOM_FILES = 32;
const WORDS_OF_NO_ROOM = /No space left|quota exceeded|File too large|not enough space/i;

/** Where one submission is built. It goes when the command does. Its writes are synchronous, so none can land after that. */
export class BuildFolder {
  readonly path: string;
  private readonly callOff: () => void;

  constructor() {
    // Machines may share a temporary folder, and cannot see each other's processes.
    const prefix = join(tmpdir(), `goodput-${encodeURIComponent(hostname())}-`);
    removeAbandoned(prefix);
    this.path = inTemporary(() => makeOwnFolder(prefix));
    this.callOff = atExit(() => this.remove());
  }

  write(name: string, content: string | Buffer): void {
    inTemporary(() => writeFileSync(join(this.path, name), content));
  }

  /**
   * Throws if the build failed for lack of room. The disk is tried, since the linker may die of it without a word, and a
   * submission can put any words in the compiler's mouth.
   */
  checkRoom({ ending, output }: Outcome): void {
    if (ending !== "machine" && !WORDS_OF_NO_ROOM.test(output)) return;
    this.write("room", randomBytes(ROOM_BYTES));
    for (let file = 0; file < ROOM_FILES; file++) this.write(`room-${file}`, "");
  }

  remove(): void {
    removeFolder(this.path);
    this.callOff();
  }
}

/** Throws if the compiler itself kept saying that the disk is full, though there was room just after. */
export function rejectFullDisk({ cause, detail = "" }: Stop): void {
  if (cause === "compiler-stopped" && detail.startsWith("error") && WORDS_OF_NO_ROOM.test(detail))
    throw new Unwritable(tmpdir(), Object.assign(new Error(detail), { code: "ENOSPC" }));
}

function inTemporary<T>(write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new Unwritable(tmpdir(), error);
  }
}
