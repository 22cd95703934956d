/** Servers refuse addresses of more than about 8,000 characters. */
const MOST_CHARACTERS = 7000;

/** In a code block, a learner's text cannot mention people, draw images or run GitLab's quick actions. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

/**
 * A tracker's form for a new issue, filled in. `tracker` is its list of issues, or that form. A report too long
 * for an address gives way to `otherwise`.
 */
export function issueLink(tracker: string, title: string, report: string, otherwise: string): string {
  const url = new URL(tracker);
  url.pathname = url.pathname.replace(/(\/new)?\/*$/, "/new");
  const isGitLab = url.pathname.includes("/-/");
  const withBody = (body: string) => {
    url.searchParams.set(isGitLab ? "issue[title]" : "title", title.slice(0, 200));
    url.searchParams.set(isGitLab ? "issue[description]" : "body", body);
    return url.href;
  };
  const whole = withBody(fenced(report));
  return whole.length <= MOST_CHARACTERS ? whole : withBody(otherwise);
}
