import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { build, compileRust, started, stopOf } from "./grade/rust-host.ts";
import { onCall, SOLUTION } from "./grade/rust.ts";

const folder = mkdtempSync(join(tmpdir(), "goodput-"));
const SECRET_FILE = join(folder, "secret.rs");
afterAll(() => rmSync(folder, { recursive: true }));

/** Starts a submission with this code, in which `FILE` is the secret file's path. */
const before = (code: string) => `${code.replaceAll("FILE", JSON.stringify(SECRET_FILE))}\n${SOLUTION}`;
const writeSecret = () => writeFileSync(SECRET_FILE, 'compile_error!("hunter2");');

const builtIn = (detail: string, line = 1) => ({ cause: "reads-file", kind: "built-in", detail, line });
const refused = (kind: string, line = 1) => ({ cause: "reads-file", kind, line });
const broken = (detail: RegExp) => ({ cause: "compile", detail: expect.stringMatching(detail), line: 1 });

/** Given any of these as it is, rustc reads the file. */
const ROADS: Record<string, [code: string, stop: object]> = {
  "include!": ["\ninclude!(FILE);", builtIn("include", 2)],
  "include_str!": ["compile_error!(include_str!(FILE));", builtIn("include_str")],
  "include_bytes!, by its path": ["const _: &[u8] = ::core::include_bytes![FILE];", builtIn("include_bytes")],
  "a raw name, with a comment before the !": ["r#include /**/ ! { FILE }", builtIn("include")],
  "another name": ["use std::{fmt, include as x}; x!(FILE);", builtIn("include")],
  "a name passed to a macro": [
    "macro_rules! m { ($x:ident) => { $x!(FILE); } }\nm!(include);",
    builtIn("include", 2),
  ],
  "a doc attribute": ["#[doc = include_str!(FILE)] struct A;", builtIn("include_str")],
  "a visualiser": ["#![debugger_visualizer(natvis_file = FILE)]", builtIn("debugger_visualizer")],
  "a visualiser in cfg_attr": [
    "#![cfg_attr(all(), debugger_visualizer(gdb_script_file = FILE))]",
    builtIn("debugger_visualizer"),
  ],
  "#[path]": ["#[path = FILE]\nmod x;", refused("module", 2)],
  "#[path] in cfg_attr": ["#[cfg_attr(all(), path = FILE)] pub mod r#x;", refused("module")],
  "#[path] in a function": ["fn f() { #[path = FILE] mod x; }", refused("module")],
  "a module that is not only for tests": ["#[path = FILE] #[cfg(not(test))] mod x;", refused("module")],
  "a module rebuilt by a macro": [
    "macro_rules! m { ($k:tt $n:tt $b:tt) => { #[path = FILE] $k $n; } }\nm!(mod x {});",
    refused("in-macro", 2),
  ],
  "a test module rebuilt by a macro": [
    "macro_rules! m { (# $c:tt $k:tt $n:tt $b:tt) => { #[path = FILE] $k $n; } }\nm!(#[cfg(test)] mod x {});",
    refused("in-macro", 2),
  ],
  "a name made by an unstable macro": [
    "macro_rules! m { ($a:ident) => { ${concat($a, ude)}!(FILE); } } m!(incl);",
    broken(/unstable/),
  ],
  "a module rebuilt by an unstable attribute": [
    "macro_rules! m { attr() ($k:tt $n:tt $b:tt) => { #[path = FILE] $k $n; } } #[m] mod x {}",
    broken(/unstable/),
  ],
  "a semicolon's look-alike": ["#[path = FILE] mod x\u037e", broken(/unknown start of token/)],
  "a character that rustc skips": ["#[path = FILE] mod € x;", broken(/unknown start of token/)],
  "after a shebang that opens a comment": ["\uFEFF#!/*\ninclude!(FILE); // */", builtIn("include", 2)],
  "after a shebang with a doc comment": ['#!/** */["\ninclude!(FILE); // "]', { cause: "compile" }],
  "after front matter": ["---\n/*\n---\ninclude!(FILE); // */", { cause: "compile" }],
  "after a nested comment": ['/* /* */ " */ include!(FILE); // "', builtIn("include")],
  "after a raw string": [String.raw`const _: &str = r"\"; include!(FILE); // "`, builtIn("include")],
  "after a raw C string": [`const _: &std::ffi::CStr = cr#"""#; include!(FILE); // "`, builtIn("include")],
  "after a quote as a byte": [`const _: u8 = b'"'; include!(FILE); // "`, builtIn("include")],
  "between lifetimes": ["fn f<'a>() { include!(FILE); } fn g<'b>() {}", builtIn("include")],
  "after a suffix that looks like a prefix": [
    String.raw`macro_rules! m { ($($t:tt)*) => {} } m!(""r"\" " 1r"\" "); include!(FILE); // "`,
    builtIn("include"),
  ],
  "after an empty exponent": [
    String.raw`macro_rules! m { ($($t:tt)*) => {} } m!(1e+r"\" "); include!(FILE); // ");`,
    broken(/exponent/),
  ],
};

test.for(Object.keys(ROADS))("no file is read or found to exist: %s", async (name) => {
  const [code, expected] = ROADS[name];
  writeSecret();
  const options = { cwd: folder, input: before(code), encoding: "utf8" } as const;
  const unguarded = spawnSync("rustc", ["-", "--edition=2024", "--emit=dep-info=-"], options);
  expect(unguarded.stdout).toContain(SECRET_FILE);

  const stop = await stopOf(() => compileRust(before(code)));
  expect(stop).toMatchObject(expected);
  expect(JSON.stringify(stop)).not.toContain("hunter2");
  rmSync(SECRET_FILE);
  expect(await stopOf(() => compileRust(before(code)))).toEqual(stop);
});

test.for([
  ['#[link(name = FILE, kind = "static", modifiers = "+verbatim")] unsafe extern "C" {}', builtIn("link")],
  ['#[link(wasm_import_module = "a", name = FILE)] unsafe extern "C" {}', builtIn("link")],
  ['std::arch::global_asm!(concat!(".incbin ", stringify!(FILE)));', builtIn("global_asm")],
  ["extern crate proc_macro;", refused("crate")],
  ["macro_rules! m { ($k:tt) => { $k crate test; } } m!(extern);", refused("in-macro")],
] as const)("the linker, the assembler and other crates are out of reach: %s", async ([code, expected]) => {
  expect(await stopOf(() => compileRust(before(code)))).toMatchObject(expected);
});

test.for(["include!(FILE);", "const _: &str = include_str!(FILE);"])(
  "if %s did reach the compiler, nothing that it said or built would be used",
  async (code) => {
    writeSecret();
    expect(await stopOf(() => build(before(code)))).toEqual({ cause: "reads-file", kind: "unknown" });
  },
);

test("right code may use the same words", async () => {
  const items = String.raw`#!/usr/bin/env rust-script
    //! include!("a"); mod b;
    #![cfg_attr(test, allow(unused))]
    #![deny(non_snake_case)]
    extern crate alloc;
    /* mod c; /* #[path = "d"] */ include_str!("e") */
    #[cfg_attr(all(), derive(Debug))]
    struct Rule<'a> { path: &'a str, include: bool, link: Option<char> }
    mod inner { pub fn include(asm: usize) -> usize { asm } }
    use inner::include;
    macro_rules! say { ($($words:tt)*) => { println!($($words)*) } }
    #[cfg(test)] mod more_tests;
    #[cfg(test)]
    mod tests {
        macro_rules! case { ($name:ident) => { mod $name { const CASES: &str = include_str!("cases"); } } }
    }`;
  const code = String.raw`let (include, path, r#mod) = (include(1), r#"mod x; "include!"#, 1e-3 + 1.0E+3);
    let template = "{link} {global_asm}";
    assert!(template == "{link} {global_asm}" && "{naked_asm}".len() == 11);
    say!("{include} {0:include$} {{include}} {path} {1}", include != 2, r#mod);
    say!("{:?} {}", Rule { path: "\"", include: !(include == 1), link: Some('\'') }, b"include".len());`;
  const { host, printout } = await started(`${items}\n${onCall(code)}`);
  host.call("take", [0, "a", 0]);
  expect(printout.logs).toEqual([
    '1 true {include} mod x; "include! 1000.001',
    String.raw`Rule { path: "\"", include: false, link: Some('\'') } 7`,
  ]);
});

test.for([
  ["fn f() { let include: u8 = “1”; }", /^error: unknown start of token[^]*^1 \| fn f\(\) { let include/m],
  ["fn f() { let mod = 1; }", /expected identifier, found keyword `mod`/],
  ['fn f() { let link: u8 = "1"; }', /mismatched types[^]*let link: u8/],
  ["fn f() { let _ = link; }", /cannot find value `link`/],
  ["fn f() { (] }", /mismatched closing delimiter/],
  ["/* fn f() {}", /unterminated block comment/],
] as const)("an honest slip gets the compiler's own words: %s", async ([code, detail]) => {
  expect(await stopOf(() => compileRust(before(code)))).toMatchObject(broken(detail));
});
