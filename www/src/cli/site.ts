// The built site, which lies beside the command.

import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Outline } from "../base/outline.ts";
import type { Strings } from "../base/strings.ts";
import { RUNTIMES_FILE, type Runtimes } from "../runner/runtimes.ts";
import type { Refuse } from "./arguments.ts";
import { COMMAND_FOLDER } from "./engine.ts";

export const SITE_FOLDER = join(COMMAND_FOLDER, "../site");

/** Empty for a command that has been copied without its site. */
export function listedRuntimes(): Runtimes {
  const list = join(SITE_FOLDER, RUNTIMES_FILE);
  return existsSync(list) ? (JSON.parse(readFileSync(list, "utf8")) as Runtimes) : {};
}

export function builtSite(strings: Strings, refuse: Refuse): string {
  const site = SITE_FOLDER;
  return existsSync(join(site, "index.html")) ? site : refuse(strings.text("cli-no-site", { site }));
}

/** The lessons that a list such as `3, 5-7, tails` names, in the course's order. Without a list, all of them. */
export function chooseLessons(list: string | undefined, strings: Strings, refuse: Refuse): Outline {
  const file = join(builtSite(strings, refuse), "data", strings.language, "outline.json");
  const outline = JSON.parse(readFileSync(file, "utf8")) as Outline;
  if (list === undefined) return outline;

  const nameOf = ({ page }: Outline[number]) => basename(page, ".html");
  const numberOf = (text: string) => {
    const name = text.replace(/^\d+-|\.html$/g, "");
    const lesson = outline.find((lesson) => lesson.number === Number(text) || nameOf(lesson) === name);
    const known = outline.map((lesson) => `${lesson.number} ${nameOf(lesson)}`).join(", ");
    return lesson?.number ?? refuse(strings.text("cli-no-lesson", { lesson: text, known }));
  };
  const parts = list
    .toLowerCase()
    .replace(/\s*[-–]\s*/g, "-")
    .match(/[^\s,;]+/g) ?? [""];
  const ranges = parts.map((part) => (/^\d+-\d+$/.test(part) ? part.split("-") : [part]).map(numberOf));
  return outline.filter(({ number }) =>
    ranges.some((ends) => Math.min(...ends) <= number && number <= Math.max(...ends)),
  );
}
