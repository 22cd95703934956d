// Finds the messages that a file of Rust can make. An id is a `&'static str`, so each starts as a literal.
// Literals are followed to `Message::new` by name, which errs towards finding too many.

type Range = [from: number, to: number];

/** The way into nested tuples: `b` in `(a, (b, c))` is at 1, 0. */
type Path = number[];

/** A name from a `let`, `const`, `for`, `fn` or parameter, and where its values are written. */
interface Binding {
  scope: Range;
  name: string;
  path: Path;
  values: () => Range[];
}

const EVERYWHERE: Range = [0, Infinity];
const TOKEN =
  /\/\/.*|#!?\[[^]*?\]$|r#"[^]*?"#|"(?:\\[^]|[^"\\])*"|'(?:\\.[^']*|[^'\\])'|\w+|=>|::|\|\||[=!<>]=|\S/gm;
const ID = /^"[a-z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*"$/;
/** The methods whose arguments can become their result. */
const PASSING = /^(chain|map|map_or|or|unwrap_or|then|then_some|filter_map|flat_map)$/;

export class RustFile {
  private readonly tokens: string[];
  /** The other end of each bracket. */
  private readonly partner = new Map<number, number>();
  private readonly bindings: Binding[];

  constructor(source: string) {
    this.tokens = (source.match(TOKEN) ?? []).filter((token) => !/^(\/\/|#!?\[)/.test(token));
    const open: number[] = [];
    for (const [at, token] of this.tokens.entries()) {
      if (/^[([{]$/.test(token)) open.push(at);
      if (!/^[)\]}]$/.test(token)) continue;
      const start = open.pop() ?? 0;
      this.partner.set(start, at).set(at, start);
    }
    this.bindings = this.tokens.flatMap((_, at) => this.bindingsAt(at));
  }

  /** Literals that may be ids, wherever they go: those with a hyphen, in the file's own macros, or in `columns`. */
  get suspects(): string[] {
    const macros = this.find("macro_rules", "!").flatMap((at) => this.find(this.token(at + 2), "!"));
    const columns = this.find("columns", ":", "&").map((at) => at + 1);
    const listed = [...macros, ...columns].flatMap((at) => this.tokens.slice(...this.inside(at + 2)));
    const hyphenated = this.tokens.filter((token) => token.includes("-"));
    return [...listed, ...hyphenated].filter((token) => ID.test(token)).map(unquoted);
  }

  /** Each `Message::new(…)`, with the variables that the `.with(…)` calls straight after it give. */
  get constructors() {
    const mapped = this.find(".", "map", "(", "Message", "::", "new", ")").map((dot) => {
      return {
        ids: this.reach(this.receiverOf(dot)),
        isLiteral: false,
        isHandedOn: false,
        chain: [] as number[],
        variables: [] as string[],
      };
    });
    const called = this.find("Message", "::", "new", "(").map((at) => {
      const argument = this.inside(at + 3);
      const chain: number[] = [];
      for (let next = argument[1] + 1; this.is(next, ".", "with", "("); next = this.after(next + 2))
        chain.push(next);
      const isLiteral = argument[1] - argument[0] === 1 && ID.test(this.token(argument[0]));
      const isHandedOn = this.is(at - 3, "::") && this.is(at - 1, "(") && /^[a-z]/.test(this.token(at - 4));
      return { ids: this.reach(argument), isLiteral, isHandedOn, chain, variables: this.namesGiven(chain) };
    });
    return [...called, ...mapped];
  }

  /** The variables that are added to a message some time after it is made. */
  get laterVariables(): string[] {
    const chained = this.constructors.flatMap(({ chain }) => chain);
    const calls = [...this.find(".", "with", "("), ...this.find(".", "args", ".")];
    return this.namesGiven(calls.filter((at) => !chained.includes(at)));
  }

  /** A name that is not written in its call may be any of the file's. */
  private namesGiven(calls: number[]): string[] {
    const names = calls.map((at) => this.token(at + 3));
    const literals = () => this.tokens.filter((token) => /^"\w+"$/.test(token));
    return (names.every((name) => name.startsWith('"')) ? names : literals()).map(unquoted);
  }

  /** The literals that an expression, or one part of its tuples, can come to. */
  private reach([from, to]: Range, path: Path = [], seen = new Set<unknown>()): string[] {
    const [slot, ...deeper] = path;
    const zip = this.until(from, "zip", "enumerate");
    if (slot !== undefined && zip < to && this.is(zip - 1, ".")) {
      const receiver: Range = [from, zip - 1];
      const sides = this.is(zip, "zip") ? [receiver, this.inside(zip + 1)] : [undefined, receiver];
      return this.reach(sides[slot] ?? [0, 0], deeper, seen);
    }
    const found: string[] = [];
    const follow = (key: unknown, ranges: Range[], path: Path) => {
      if (seen.has(key)) return;
      seen.add(key);
      found.push(...ranges.flatMap((range) => this.reach(range, path, seen)));
    };
    for (let at = from; at < to; at++) {
      const token = this.token(at);
      const before = this.token(at - 1);
      const isApplied =
        /^[\w)]+$/.test(before) && !/^(in|return|Some|Ok)$/.test(before) && !PASSING.test(before);
      const items = token === "(" ? this.items(this.inside(at)) : [];
      if (token === "if" || token === "match") {
        at = this.until(at, "{", "=>");
      } else if (token === "let") {
        at = this.until(at, ";");
      } else if (/^[([]$/.test(token) && isApplied) {
        at = this.after(at) - 1;
      } else if (slot !== undefined && items.length > 1) {
        follow(at, items.slice(slot, slot + 1), deeper);
        at = this.after(at) - 1;
      } else if (ID.test(token)) {
        const isPattern = ["=>", "|", "if"].includes(this.token(at + 1));
        if (!isPattern && slot === undefined) found.push(unquoted(token));
      } else if (before === "." && !this.is(at + 1, "(")) {
        follow(
          token,
          this.find(token, ":").map((field) => [field + 2, this.until(field, ",")]),
          path,
        );
      } else if (before !== "::" && !this.hasFieldAfter(at)) {
        const binding = this.bindings.findLast(
          ({ name, scope }) => name === token && scope[0] <= at && at < scope[1],
        );
        if (binding) follow(binding, binding.values(), [...binding.path, ...this.indexAfter(at), ...path]);
      }
    }
    return found;
  }

  private hasFieldAfter(name: number): boolean {
    return this.is(name + 1, ".") && /^[a-z]/.test(this.token(name + 2)) && !this.is(name + 3, "(");
  }

  /** The `1` of `row.1` or `ROWS[index].1`. */
  private indexAfter(name: number): Path {
    const dot = this.is(name + 1, "[") ? this.after(name + 1) : name + 1;
    return this.is(dot, ".") && /^\d$/.test(this.token(dot + 1)) ? [Number(this.token(dot + 1))] : [];
  }

  private bindingsAt(at: number): Binding[] {
    const token = this.token(at);
    if (!["let", "const", "for", "fn", "|"].includes(token)) return [];
    const scope = this.scopeOf(at);
    const bind = ([from, to]: Range, values: () => Range[], path: Path = []): Binding[] => {
      const end = Math.min(to, this.until(from, ":"));
      const tuple = this.until(from, "(");
      if (tuple >= end) return [{ scope, name: this.token(end - 1), path, values }];
      const items = this.items(this.inside(tuple));
      return items.flatMap((item, slot) => bind(item, values, items.length > 1 ? [...path, slot] : path));
    };
    const parameters = (list: Range, name: string) =>
      this.items(list)
        .filter((item) => !this.tokens.slice(...item).includes("self"))
        .flatMap((item, index) => bind(item, () => this.argumentsOf(name, index)));

    if (token === "let" || token === "const" || token === "for") {
      const sign = this.until(at, "=", "in", ";", "{");
      const end = this.until(sign, token === "for" ? "{" : ";");
      return bind([at + 1, sign], () => [[sign + 1, end]]);
    }
    if (token === "fn") {
      const open = this.until(at, "(");
      const givesText = this.tokens.slice(this.after(open), this.until(open, "{", ";")).includes("str");
      const result = givesText ? bind([at + 1, at + 2], () => [this.inside(this.until(open, "{", ";"))]) : [];
      return [
        ...result.map((binding) => ({ ...binding, scope: EVERYWHERE })),
        ...parameters(this.inside(open), this.token(at + 1)),
      ];
    }
    const list: Range = [at + 1, this.until(at + 1, "|")];
    if (this.is(at - 1, "=")) return parameters(list, this.token(at - 2));
    return this.is(at - 1, "(") ? bind(list, () => [this.receiverOf(at - 3)]) : [];
  }

  private scopeOf(keyword: number): Range {
    const token = this.token(keyword);
    if (token === "const") return EVERYWHERE;
    if (token === "let")
      return [this.until(keyword, ";", this.is(keyword - 1, "if") ? "{" : ";"), this.until(keyword)];
    if (token === "|") return [keyword, this.until(keyword, ";")];
    return this.inside(this.until(keyword, "{", ";"));
  }

  /** What a function is called with, directly or through `.map(name)`. */
  private argumentsOf(name: string, index: number): Range[] {
    const calls = this.find(name, "(").filter((at) => !this.is(at - 1, "fn"));
    const direct = calls.flatMap((at) => this.items(this.inside(at + 1)).slice(index, index + 1));
    return [...direct, ...this.find(".", "map", "(", name, ")").map((dot) => this.receiverOf(dot))];
  }

  /** The expression whose method is called at a dot. */
  private receiverOf(dot: number): Range {
    let at = dot;
    while (/^(?!in$)([.)\]]|\w+)$/.test(this.token(at - 1)))
      at = Math.min(at - 1, this.partner.get(at - 1) ?? at);
    return [at, dot];
  }

  private items([from, to]: Range): Range[] {
    if (from >= to) return [];
    const end = Math.min(to, this.until(from, ","));
    return [[from, end], ...this.items([end + 1, to])];
  }

  /** The first of `stops` outside any brackets that open on the way, or else the end of those that are open. */
  private until(from: number, ...stops: string[]): number {
    let at = from;
    while (!["", ")", "]", "}", ...stops].includes(this.token(at))) at = this.after(at);
    return at;
  }

  private token = (at: number) => this.tokens[at] ?? "";
  private after = (at: number) => (this.partner.get(at) ?? at) + 1;
  private inside = (open: number): Range => [open + 1, this.after(open) - 1];
  private is = (at: number, ...run: string[]) =>
    run.every((token, index) => this.token(at + index) === token);
  private find = (...run: string[]) => [...this.tokens.keys()].filter((at) => this.is(at, ...run));
}

const unquoted = (literal: string) => literal.slice(1, -1);
