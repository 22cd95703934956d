import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const DOCS = readdirSync("docs").filter((file) => file.endsWith(".md"));
const PAGES = ["README.md", "CHANGELOG.md", ...DOCS.map((file) => `docs/${file}`)];

/** Code blocks are left out, since their links and headings are only examples. */
const proseOf = (page: string) => readFileSync(page, "utf8").replace(/^```[^]*?^```/gm, "");

/** As GitHub makes them from headings. */
function anchorsOf(page: string): string[] {
  const headings = proseOf(page).match(/(?<=^#+ ).+/gm) ?? [];
  const words = headings.map((heading) => heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, ""));
  return words.map((heading) => heading.replaceAll(" ", "-"));
}

function relativeLinksOf(page: string): string[] {
  const withoutCode = proseOf(page).replace(/`[^`]*`/g, "");
  const links = withoutCode.match(/(?<=\]\()[^)\s]+/g) ?? [];
  return links.filter((link) => !URL.canParse(link));
}

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test.each(PAGES)("every relative link and anchor in %s resolves", (page) => {
  expect(relativeLinksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
});

test("the README leads to every page of the manual", () => {
  expect(PAGES.slice(2).filter((page) => !relativeLinksOf("README.md").includes(page))).toEqual([]);
});
