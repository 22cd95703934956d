import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Command, Option } from "commander";
import { CHALLENGES, findChallenge, loadCode } from "../challenge/catalogue.ts";
import { Strings } from "../strings.ts";
import { DEFAULT_CHALLENGE } from "./grade.ts";
import { RUST_CHALLENGE } from "./rust/compile.ts";
import { crateFiles } from "./rust/crate.ts";
import { inert } from "./terminal.ts";

interface Starter {
  /** The file to repair. */
  main: string;
  files: Record<string, string>;
  /** A command that tests it without `goodput`. */
  test?: string;
}

const STARTERS = {
  rust: (_challenge: string, language: string): Starter => ({
    main: "src/limiter.rs",
    files: crateFiles(language),
    test: "cargo test",
  }),
  async ts(challenge: string): Promise<Starter> {
    const main = findChallenge(challenge).fileName;
    return { main, files: { [main]: await loadCode(challenge, "starter") } };
  },
};

interface Options {
  lang: keyof typeof STARTERS;
  challenge: string;
}

export function addExport(program: Command, strings: Strings): void {
  const lang = new Option("--lang <language>", strings.text("cli-starter-lang"));
  const challenge = new Option("--challenge <id>", strings.text("cli-starter-challenge"));
  program
    .command("export")
    .description(strings.text("cli-export"))
    .command("starter")
    .description(strings.text("cli-starter"))
    .argument("<dir>", strings.text("cli-starter-folder"))
    .addOption(lang.choices(Object.keys(STARTERS)).makeOptionMandatory())
    .addOption(challenge.choices([...CHALLENGES.keys()]).default(DEFAULT_CHALLENGE))
    .action((folder: string, options: Options, command: Command) =>
      exportStarter(folder, options, strings, (message) => command.error(inert(message))),
    );
}

async function exportStarter(
  folder: string,
  { lang, challenge }: Options,
  { language }: Strings,
  refuse: (message: string) => never,
): Promise<void> {
  const strings = await Strings.load(language, "cli", `challenge-${challenge}`);
  if (lang === "rust" && challenge !== RUST_CHALLENGE) refuse(strings.text("fault-no-rust"));
  const starter = await STARTERS[lang](challenge, language);
  const files = { ...starter.files, "README.md": readme(challenge, starter, strings) };
  let taken: string | undefined;
  try {
    taken = writeIfNew(Object.entries(files).map(([name, text]) => [join(folder, name), text]));
  } catch (error) {
    refuse(strings.text("cli-starter-unwritable", { folder, reason: (error as Error).message }));
  }
  if (taken) refuse(strings.text("cli-starter-exists", { file: taken }));
  const paths = { file: join(folder, starter.main), readme: join(folder, "README.md") };
  console.log(inert(strings.text("cli-starter-written", paths)));
}

/** Writes nothing if a path is taken already, and gives that path. */
function writeIfNew(files: [path: string, text: string][]): string | undefined {
  const taken = files.find(([path]) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken) return taken[0];
  for (const [path] of files) mkdirSync(dirname(path), { recursive: true });
  for (const [path, text] of files) writeFileSync(path, text, { flag: "wx" });
  return undefined;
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
