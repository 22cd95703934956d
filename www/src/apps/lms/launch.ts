// The page that an LMS opens. It holds the one connection that SCORM allows, and shows the course in a frame.

import { html, nothing, render } from "lit";
import init from "#tools";
import { assignmentOf, linkTo, type Outline } from "../../base/outline.ts";
import { fetchData, siteUrl } from "../../base/site-data.ts";
import { Strings, folderOf, languageOf, matchLanguage } from "../../base/strings.ts";
import { Session } from "./session.ts";

const FRAME = "course";

const [firstStrings, outline] = await Promise.all([
  Strings.load(matchLanguage(navigator.language), "lms"),
  fetchData<Outline>("en", "outline"),
  init(),
]);
let strings = firstStrings;
const { passMark } = document.body.dataset;
const session = await Session.open({
  assignment: assignmentOf(outline),
  passMark: passMark === undefined ? undefined : Number(passMark),
});
const start = startingPage();
let folder = start.pathname.slice(siteUrl("").pathname.length).replace(/[^/]*$/, "");

/** The page that sent the learner here, or else where they were, if this package has it. */
function startingPage(): URL {
  const root = siteUrl("");
  const sender = new URLSearchParams(location.hash.slice(1)).get("from");
  history.replaceState(null, "", location.pathname + location.search);
  if (sender?.startsWith(root.href) && !sender.includes("launch.html")) return new URL(sender);
  const [, language, page] = /^(?:([\w-]+)\/)?([^?#]*)/.exec(session.resumesAt) ?? [];
  const resumed = folderOf(session.resumesAt ? matchLanguage(language ?? "") : strings.language);
  const isLesson = outline.some((lesson) => lesson.page === page);
  return siteUrl(resumed + (isLesson ? session.resumesAt.replace(/^[\w-]+\//, "") : "index.html"));
}

async function followPage({ target }: Event): Promise<void> {
  const page = (target as HTMLIFrameElement).contentDocument;
  if (!page) return;
  for (const typing of ["keydown", "input"]) page.addEventListener(typing, () => session.postpone(), true);
  document.title = page.title;
  const language = languageOf(page.documentElement);
  folder = folderOf(language);
  session.read(folder);
  if (language !== strings.language) strings = await Strings.load(language, "lms");
  show();
}

function show(): void {
  const { standing, grade, passMark, problem } = session;
  const { solved, exercises, next } = standing;
  const lesson = outline.find((lesson) => lesson.exercises.some(({ id }) => id === next));
  document.documentElement.lang = strings.language;
  render(
    html`<section aria-label=${strings.text("lms-course")}>
        <iframe
          name=${FRAME}
          title=${strings.text("lms-course")}
          src=${start.href}
          @load=${followPage}
        ></iframe>
      </section>
      <aside aria-label=${strings.text("lms-standing")}>
        <div role="alert">${problem ? html`<p class="notice">${strings.text(problem)}</p>` : nothing}</div>
        <div class="standing">
          <progress max=${exercises} value=${solved} aria-labelledby="solved"></progress>
          <span id="solved" role="status"
            >${strings.text(next ? "lms-solved" : "lms-complete", { solved, exercises })}</span
          >
          ${
            passMark === undefined
              ? nothing
              : html`<span class="pass-mark" aria-live="polite" ?data-passed=${grade.status === "passed"}
                  >${strings.text(grade.status === "passed" ? "lms-passed" : "lms-pass-mark", { passMark })}</span
                >`
          }
          ${
            lesson && next
              ? html`<a href=${folder + linkTo(lesson.page, next)} target=${FRAME}
                  >${strings.text("lms-next")}</a
                >`
              : nothing
          }
        </div>
      </aside>`,
    document.body,
  );
}

document.querySelector(".waiting")?.remove();
session.onUpdate = show;
// The course's pages redraw at this event, which the browser does not fire for all that holds the store.
session.onOtherTab = (key) =>
  document.querySelector("iframe")?.contentWindow?.dispatchEvent(new StorageEvent("storage", { key }));
session.read(folder);
session.save();

// A browser may refuse an LMS's requests once the page is closing.
addEventListener("beforeunload", () => session.flush());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) session.flush();
});
let isReloading = false;
addEventListener("pageswap", ({ activation }) => {
  isReloading = activation?.entry.url?.split(/[?#]/)[0] === location.origin + location.pathname;
});
addEventListener("pagehide", ({ persisted }) => session.end(isReloading || persisted));
// A page that Back has brought out of the browser's cache has missed what other tabs did meanwhile.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
