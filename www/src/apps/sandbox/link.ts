// `lab=sandbox&v=1&a=…&b=…`: each scenario's text, deflated with zlib's checksum, in base64url.

import type { Message } from "#lesson";

export type Pair = readonly [a: string, b: string];

const VERSION = 1;
export const MOST_LINK_CHARACTERS = 100_000;
/** The engine's limit, which a page needs before the engine sees a text. */
export const MOST_BYTES = 2_000_000;

/**
 * What follows the `#` of sandbox.html, to open two scenarios' texts, or one as both A and B.
 * There is none if it would be too long to be read.
 */
export async function sandboxLink(a: string, b = a): Promise<string | undefined> {
  const link = `lab=sandbox&v=${String(VERSION)}&a=${await pack(a)}&b=${await pack(b)}`;
  const fits = (text: string) => new Blob([text]).size <= MOST_BYTES;
  return link.length <= MOST_LINK_CHARACTERS && fits(a) && fits(b) ? link : undefined;
}

/** The texts that a link holds, or why it cannot be read. Nothing, if it is not a link to the sandbox. */
export async function readLink(link: string): Promise<Pair | Message | undefined> {
  const parts = new URLSearchParams(link);
  if (parts.get("lab") !== "sandbox") return undefined;
  if (link.length > MOST_LINK_CHARACTERS)
    return { id: "lab-link-too-long", args: { limit: MOST_LINK_CHARACTERS } };
  const version = Number(parts.get("v"));
  if (version > VERSION) return { id: "lab-link-newer", args: {} };
  const damaged = { id: "sandbox-link-damaged", args: {} };
  if (version !== VERSION) return damaged;
  try {
    const [a, b] = await Promise.all(["a", "b"].map((side) => unpack(parts.get(side) ?? "")));
    if (a !== undefined && b !== undefined) return [a, b];
    return { id: "sandbox-link-too-large", args: { megabytes: MOST_BYTES / 1e6 } };
  } catch {
    return damaged;
  }
}

export async function pack(text: string): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Gives up as soon as the text passes the limit. */
export async function unpack(packed: string): Promise<string | undefined> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (one) =>
    one.charCodeAt(0),
  );
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}
