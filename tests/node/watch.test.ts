import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { rebuildOnEdit } from "../../scripts/lib/watch.js";

test("each edit rebuilds what it feeds, and what failed is tried again with the next", async () => {
  const www = mkdtempSync(join(tmpdir(), "goodput-www-"));
  for (const folder of ["course", "src"]) mkdirSync(join(www, folder));
  const rebuild = vi.fn<(steps: string[]) => boolean>(() => true);
  const stop = rebuildOnEdit(www, rebuild);
  onTestFinished(() => {
    stop();
    rmSync(www, { recursive: true });
  });
  const stepsAfter = async (edit: () => void) => {
    rebuild.mockClear();
    edit();
    await expect.poll(() => rebuild.mock.calls.length, { timeout: 20_000 }).toBeGreaterThan(0);
    return rebuild.mock.calls[0]?.[0].sort();
  };
  // As many editors do.
  const saveByRenaming = (file: string) => () => {
    writeFileSync(join(www, ".new"), "words");
    renameSync(join(www, ".new"), join(www, file));
  };

  expect(await stepsAfter(saveByRenaming("src/page.ts"))).toEqual(["assets"]);
  await stepsAfter(() => {
    mkdirSync(join(www, "course/11-new"));
  });
  rebuild.mockReturnValue(false);
  expect(await stepsAfter(saveByRenaming("course/11-new/en.md"))).toEqual(["pages"]);
  expect(await stepsAfter(saveByRenaming("src/page.ts"))).toEqual(["assets", "pages"]);
});
