import { expect, test } from "vitest";
import { issueLink } from "../../www/src/flag/issue.ts";

const GITHUB = "https://github.com/owner/project/issues";

test.each([
  [GITHUB, "/owner/project/issues/new", "title", "body"],
  [`${GITHUB}/new/?labels=flag`, "/owner/project/issues/new", "title", "body"],
  ["https://git.example/a/b/-/issues/", "/a/b/-/issues/new", "issue[title]", "issue[description]"],
])("%s gets its own parameters, and the note stays text", (tracker, path, title, body) => {
  const url = new URL(issueLink(tracker, "A & B", "```\n/close @all #1", "paste"));
  expect(url.pathname).toBe(path);
  expect(url.searchParams.get(title)).toBe("A & B");
  expect(url.searchParams.get(body)).toBe("````text\n```\n/close @all #1\n````");
});

test("a report too long for an address is asked for instead", () => {
  expect(issueLink(GITHUB, "t", "é".repeat(2000), "paste")).toBe(`${GITHUB}/new?title=t&body=paste`);
});
