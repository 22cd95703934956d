// What CPython gets when it calls the system. None of it reaches the host.

import { PINNED_SECONDS } from "../../limits.ts";

/** Thrown through the interpreter by a call that has no answer here. */
export class Denied extends Error {}

const NOT_PERMITTED = 31;

/** For `startPart`. A result that is not one number goes where the call's last argument points, as in WASI 0.2. */
export function sealedSystem(memory: () => WebAssembly.Memory) {
  const writing =
    (...words: number[]) =>
    (...args: number[]) =>
      new Uint32Array(memory().buffer, args.at(-1)).set(words);
  const answers: Record<string, (...args: number[]) => unknown> = {
    "wasi:clocks/monotonic-clock.now": () => 1_000_000_000_000n,
    "wasi:clocks/monotonic-clock.resolution": () => 1n,
    "wasi:clocks/wall-clock.now": writing(PINNED_SECONDS, 0, 0),
    "wasi:clocks/wall-clock.resolution": writing(0, 0, 1),
    "wasi:filesystem/preopens.get-directories": writing(0, 0),
    "wasi:filesystem/types.[method]descriptor.open-at": writing(1, NOT_PERMITTED),
    "wasi:filesystem/types.[method]descriptor.stat-at": writing(1, 0, NOT_PERMITTED),
  };
  return (name: string) =>
    answers[name] ??
    (() => {
      throw new Denied(name);
    });
}
