// Reading a whole run's series at one instant.

import { bisectRight } from "d3-array";

/** How many of these ascending times have come. */
export function countBy(times: ArrayLike<number>, now: number): number {
  return bisectRight(times, now);
}

/** The value that goes with the latest of `times` to have come. */
export function valueBy(
  times: ArrayLike<number>,
  values: ArrayLike<number>,
  now: number,
  before = 0,
): number {
  return values[countBy(times, now) - 1] ?? before;
}

/** From 0 at `start` to 1 after `length`, gently at both ends. */
export function eased(now: number, start: number, length: number): number {
  const share = Math.max(0, Math.min(1, (now - start) / length));
  return share * share * (3 - 2 * share);
}

/** Works something out once for each picture, not on every frame. */
export function once<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, derive(key));
    return known.get(key) as Value;
  };
}
