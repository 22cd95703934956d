import { parse } from "sucrase/dist/esm/parser/index.js";
import { TokenType } from "sucrase/dist/esm/parser/tokenizer/types.js";

export interface Token {
  type: TokenType;
  text: string;
  /** Whether stripping types removes it. */
  isType: boolean;
  line: number;
  /** The offset just past it. */
  end: number;
}

const PAIRS = {
  braces: { open: [TokenType.braceL, TokenType.dollarBraceL], close: TokenType.braceR },
  parentheses: { open: [TokenType.parenL], close: TokenType.parenR },
};

/** Of a TypeScript module. */
export function tokensOf(source: string): Token[] {
  let line = 1;
  let counted = 0;
  return parse(source, false, true, false).tokens.map(({ type, isType, start, end }) => {
    for (; counted < start; counted++) if (source[counted] === "\n") line++;
    return { type, isType, line, end, text: source.slice(start, end) };
  });
}

/** The index of the token that closes the next pair from `start`. */
export function closing(tokens: Token[], start: number, pair: keyof typeof PAIRS): number {
  const { open, close } = PAIRS[pair];
  let depth = 0;
  for (let index = start; index < tokens.length; index++) {
    const type = tokens[index]?.type ?? TokenType.eof;
    if (open.includes(type)) depth++;
    if (type === close && --depth === 0) return index;
  }
  return tokens.length;
}
