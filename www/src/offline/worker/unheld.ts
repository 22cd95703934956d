import { escapeUTF8 } from "entities/escape";
import { languageOfPage, type Release } from "../release.ts";
import { ROOT } from "./scope.ts";

/** Says that a page needs the network, and leads to the languages that do not. */
export function unheldPage(release: Release, path: string, offered: string[]): Response {
  const language = languageOfPage(release, path) ?? offered[0] ?? "";
  const words = release.editions[language]?.unheld;
  if (!words) return Response.error();
  const root = escapeUTF8(ROOT);
  const links = Object.entries(release.editions)
    .filter(([tag]) => offered.includes(tag))
    .map(
      ([tag, { folder, invitation }]) =>
        `<p><a class="button primary" lang="${tag}" href="${root}${folder}index.html">${escapeUTF8(invitation)}</a></p>`,
    );
  const page = `<!doctype html>
<html lang="${language}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escapeUTF8(words.title)}</title>
    <link rel="icon" href="${root}icon.svg" />
    <link rel="stylesheet" href="${root}assets/site.css" />
  </head>
  <body class="reference">
    <main>
      <header><h1>${escapeUTF8(words.title)}</h1><p>${escapeUTF8(words.text)}</p></header>
      ${links.join("")}
    </main>
  </body>
</html>`;
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}
