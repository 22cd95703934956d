import * as compiler from "../../../www/src/runner/languages/rust/compile.ts";
import { RustSubmission } from "../../../www/src/runner/languages/rust/submission.ts";
import { Printout } from "../../../www/src/runner/printout.ts";
import { Stopped } from "../../../www/src/runner/stopped.ts";

export const LIMITER = { challenge: "token-bucket", fileName: "limiter.rs" };
export const compileRust = (source: string) => compiler.compileRust(source, LIMITER);
export const build = (sealed: string) => compiler.build(sealed, LIMITER);

/** A submission that has been built, and has made one limiter. */
export async function started(source: string) {
  const printout = new Printout();
  const host = new RustSubmission(await compileRust(source), LIMITER.fileName, printout);
  const restart = () => {
    host.reset();
    host.call("create", [5, 1, 0]);
  };
  restart();
  return { host, printout, restart };
}

/** Why the work was stopped, if it was. */
export async function stopOf(work: () => unknown) {
  try {
    await work();
  } catch (error) {
    if (error instanceof Stopped) return error.stop;
    throw error;
  }
}
