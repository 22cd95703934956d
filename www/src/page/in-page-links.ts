import { enterAgain } from "../base/tab-memory.ts";

/** Takes over the two kinds of link within a page that the browser would get wrong. */
export function mendInPageLinks(): void {
  addEventListener("click", (event) => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    if (!link?.hash || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.matches(".skip")) {
      // Its anchor would take the place of a lab's link in the address.
      event.preventDefault();
      const content = document.getElementById(link.hash.slice(1));
      content?.focus({ preventScroll: true });
      content?.scrollIntoView();
    } else if (link.href === location.href) {
      // After the browser has had its turn.
      setTimeout(enterAgain);
    }
  });
}
