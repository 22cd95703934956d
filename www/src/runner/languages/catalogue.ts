// The languages that a challenge can be answered in. `docs/extending.md` says what a new one needs.

export const CODE_LANGUAGES = {
  typescript: { name: "TypeScript", extensions: ["ts", "mts", "cts", "js", "mjs", "cjs"] },
  python: { name: "Python", extensions: ["py", "pyw"] },
  rust: { name: "Rust", extensions: ["rs"] },
};

export type CodeLanguage = keyof typeof CODE_LANGUAGES;

export const CODE_LANGUAGE_IDS = Object.keys(CODE_LANGUAGES) as CodeLanguage[];

/** Empty if there is none. A `.txt` that an editor or an LMS has added does not count. */
export const extensionOf = (file: string) =>
  /\.([^./\\]+)$/.exec(file.toLowerCase().replace(/\.txt$/, ""))?.[1] ?? "";

export const codeLanguageOf = (file: string) =>
  CODE_LANGUAGE_IDS.find((id) => CODE_LANGUAGES[id].extensions.includes(extensionOf(file)));
