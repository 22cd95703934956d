// The form as JSON: plain in the draft, and packed in `lab=my-service&v=1&e=…`.

import type { Message, RecordedTraffic } from "#tools";
import { packLink, unpackLink } from "../../base/links.ts";
import { FIELDS, type Form } from "./entries.ts";

const VERSION = 1;
const LINK = { lab: "my-service", version: VERSION, keys: ["e"] } as const;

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

export const serviceLink = (form: Form) => packLink(LINK, { e: JSON.stringify(form) });

/** Nothing, if it is not a link to this lab. */
export async function readServiceLink(link: string): Promise<{ form?: Form; problem?: Message }> {
  const read = await unpackLink(LINK, link);
  if (!read) return {};
  const refuse = (why: string) => ({ problem: { id: `service-link-${why}`, args: {} } });
  if (typeof read === "string") return refuse(read === "too-long" ? "too-large" : read);
  const form = parseForm(read.e);
  return form ? { form } : refuse("damaged");
}
