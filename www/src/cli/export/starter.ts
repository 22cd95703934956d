import { join } from "node:path";
import { type Command, Option } from "commander";
import { findChallenge, loadStarter } from "../../challenge/catalogue.ts";
import { Strings } from "../../base/strings.ts";
import { challengeOption, refuser, type Refuse } from "../arguments.ts";
import { RUST_CHALLENGE } from "../../runner/languages/rust/compile.ts";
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

const STARTERS = {
  rust: (_challenge: string, language: string): Starter => ({
    main: "src/limiter.rs",
    files: crateFiles(language),
    test: "cargo test",
  }),
  async ts(challenge: string): Promise<Starter> {
    const main = findChallenge(challenge).fileName;
    return { main, files: { [main]: await loadStarter(challenge) } };
  },
};

interface Options {
  lang: keyof typeof STARTERS;
  challenge: string;
}

export function addStarter(exports: Command, strings: Strings): void {
  const lang = new Option("--lang <language>", strings.text("cli-starter-lang"));
  exports
    .command("starter")
    .description(strings.text("cli-starter"))
    .argument("<dir>", strings.text("cli-starter-folder"))
    .addOption(lang.choices(Object.keys(STARTERS)).makeOptionMandatory())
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
  const strings = await Strings.load(language, "cli", `challenge-${challenge}`);
  if (lang === "rust" && challenge !== RUST_CHALLENGE) refuse(strings.text("fault-no-rust"));
  const starter = await STARTERS[lang](challenge, language);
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
