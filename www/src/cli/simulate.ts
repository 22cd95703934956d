import { createReadStream } from "node:fs";
import { type Command, Option } from "commander";
import { initSync, Simulator, type Summary } from "#tools";
import tools from "../../../build/wasm/tools/tools_bg.wasm?url&inline";
import { isMessage, type Strings } from "../strings.ts";
import { EXIT_CODES } from "./grade.ts";
import { describe } from "./summary.ts";
import { inert } from "./terminal.ts";

const STANDARD_INPUT = "-";
/** Some tens of milliseconds of work. */
const SLICE_STEPS = 200_000;
/** A run that is over by then shows no progress. */
const QUIET_MS = 500;

const FORMATS = {
  text: describe,
  json: (summary: Summary) => [JSON.stringify(summary)],
};

interface Options {
  format: keyof typeof FORMATS;
}

export function addSimulate(program: Command, strings: Strings): void {
  const format = new Option("--format <format>", strings.text("cli-simulate-format"));
  program
    .command("simulate")
    .description(strings.text("cli-simulate"))
    .argument("<file>", strings.text("cli-simulate-file"))
    .addOption(format.choices(Object.keys(FORMATS)).default("text"))
    .action((file: string, options: Options) => simulate(file, options, strings));
}

async function simulate(file: string, { format }: Options, strings: Strings): Promise<void> {
  initSync({ module: Buffer.from(tools.slice(tools.indexOf(",") + 1), "base64") });
  try {
    const summary = finish(new Simulator(await read(file)), strings);
    console.log(FORMATS[format](summary, strings).map(inert).join("\n"));
  } catch (error) {
    const name = file === STANDARD_INPUT ? strings.text("cli-simulate-stdin") : file;
    console.error(inert(strings.text("cli-in-file", { file: name, message: explain(error, strings) })));
    process.exitCode = EXIT_CODES.error;
  }
}

function explain(error: unknown, strings: Strings): string {
  if (isMessage(error)) return strings.say(error);
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return strings.text("cli-simulate-no-file");
  return code ? strings.text("cli-simulate-unreadable", { reason: message }) : String(error);
}

/** Stops just past the limit: enough for a huge or endless input to be refused. */
async function read(file: string): Promise<string> {
  const source: AsyncIterable<Buffer> = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  const chunks = [];
  let bytes = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > Simulator.maxBytes) break;
  }
  return Buffer.concat(chunks).toString();
}

/** Nothing here listens for Ctrl+C, so it ends the process at once, even in the middle of a slice. */
function finish(simulator: Simulator, strings: Strings): Summary {
  const showFrom = process.stderr.isTTY ? performance.now() + QUIET_MS : Infinity;
  let shown = "";
  try {
    while (!simulator.advance(SLICE_STEPS)) {
      if (performance.now() < showFrom) continue;
      const line = strings.text("cli-simulate-progress", { percent: Math.floor(simulator.progress * 100) });
      if (line !== shown) process.stderr.write(`\r${(shown = line)}`);
    }
    return simulator.summary();
  } finally {
    if (shown) process.stderr.write(`\r${" ".repeat(shown.length)}\r`);
  }
}
