import { join } from "node:path";
import type { Command } from "commander";
import { Gradebook, mostProgressBytes, type Learner } from "#tools";
import { assignmentOf, type Outline } from "../base/outline.ts";
import type { Strings } from "../base/strings.ts";
import { lessonsOption, refuser } from "./arguments.ts";
import { startEngine } from "./engine.ts";
import { entriesOf, explain, filesUnder, isFolder, readAtMost, withoutRepeats, type Found } from "./files.ts";
import type { Flagged } from "./findings.ts";
import { chooseLessons } from "./site.ts";
import { csvHeader, csvRow } from "./spreadsheet.ts";
import { EXIT_CODES, indent, print } from "./terminal.ts";

const MOST_MISSED = 10;
const COLUMNS = [
  "name",
  "exported",
  "percent",
  "solved",
  "exercises",
  "right_first_time",
  "answers_shown",
  "hints_taken",
];

export function addReport(program: Command, strings: Strings): void {
  program
    .command("report")
    .description(strings.text("cli-report"))
    .argument("<path...>", strings.text("cli-report-files"))
    .addOption(lessonsOption(strings))
    .action(async (paths: string[], { lessons }: { lessons?: string }, command: Command) => {
      const outline = chooseLessons(lessons, strings, refuser(command));
      await report(paths, outline, strings);
    });
}

/** A `fault` is the id of a message that says why there is nothing to read. */
interface Handed {
  path: string;
  fault?: string;
}

/** Each file or folder in a folder is a learner's. A file that is not JSON is added to `passedOver`. */
function progressFiles(path: string, passedOver: string[]): Handed[] {
  if (!isFolder(path)) return [{ path }];
  const orNone = (folder: string, found: Handed[]) =>
    found.length ? found : [{ path: folder, fault: "cli-report-none" }];
  const ofJson = (files: Found[]) =>
    files
      .filter((file) => /\.json$/i.test(file.path))
      .map(({ path, isPlain }) => (isPlain ? { path } : { path, fault: "fault-not-plain" }));
  const found = entriesOf(path).flatMap((entry) => {
    const own = join(path, entry.name);
    if (isFolder(own)) return orNone(own, ofJson(filesUnder(own)));
    const files = ofJson([{ path: own, isPlain: entry.isFile() }]);
    if (files.length === 0) passedOver.push(own);
    return files;
  });
  return orNone(path, found);
}

async function report(paths: string[], outline: Outline, strings: Strings): Promise<void> {
  startEngine();
  const gradebook = new Gradebook(assignmentOf(outline));
  const passedOver: string[] = [];
  const files = withoutRepeats(paths.flatMap((path) => progressFiles(path, passedOver)));
  print(
    passedOver.map((path) => strings.text("cli-report-passed-over", { path })),
    process.stderr,
  );
  const columns = [...COLUMNS, ...outline.map(({ number }) => `lesson_${number}`)];
  // By id, since a learner may hand in two exports.
  const flags = new Map<string, Flagged>();
  const faults: string[] = [];
  const read = async (path: string) => gradebook.add(await readAtMost(path, mostProgressBytes()));

  print([csvHeader(["file", ...columns, "error"])]);
  for (const { path, fault } of files) {
    const learner = fault
      ? strings.text(fault)
      : await read(path).catch((error: unknown) => explain(error, strings));
    if (typeof learner === "string") {
      faults.push(strings.text("cli-in-file", { file: path, message: learner }));
      print([csvRow([path, ...columns.map(() => ""), learner])]);
    } else {
      for (const flag of learner.flags) flags.set(flag.id, { ...flag, who: learner.name || path });
      print([csvRow([path, ...cellsOf(learner), ""])]);
    }
  }
  const counts = { read: files.length - faults.length, total: files.length };
  const { findingLines } = await import("./findings.ts");
  const findings = findingLines(
    gradebook.mostMissed().slice(0, MOST_MISSED),
    [...flags.values()],
    outline,
    strings,
  );
  print([strings.text("cli-report-read", counts), ...faults.map(indent), ...findings], process.stderr);
  if (faults.length) process.exitCode = EXIT_CODES.error;
}

function cellsOf({ name, at, standing }: Learner): (string | number)[] {
  const { percent, solved, exercises, rightFirstTime, answersShown, hintsTaken, solvedByLesson } = standing;
  // `toJSON` gives null for a time that no date can hold.
  const exported = (new Date(at).toJSON() as string | null) ?? "";
  return [
    name,
    exported,
    percent,
    solved,
    exercises,
    rightFirstTime,
    answersShown,
    hintsTaken,
    ...solvedByLesson,
  ];
}
