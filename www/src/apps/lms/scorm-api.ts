/** SCORM 1.2's run-time. The standard has it answer in strings, but some LMSs give booleans and numbers. */
export interface Api {
  LMSInitialize(empty: ""): unknown;
  LMSGetValue(name: string): string | number | null | undefined;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
}

/** The LMS's page that holds the run-time. */
export type Player = Window & { API: Api };

export const isTrue = (answer: unknown) => String(answer) === "true";

/** An LMS's own script may throw when it cannot reach its server. */
export function succeeds(request: () => unknown): boolean {
  try {
    return isTrue(request());
  } catch {
    return false;
  }
}

export const valueOf = (api: Api, name: string) => String(api.LMSGetValue(name) ?? "");

function playerAbove(start: Window | null): Player | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      if ((frame as { API?: Partial<Api> }).API?.LMSInitialize) return frame as Player;
    } catch {
      // A frame of another origin. One above it may still be ours.
    }
  }
  return undefined;
}

export function findPlayer(): Player | undefined {
  const openers = [window.opener, top?.opener] as (Window | null)[];
  return [window, ...openers].map(playerAbove).find(Boolean);
}
