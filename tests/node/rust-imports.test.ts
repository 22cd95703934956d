import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";

test.each(["course", "challenge"])("the files of src/%s import one another in no circle", (module) => {
  const root = join("src", module);
  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".rs"),
  );

  /** The files that one declares or names. A name that is no file comes from the folder's `mod.rs`. */
  function importsOf(file: string): string[] {
    const source = readFileSync(join(root, file), "utf8").split("#[cfg(test)]")[0];
    const paths = source.matchAll(new RegExp(`\\b(mod |super::|crate::${module}::)(\\w+|\\{[^;]*\\})`, "g"));
    return [...paths].flatMap(([, start, names]) => {
      const isAbove = start === "super::" && basename(file) === "mod.rs";
      const folder = start.startsWith("crate") ? "." : isAbove ? dirname(dirname(file)) : dirname(file);
      const fileOf = (name) =>
        [`${name}.rs`, `${name}/mod.rs`, "mod.rs"]
          .map((path) => join(folder, path))
          .find((path) => files.includes(path));
      return names.match(/(?<!::)\b\w+/g).map(fileOf);
    });
  }

  let left = files;
  // Each round takes away the files that import none of those that are left.
  for (let round = 0; round < files.length; round++) {
    left = left.filter((file) => importsOf(file).some((other) => left.includes(other)));
  }
  expect(left).toEqual([]);
});
