import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { Worker } from "node:worker_threads";
import { type Command, Option } from "commander";
import type { Status } from "#tools";
import { CHALLENGES } from "../challenge/catalogue.ts";
import { LIMITS } from "../runner/limits.ts";
import { DEFAULT_SEED, type Job } from "../runner/protocol.ts";
import { Supervisor } from "../runner/supervisor.ts";
import { Strings } from "../strings.ts";
import { wholeNumber } from "./arguments.ts";
import { FORMATS, putInWords } from "./formats.ts";
import { inert } from "./terminal.ts";

export const EXIT_CODES: Record<Status, number> = { pass: 0, fail: 1, error: 2 };

interface Options {
  challenge: string;
  format: keyof typeof FORMATS;
  seed: number;
}

export function addGrade(program: Command, strings: Strings): void {
  const format = new Option("--format <format>", strings.text("cli-grade-format"));
  program
    .command("grade")
    .description(strings.text("cli-grade"))
    .argument("<file...>", strings.text("cli-grade-files"))
    .option("--challenge <id>", strings.text("cli-grade-challenge"), "token-bucket")
    .addOption(format.choices(Object.keys(FORMATS)).default("text"))
    .option("--seed <n>", strings.text("cli-grade-seed"), wholeNumber(2 ** 32 - 1, strings), DEFAULT_SEED)
    .action((files: string[], options: Options) => gradeFiles(files, options, strings));
}

async function gradeFiles(
  files: string[],
  { challenge, format, seed }: Options,
  { language }: Strings,
): Promise<void> {
  const own = CHALLENGES.has(challenge) ? [`challenge-${challenge}`] : [];
  const strings = await Strings.load(language, "grader", "cli", ...own);
  const supervisor = new Supervisor(({ onReply, onError }) =>
    new Worker(new URL(import.meta.url)).on("message", onReply).on("error", onError),
  );
  let exitCode = EXIT_CODES.pass;
  try {
    for (const file of files) {
      const graded = await supervisor.grade({ challenge, seed, source: await readSource(file) });
      const lines = FORMATS[format]({ file, challenge, ...putInWords(graded, strings) }, strings);
      console.log(lines.map(inert).join("\n"));
      exitCode = Math.max(exitCode, EXIT_CODES[graded.report.status]);
    }
  } finally {
    supervisor.close();
  }
  process.exitCode = exitCode;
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
