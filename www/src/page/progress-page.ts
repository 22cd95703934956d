// The progress page, with what it needs to know of the other applications' drafts.

import { defineProgress } from "../apps/progress/element.ts";
import { Strings } from "../base/strings.ts";

defineProgress({
  async incident(_, language) {
    const [strings, { describeSettings }] = await Promise.all([
      Strings.load(language, "lab", "lab-incident"),
      import("../lab/views/incident/drafts.ts"),
    ]);
    const describe = (text: string) => describeSettings(text, strings);
    return { title: strings.text("title"), link: "incident.html#lab-incident", describe };
  },

  async "my-service"(_, language) {
    const [strings, { describeForm }] = await Promise.all([
      Strings.load(language, "lab-my-service"),
      import("../apps/my-service/describe.ts"),
    ]);
    const describe = (text: string) => describeForm(text, strings);
    return { title: strings.text("title"), link: "my-service.html", describe };
  },

  async sandbox(side, language) {
    const strings = await Strings.load(language, "lab-sandbox");
    const run = strings.text("sandbox-run", { run: side.toUpperCase() });
    return { title: `${strings.text("title")} · ${run}`, link: "sandbox.html" };
  },
});
