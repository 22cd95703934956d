// Ten times the simulated time should take ten times as long, and no more memory.

import { buildEngine } from "./lib/engine.js";
import { interleave, printTargets, ratios } from "./lib/measure.js";
import { printChecked } from "./lib/mm1.js";

export default async function () {
  const newInstance = buildEngine();
  // A Wasm memory never shrinks, so a new instance's size at the end is that run's peak.
  const runs = await interleave({
    "5,000 s": async (seed) => (await newInstance())(seed, 5_000),
    "50,000 s": async (seed) => (await newInstance())(seed, 50_000),
  });
  printChecked(runs);
  const [short, long] = [runs["5,000 s"], runs["50,000 s"]];
  printTargets([
    { name: "time, long ÷ short", ratios: ratios(long, short, (run) => run.cpuSeconds), least: 9, most: 11 },
    { name: "memory, long ÷ short", ratios: ratios(long, short, (run) => run.bytes), most: 1 },
  ]);
}
