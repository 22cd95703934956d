import { spawn } from "node:child_process";
import { atExit } from "../../temporary.ts";
import { RUST_LIMITS } from "./limits.ts";

/** How a run of the compiler ended. `cut` means that it was stopped after an error, and only the first can be shown. */
export interface Outcome {
  ending: "built" | "errors" | "cut" | "time" | "memory" | "machine";
  /** What it wrote or, if the machine is at fault, the reason. */
  output: string;
}

const MOST_OUTPUT = 1_000_000;
/** Unstable macros can make up a name, or take a module apart. rustc says that they are unstable, then expands them. */
const UNSTABLE_MACRO = /^error\[E0658\]: .*(meta-variable|`macro_rules!`)[^]*?\n\n/m;
const IS_WINDOWS = process.platform === "win32";

/** What comes from outside: a user, a shutdown, or the kernel when the whole machine is short of memory or disk. */
const OUTSIDE_SIGNAL = /SIG(KILL|TERM|INT|HUP|QUIT|PIPE|ALRM|USR[12]|XFSZ|BUS)/;
const SYSTEM_ERROR = /.*(os error \d+|No space left on device|Resource temporarily unavailable).*/;
const OUT_OF_MEMORY =
  /^memory allocation of \d+ bytes failed|^LLVM ERROR: out of memory|bad_alloc|Cannot allocate memory|mmap failed/m;
const CONSTANT_TOO_LARGE = /^error\[E0080\]: tried to allocate more memory than available/m;

/** Runs rustc under its limits. It never rejects. */
export function runRustc(
  rustc: string,
  args: string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<Outcome> {
  const [program = rustc, ...rest] = [...limitingShell(), rustc, ...args];
  return new Promise((resolve) => {
    const child = spawn(program, rest, { cwd, env, stdio: ["ignore", "ignore", "pipe"] });
    const callOff = atExit(() => child.kill("SIGKILL"));
    let output = "";
    let stopped: Outcome | undefined;
    const stop = (outcome: Outcome) => {
      stopped ??= outcome;
      child.kill("SIGKILL");
    };

    // Ticks are counted, since a timer that is due fires at once when a suspended command goes on.
    let waited = 0;
    const ticker = setInterval(() => {
      if (++waited >= RUST_LIMITS.compilerWaitSeconds) stop({ ending: "machine", output: `${waited} s` });
    }, 1000);

    child.on("error", ({ message }) => (stopped ??= { ending: "machine", output: message }));
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      if (stopped) return;
      output += text;
      if (output.length > MOST_OUTPUT || UNSTABLE_MACRO.test(output)) stop({ ending: "cut", output });
    });
    child.on("close", (code, signal) => {
      callOff();
      clearInterval(ticker);
      resolve(stopped ?? (code === 0 ? { ending: "built", output } : failure(signal, output)));
    });
  });
}

/** The start of a command line. The linker inherits the limits. One that the system refuses is done without. */
function limitingShell(): string[] {
  if (IS_WINDOWS) return [];
  // The soft limit on time has a signal of its own, which tells it from a kill from outside.
  const limits = [
    "-c 0",
    `-S -t ${RUST_LIMITS.compilerSeconds}`,
    `-d ${RUST_LIMITS.compilerMebibytes * 1024}`,
  ];
  const script = limits.map((limit) => `ulimit ${limit} 2>/dev/null;`).join(" ");
  return ["/bin/sh", "-c", `${script} unset PWD; exec "$@"`, "sh"];
}

function failure(signal: string | null, output: string): Outcome {
  // The compiler quotes the submission only under an arrow, so without one these words are the system's own.
  const said = signal || !/^ *--> /m.test(output) ? output : "";
  const killedBy = signal ?? /signal: \d+ \((SIG\w+)\)/.exec(said)?.[1] ?? "";
  if (killedBy === "SIGXCPU") return { ending: "time", output };
  if (OUTSIDE_SIGNAL.test(killedBy)) return { ending: "machine", output: killedBy };
  if (OUT_OF_MEMORY.test(said) || CONSTANT_TOO_LARGE.test(output)) return { ending: "memory", output };
  const [systemError] = SYSTEM_ERROR.exec(said) ?? [];
  if (systemError) return { ending: "machine", output: systemError };
  return /^error/m.test(output)
    ? { ending: "errors", output }
    : { ending: "machine", output: signal ?? output };
}
