import { join } from "node:path";
import { type Command, Option } from "commander";
import { findChallenge, loadStarter } from "../../challenge/catalogue.ts";
import { loadWords } from "../../challenge/words.ts";
import type { Strings } from "../../base/strings.ts";
import { challengeOption, refuser, type Refuse } from "../arguments.ts";
import type { CodeLanguage } from "../../runner/languages/catalogue.ts";
import { crateFiles } from "./crate.ts";
import { print } from "../terminal.ts";
import { writeStarter } from "./output.ts";

interface Starter {
  /** The file to repair. */
  main: string;
  files: Record<string, string>;
  /** A command that tests it without `goodput`. */
  test?: string;
}

/** By the values of `--lang`. */
const LANGUAGES = { python: "python", rust: "rust", ts: "typescript" } as const;
const ALSO_WRITTEN: Record<string, string> = { py: "python", rs: "rust", typescript: "ts" };

async function starterOf(challenge: string, code: CodeLanguage, language: string): Promise<Starter> {
  const fileName = findChallenge(challenge).fileNames[code];
  if (code === "rust")
    return { main: `src/${fileName}`, files: crateFiles(challenge, language), test: "cargo test" };
  return { main: fileName, files: { [fileName]: await loadStarter(challenge, code) } };
}

interface Options {
  lang: keyof typeof LANGUAGES;
  challenge: string;
}

export function addStarter(exports: Command, strings: Strings): void {
  const lang = new Option("--lang <language>", strings.text("cli-starter-lang")).choices(
    Object.keys(LANGUAGES),
  );
  const parseChoice = lang.parseArg?.bind(lang);
  lang.argParser((name) => parseChoice?.(ALSO_WRITTEN[name.toLowerCase()] ?? name.toLowerCase(), ""));
  exports
    .command("starter")
    .description(strings.text("cli-starter"))
    .argument("<dir>", strings.text("cli-starter-folder"))
    .addOption(lang.makeOptionMandatory())
    .addOption(challengeOption(strings))
    .action((folder: string, options: Options, command: Command) =>
      exportStarter(folder, options, strings, refuser(command)),
    );
}

async function exportStarter(
  folder: string,
  { lang, challenge }: Options,
  { language }: Strings,
  refuse: Refuse,
): Promise<void> {
  const strings = await loadWords(language, ["cli"], challenge, LANGUAGES[lang]);
  const starter = await starterOf(challenge, LANGUAGES[lang], language);
  const files = { ...starter.files, "README.md": readme(challenge, starter, strings) };
  await writeStarter(folder, new Map(Object.entries(files)), starter.main, strings, refuse);
  const paths = { file: join(folder, starter.main), readme: join(folder, "README.md") };
  print([strings.text("cli-starter-written", paths)]);
}

function readme(challenge: string, { main, test }: Starter, strings: Strings): string {
  const requirements = findChallenge(challenge).requirements.map(
    (id) => `- **${strings.text(`requirement-${id}`)}.** ${strings.text(`requirement-${id}-detail`)}`,
  );
  const shell = (command: string) => `\`\`\`sh\n${command}\n\`\`\``;
  const paragraphs = [
    `# ${challenge}`,
    strings.text("cli-readme-task", { file: main }),
    requirements.join("\n"),
    ...(test ? [strings.text("cli-readme-test"), shell(test)] : []),
    strings.text("cli-readme-grade"),
    shell(`goodput grade --challenge ${challenge} --watch ${main}`),
    strings.text("cli-readme-command"),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
