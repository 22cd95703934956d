import { transform } from "sucrase";
import { TokenType } from "sucrase/dist/esm/parser/tokenizer/types.js";
import { refuseImports } from "./imports.ts";
import { plainSource } from "../../source.ts";
import { Stopped } from "../../stopped.ts";
import { closing, tokensOf, type Token } from "./tokens.ts";

/** The second parameter of a `moduleFunction`. */
const LOOP = "$goodput$loop";
const VALUE_KEYWORDS = new Set(["const", "let", "var", "function", "class", "enum"]);

/**
 * A TypeScript module as a JavaScript function that fills in the `exports` it is given. Each call is a
 * fresh copy of the module, and lines keep their numbers.
 */
export function moduleFunction(source: string): string {
  const { code } = transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true });
  return `(function (exports, ${LOOP}) {${code}\n})`;
}

/** The submission as a `moduleFunction`. Throws `Stopped` when it is not a program that can be run. */
export function compile(file: string): string {
  const source = plainSource(file).replace(/^#!.*/, "");
  try {
    const tokens = tokensOf(source);
    refuseImports(tokens);
    refuseNamespaces(tokens);
    return moduleFunction(markLoops(source, tokens));
  } catch (error) {
    if (error instanceof Stopped || !(error instanceof Error)) throw error;
    const line = "pos" in error && typeof error.pos === "number" ? lineAt(source, error.pos) : undefined;
    throw new Stopped({ cause: "syntax", detail: error.message.replace(/ \(\d+:\d+\)$/, ""), line });
  }
}

/** Stripping types would drop a namespace and its values without a word. */
function refuseNamespaces(tokens: Token[]): void {
  tokens.forEach((token, index) => {
    const name = tokens[index + 1];
    const opensNamespace =
      token.isType &&
      ["namespace", "module"].includes(token.text) &&
      tokens[index - 1]?.text !== "declare" &&
      name?.type === TokenType.name;
    const body = opensNamespace ? tokens.slice(index, closing(tokens, index, "braces")) : [];
    if (body.some((inner) => VALUE_KEYWORDS.has(inner.text))) {
      throw new Stopped({ cause: "namespace", detail: name?.text, line: token.line });
    }
  });
}

/** Has each turn of a loop note its line, so that an endless one can be pointed at. */
function markLoops(source: string, tokens: Token[]): string {
  const insertions = tokens.flatMap((token, index) => {
    const mark = `${LOOP}.line=${String(token.line)}`;
    const next = tokens[index + 1];
    if (token.isType || !next) return [];
    // In the condition, which serves a `do` loop too.
    if (token.type === TokenType._while && next.text === "(") return [{ at: next.end, text: `${mark},` }];
    if (token.type !== TokenType._for || !["(", "await"].includes(next.text)) return [];
    const headEnd = closing(tokens, index, "parentheses");
    const [head, body] = tokens.slice(headEnd, headEnd + 2);
    if (body?.type === TokenType.braceL) return [{ at: body.end, text: `${mark};` }];
    return head ? [{ at: head.end, text: `if(!(${mark}));else ` }] : [];
  });
  insertions.sort((one, other) => one.at - other.at);
  const pieces = insertions.map(({ at, text }, index) => source.slice(insertions[index - 1]?.at, at) + text);
  return pieces.join("") + source.slice(insertions.at(-1)?.at);
}

function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split("\n").length;
}
