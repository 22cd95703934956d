import { TokenType } from "sucrase/dist/esm/parser/tokenizer/types.js";
import { Stopped } from "../../stopped.ts";
import type { Token } from "./tokens.ts";

/** A submission stands alone. It may import types, since those are stripped, but nothing that would run. */
export function refuseImports(tokens: Token[]): void {
  tokens.forEach((token, index) => {
    const isKeyword = [TokenType._import, TokenType._export].includes(token.type);
    if (!isKeyword || token.isType || [".", "?."].includes(tokens[index - 1]?.text ?? "")) return;
    const clause = clauseAfter(tokens, index);
    const isRefused = clause ? !holdsOnlyTypes(clause, tokens) : token.type === TokenType._import;
    if (isRefused) throw new Stopped({ cause: "import", line: token.line });
  });
}

/** What stands between `import` or `export` and its `from`, if it has one. */
function clauseAfter(tokens: Token[], keyword: number): Token[] | undefined {
  for (let index = keyword + 1; index < tokens.length; index++) {
    const text = tokens[index]?.text ?? "";
    if (text === "from" && tokens[index + 1]?.type === TokenType.string)
      return tokens.slice(keyword + 1, index);
    const isOver = ["import", "export"].includes(text) || !/^([{},*]|[\p{ID_Continue}$]+)$/u.test(text);
    if (isOver) break;
  }
  return undefined;
}

/** Whether each name is marked `type`, or is used as a type and in no other way. */
function holdsOnlyTypes(clause: Token[], tokens: Token[]): boolean {
  const isMarked = (words: string[]) => words.length > 1 && words[0] === "type";
  const texts = clause.map(({ text }) => text);
  if (isMarked(texts) && texts[1] !== ",") return true;

  const isUsedAsType = (name?: string) => {
    const uses = tokens.filter((token) => token.text === name && !clause.includes(token));
    return uses.length > 0 && uses.every(({ isType }) => isType);
  };
  const specifiers = texts
    .join(" ")
    .split(/[{},]/)
    .filter((specifier) => specifier.trim());
  const eachInWords = specifiers.map((specifier) => specifier.trim().split(" "));
  return (
    specifiers.length > 0 &&
    eachInWords.every(
      (words) => isMarked(words) || ((words[0] !== "*" || words.length > 1) && isUsedAsType(words.at(-1))),
    )
  );
}
