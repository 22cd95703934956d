// Reports as lines to read.

import type { ClassSummary, Count } from "#tools";
import type { Strings } from "../../strings.ts";
import { indent, quote } from "../terminal.ts";
import type { FileReport, Grading } from "./words.ts";

const quoteAfterFirst = (text: string) => text.split("\n").map((line, index) => (index ? quote(line) : line));

type Result = FileReport["requirements"][number];

/** Nothing for a requirement that holds. */
export function failureLines({ failure, untested, mistakes }: Result, strings: Strings): string[] {
  if (!failure) return untested ? [untested] : [];
  return [
    failure.story,
    failure.message,
    failure.settings,
    ...failure.calls.map(indent),
    strings.text("cli-expected", { answer: failure.expected }),
    strings.text("cli-actual", { answer: failure.actual }),
    ...mistakes.map((id) => strings.text("cli-explained", { id, mistake: strings.text(`mistake-${id}`) })),
  ];
}

const requirementLines = (result: Result, strings: Strings) => [
  `${result.passed ? "✓" : "✗"} ${result.id}: ${strings.text(`requirement-${result.id}`)}`,
  ...failureLines(result, strings).map(indent).map(indent),
];

export function reportLines(report: FileReport, strings: Strings, withRequirements = true): string[] {
  const { file, status, score, requirements, message } = report;
  const section = (id: string, lines: string[]) =>
    lines.length ? [strings.text(id), ...lines.map(indent)] : [];
  const body = [
    ...(message
      ? quoteAfterFirst(message)
      : requirements.flatMap((result) => (withRequirements ? requirementLines(result, strings) : []))),
    ...section(
      "cli-mistakes",
      report.mistakes.map((id) => `${id}: ${strings.text(`mistake-${id}`)}`),
    ),
    ...section(
      report.logsCut ? "cli-logs-cut" : "cli-logs",
      report.logs.flatMap((log) => log.split("\n")).map(quote),
    ),
  ];
  const figures = { file, passed: score, total: requirements.length, seed: String(report.seed) };
  return [strings.text(`cli-verdict-${status}`, figures), ...body.map(indent)];
}

/** Nothing for a single submission. */
export function summaryLines(summary: ClassSummary, { requirements, seed, strings }: Grading): string[] {
  const { submissions, pass, fail, error, meanScore } = summary;
  if (submissions < 2) return [];
  const list = (title: string, kind: string, counts: Count[]) => {
    const line = ({ id, submissions: count }: Count) =>
      `${String(count).padStart(String(submissions).length)}  ${id}: ${strings.text(`${kind}-${id}`)}`;
    return counts.length ? [strings.text(title), ...counts.map(line).map(indent)] : [];
  };
  const figures = { submissions, pass, fail, error, seed: String(seed) };
  const body = [
    strings.text("cli-class-mean", { mean: strings.number(meanScore), total: requirements.length }),
    ...list("cli-class-mistakes", "mistake", summary.mistakes),
    ...list("cli-class-requirements", "requirement", summary.failedRequirements),
  ];
  return ["", strings.text("cli-class", figures), ...body.map(indent)];
}
