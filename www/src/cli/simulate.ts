import { createReadStream } from "node:fs";
import { type Command, Option } from "commander";
import { Simulator, type Summary } from "#tools";
import type { Strings } from "../base/strings.ts";
import { startEngine } from "./engine.ts";
import { explain } from "./files.ts";
import { describe } from "./summary.ts";
import { EXIT_CODES, StatusLine, inert, print } from "./terminal.ts";

const STANDARD_INPUT = "-";
/** Some tens of milliseconds of work. */
const SLICE_STEPS = 200_000;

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
  startEngine();
  try {
    const summary = finish(new Simulator(await read(file)), strings);
    print(FORMATS[format](summary, strings));
  } catch (error) {
    const name = file === STANDARD_INPUT ? strings.text("cli-simulate-stdin") : file;
    console.error(inert(strings.text("cli-in-file", { file: name, message: explain(error, strings) })));
    process.exitCode = EXIT_CODES.error;
  }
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
  const status = new StatusLine();
  try {
    while (!simulator.advance(SLICE_STEPS))
      status.show(strings.text("cli-simulate-progress", { percent: Math.floor(simulator.progress * 100) }));
    return simulator.summary();
  } finally {
    status.clear();
  }
}
