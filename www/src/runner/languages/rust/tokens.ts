/** A token of Rust, edition 2024. Each mark of punctuation is one of its own. */
export interface Token {
  kind: "word" | "string" | "other";
  text: string;
  start: number;
  /** For an opening bracket, the index of the token that closes it. */
  closer?: number;
}

const WORD = String.raw`[\p{XID_Start}_]\p{XID_Continue}*`;
const SUFFIX = `(?:${WORD})?`;
/** A name that runs into a quote or a `#` is an error. The lookahead also keeps the match from giving letters back. */
const WORD_END = String.raw`(?![\p{XID_Continue}"'#])`;

const sticky = (source: string) => new RegExp(source, "uy");
const BLANK = sticky(String.raw`\p{Pattern_White_Space}+|//[^\n]*`);
const PATTERNS: [Token["kind"], RegExp][] = [
  ["string", sticky(String.raw`[bc]?r(#*)"[^]*?"\1${SUFFIX}`)],
  ["string", sticky(String.raw`[bc]?"[^"\\]*(?:\\[^][^"\\]*)*"${SUFFIX}`)],
  ["other", sticky(String.raw`b?'(?:[^'\\\n]|\\(?:x\w\w|u\{\w*\}|.))'${SUFFIX}`)],
  // A lifetime or a label.
  ["other", sticky(String.raw`'(?:r#)?${WORD}(?![\p{XID_Continue}'#])`)],
  ["word", sticky(`(?:r#)?${WORD}${WORD_END}`)],
  // A number, up to its point or its exponent's sign. After an exponent with no digits, rustc takes a name for a suffix.
  ["other", sticky(String.raw`(?!(?:0[bo])?[\d_]+[eE][+\-]_*[^\d_])\d\w*(?!\p{XID_Continue})`)],
  ["other", sticky(String.raw`[;,.(){}[\]@~?:$=!<>\-&|+*/^%]|#(?!["#])`)],
];
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

/**
 * The tokens that rustc will see, or nothing if it will find an error among them. It would guess what was meant and go
 * on, taking `！` for `!`, say, and no guess of ours could be trusted to match.
 */
export function tokenise(source: string): Token[] | undefined {
  const tokens: Token[] = [];
  const open: Token[] = [];
  for (let at = skipBlanks(source, 0); at !== source.length; at = skipBlanks(source, at)) {
    const token = at > source.length ? undefined : tokenAt(source, at);
    if (!token) return undefined;
    if (/^[([{]$/.test(token.text)) open.push(token);
    if (/^[)\]}]$/.test(token.text)) {
      const opener = open.pop();
      if (!opener || CLOSERS[opener.text] !== token.text) return undefined;
      opener.closer = tokens.length;
    }
    tokens.push(token);
    at += token.text.length;
  }
  return open.length ? undefined : tokens;
}

/** Where the next token starts, after spaces and comments. Infinite if a comment is never closed. */
export function skipBlanks(source: string, start: number): number {
  for (let at = start; ;) {
    BLANK.lastIndex = at;
    if (BLANK.test(source)) at = BLANK.lastIndex;
    else if (source.startsWith("/*", at)) at = endOfComment(source, at);
    else return at;
    if (at === Infinity) return at;
  }
}

function endOfComment(source: string, start: number): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = start;
  let depth = 0;
  for (let mark; (mark = marks.exec(source));) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return Infinity;
}

function tokenAt(source: string, start: number): Token | undefined {
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = start;
    const [text] = pattern.exec(source) ?? [];
    if (text) return { kind, text, start };
  }
  return undefined;
}
