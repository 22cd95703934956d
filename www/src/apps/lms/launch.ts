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
const session = new Session(assignmentOf(outline), show);
const start = startingPage();
session.folder = start.pathname.slice(siteUrl("").pathname.length).replace(/[^/]*$/, "");

/** The page that sent the learner here, or else where they were, if this package has it. */
function startingPage(): URL {
  const root = siteUrl("");
  const sender = new URLSearchParams(location.hash.slice(1)).get("from");
  history.replaceState(null, "", location.pathname + location.search);
  if (sender?.startsWith(root.href) && !sender.includes("launch.html")) return new URL(sender);
  const [, language, page] = /^(?:([\w-]+)\/)?([^?#]*)/.exec(session.resumesAt) ?? [];
  const folder = folderOf(session.resumesAt ? matchLanguage(language ?? "") : strings.language);
  const isLesson = outline.some((lesson) => lesson.page === page);
  return siteUrl(folder + (isLesson ? session.resumesAt.replace(/^[\w-]+\//, "") : "index.html"));
}

async function followLanguage({ target }: Event): Promise<void> {
  const page = (target as HTMLIFrameElement).contentDocument;
  if (!page) return;
  document.title = page.title;
  const language = languageOf(page.documentElement);
  session.folder = folderOf(language);
  if (language !== strings.language) strings = await Strings.load(language, "lms");
  show();
}

function show(): void {
  const { standing, problem } = session;
  const { solved, exercises, next } = standing;
  const lesson = outline.find((lesson) => lesson.exercises.some(({ id }) => id === next));
  document.documentElement.lang = strings.language;
  render(
    html`<section aria-label=${strings.text("lms-course")}>
        <iframe
          name=${FRAME}
          title=${strings.text("lms-course")}
          src=${start.href}
          @load=${followLanguage}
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
            lesson && next
              ? html`<a href=${session.folder + linkTo(lesson.page, next)} target=${FRAME}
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
session.save();
// A browser may refuse an LMS's requests once the page is closing.
addEventListener("beforeunload", () => session.flush());
document.addEventListener("visibilitychange", () => session.flush());
addEventListener("pagehide", () => session.end());
// A page that Back has brought out of the browser's cache has ended its visit.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
