import type { Progress } from "../progress.ts";

/** How far down the window the reader's eye is taken to be. */
const EYE_LINE = 0.3;
const SETTLE_MS = 400;

const isShown = (element: Element) => element.getClientRects().length > 0;
const top = (element: Element) => element.getBoundingClientRect().top;

/** The last of the shown elements that starts above the reader's eye. */
function beingRead(lesson: HTMLElement, selector: string): Element | undefined {
  const above = (element: Element) => isShown(element) && top(element) <= innerHeight * EYE_LINE;
  return [...lesson.querySelectorAll(selector)].filter(above).at(-1);
}

/** Runs a change of depth, and scrolls so that what was being read stays where it was. */
export function keepingPlace(lesson: HTMLElement, change: () => void): void {
  const block = beingRead(lesson, ".passage > *, .folded");
  const before = block ? top(block) : 0;
  change();
  if (!block) return;
  if (isShown(block)) {
    scrollBy(0, top(block) - before);
    return;
  }
  // A passage and the line that stands for it have changed places.
  const successor = block.matches(".folded")
    ? block.nextElementSibling
    : block.parentElement?.previousElementSibling;
  if (successor) scrollBy(0, top(successor) - innerHeight * EYE_LINE + 1);
}

export function rememberPlace(lesson: HTMLElement, progress: Progress): void {
  const save = () => {
    const passage = beingRead(lesson, ".passage[id]");
    const place = `${lesson.dataset["lesson"] ?? ""}${passage ? `#${passage.id}` : ""}`;
    if (place !== progress.place) progress.setPlace(place);
  };
  let timer: number | undefined;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = window.setTimeout(save, SETTLE_MS);
  });
  addEventListener("pagehide", save);
  save();
}
