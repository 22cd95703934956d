import { transform } from "sucrase";
import { parse } from "sucrase/dist/esm/parser/index.js";
import { TokenType } from "sucrase/dist/esm/parser/tokenizer/types.js";
import { LIMITS } from "./limits.ts";
import { Stopped } from "./stopped.ts";

type Token = ReturnType<typeof parse>["tokens"][number];

const VALUE_KEYWORDS = new Set(["const", "let", "var", "function", "class", "enum"]);

/**
 * A TypeScript module as a JavaScript function that fills in the `exports` it is given. Each call is a
 * fresh copy of the module, and lines keep their numbers.
 */
export function moduleFunction(source: string): string {
  const { code } = transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true });
  return `(function (exports) {${code}\n})`;
}

/** The submission as a `moduleFunction`. Throws `Stopped` when it is not a program that can be run. */
export function compile(file: string): string {
  if (new Blob([file]).size > LIMITS.sourceBytes) {
    throw new Stopped({ cause: "too-large", limit: LIMITS.sourceBytes });
  }
  const source = file.replace(/^\uFEFF?(#!.*)?/, "").replace(/\r\n?/g, "\n");
  if (!source.trim()) throw new Stopped({ cause: "empty" });
  try {
    refuseUnsupported(source);
    return moduleFunction(source);
  } catch (error) {
    if (error instanceof Stopped || !(error instanceof Error)) throw error;
    if (source.includes("\0")) throw new Stopped({ cause: "not-text" });
    const line = "pos" in error && typeof error.pos === "number" ? lineAt(source, error.pos) : undefined;
    throw new Stopped({ cause: "syntax", detail: error.message.replace(/ \(\d+:\d+\)$/, ""), line });
  }
}

/** Stripping types would drop an unused import, or a namespace and its values, without a word. */
function refuseUnsupported(source: string): void {
  const { tokens } = parse(source, false, true, false);
  const text = (token?: Token) => (token ? source.slice(token.start, token.end) : "");

  tokens.forEach((token, index) => {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const isImport = token.type === TokenType._import && ![".", "?."].includes(text(before));
    if (isImport || (text(token) === "from" && after?.type === TokenType.string)) {
      throw new Stopped({ cause: "import", line: lineAt(source, token.start) });
    }
    const opensNamespace =
      token.isType &&
      ["namespace", "module"].includes(text(token)) &&
      text(before) !== "declare" &&
      after?.type === TokenType.name;
    if (opensNamespace && block(tokens, index).some((inner) => VALUE_KEYWORDS.has(text(inner)))) {
      throw new Stopped({ cause: "namespace", detail: text(after), line: lineAt(source, token.start) });
    }
  });
}

/** The tokens from `start` to the end of the next pair of braces. */
function block(tokens: Token[], start: number): Token[] {
  let depth = 0;
  for (let index = start; index < tokens.length; index++) {
    const type = tokens[index]?.type;
    if (type === TokenType.braceL || type === TokenType.dollarBraceL) depth++;
    if (type === TokenType.braceR && --depth === 0) return tokens.slice(start, index);
  }
  return [];
}

function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split("\n").length;
}
