// These macros and attributes make rustc read a file. They are also fair names for a variable, and only expanding a
// submission's own macros could tell which is meant. So the compiler is shown another spelling: a variable works as
// before, and the built-in cannot be named at all.

const ALIASES = new Map([
  ["include", "ïnclude"],
  ["include_str", "ïnclude_str"],
  ["include_bytes", "ïnclude_bytes"],
  ["asm", "äsm"],
  ["global_asm", "glöbal_asm"],
  ["naked_asm", "näked_asm"],
  ["link", "lïnk"],
  ["debugger_visualizer", "dëbugger_visualizer"],
]);
const NAMES = new Map([...ALIASES].map(([name, alias]) => [alias, name]));

const NAME = [...ALIASES.keys()].join("|");
/** A pattern that matches any alias. */
export const ALIAS = [...NAMES.keys()].sort((a, b) => b.length - a.length).join("|");

const WORD = new RegExp(String.raw`\b(?:${NAME})\b`, "g");
/** `{link}`, `{link:?}` and `{:link$}`. */
const FORMAT_ARGUMENT = new RegExp(
  String.raw`(?<=(?<!\{)\{(?:\{\{){0,9})(?:${NAME})(?= *[:}])|\b(?:${NAME})(?=\$)`,
  "g",
);
const ANY_ALIAS = new RegExp(ALIAS, "g");

const toAlias = (name: string) => ALIASES.get(name) ?? name;

export const aliasWord = (word: string) => word.replace(WORD, toAlias);

/** A format string can name a variable, which must then be one of the submission's `words`. */
export const aliasFormatArguments = (literal: string, words: Set<string>) =>
  literal.replace(FORMAT_ARGUMENT, (name) => (words.has(name) ? toAlias(name) : name));

/** Text from the compiler or the running submission, in the learner's own spelling. */
export const restoreNames = (text: string) => text.replace(ANY_ALIAS, (alias) => NAMES.get(alias) ?? alias);
