// What the user leaves with: a decision record, the scenarios and a link.

import { html, nothing } from "lit";
import { until } from "lit/directives/until.js";
import type { Advice } from "#tools";
import { download } from "../../base/download.ts";
import { sandboxLink } from "../../base/links.ts";
import { siteUrl } from "../../base/site-data.ts";
import { folderOf, type Strings } from "../../base/strings.ts";
import { renderLink } from "../../lab/data.ts";
import { FIELDS, textOf, type Form } from "./entries.ts";
import { serviceLink } from "./saved.ts";

const PARTS = ["options", "decides", "cost", "threshold"];

/** It holds only numbers and the catalogue's words, so nothing needs escaping. */
function decisionRecord(advice: Advice, form: Form, link: string | undefined, strings: Strings): string {
  const section = (id: string, lines: string[]) =>
    `## ${strings.text(id)}\n\n${lines.map((line) => `- ${line.replaceAll("\n", " ")}`).join("\n")}`;
  const say = strings.say.bind(strings);
  const entries = FIELDS.map((field) => {
    const value = textOf(field, form[field], strings).trim() || strings.text("service-no-bound");
    return `${strings.text(`service-${field}`)}: ${value}`;
  });
  entries.push(strings.text(form.jitter ? "service-record-jitter" : "service-record-no-jitter"));
  if (form.recorded) {
    const { stepSeconds, perSecond } = form.recorded;
    entries.push(
      strings.text("service-record-recording", { length: { ms: perSecond.length * stepSeconds * 1000 } }),
    );
  }
  const findings = advice.findings.map(({ headline, figures }) =>
    [say(headline), ...figures.map(([label, value]) => `${say(label)}: ${say(value)}.`)].join(" "),
  );
  const blocks = [
    `# ${strings.text("service-record-title")}`,
    section("service-record-entries", entries),
    section("service-record-findings", findings),
    ...PARTS.map((part, index) => section(`argument-part-${part}`, advice.decision[index]?.map(say) ?? [])),
    section("service-assumptions", advice.assumptions.map(say)),
    link
      ? `[${strings.text("service-record-link")}](<${new URL(`#${link}`, location.href).href}>)`
      : strings.text("service-no-link"),
  ];
  return `${blocks.join("\n\n")}\n`;
}

export function renderTakeaway(advice: Advice, form: Form, strings: Strings) {
  const link = serviceLink(form);
  const saveRecord = async () => {
    download("decision-record.md", decisionRecord(advice, form, await link, strings));
  };
  const scenario = (name: "today" | "protected") => {
    const text = advice[name];
    if (!text) return nothing;
    return html`<button @click=${() => download(`${name}.json`, text)}>
      ${strings.text(`service-save-${name}`)}
    </button>`;
  };
  const toSandbox = sandboxLink(advice.today, advice.protected ?? undefined).then(
    (both) =>
      both &&
      html`<a class="button" href="${siteUrl(folderOf(strings.language))}sandbox.html#${both}"
        >${strings.text("service-sandbox")}</a
      >`,
  );
  return html`<section class="card" aria-labelledby="takeaway">
    <h2 id="takeaway">${strings.text("service-takeaway")}</h2>
    <p class="sentence">${strings.text("service-takeaway-hint")}</p>
    <div class="actions">
      <button class="primary" @click=${saveRecord}>${strings.text("service-save-record")}</button>
      ${scenario("today")} ${scenario("protected")} ${until(toSandbox)}
    </div>
    ${until(link.then((made) => (made ? renderLink(made, strings) : strings.text("service-no-link"))))}
    <small>${strings.text("service-link-hint")}</small>
  </section>`;
}
