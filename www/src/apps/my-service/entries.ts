// What the form holds, and how its text becomes numbers and back.

import type { Message, RecordedTraffic, ServiceEntries } from "#tools";
import { measureOf, readTyped } from "../../base/numbers.ts";
import { isMessage, type Strings } from "../../base/strings.ts";

export const GROUPS = {
  traffic: ["usual", "peak"],
  server: ["workers", "p50Ms", "p99Ms", "queue"],
  clients: ["timeoutMs", "attempts", "backoffMs", "layers"],
} as const;

export type Field = (typeof GROUPS)[keyof typeof GROUPS][number];
export const FIELDS: Field[] = Object.values(GROUPS).flat();

/** The same in every language. A field that is empty or cannot be read keeps its text. */
export type Form = Record<Field, number | string> & { jitter: boolean; recorded?: RecordedTraffic };

export const EXAMPLE: Form = {
  usual: 600,
  peak: 850,
  workers: 64,
  p50Ms: 45,
  p99Ms: 300,
  queue: "",
  timeoutMs: 1000,
  attempts: 3,
  backoffMs: 100,
  layers: 1,
  jitter: false,
};

const isTime = (field: Field) => field.endsWith("Ms");

function measureFor(field: Field, strings: Strings) {
  if (isTime(field)) return measureOf({ kind: "time", ms: 1 });
  if (field === "usual" || field === "peak") return measureOf({ kind: "rate", ms: 1000 });
  return measureOf({ kind: "count" }, strings.text(`service-${field}-units`));
}

function read(field: Field, text: string, strings: Strings): number | Message {
  return readTyped(text, measureFor(field, strings), strings);
}

export function valueOf(field: Field, text: string, strings: Strings): number | string {
  const value = read(field, text, strings);
  return isMessage(value) ? text : value;
}

/** With every digit, so that it reads back as the same value. */
export function textOf(field: Field, value: number | string, strings: Strings): string {
  if (typeof value === "string") return value;
  if (!isTime(field)) return strings.number(value, 20);
  const [id, length] = value >= 1000 && value % 100 === 0 ? ["unit-s", 1000] : ["unit-ms", 1];
  return strings.text(id, { value: strings.number(value / length, 20) });
}

export interface Fault {
  fields: string[];
  message: Message;
}

/** The entries, or what is wrong with each field that cannot be read. */
export function entriesOf(form: Form, strings: Strings): ServiceEntries | Fault[] {
  const faults: Fault[] = [];
  const numbers = FIELDS.map((field) => {
    const held = form[field];
    if (typeof held === "number") return [field, held];
    if (field === "queue" && !held.trim()) return [field, undefined];
    const value = read(field, held, strings);
    if (isMessage(value)) {
      const args = { field: strings.text(`service-${field}`), fault: value };
      faults.push({ fields: [field], message: { id: "service-unreadable", args } });
    }
    return [field, value];
  });
  return faults.length ? faults : ({ ...form, ...Object.fromEntries(numbers) } as ServiceEntries);
}
