// A keyed token bucket against each keyed store of the `governor` crate, natively.

import { Failure } from "../scripts/lib/shell.js";
import {
  interleave,
  median,
  printTable,
  printTargets,
  ratios,
  reportOf,
  rounded,
  speed,
} from "./lib/measure.js";
import { nativeProgram } from "./lib/rust.js";

/** @typedef {import("./lib/measure.js").Run & { allowed: number }} KeyedRun */

export default async function () {
  const program = nativeProgram("keyed");
  /** @type {(name: string) => (seed: number) => KeyedRun} */
  const store = (name) => (seed) => /** @type {KeyedRun} */ (reportOf(program, name, seed));
  const { Goodput: ours, ...peers } = await interleave({
    Goodput: store("ours"),
    "governor, HashMap": store("hashmap"),
    "governor, DashMap": store("dashmap"),
    "governor, HashMap with foldhash": store("hashmap-foldhash"),
    "governor, DashMap with foldhash": store("dashmap-foldhash"),
  });
  const rows = Object.entries({ Goodput: ours, ...peers }).map(([name, runs]) => {
    if (ratios(runs, ours, (run) => run.allowed).some((ratio) => ratio !== 1)) {
      throw new Failure(`${name} and Goodput allowed different numbers of the same requests.`);
    }
    const allowed = median(runs.map((run) => run.allowed / run.count));
    return [name, rounded(1e9 / speed(runs)), `${rounded(100 * allowed)}%`];
  });
  printTable(["store", "ns a decision", "allowed"], rows);
  const fastest = Object.values(peers).reduce((best, runs) => (speed(runs) > speed(best) ? runs : best));
  printTargets([{ name: "Goodput ÷ governor's fastest", ratios: ratios(ours, fastest), least: 1 }]);
}
