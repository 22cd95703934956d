// The page that the elements are on: one of the course's own, or someone else's.

export const isEmbedded = !document.querySelector("script#goodput-page");

/** Puts a lab's link after the `#`, so that a reload keeps it. Someone else's address is theirs, unless it is such a link. */
export function keepInAddress(lab: string, link: string): void {
  if (isEmbedded && !location.hash.startsWith(`#lab=${lab}&`)) return;
  history.replaceState(history.state, "", Object.assign(new URL(location.href), { hash: link }));
}
