const GAP = 8;

let glossary: Document | undefined;

async function entryFor(link: HTMLAnchorElement): Promise<HTMLElement> {
  glossary ??= new DOMParser().parseFromString(await (await fetch(link.href)).text(), "text/html");
  const entry = glossary.getElementById(link.hash.slice(1));
  if (!entry) throw new Error(`No entry at ${link.href}`);
  return entry;
}

/** Shows a term's entry of the glossary beside it. Escape, or a press anywhere else, closes it. */
export async function showCard(link: HTMLAnchorElement): Promise<void> {
  const entry = await entryFor(link);
  if (link.ariaExpanded === "true") return;
  const card = Object.assign(document.createElement("div"), {
    className: "term-card",
    popover: "auto",
    role: "dialog",
    tabIndex: -1,
    ariaLabel: entry.querySelector("dt")?.textContent,
  });
  const list = card.appendChild(document.createElement("dl"));
  list.innerHTML = entry.innerHTML;
  const all = { href: link.href, className: "see", textContent: entry.parentElement?.dataset["all"] };
  list.lastElementChild?.append(Object.assign(document.createElement("a"), all));
  list.querySelector("p")?.setAttribute("id", "term-definition");
  card.setAttribute("aria-describedby", "term-definition");

  card.addEventListener("toggle", () => {
    if (card.matches(":popover-open")) return;
    link.ariaExpanded = "false";
    card.remove();
  });
  card.addEventListener("focusout", ({ relatedTarget }) => {
    const isOutside = relatedTarget instanceof Node && !card.contains(relatedTarget);
    if (isOutside && relatedTarget !== link) card.togglePopover(false);
  });
  // After the term, so that Tab goes on from there.
  link.after(card);
  link.ariaExpanded = "true";
  link.focus({ preventScroll: true });
  card.showPopover();
  placeBeside(link, card);
  card.focus({ preventScroll: true });
}

function placeBeside(link: HTMLElement, card: HTMLElement): void {
  const { left, top, bottom } = link.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = card;
  const fitsBelow = bottom + height + 2 * GAP <= innerHeight || top < height + 2 * GAP;
  const x = Math.max(GAP, Math.min(left, document.documentElement.clientWidth - width - GAP));
  card.style.left = `${String(scrollX + x)}px`;
  card.style.top = `${String(scrollY + (fitsBelow ? bottom + GAP : top - height - GAP))}px`;
}
