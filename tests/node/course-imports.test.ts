import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const ROOT = "src/course";
const FILES = readdirSync(ROOT, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".rs"));

/** The files that one declares or names. A name that is no file comes from the folder's `mod.rs`. */
function importsOf(file: string): string[] {
  const paths = readFileSync(join(ROOT, file), "utf8").matchAll(/\b(mod |super::|crate::course::)(\w*)/g);
  return [...paths].map(([, start, name = ""]) => {
    const folder = start === "crate::course::" ? "." : dirname(file);
    const own = [join(folder, `${name}.rs`), join(folder, name, "mod.rs")].find((path) =>
      FILES.includes(path),
    );
    return own ?? join(folder, "mod.rs");
  });
}

test("the course builder's files import one another in no circle", () => {
  let left = FILES;
  // Each round takes away the files that import none of those that are left.
  for (let round = 0; round < FILES.length; round++) {
    left = left.filter((file) => importsOf(file).some((other) => left.includes(other)));
  }
  expect(left).toEqual([]);
});
