// A release is one build or export of the site: a list of its files, each with a fingerprint of its contents.

export const LIST_FILE = "offline.json";
export const LIST_VERSION = 1;

export interface Edition {
  /** From the site's root to its pages. */
  folder: string;
  /** The files that only this language needs. */
  paths: string[];
  /** The words of the page that stands in for one that is not held. */
  unheld: { title: string; text: string };
  /** The words of a link from such a page to this language. */
  invitation: string;
}

export interface Release {
  version: typeof LIST_VERSION;
  id: string;
  /** Fingerprints, by path from the site's root. */
  files: Record<string, string>;
  editions: Record<string, Edition>;
}

/** What a page tells the worker. The answer is a `Standing`. */
export interface Visit {
  release: string;
  language: string;
  mayDownload: boolean;
}

export interface Standing {
  /** The latest release is here in the page's language, with nothing missing. */
  isWhole: boolean;
  /** The page's own release has been replaced, and is not here. */
  isOutlived: boolean;
}

/** Each page names its release. A host that minifies HTML may drop the quotes. */
const STAMP = /(?<=data-release=["']?)(?:[0-9a-f]{16}|none)/;
export const NO_RELEASE = "none";

export function stampOf(page: string): string | undefined {
  const stamp = STAMP.exec(page)?.[0];
  return stamp === NO_RELEASE ? undefined : stamp;
}

export const stamped = (page: string, id: string) => page.replace(STAMP, id);

export const isPage = (path: string) => path.endsWith(".html");

/** The bundler's names hold a hash, so each means one thing in every release. */
export const hasHashedName = (path: string) => /^assets\/.+-[\w-]{8}\.\w+$/.test(path);

export const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** A page's stamp is left out, so that a page which a release did not change is not fetched again. */
export async function fingerprint(path: string, bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const content = isPage(path) ? new TextEncoder().encode(stamped(textOf(bytes), NO_RELEASE)) : bytes;
  const digest = new DataView(await crypto.subtle.digest("SHA-256", content));
  return digest.getBigUint64(0).toString(16).padStart(16, "0");
}

export const lists = (release: Release, path: string) => Object.hasOwn(release.files, path);

/** All that the course needs in one language. */
export function pathsFor(release: Release, language: string): string[] {
  const others = Object.entries(release.editions).filter(([other]) => other !== language);
  const foreign = new Set(others.flatMap(([, { paths }]) => paths));
  return Object.keys(release.files).filter((path) => !foreign.has(path));
}

export function languageOfPage(release: Release, page: string): string | undefined {
  return Object.entries(release.editions).find(([, { paths }]) => paths.includes(page))?.[0];
}
