// The form as JSON: plain in the draft, and packed as the sandbox packs it in `lab=my-service&v=1&e=…`.

import type { Message, RecordedTraffic } from "#tools";
import { MOST_BYTES, MOST_LINK_CHARACTERS, pack, unpack } from "../sandbox/link.ts";
import { FIELDS, type Form } from "./entries.ts";

const VERSION = 1;

/** Each version has a draft of its own, so none writes over another's. */
export const DRAFT = `lab/my-service/v${String(VERSION)}` as const;

function isRecording(value: unknown): boolean {
  const { stepSeconds, perSecond } = (value ?? {}) as Partial<RecordedTraffic>;
  return Number.isFinite(stepSeconds) && Array.isArray(perSecond) && perSecond.every(Number.isFinite);
}

export function parseForm(json = ""): Form | undefined {
  try {
    const form = JSON.parse(json) as Record<string, unknown>;
    const isWhole =
      FIELDS.every((field) => Number.isFinite(form[field]) || typeof form[field] === "string") &&
      typeof form.jitter === "boolean" &&
      (form.recorded === undefined || isRecording(form.recorded));
    return isWhole ? (form as Form) : undefined;
  } catch {
    return undefined;
  }
}

/** What follows the `#`. There is none if it would be too long to be read. */
export async function serviceLink(form: Form): Promise<string | undefined> {
  const json = JSON.stringify(form);
  if (new Blob([json]).size > MOST_BYTES) return undefined;
  const link = `lab=my-service&v=${String(VERSION)}&e=${await pack(json)}`;
  return link.length <= MOST_LINK_CHARACTERS ? link : undefined;
}

/** Nothing, if it is not a link to this lab. */
export async function readServiceLink(link: string): Promise<{ form?: Form; problem?: Message }> {
  const parts = new URLSearchParams(link);
  if (parts.get("lab") !== "my-service") return {};
  const refuse = (why: string) => ({ problem: { id: `service-link-${why}`, args: {} } });
  if (link.length > MOST_LINK_CHARACTERS) return refuse("too-large");
  const version = Number(parts.get("v"));
  if (version !== VERSION) return refuse(version > VERSION ? "newer" : "damaged");
  const json = await unpack(parts.get("e") ?? "").catch(() => "");
  if (json === undefined) return refuse("too-large");
  const form = parseForm(json);
  return form ? { form } : refuse("damaged");
}
