// The page that the elements are on: one of the course's own, or someone else's.

/** A page of the course names a copy of the engine that holds only the labs on it. */
export const ownEngine = document.querySelector<HTMLLinkElement>("link#goodput-engine")?.href;

export const isEmbedded = !ownEngine;

/** Puts a lab's link after the `#`, so that a reload keeps it. Someone else's address is theirs, unless it is such a link. */
export function keepInAddress(lab: string, link: string): void {
  if (isEmbedded && !location.hash.startsWith(`#lab=${lab}&`)) return;
  history.replaceState(history.state, "", Object.assign(new URL(location.href), { hash: link }));
}
