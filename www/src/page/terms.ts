/** Makes the page's links to the glossary explain themselves in place. Those inside an element stay links. */
export function offerTerms(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(
    '.lesson main a[href^="glossary.html#"], .recap a[href^="glossary.html#"]',
  )) {
    /** A press on an open term closes its card before the click arrives, which must not open it again. */
    let wasOpen = false;
    const explain = (event: MouseEvent | KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || ("key" in event && event.key !== " ")) return;
      event.preventDefault();
      if (wasOpen && event.detail) return;
      import("./term-card.ts")
        .then(({ showCard }) => showCard(link))
        .catch(() => {
          location.assign(link.href);
        });
    };
    Object.assign(link, { role: "button", ariaHasPopup: "dialog", ariaExpanded: "false" });
    link.addEventListener("pointerdown", () => (wasOpen = link.ariaExpanded === "true"));
    link.addEventListener("click", explain);
    link.addEventListener("keydown", explain);
  }
}
