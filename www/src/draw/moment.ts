import type { Strings } from "../base/strings.ts";

/** One instant of a run. Times are in seconds. */
export interface Moment<Picture> {
  /** Of the whole run. It stays the same object until the run changes. */
  picture: Picture;
  now: number;
  end: number;
  /** Simulated seconds in a real one, at normal speed. */
  pace: number;
  /** The request whose story is open. */
  followed?: number;
  strings: Strings;
}
