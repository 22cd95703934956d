import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { Worker } from "node:worker_threads";
import { type Command, Option } from "commander";
import type { Status } from "#tools";
import { CHALLENGES } from "../challenge/catalogue.ts";
import { LIMITS } from "../runner/limits.ts";
import { DEFAULT_SEED, type Job } from "../runner/protocol.ts";
import { Stopped } from "../runner/stopped.ts";
import { Supervisor } from "../runner/supervisor.ts";
import { Strings } from "../strings.ts";
import { wholeNumber } from "./arguments.ts";
import { FORMATS, putInWords } from "./formats.ts";
import { compileRust, RUST_CHALLENGE } from "./rust/compile.ts";
import { RUST_LIMITS } from "./rust/limits.ts";
import { inert } from "./terminal.ts";
import { onEachSave } from "./watch.ts";

export const EXIT_CODES: Record<Status, number> = { pass: 0, fail: 1, error: 2 };
export const DEFAULT_CHALLENGE = "token-bucket";

interface Options {
  challenge: string;
  format: keyof typeof FORMATS;
  seed: number;
  watch?: boolean;
}

export function addGrade(program: Command, strings: Strings): void {
  const format = new Option("--format <format>", strings.text("cli-grade-format"));
  program
    .command("grade")
    .description(strings.text("cli-grade"))
    .argument("<file...>", strings.text("cli-grade-files"))
    .option("--challenge <id>", strings.text("cli-grade-challenge"), DEFAULT_CHALLENGE)
    .addOption(format.choices(Object.keys(FORMATS)).default("text"))
    .option("--seed <n>", strings.text("cli-grade-seed"), wholeNumber(2 ** 32 - 1, strings), DEFAULT_SEED)
    .option("--watch", strings.text("cli-grade-watch"))
    .action((files: string[], options: Options) => gradeFiles(files, options, strings));
}

async function gradeFiles(
  files: string[],
  { challenge, format, seed, watch }: Options,
  { language }: Strings,
): Promise<void> {
  const own = CHALLENGES.has(challenge) ? [`challenge-${challenge}`] : [];
  const strings = await Strings.load(language, "grader", "cli", ...own);
  const supervisor = new Supervisor(({ onReply, onError }) =>
    new Worker(new URL(import.meta.url)).on("message", onReply).on("error", onError),
  );
  const sayIdle = () => console.error(`\n${strings.text("cli-watching")}\n`);
  let exitCode = EXIT_CODES.pass;
  try {
    for await (const file of watch ? onEachSave(files, sayIdle) : files) {
      const graded = await supervisor.grade({ challenge, seed, ...(await prepare(file, challenge)) });
      const lines = FORMATS[format]({ file, challenge, ...putInWords(graded, strings) }, strings);
      console.log(lines.map(inert).join("\n"));
      exitCode = Math.max(exitCode, EXIT_CODES[graded.report.status]);
    }
  } finally {
    supervisor.close();
  }
  process.exitCode = exitCode;
}

/** Reads a file, and builds it if it is Rust. */
async function prepare(file: string, challenge: string): Promise<Pick<Job, "source" | "built">> {
  const source = await readSource(file);
  if (typeof source !== "string" || !/\.rs$/i.test(file)) return { source };
  if (challenge !== RUST_CHALLENGE) return { source: { cause: "no-rust" } };
  try {
    return { source, built: { module: await compileRust(source), seconds: RUST_LIMITS.runSeconds } };
  } catch (error) {
    if (error instanceof Stopped) return { source: error.stop };
    throw error;
  }
}

/** Reads at most one byte past the limit: enough for the runner to refuse a huge file. */
async function readSource(file: string): Promise<Job["source"]> {
  try {
    return (await buffer(createReadStream(file, { end: LIMITS.sourceBytes }))).toString();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === "ENOENT" ? { cause: "no-file" } : { cause: "unreadable", detail: message };
  }
}
