// The behaviour of the course's own pages. The elements on them need none of it.
import { showStanding } from "./page/course.ts";
import { DepthSwitch } from "./page/depth.ts";
import { showStorageProblems } from "./page/notice.ts";
import { rememberPlace } from "./page/place.ts";
import { openProgress } from "./progress.ts";

const lesson = document.querySelector<HTMLElement>("article[data-lesson]");
// Made at once: a link into a folded passage must not wait for the engine.
const depthSwitch = lesson && new DepthSwitch(lesson);

void openProgress().then(async (progress) => {
  depthSwitch?.keepIn(progress);
  if (lesson) rememberPlace(lesson, progress);
  await Promise.all([showStorageProblems(progress), lesson ? undefined : showStanding(progress)]);
});
