import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FUEL, meter } from "../../www/src/runner/meter.ts";
import { ByteReader } from "../../www/src/runner/wasm-bytes.ts";
import { skipInstruction } from "../../www/src/runner/wasm-opcodes.ts";

const bytes = (hex: string) => Buffer.from(hex.replaceAll(" ", ""), "hex");
const sized = (hex: string) => `${bytes(hex).length.toString(16).padStart(2, "0")} ${hex}`;

/** A module with no globals of its own, which imports a memory and a global, and exports this body as `f(i32)`. */
const moduleWith = (body: string) =>
  bytes(`0061736d 01000000 01 ${sized("01 60 01 7f 00")} 02 ${sized("02 0161 016d 02 010101 0161 0167 03 7f00")} \
    03 ${sized("01 00")} 07 ${sized("01 0166 00 00")} 0a ${sized(`01 ${sized(`00 ${body} 0b`)}`)}`);

function run(body: string, fuel: number, argument: number): number {
  const imports = { a: { m: new WebAssembly.Memory({ initial: 1, maximum: 1 }), g: 0 } };
  const { exports } = new WebAssembly.Instance(
    new WebAssembly.Module(meter(moduleWith(body), fuel)),
    imports,
  );
  (exports.f as (argument: number) => void)(argument);
  return fuel - (exports[FUEL] as WebAssembly.Global).value;
}

test.for([
  ["a loop", "0340 2000 4101 6b 2200 0d00 0b", 100, 101],
  ["recursion", "2000 0440 2000 4101 6b 1000 0b", 100, 101],
  ["filling memory", "4100 4107 2000 fc0b00", 6400, 101],
] as const)("%s runs on exactly its steps, and traps on one fewer", ([, body, argument, steps]) => {
  expect(run(body, steps, argument)).toBe(steps);
  expect(() => run(body, steps - 1, argument)).toThrow(/unreachable/);
});

// Immediates are mostly 03, which would be taken for a loop if they were not skipped.
test.for([
  ["br_table", "0e 02 03 03 03"],
  ["call_indirect, with padded numbers", "11 8380808000 8380808000"],
  ["return_call", "12 03"],
  ["a typed select", "1c 01 63 03"],
  ["try_table", "1f 40 02 00 03 03 02 03"],
  ["a load from a second memory", "28 42 03 03"],
  ["i64.const", "42 83838383838383838300"],
  ["f64.const", "44 0303030303030303"],
  ["memory.copy", "fc0a 03 03"],
  ["i64.add128", "fc13"],
  ["v128.const", `fd0c ${"03".repeat(16)}`],
  ["v128.store64_lane", "fd5b 03 03 01"],
  ["v128.load64_zero", "fd5d 03 03"],
  ["f64x2.replace_lane", "fd22 01"],
  ["a relaxed swizzle", "fd8002"],
  ["atomic.fence", "fe03 00"],
  ["an atomic add", "fe1e 02 03"],
])("%s is read whole", ([, hex]) => {
  const code = new ByteReader(bytes(hex));
  skipInstruction(code);
  expect(code.at).toBe(code.bytes.length);
});

test("an unknown instruction is refused, not guessed at", () => {
  expect(() => meter(moduleWith("fb00 00"), 1)).toThrow(/Unknown Wasm opcode/);
});

test.for(["quickjs", "tools"])("%s.wasm is still valid when it is metered", (name) => {
  expect(WebAssembly.validate(meter(readFileSync(`dist/cli/${name}.wasm`), 1))).toBe(true);
});
