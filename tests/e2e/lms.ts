import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { STRICT } from "./hosts.ts";

/** An LMS: scorm-again's run-time, two frames above the package, with a note of each call and its error code. */
const LMS = `import { Scorm12API } from "./scorm12.js";
  const api = new Scorm12API({ logLevel: 5 });
  window.calls = [];
  window.record = () => api.renderCMIToJSONObject().cmi;
  window.API = Object.fromEntries(["Initialize", "GetValue", "SetValue", "Commit", "Finish"].map((name) => ["LMS" + name, (...args) => {
    const answer = name === "Commit" && window.isDown ? "false" : api["LMS" + name](...args);
    calls.push({ name, args, error: api.LMSGetLastError() });
    return answer;
  }]));
  window.launch = (cmi) => {
    api.loadFromJSON(cmi, "cmi");
    document.body.append(Object.assign(document.createElement("iframe"), { src: "player.html" }));
  };`;

export function install(host, ...options: string[]) {
  host.export("scorm", "course.zip", ...options);
  execFileSync("unzip", ["-q", "course.zip", "-d", "content"], { cwd: host.folder });
  const [, launcher] = /scormtype="sco" href="(.+?)"/.exec(
    readFileSync(`${host.folder}/content/imsmanifest.xml`, "utf8"),
  );
  const head = '<!doctype html><html lang="en"><title>LMS</title><link rel="stylesheet" href="lms.css">';
  host.headers = STRICT;
  host.write({
    "scorm12.js": readFileSync(new URL(import.meta.resolve("scorm-again/scorm12")), "utf8"),
    "lms.js": LMS,
    "lms.css": "body { margin: 0 } iframe { display: block; width: 100vw; height: 100vh; border: 0 }",
    "lms.html": `${head}<script type="module" src="lms.js"></script><body>`,
    "player.html": `${head}<iframe src="content/${launcher}"></iframe>`,
  });
}

/** `earlier` is the record that the learner's last visit left. */
export async function launch(page: Page, host, learner: string, earlier?) {
  await page.goto(`${host.origin}/lms.html`);
  const { lesson_status, lesson_location, score } = earlier?.core ?? {};
  const resumed = earlier && { entry: "resume", lesson_status, lesson_location, score };
  await page.evaluate((cmi) => window.launch(cmi), {
    suspend_data: earlier?.suspend_data ?? "",
    core: { student_id: learner, ...resumed },
  });
  const launcher = page.frameLocator("iframe").frameLocator("iframe");
  const course = launcher.frameLocator("iframe");
  await course.locator("main").waitFor();
  const record = () => page.evaluate(() => window.record());
  return {
    launcher,
    course,
    record,
    card: (name: string) => course.locator(`goodput-question[name="${name}"][ready]`),
    async leave() {
      await page.locator("iframe").evaluate((frame) => (frame.src = "about:blank"));
      await expect.poll(() => page.evaluate(() => window.calls.at(-1).name)).toBe("Finish");
      const calls = await page.evaluate(() => window.calls);
      expect(calls.filter(({ error }) => error !== "0")).toEqual([]);
      expect(calls.filter(({ name }) => /Initialize|Finish/.test(name))).toHaveLength(2);
      // The run-time would take more.
      for (const { args } of calls.filter(({ args }) => args[0] === "cmi.suspend_data"))
        expect((args[1] ?? "").length).toBeLessThanOrEqual(4096);
      return record();
    },
  };
}

/** Makes this browser another computer. */
export const forgetCopy = (page: Page) =>
  page.evaluate(async () => {
    localStorage.clear();
    for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
  });
