import type { Stop } from "#tools";

/** Thrown when a submission cannot go on. */
export class Stopped extends Error {
  constructor(readonly stop: Stop) {
    super(stop.cause);
  }
}
