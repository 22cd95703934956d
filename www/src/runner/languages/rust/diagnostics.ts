import type { Stop } from "#tools";
import { ALIAS, restoreNames } from "./aliases.ts";
import { RUST_LIMITS } from "./limits.ts";
import type { Outcome } from "./rustc.ts";
import { SYNTAX_ONLY } from "./seal.ts";

/** What the compiler says when an alias was meant as the built-in macro or attribute. */
const NO_SUCH_BUILT_IN = new RegExp(
  `^error.*(?:cannot find (?:macro|attribute) \`|(?:could not|cannot) find \`|unresolved import.*\`(?:std|core)::(?:\\w+::)*)(${ALIAS})\``,
);

/** Very deep nesting overflows rustc's stack. The addresses that it then prints differ from run to run. */
const STACK_OVERFLOW =
  /^error: rustc interrupted by SIG[^]*^note: (rustc unexpectedly overflowed its stack)[^]*/m;

/** What is built beside a submission. An error in one of these means that the submission has another interface. */
const OUR_FILES = ["root", "adapter", "harness", "host"];

/** What the compiler read, by its own account: only what it was given, more than that, or it did not get to say. */
export type Reading = "own" | "foreign" | "unknown";

/** Why a build cannot be used, if it cannot. Nothing in the answer depends on any file but the submission. */
export function explain(
  { ending, output }: Outcome,
  reading: Reading,
  isSyntaxOnly: boolean,
): Stop | undefined {
  const told = output.replace(STACK_OVERFLOW, "error: $1").trim();
  const errors = told.split(/\n+(?=error)/);
  const [firstError = ""] = errors;
  if (ending === "cut") return compileError(firstError);
  if (reading === "foreign") return { cause: "reads-file", kind: "unknown" };

  for (const error of errors) {
    const [, alias] = NO_SUCH_BUILT_IN.exec(error) ?? [];
    if (alias)
      return {
        cause: "reads-file",
        kind: "built-in",
        detail: restoreNames(alias),
        line: placeOf(error).line,
      };
  }
  switch (ending) {
    case "built":
      return reading === "own" ? undefined : { cause: "reads-file", kind: "unknown" };
    case "time":
      return { cause: "compiler-timeout", limit: RUST_LIMITS.compilerSeconds };
    case "memory":
      return { cause: "compiler-memory", limit: RUST_LIMITS.compilerMebibytes };
    case "machine":
      return { cause: "compiler-stopped", detail: shorten(output.trim()) };
    default:
      return compileError(isSyntaxOnly || reading !== "own" ? firstError : told);
  }
}

function compileError(output: string): Stop {
  const lines = restoreNames(output).replaceAll(SYNTAX_ONLY, "").split("\n").map(shorten);
  if (lines.length > RUST_LIMITS.compilerLines) lines.splice(RUST_LIMITS.compilerLines, Infinity, "…");
  const detail = lines.join("\n");
  const { file, line } = placeOf(output);
  return file && !line ? { cause: "interface", detail } : { cause: "compile", detail, line };
}

function placeOf(error: string): { file?: string; line?: number } {
  const [, file, line] = /^ *--> (\w+)\.rs:(\d{1,7})/m.exec(error) ?? [];
  return { file, line: file && !OUR_FILES.includes(file) ? Number(line) : undefined };
}

export function shorten(line: string): string {
  return line.length > RUST_LIMITS.lineLength ? `${line.slice(0, RUST_LIMITS.lineLength)}…` : line;
}
