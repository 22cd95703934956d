// The shipped simulator against SimPy, a bare Rust loop and a plain JavaScript loop.

import { join } from "node:path";
import { ensure, fromPip } from "../scripts/lib/install.js";
import { output } from "../scripts/lib/shell.js";
import { buildEngine } from "./lib/engine.js";
import { interleave, printTargets, ratios, reportOf, timed } from "./lib/measure.js";
import { PER_SECOND, SERVICE_MS, printChecked } from "./lib/mm1.js";
import { nativeProgram, wasmLibrary } from "./lib/rust.js";
import { heapLoop } from "./peers/heap-loop.js";

const SIMPY_VERSION = "4.1.2";
const SECONDS = 20_000;
const SIMPY_SECONDS = 1_000;
const TIMEOUT_MS = 10_000;

/** @type {(seconds: number, program: string, ...args: string[]) => (seed: number) => import("./lib/mm1.js").QueueRun} */
const external =
  (seconds, program, ...args) =>
  (seed) =>
    /** @type {import("./lib/mm1.js").QueueRun} */ (
      reportOf(program, ...args, seed, seconds, PER_SECOND, SERVICE_MS)
    );

function simpy() {
  ensure({
    name: `SimPy ${SIMPY_VERSION}`,
    works: () => output("python3", "-c", "import simpy; print(simpy.__version__)") === SIMPY_VERSION,
    sources: [fromPip("simpy", SIMPY_VERSION)],
    cure: "Install Python 3.9 or later. On Debian, run `sudo apt-get install python3-venv`.",
  });
  return external(SIMPY_SECONDS, "python3", join(import.meta.dirname, "peers", "simpy_queue.py"));
}

function bareWasm() {
  let result = { count: 0, meanMs: NaN };
  /** @type {(count: number, meanMs: number) => void} */
  const report = (count, meanMs) => {
    result = { count, meanMs };
  };
  const { exports } = new WebAssembly.Instance(wasmLibrary(), { bench: { report } });
  const run = /** @type {(...args: number[]) => void} */ (exports.run);
  return (/** @type {number} */ seed) =>
    timed(() => {
      run(seed, SECONDS, PER_SECOND, SERVICE_MS);
      return result;
    });
}

export default async function () {
  const simulate = await buildEngine()();
  const runs = await interleave({
    Goodput: (seed) => simulate(seed, SECONDS),
    SimPy: simpy(),
    "bare Rust, native": external(SECONDS, nativeProgram("bare-loop")),
    "bare Rust, Wasm": bareWasm(),
    "Goodput, timeouts": (seed) => simulate(seed, SECONDS, TIMEOUT_MS),
    "JavaScript, timeouts": () => timed(() => heapLoop(SECONDS, TIMEOUT_MS)),
  });
  printChecked(runs);
  /** @type {(ours: keyof typeof runs, peer: keyof typeof runs, least: number) => Parameters<typeof printTargets>[0][number]} */
  const against = (ours, peer, least) => ({
    name: `${ours} ÷ ${peer}`,
    ratios: ratios(runs[ours], runs[peer]),
    least,
  });
  printTargets([
    against("Goodput", "SimPy", 50),
    against("Goodput", "bare Rust, native", 0.5),
    against("Goodput", "bare Rust, Wasm", 0.5),
    against("Goodput, timeouts", "JavaScript, timeouts", 2),
  ]);
}
