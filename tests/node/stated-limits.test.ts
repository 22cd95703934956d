import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS } from "../../www/src/runner/limits.ts";

const LESSON = "www/course/03-rate-limiters";

test.each(readdirSync(LESSON).filter((file) => file.endsWith(".md")))(
  "%s states the runner's limits",
  (file) => {
    const text = readFileSync(`${LESSON}/${file}`, "utf8");
    expect(text).toContain(`| ${LIMITS.steps / 1e6} mil`);
    expect(text).toContain(` ${LIMITS.heapMebibytes} MiB`);
  },
);
