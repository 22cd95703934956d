// Asks before a page is left, if work that could not be saved would go with it.

import type { Lasting } from "#lesson";

let lasting: Lasting | undefined;
let isFollowingLink = false;

function noteClick(event: MouseEvent): void {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  isFollowingLink = !!link && !opensElsewhere && leadsAway(link);
}

function leadsAway(link: HTMLAnchorElement): boolean {
  return !link.download && !link.target && link.href.split("#")[0] !== location.href.split("#")[0];
}

function ask(event: Event): void {
  if (lasting !== "tab" || !isFollowingLink) event.preventDefault();
  isFollowingLink = false;
}

/** `unsaved` is how long such work lasts, if there is any. */
export function guardLeaving(unsaved: Lasting | undefined): void {
  lasting = unsaved;
  // Only while it is needed, since Firefox does not cache a page that listens for this.
  if (unsaved) {
    addEventListener("click", noteClick);
    addEventListener("beforeunload", ask);
  } else removeEventListener("beforeunload", ask);
}
