import { recall } from "../base/tab-memory.ts";

const HANDED_OVER = ["path", "depth", "whole", "passage", "read", "played"] as const;
export type Handed = (typeof HANDED_OVER)[number];

const address = new URL(location.href);
const query = new URLSearchParams(address.search);

/** What the link to this page handed over: a path, a point in a passage, or all that a switch of language keeps. */
export const handed = (name: Handed) => query.getAll(name);

/** How the page was shown before a reload or Back, or else how its link asks for it. */
export const viewed = (name: "path" | "depth" | "whole") => recall(name) ?? handed(name)[0];

const pageOf = (link: string) => link.split(/[?#]/)[0];

/** Whether the link came from the course itself. Then it only repeats what a tab was showing, which is no new choice. */
export const isPassedOn = [
  ...document.querySelectorAll<HTMLAnchorElement>(".wordmark, a.language, .onward a"),
].some((link) => pageOf(link.href) === pageOf(document.referrer));

// With a query left in the address, a link to a run on this page would load the page again.
for (const name of HANDED_OVER) address.searchParams.delete(name);
history.replaceState(history.state, "", address);
