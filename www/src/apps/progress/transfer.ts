// Fetched at the first export or import, with the `tools` module.
import init, { exportProgress, importProgress, mostProgressBytes, type Imported } from "#tools";
import { download } from "../../base/download.ts";

await init();

/** Returns the file's name. */
export function exportFile(stem: string, name: string): string {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const words = name.slice(0, 40).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const file = `${[stem, ...words, day].join("-")}.json`;
  download(file, exportProgress(name, now.getTime()), "application/json");
  return file;
}

export async function importFile(file: File): Promise<Imported> {
  // One byte too many is enough for a refusal, however large the file.
  return importProgress(new Uint8Array(await file.slice(0, mostProgressBytes() + 1).arrayBuffer()));
}
