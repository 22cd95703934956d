import type { Progress } from "../base/progress.ts";

/** How far down the window the reader's eye is taken to be. */
export const EYE_LINE = 0.3;
const SETTLE_MS = 400;

export const EVERYTHING = "everything";

const isShown = (element: Element) => element.getClientRects().length > 0;
const top = (element: Element) => element.getBoundingClientRect().top;

/** The last of the shown elements that starts above the reader's eye. */
export function beingRead(lesson: HTMLElement, selector: string): Element | undefined {
  const above = (element: Element) => isShown(element) && top(element) <= innerHeight * EYE_LINE;
  return [...lesson.querySelectorAll(selector)].filter(above).at(-1);
}

/** Runs a change of depth or path, and scrolls so that what was being read stays where it was. */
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
  if (successor && isShown(successor)) scrollBy(0, top(successor) - innerHeight * EYE_LINE + 1);
}

export interface Place {
  page: string;
  path: string;
  anchor: string;
}

export function addressOf({ page, path, anchor }: Place): string {
  return `${page}${path && path !== EVERYTHING ? `?path=${path}` : ""}${anchor && `#${anchor}`}`;
}

/** The place is stored as the address that leads back to it: `rate-limiters.html?path=core#gcra`. */
export function readPlace(progress: Progress): Place {
  const [start = "", anchor = ""] = (progress.place ?? "").split("#");
  const [page = "", path = ""] = start.split("?path=");
  return { page, path, anchor };
}

export function savePlace(progress: Progress, change: Partial<Place>): void {
  const address = addressOf({ ...readPlace(progress), ...change });
  if (address !== progress.place) progress.setPlace(address);
}

export function rememberPlace(lesson: HTMLElement, progress: Progress): void {
  const save = () => {
    const read = beingRead(lesson, lesson.closest("[data-narrowed]") ? ".on-path[id]" : ".passage[id]");
    savePlace(progress, { page: lesson.dataset["lesson"] ?? "", anchor: read?.id ?? "" });
  };
  let timer: number | undefined;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = window.setTimeout(save, SETTLE_MS);
  });
  addEventListener("pagehide", save);
  save();
}
