import type { Depth, Progress } from "../base/progress.ts";
import type { PathView } from "./path.ts";
import { keepingPlace } from "./place.ts";
import { handed, keepView, viewed } from "./visit.ts";

const DEPTHS: readonly Depth[] = ["simple", "medium", "complex"];

const asDepth = (value: unknown) => DEPTHS.find((depth) => depth === value);
const deeper = (a: Depth, b: Depth) => (DEPTHS.indexOf(a) > DEPTHS.indexOf(b) ? a : b);

/** Sets `data-depth` on the root, by which the style sheet folds passages away. */
export class DepthSwitch {
  private readonly inputs = document.querySelectorAll<HTMLInputElement>(".depth-switch input");
  private depth: Depth = "medium";
  /** What a followed link needs in order to be seen. */
  private needed: Depth = "simple";
  private chosen = handed("depth").length > 0;
  private progress?: Progress;

  constructor(
    private readonly lesson: HTMLElement,
    private readonly path: PathView,
  ) {
    const restored = asDepth(viewed("depth"));
    if (restored) this.show(restored);
    else this.followAnchor();

    for (const input of this.inputs) {
      input.addEventListener("change", () => {
        keepingPlace(lesson, () => {
          this.choose(asDepth(input.value) ?? this.depth);
        });
      });
      lesson.querySelector(`.times [data-for="${input.value}"]`)?.addEventListener("click", () => {
        input.click();
      });
    }
    addEventListener("hashchange", () => {
      this.followAnchor();
    });
    lesson.addEventListener("goodput-reveal", ({ target }) => {
      if (target instanceof Element) this.reveal(target);
    });
    lesson.addEventListener("click", (event) => {
      this.followClick(event);
    });
  }

  keepIn(progress: Progress): void {
    this.progress = progress;
    const remembered = progress.depth;
    if (this.chosen) progress.setDepth(this.depth);
    else if (remembered) {
      keepingPlace(this.lesson, () => {
        this.show(deeper(remembered, this.needed));
      });
    }
    this.show(this.depth);
  }

  private choose(depth: Depth): void {
    this.chosen = true;
    this.show(depth);
    this.progress?.setDepth(depth);
  }

  private show(depth: Depth): void {
    this.depth = depth;
    document.documentElement.dataset["depth"] = depth;
    for (const input of this.inputs) input.checked = input.value === depth;
    keepView("depth", depth);
  }

  private reveal(element: Element): void {
    if (this.path.admit(element)) return;
    this.needed = asDepth(element.closest(".passage")?.getAttribute("data-depth")) ?? "simple";
    const depth = deeper(this.depth, this.needed);
    if (depth === this.depth) this.show(depth);
    else this.choose(depth);
  }

  private followAnchor(): void {
    const target = document.getElementById(location.hash.slice(1));
    if (!target) return;
    const wasFolded = target.offsetParent === null;
    this.reveal(target);
    if (wasFolded) target.scrollIntoView();
  }

  /** Unfolds before the browser looks for the anchor, and also when the address already holds it. */
  private followClick(event: MouseEvent): void {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const target = link?.pathname === location.pathname && document.getElementById(link.hash.slice(1));
    if (target) this.reveal(target);
  }
}
