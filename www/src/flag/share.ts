// The ways in which a learner can pass a flag on. None of them sends anything by itself.
import { html, nothing } from "lit";
import type { Flag } from "../base/progress.ts";
import { siteUrl } from "../base/site-data.ts";
import type { Strings } from "../base/strings.ts";
import { issueLink } from "./issue.ts";

/** Set by `vite.config.ts`. Empty unless the site is built with one. */
declare const ISSUE_TRACKER: string;

/** A link within the site is kept from its root, so it still works wherever the flag is imported. */
export function linkTo(fragment: string): string {
  const url = new URL(location.href);
  url.hash = fragment;
  const root = siteUrl("").href;
  return url.href.startsWith(root) ? `./${url.href.slice(root.length)}` : url.href;
}

/** Nothing if the link leads off this site, as one from a file may. */
export function addressOf({ link }: Flag): string | undefined {
  const root = siteUrl("");
  const address = URL.canParse(link, root) ? new URL(link, root).href : "";
  return address.startsWith(`${root.origin}/`) ? address : undefined;
}

export function reportOf(flag: Flag, strings: Strings): string {
  const { item, language, note } = flag;
  return strings.text("flag-report", { item, language, note, link: addressOf(flag) ?? flag.link });
}

/** Resolves to the id of a message that says how it went. */
export async function copy(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return "flag-copied";
  } catch {
    return "flag-not-copied";
  }
}

export function renderIssueLink(flag: Flag, strings: Strings) {
  if (!ISSUE_TRACKER) return nothing;
  const title = strings.text("flag-issue-title", { item: flag.item, language: flag.language });
  const href = issueLink(ISSUE_TRACKER, title, reportOf(flag, strings), strings.text("flag-issue-too-long"));
  return html`<a class="button" href=${href} target="_blank" rel="noreferrer">
    ${strings.text("flag-issue", { host: new URL(ISSUE_TRACKER).host })}
  </a>`;
}

export const howToSend = (strings: Strings) =>
  strings.text(ISSUE_TRACKER ? "flag-send-or-issue" : "flag-send");
