// A submission that could make rustc read a file could copy a classmate's answer, or put a secret in its report.

import { Stopped } from "../../stopped.ts";
import { aliasFormatArguments, aliasWord } from "./aliases.ts";
import { skipBlanks, type Token, tokenise } from "./tokens.ts";

/** After this, rustc reports a module's errors of syntax, but expands nothing in it. */
export const SYNTAX_ONLY = "#![cfg(false)] ";

const OWN_CRATES = ["std", "core", "alloc", "self"];

/**
 * The text to compile in place of a submission, with each line where it was, which cannot make rustc read a file.
 * Throws `Stopped` if it asks for another module or crate.
 */
export function seal(submission: string): string {
  const source = withoutShebang(submission);
  const tokens = tokenise(source);
  const sealed = tokens && new Sealer(source, tokens).seal();
  if (sealed === undefined) return SYNTAX_ONLY + source;
  // At the very start, rustc could take these for a shebang or front matter, and skip text that was read here as code.
  return /^\p{Pattern_White_Space}*(#!|---)/u.test(sealed) ? `/**/${sealed}` : sealed;
}

function withoutShebang(source: string): string {
  const hasShebang = source.startsWith("#!") && source[skipBlanks(source, 2)] !== "[";
  return hasShebang ? source.replace(/^[^\n]*/, "") : source;
}

class Sealer {
  private readonly parts: string[] = [];
  private copiedTo = 0;

  constructor(
    private readonly source: string,
    private readonly tokens: Token[],
  ) {}

  /** Gives nothing if the source has an error of syntax, from which rustc might recover as `mod name;`. */
  seal(): string | undefined {
    /** The index at which the outermost macro's tokens end. A macro can take its tokens apart and build anything. */
    let macroEnd = -1;
    let isDefinitionAhead = false;
    const words = new Set(this.tokens.map(({ text }) => text.replace(/^r#/, "")));
    for (const [index, token] of this.tokens.entries()) {
      if (token.start < this.copiedTo) continue;
      const { kind, text, closer } = token;
      if (/^(r#)?macro_rules$/.test(text)) isDefinitionAhead = true;
      if (text === "macro") macroEnd = Infinity;
      if (closer !== undefined) {
        if (isDefinitionAhead || this.follows(index, "!")) macroEnd = Math.max(macroEnd, closer);
        isDefinitionAhead = false;
      }

      const isInMacro = index < macroEnd;
      if (isInMacro && (text === "mod" || text === "extern")) this.refuse(token, "in-macro", text);
      if (text === "mod" && !this.sealModule(index, token)) return undefined;
      if (text === "crate" && this.follows(index, "extern")) this.checkCrate(index, token);
      // That form of `link` names no file, and what it imports is refused later, by name.
      if (kind === "word" && (isInMacro || !this.isImportModule(index))) this.replace(token, aliasWord(text));
      if (kind === "string" && /^[r"]/.test(text)) this.replace(token, aliasFormatArguments(text, words));
    }
    return this.parts.join("") + this.source.slice(this.copiedTo);
  }

  /** Says whether the module is well formed. */
  private sealModule(index: number, keyword: Token): boolean {
    const [name, body] = this.tokens.slice(index + 1, index + 3);
    if (name?.kind !== "word" || (body?.text !== "{" && body?.text !== ";")) return false;
    if (this.follows(this.follows(index, "pub") ? index - 1 : index, "# [ cfg ( test ) ]")) {
      // Tests are not built, so they may do as they like. They are emptied all the same.
      const end = this.tokens[body.closer ?? index + 2] ?? body;
      const text = this.source.slice(body.start, end.start + 1);
      this.replace({ ...body, text }, `{${text.replace(/[^\n]/g, "")}}`);
    } else if (body.text === ";") this.refuse(keyword, "module", name.text);
    return true;
  }

  private checkCrate(index: number, keyword: Token): void {
    const name = this.tokens[index + 1]?.text ?? "";
    if (!OWN_CRATES.includes(name)) this.refuse(keyword, "crate", name);
  }

  private isImportModule(index: number): boolean {
    return this.follows(index + 4, "# [ link ( wasm_import_module =") && this.follows(index + 7, ") ]");
  }

  /** Whether these tokens, with spaces between them, come just before the one at `index`. */
  private follows(index: number, texts: string): boolean {
    return texts.split(" ").every((text, at, all) => this.tokens[index - all.length + at]?.text === text);
  }

  private replace({ start, text }: Token, replacement: string): void {
    if (replacement === text) return;
    this.parts.push(this.source.slice(this.copiedTo, start), replacement);
    this.copiedTo = start + text.length;
  }

  private refuse({ start }: Token, kind: string, detail: string): never {
    const line = this.source.slice(0, start).split("\n").length;
    throw new Stopped({ cause: "reads-file", kind, detail: detail.slice(0, 100), line });
  }
}
