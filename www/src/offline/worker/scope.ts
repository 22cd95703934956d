declare const self: ServiceWorkerGlobalScope;
export const worker = self;

/** The address of the site's root. */
export const ROOT = worker.registration.scope;

/** Caches belong to the whole origin, which other exports may share. */
export const cacheNamed = (name: string) => `goodput ${name} ${ROOT}`;

/** The files that an address may mean: hosts serve `index.html` for a folder, and some leave `.html` out. */
export function pathsAt({ origin, pathname }: URL): string[] {
  const address = origin + pathname;
  if (!address.startsWith(ROOT)) return [];
  const path = address.slice(ROOT.length);
  return address.endsWith("/") ? [`${path}index.html`] : [path, `${path}.html`];
}

export const pause = (ms: number) => new Promise<undefined>((resolve) => setTimeout(resolve, ms));
