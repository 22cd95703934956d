// The simulator as it is shipped, in the `tools` module.

import { readFileSync } from "node:fs";
import { build } from "../../scripts/lib/site.js";
import { timed } from "./measure.js";
import { PER_SECOND, SERVICE_MS } from "./mm1.js";

const STEPS_A_CALL = 100_000;

let instances = 0;

/** Builds the module, and gives a function that makes an instance with a memory of its own. */
export function buildEngine() {
  build(["tools"]);
  const bindings = import.meta.resolve("#tools");
  const module = new WebAssembly.Module(readFileSync(new URL("tools_bg.wasm", bindings)));
  return async () => {
    /** @type {unknown} */
    const imported = await import(`${bindings}?${instances++}`);
    const { initSync, Simulator } = /** @type {typeof import("#tools")} */ (imported);
    const { memory } = initSync({ module });
    /**
     * From the scenario's text to its summary.
     * @param {number} seed
     * @param {number} seconds
     * @param {number} [timeoutMs]
     */
    return (seed, seconds, timeoutMs) => {
      const scenario = JSON.stringify({
        version: 1,
        seed,
        seconds,
        arrivals: { kind: "poisson", per_second: PER_SECOND },
        policy: { timeout_ms: timeoutMs },
        server: { service: { kind: "exponential", mean_ms: SERVICE_MS } },
      });
      return timed(() => {
        const simulator = new Simulator(scenario);
        while (!simulator.advance(STEPS_A_CALL));
        const { completed, latency_ms } = simulator.summary();
        simulator.free();
        return { count: completed, meanMs: latency_ms.mean ?? NaN, bytes: memory.buffer.byteLength };
      });
    };
  };
}
