// Moodle sends only the values that differ from those of its last request, even if that request failed. So after a
// failure, a value is sent again only if a commit of something else comes first: its stand-in.

import { isTrue, succeeds, type Api } from "./scorm-api.ts";

export type Values = Record<string, string>;

/** How the last commit went. */
export interface DeliveryState {
  /** What the LMS is known to have had. */
  taken: Values;
  /** What a request that may have failed has left marked as sent. */
  marked?: "values" | "stand-ins";
}

const STATUS_BELOW: Values = { passed: "completed", completed: "incomplete", incomplete: "browsed" };

/** As near to the value as can be, since it stands in the gradebook until the next request. */
function standIn(name: string, value: string): string {
  if (name.startsWith("cmi.core.score.")) return Math.abs(Number(value) - 0.01).toFixed(2);
  if (name === "cmi.core.lesson_status") return STATUS_BELOW[value] ?? value;
  if (name === "cmi.core.lesson_location") return `${value} `;
  return name === "cmi.core.exit" ? "" : value;
}

/** An LMS need not keep a score's range. */
function setAll(api: Api, values: Values): boolean {
  const refused = Object.entries(values).filter(([name, value]) => !isTrue(api.LMSSetValue(name, value)));
  return refused.every(([name]) => /\.(min|max)$/.test(name));
}

const commit = (api: Api) => succeeds(() => api.LMSCommit(""));

/**
 * Tells whether the LMS says that it has all of `values()`, whose suspend data must differ at each call.
 * To a page that is leaving, Moodle says so without waiting for the server.
 */
export function deliver(api: Api, state: DeliveryState, values: () => Values, isLeaving: boolean): boolean {
  let isReachable = true;
  // Two requests from a closing page may arrive in either order, so it makes one if it can.
  if (state.marked === "values" || (state.marked && !isLeaving)) {
    const standIns = Object.entries(values()).map(([name, value]): [string, string] => [
      name,
      value === state.taken[name] ? value : standIn(name, value),
    ]);
    setAll(api, Object.fromEntries(standIns));
    state.marked = "stand-ins";
    isReachable = commit(api);
  }
  const wanted = values();
  const isAccepted = setAll(api, wanted);
  if (!isReachable && !isLeaving) return false;
  state.marked = "values";
  if (!commit(api)) return false;
  state.marked = undefined;
  if (isAccepted && !isLeaving) state.taken = wanted;
  return isAccepted;
}
