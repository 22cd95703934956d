import type { Stop } from "#tools";

/** Thrown when a submission cannot go on. */
export class Stopped extends Error {
  constructor(readonly stop: Stop) {
    super(stop.cause);
  }
}

/** The host's own stack can run out before a sandbox's. Firefox has a type of its own for that. */
export const isHostOverflow = (error: unknown) =>
  error instanceof RangeError || (error instanceof Error && error.name === "InternalError");
