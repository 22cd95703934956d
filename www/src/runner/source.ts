import { LIMITS } from "./limits.ts";
import { Stopped } from "./stopped.ts";

/** A file's text without a BOM, and with Unix line ends. Throws `Stopped` if it is no source in any language. */
export function plainSource(file: string): string {
  if (new Blob([file]).size > LIMITS.sourceBytes) {
    throw new Stopped({ cause: "too-large", limit: LIMITS.sourceBytes });
  }
  if (!file.trim()) throw new Stopped({ cause: "empty" });
  // An archive, or text in UTF-16. One NUL may be inside a string.
  if (file.indexOf("\0") !== file.lastIndexOf("\0")) throw new Stopped({ cause: "not-text" });
  return file.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
}
