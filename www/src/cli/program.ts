import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { isMessage, matchLanguage, Strings } from "../strings.ts";
import { addExport } from "./export.ts";
import { addGrade, EXIT_CODES } from "./grade.ts";
import { addServe } from "./serve.ts";
import { addSimulate } from "./simulate.ts";
import { inert } from "./terminal.ts";

export async function run(): Promise<void> {
  const strings = await Strings.load(matchLanguage(process.env.LANG ?? ""), "grader", "scenario", "cli");
  const program = new Command("goodput")
    .description(strings.text("cli-about"))
    .version(version)
    .exitOverride();
  addGrade(program, strings);
  addExport(program, strings);
  addSimulate(program, strings);
  addServe(program, strings);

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
}
