import { max } from "d3-array";
import type { Strings } from "../../base/strings.ts";
import { FIELDS, textOf } from "./entries.ts";
import { parseForm } from "./saved.ts";

/** A stored form in the words of its labels, an entry to a line. */
export function describeForm(draft: string, strings: Strings): string {
  const form = parseForm(draft);
  if (!form) return draft;
  const lines = FIELDS.map((field) => {
    const empty = field === "queue" ? strings.text("service-no-bound") : "—";
    return `${strings.text(`service-${field}`)}: ${textOf(field, form[field], strings) || empty}`;
  });
  if (form.jitter) lines.push(strings.text("service-jitter"));
  if (form.recorded) {
    const { stepSeconds, perSecond } = form.recorded;
    const series = strings.text("service-series", {
      length: { ms: perSecond.length * stepSeconds * 1000 },
      step: { ms: stepSeconds * 1000 },
      highest: strings.number(max(perSecond) ?? 0, 1),
    });
    lines.push(`${strings.text("service-recording-in-use")}: ${series}`);
  }
  return lines.join("\n");
}
