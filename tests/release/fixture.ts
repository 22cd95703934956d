import { readFileSync } from "node:fs";
import { join } from "node:path";

export const RELEASES = ["3eb0ef7"];

/** The files that one release left. */
export function release(name: string) {
  const path = (file: string) => join("tests/release", name, file);
  const text = (file: string) => readFileSync(path(file), "utf8");
  return { path, text, json: (file: string) => JSON.parse(text(file)) };
}
