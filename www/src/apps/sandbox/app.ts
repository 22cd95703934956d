import { openProgress } from "../../base/progress.ts";
import { Strings } from "../../base/strings.ts";
import type { App } from "../../lab/view.ts";
import editorStyles from "./editor.css?inline";
import { SandboxElement } from "./element.ts";
import styles from "./sandbox.css?inline";

export default {
  styles: styles + editorStyles,
  async open(language) {
    const strings = await Strings.load(
      language,
      "question",
      "progress",
      "lab",
      "lab-sandbox",
      "scenario",
      "scenario-fields",
    );
    return Object.assign(new SandboxElement(), { strings, progress: await openProgress() });
  },
} satisfies App;
