import type { Command } from "commander";
import { findChallenge } from "../challenge/catalogue.ts";
import { assignmentOf } from "../base/outline.ts";
import type { Strings } from "../base/strings.ts";
import { challengeOption, lessonsOption, refuser, seedOption, wholeNumber } from "./arguments.ts";
import { autograder, type AutograderOptions } from "./export/gradescope.ts";
import { writeFolder, writeZip } from "./export/output.ts";
import { addStarter } from "./export/starter.ts";
import { builtSite, chooseLessons, listedRuntimes } from "./site.ts";
import { print } from "./terminal.ts";

interface CourseOptions {
  lessons?: string;
  solutions: boolean;
  python: boolean;
}

export function addExport(program: Command, strings: Strings): void {
  const exports = program.command("export").description(strings.text("cli-export"));
  const ofCourse = (name: string) =>
    exports
      .command(name)
      .description(strings.text(`cli-${name}`))
      .addOption(lessonsOption(strings))
      .option("--no-solutions", strings.text("cli-no-solutions"))
      .option("--no-python", strings.text("cli-no-python"));
  const course = async ({ lessons, ...parts }: CourseOptions, command: Command) => {
    const outline = chooseLessons(lessons, strings, refuser(command));
    // Not at the top, where every command would wait for the HTML parser to be set up.
    const { siteFiles } = await import("./export/site.ts");
    return { outline, files: await siteFiles(builtSite(strings, refuser(command)), outline, parts) };
  };

  ofCourse("site")
    .argument("<dir>", strings.text("cli-site-folder"))
    .action(async (path: string, options: CourseOptions, command: Command) => {
      const { outline, files } = await course(options, command);
      await writeFolder(path, files, strings, refuser(command));
      print([
        strings.text("cli-site-written", { path, lessons: outline.map(({ number }) => number).join(", ") }),
      ]);
    });

  ofCourse("scorm")
    .argument("<file.zip>", strings.text("cli-zip"))
    .option("--pass-mark <percent>", strings.text("cli-scorm-pass-mark"), (text) =>
      wholeNumber(0, 100, strings)(text.replace(/%\s*$/, "")),
    )
    .action(async (path: string, options: CourseOptions & { passMark?: number }, command: Command) => {
      const { outline, files } = await course(options, command);
      const { scormPackage } = await import("./export/scorm.ts");
      const { passMark: mark } = options;
      const packaged = await scormPackage(files, outline, strings.language, mark);
      await writeZip(path, packaged, strings, refuser(command));
      const exercises = assignmentOf(outline).flat().length;
      const toPass = mark === undefined ? undefined : { mark, needed: Math.ceil((mark * exercises) / 100) };
      const written = toPass ? "cli-scorm-written-to-pass" : "cli-scorm-written";
      print([strings.text(written, { path, exercises, ...toPass })]);
    });

  exports
    .command("gradescope")
    .description(strings.text("cli-gradescope"))
    .argument("<file.zip>", strings.text("cli-zip"))
    .addOption(challengeOption(strings))
    .addOption(seedOption(strings))
    .option("--no-python", strings.text("cli-no-python"))
    .action(async (path: string, options: AutograderOptions, command: Command) => {
      const refuse = refuser(command);
      await writeZip(path, autograder(builtSite(strings, refuse), options, strings), strings, refuse);
      const { fileNames, requirements } = findChallenge(options.challenge);
      const names = [
        fileNames.typescript,
        ...(options.python && listedRuntimes().python ? [fileNames.python] : []),
      ];
      const file = new Intl.ListFormat(strings.language, { type: "disjunction" }).format(names);
      print([strings.text("cli-gradescope-written", { path, file, points: requirements.length })]);
    });

  addStarter(exports, strings);
}
