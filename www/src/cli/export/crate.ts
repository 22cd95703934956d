const own = import.meta.glob<string>(
  "../../../challenges/token-bucket/rust/crate/{Cargo.toml,src/*.rs,tests/**/*.rs}",
  { query: "?raw", import: "default", eager: true },
);
const grader = import.meta.glob<string>(
  [
    "../../../../src/message.rs",
    "../../../../src/challenge/{contract,dice,grading,host,report,shrink,subject}.rs",
    "../../../../src/challenge/token_bucket/*.rs",
  ],
  { query: "?raw", import: "default", eager: true },
);
const catalogues = import.meta.glob<string>(
  ["../../../strings/*/{common,cli}.ftl", "../../../challenges/token-bucket/*.ftl"],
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

/** The files of the Rust starter by their paths, with the grader's own sources as its tests. */
export function crateFiles(language: string): Record<string, string> {
  const files: Record<string, string> = { ".gitignore": "/target/\n" };
  for (const [path, text] of Object.entries(own)) files[path.replace(/.*\/crate\//, "")] = text;
  for (const [path, text] of Object.entries(grader)) files[path.replace(/.*\/src(?=\/)/, TESTS)] = text;
  files[`${TESTS}/language.rs`] = languageModule(language);
  files[`${TESTS}/words.ftl`] = Object.entries(catalogues)
    .filter(([path]) => path.includes(`/${language}/`) || path.endsWith(`/${language}.ftl`))
    .map(([, text]) => text)
    .join("\n");
  return files;
}
