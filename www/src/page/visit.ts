const HANDED_OVER = ["path", "depth", "whole", "read", "played"] as const;
export type Handed = (typeof HANDED_OVER)[number];

const address = new URL(location.href);
const query = new URLSearchParams(address.search);

/** What the link to this page handed over: a path, or all that a switch of language keeps. */
export const handed = (name: Handed) => query.getAll(name);

/** How the page is shown. After a reload or Back, the restored scroll position fits only this. */
const view = { ...(history.state as Partial<Record<Handed, string>> | null) };

export const viewed = (name: Handed) => view[name] ?? handed(name)[0];

export function keepView(name: Handed, value: string): void {
  view[name] = value;
  history.replaceState(view, "");
}

// With a query left in the address, a link to a run on this page would load the page again.
for (const name of HANDED_OVER) address.searchParams.delete(name);
history.replaceState(view, "", address);
