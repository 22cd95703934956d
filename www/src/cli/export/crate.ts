const shared = import.meta.glob<string>("../../runner/languages/rust/crate/**/*.rs", {
  query: "?raw",
  import: "default",
  eager: true,
});
const own = import.meta.glob<string>("../../../challenges/*/rust/crate/{Cargo.toml,src/*.rs,tests/**/*.rs}", {
  query: "?raw",
  import: "default",
  eager: true,
});
const grader = import.meta.glob<string>(
  [
    "../../../../src/message.rs",
    "../../../../src/challenge/{contract,dice,grading,host,report,shrink,subject}.rs",
  ],
  { query: "?raw", import: "default", eager: true },
);
const contracts = import.meta.glob<string>(["../../../../src/challenge/*/*.rs", "!**/load/*"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const catalogues = import.meta.glob<string>(
  [
    "../../../strings/*/{common,grader,cli}.ftl",
    "../../../challenges/*/*.ftl",
    "../../../challenges/*/{brief,rust}/*.ftl",
  ],
  { query: "?raw", import: "default", eager: true },
);

const TESTS = "tests/requirements";

function languageModule(language: string): string {
  const parts = new Intl.NumberFormat(language).formatToParts(1_000_000.5);
  const mark = (type: string) => parts.find((part) => part.type === type)?.value ?? "";
  return Object.entries({ TAG: language, DECIMAL_MARK: mark("decimal"), GROUP_MARK: mark("group") })
    .map(([name, value]) => `pub const ${name}: &str = "${value}";\n`)
    .join("");
}

/** The files under a folder, by their paths from there. */
function under(folder: string, files: Record<string, string>, newFolder = ""): [string, string][] {
  const inside = Object.entries(files).filter(([path]) => path.includes(folder));
  return inside.map(([path, text]) => [
    newFolder + path.slice(path.lastIndexOf(folder) + folder.length),
    text,
  ]);
}

/** The files of a Rust starter by their paths, with the grader's own sources as its tests. */
export function crateFiles(challenge: string, language: string): Record<string, string> {
  // A later part rewords an earlier one.
  const parts = [
    ...["common", "grader", "cli"].map((part) => `strings/${language}/${part}`),
    `challenges/${challenge}/brief/${language}`,
    `challenges/${challenge}/${language}`,
    `challenges/${challenge}/rust/${language}`,
  ];
  return Object.fromEntries([
    [".gitignore", "/target/\n"],
    ...under(`/${challenge}/rust/crate/`, own),
    ...under("/crate/", shared),
    ...under("/src/", grader, `${TESTS}/`),
    ...under(`/${challenge.replaceAll("-", "_")}/`, contracts, `${TESTS}/challenge/own/`),
    [`${TESTS}/language.rs`, languageModule(language)],
    [`${TESTS}/words.ftl`, parts.map((part) => catalogues[`../../../${part}.ftl`]).join("\n")],
  ]);
}
