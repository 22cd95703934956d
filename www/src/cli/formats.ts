import type { Failure, Fault } from "#tools";
import type { Graded } from "../runner/protocol.ts";
import type { Strings } from "../strings.ts";

/** A report with its messages as sentences. This is the shape of the JSON format. */
export function putInWords({ report, logs, logsCut }: Graded, strings: Strings) {
  const failureInWords = (failure: Failure) => ({
    message: strings.say(failure.message),
    story: failure.story.map((sentence) => strings.say(sentence)).join(" "),
    settings: strings.say(failure.settings),
    calls: failure.calls.map((call) => strings.say(call)),
    expected: strings.say(failure.expected),
    actual: strings.say(failure.actual),
  });
  const faultInWords = ({ message, line }: Fault) =>
    line ? strings.text("cli-at-line", { line: String(line), message }) : strings.say(message);

  return {
    version: report.version,
    seed: report.seed,
    status: report.status,
    requirements: report.requirements.map(({ id, passed, failure, mistakes }) => ({
      id,
      passed,
      mistakes,
      failure: failure && failureInWords(failure),
    })),
    mistakes: report.mistakes,
    message: report.error && faultInWords(report.error),
    line: report.error?.line,
    logs,
    logsCut,
  };
}

type FileReport = ReturnType<typeof putInWords> & { file: string; challenge: string };

const indent = (line: string) => `  ${line}`;
/** The bar keeps a submission's output from passing for a line of the report. */
const quote = (line: string) => `│ ${line}`;
const quoteAfterFirst = (text: string) => text.split("\n").map((line, index) => (index ? quote(line) : line));

function requirementLines(
  { id, passed, failure, mistakes }: FileReport["requirements"][number],
  strings: Strings,
): string[] {
  const title = `${passed ? "✓" : "✗"} ${id}: ${strings.text(`requirement-${id}`)}`;
  if (!failure) return [title];
  const story = [
    failure.story,
    failure.message,
    failure.settings,
    ...failure.calls.map(indent),
    strings.text("cli-expected", { answer: failure.expected }),
    strings.text("cli-actual", { answer: failure.actual }),
    ...mistakes.map((id) => strings.text("cli-explained", { id, mistake: strings.text(`mistake-${id}`) })),
  ];
  return [title, ...story.map(indent).map(indent)];
}

function text(report: FileReport, strings: Strings): string[] {
  const { file, status, requirements, message } = report;
  const passed = requirements.filter((requirement) => requirement.passed).length;
  const section = (id: string, lines: string[]) =>
    lines.length ? [strings.text(id), ...lines.map(indent)] : [];
  const body = [
    ...section(
      report.logsCut ? "cli-logs-cut" : "cli-logs",
      report.logs.flatMap((log) => log.split("\n")).map(quote),
    ),
    ...(message
      ? quoteAfterFirst(message)
      : requirements.flatMap((requirement) => requirementLines(requirement, strings))),
    ...section(
      "cli-mistakes",
      report.mistakes.map((id) => `${id}: ${strings.text(`mistake-${id}`)}`),
    ),
  ];
  const figures = { file, passed, total: requirements.length, seed: String(report.seed) };
  return [strings.text(`cli-verdict-${status}`, figures), ...body.map(indent)];
}

/** Each format gives the lines to print for one file. */
export const FORMATS = { text, json: (report: FileReport) => [JSON.stringify(report)] };
