import { load, type CheerioAPI } from "cheerio/slim";

/** Reads a page or a fragment that the course builder wrote. `$.html()` gives it back. */
export function parseHtml(html: string): CheerioAPI {
  return load(html, { xml: { xmlMode: false, encodeEntities: "utf8", lowerCaseAttributeNames: false } });
}
