import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { isMessage, matchLanguage, Strings } from "../base/strings.ts";
import { addExport } from "./export.ts";
import { addGrade } from "./grade.ts";
import { addReport } from "./report.ts";
import { addServe } from "./serve.ts";
import { addSimulate } from "./simulate.ts";
import { EXIT_CODES, inert } from "./terminal.ts";

const strings = await Strings.load(matchLanguage(process.env.LANG ?? ""), "grader", "scenario", "cli");
const program = new Command("goodput").description(strings.text("cli-about")).version(version).exitOverride();
for (const add of [addServe, addGrade, addReport, addExport, addSimulate]) add(program, strings);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit(EXIT_CODES.error));
try {
  await program.parseAsync();
} catch (error) {
  // Misuse must not exit 1, which means that a submission was graded and failed.
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_CODES.error;
  if (!(error instanceof CommanderError)) {
    const reason = error instanceof Error && error.cause ? error.cause : error;
    console.error(inert(isMessage(reason) ? strings.say(reason) : String(reason)));
  }
}
