// Fetches the run-time for a page, and keeps it. The offline copy leaves it out, since most learners never need it.

import { siteUrl } from "../../../base/site-data.ts";
import type { Listed } from "../../runtimes.ts";
import { compileRuntime, type Runtime } from "./runtime.ts";

const CACHE = "goodput-python";

/** `onProgress` gets the bytes that have come. It is not called for a run-time that is already here. */
export async function downloadRuntime(
  { file }: Listed,
  onProgress: (bytes: number) => void,
): Promise<Runtime> {
  const address = siteUrl(file);
  // There is none on a plain HTTP host, or where storage is denied.
  const cache = await Promise.resolve()
    .then(() => caches.open(CACHE))
    .catch(() => undefined);
  const held = await cache
    ?.match(address)
    .then((response) => response?.blob())
    .catch(() => undefined);
  const working = held && (await unpack(held).catch(() => undefined));
  if (working) return working;

  const packed = await fetchWhole(address, onProgress);
  const runtime = await unpack(packed);
  if (cache) await keep(cache, address, packed).catch(console.warn);
  return runtime;
}

async function fetchWhole(address: URL, onProgress: (bytes: number) => void): Promise<Blob> {
  onProgress(0);
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let bytes = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onProgress((bytes += read.value.length));
  }
  return new Blob(chunks);
}

/** Gzip's own checksum refuses a file that was cut short. */
async function unpack(packed: Blob): Promise<Runtime> {
  const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
  return compileRuntime(new Uint8Array(await unpacked.arrayBuffer()));
}

/** In the place of this site's earlier ones. */
async function keep(cache: Cache, address: URL, packed: Blob): Promise<void> {
  const folder = new URL(".", address).href;
  for (const earlier of await cache.keys()) if (earlier.url.startsWith(folder)) await cache.delete(earlier);
  await cache.put(address, new Response(packed));
}
