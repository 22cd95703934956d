// An export replaces only what is ours and unchanged, and one that fails leaves the earlier one whole.

import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { afterAll, describe, expect, test } from "vitest";
import { COMMAND, fill, goodputAfter, goodputIn } from "./grade/command.ts";
import { scratchFolder } from "./grade/folder.ts";

const LIST = "goodput-export.json";
const SITE = "export site course --lessons 3".split(" ");
const OTHER_SITE = "export site course --lessons 2 --no-solutions".split(" ");
const ZIP = "export gradescope out.zip".split(" ");
const STARTER = "export starter work --lang rust".split(" ");

const read = (...path: string[]) => fs.readFileSync(join(...path), "utf8");

/** Every name under a folder, with a hash of each file. */
const snapshot = (folder: string) =>
  Object.fromEntries(
    fs.readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
      const path = join(entry.parentPath, entry.name);
      const hash = entry.isFile() && createHash("sha1").update(fs.readFileSync(path)).digest("hex");
      return [relative(folder, path), hash];
    }),
  );

function exportInto(folder: string, args: string[]) {
  expect(goodputIn(folder, args)).toMatchObject({ status: 0, stderr: "" });
  return folder;
}

const originals = fs.mkdtempSync(join(tmpdir(), "goodput-"));
afterAll(() => fs.rmSync(originals, { recursive: true }));

/** A new folder with this export in it. The command is run only the first time. */
function exported(args: string[]) {
  const original = join(originals, args.join(" "));
  if (!fs.existsSync(original)) exportInto(fill(original, { "./": "" }), args);
  const folder = scratchFolder();
  fs.cpSync(original, folder, { recursive: true });
  return folder;
}

function expectRefusal(folder: string, args: string[], ...words: string[]) {
  const before = snapshot(folder);
  const { status, stderr } = goodputIn(folder, args);
  for (const word of words) expect(stderr).toContain(word);
  expect(status).toBe(2);
  expect(snapshot(folder)).toEqual(before);
}

/** Runs the command, and does `mishap` in place of the `nth` call of a function of `node:fs`. */
function withMishap(cwd: string, args: string[], name: string, nth: number, mishap: string) {
  const hook = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
    const real = fs.${name}; let calls = 0;
    fs.${name} = (...args) => { if (++calls === ${nth}) { ${mishap} } return real(...args); };
    syncBuiltinESMExports();`;
  const preload = `data:text/javascript,${encodeURIComponent(hook)}`;
  const env = { ...process.env, LANG: "C" };
  return spawnSync(process.execPath, ["--import", preload, COMMAND, ...args], { cwd, env, encoding: "utf8" });
}
const signal = (name: string) => `process.kill(process.pid, "${name}")`;

describe("a site", () => {
  test("with edited files is refused by their names, until they are moved", () => {
    const folder = exported(SITE);
    const edits = { "index.html": "mine", "pt-BR/rate-limiters.html": "meu" };
    fill(join(folder, "course"), edits);
    expectRefusal(folder, OTHER_SITE, "Edited: ", ...Object.keys(edits));
    for (const name of Object.keys(edits)) fs.rmSync(join(folder, "course", name));
    exportInto(folder, OTHER_SITE);
  });

  test("keeps its folder, behind a link too, with the owner's files and no leftovers", () => {
    const folder = fill(scratchFolder(), { "real/.git/HEAD": "main", "real/assets/logo.png": "mine" });
    fs.symlinkSync("real", join(folder, "course"));
    const { ino } = fs.statSync(join(folder, "real"));
    exportInto(exportInto(folder, SITE), OTHER_SITE);
    expect(fs.readdirSync(folder)).toEqual(["course", "real"]);
    expect(fs.statSync(join(folder, "course")).ino).toBe(ino);
    expect([read(folder, "real/.git/HEAD"), read(folder, "real/assets/logo.png")]).toEqual(["main", "mine"]);
  });

  test.each(["index.html", "assets"])("whose %s has become a link is not written through it", (name) => {
    const folder = exported(SITE);
    fs.renameSync(join(folder, "course", name), join(folder, name));
    fs.symlinkSync(join("..", name), join(folder, "course", name));
    expectRefusal(folder, OTHER_SITE, `${name} is already there`);
  });

  test.each([
    ['{"version":2,"files":[]}', "newer goodput"],
    ['{"my":"notes"}', "already there"],
    ["{", "already there"],
  ])("with the list %s is left alone", (list, reason) => {
    expectRefusal(fill(scratchFolder(), { [`course/${LIST}`]: list }), SITE, reason);
  });

  test("whose list has no hashes is replaced, and what it held is set aside, outside it", () => {
    const files = { "index.html": "edited", "old/page.html": "edited too" };
    const list = JSON.stringify({ version: 1, files: [...Object.keys(files), "../notes.txt"] });
    const folder = fill(scratchFolder(), { "notes.txt": "mine", "course-earlier/": "" });
    fill(join(folder, "course"), { ...files, [LIST]: list });
    expect(goodputIn(folder, SITE)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("course-earlier-2"),
    });
    for (const [name, text] of Object.entries(files))
      expect(read(folder, "course-earlier-2", name)).toBe(text);
    expect(snapshot(join(folder, "course"))).toEqual(snapshot(join(exported(SITE), "course")));
    expect(read(folder, "notes.txt")).toBe("mine");
    expect(goodputIn(folder, OTHER_SITE).stdout).not.toContain("earlier");
  });

  test("is whole after Ctrl+C, a failed rename or a kill, and the next export tidies up", () => {
    const folder = exported(SITE);
    const before = snapshot(folder);
    expect(withMishap(folder, OTHER_SITE, "writeFileSync", 3, signal("SIGINT")).signal).toBe("SIGINT");
    expect(snapshot(folder)).toEqual(before);
    const failed = withMishap(folder, OTHER_SITE, "renameSync", 12, "throw new Error('refused')");
    expect(failed).toMatchObject({ status: 2, stderr: expect.stringContaining("refused") });
    expect(snapshot(folder)).toEqual(before);

    const site = snapshot(join(folder, "course"));
    expect(withMishap(folder, OTHER_SITE, "writeFileSync", 3, signal("SIGKILL")).signal).toBe("SIGKILL");
    expect(snapshot(join(folder, "course"))).toEqual(site);
    expect(withMishap(folder, OTHER_SITE, "renameSync", 12, signal("SIGKILL")).signal).toBe("SIGKILL");
    expect(snapshot(exportInto(folder, SITE))).toEqual(before);
  });
});

describe("a zip", () => {
  const rewritten = (folder: string, entries: Record<string, string>) => {
    const path = join(folder, "out.zip");
    const changes = Object.entries(entries).map(([name, text]) => [name, Buffer.from(text)]);
    fs.writeFileSync(path, zipSync({ ...unzipSync(fs.readFileSync(path)), ...Object.fromEntries(changes) }));
    return folder;
  };
  const withoutHashes = JSON.stringify({ version: 1, files: ["setup.sh"] });
  const earlierZip = (...names: string[]) => {
    const entries = Object.fromEntries(names.map((name) => [name, Buffer.from("edited")]));
    return fill(scratchFolder(), { "out.zip": zipSync({ ...entries, [LIST]: Buffer.from(withoutHashes) }) });
  };

  test("with edited or added files is refused by their names", () => {
    const folder = rewritten(exported(ZIP), { "setup.sh": "mine", "tests/own.py": "mine" });
    for (const args of [ZIP, ["export", "scorm", "out.zip", "--lessons", "1"]])
      expectRefusal(folder, args, "Edited: setup.sh.", "Added: tests/own.py.");
    expectRefusal(earlierZip("setup.sh", "own.py"), ZIP, "Added: own.py.");
  });

  test("that was only packed again is replaced, through a link, and keeps its permissions", () => {
    const folder = rewritten(exported(ZIP), { "goodput/": "" });
    fs.renameSync(join(folder, "out.zip"), join(folder, "real.zip"));
    fs.symlinkSync("real.zip", join(folder, "out.zip"));
    fs.chmodSync(join(folder, "real.zip"), 0o600);
    exportInto(folder, [...ZIP, "--seed", "77"]);
    expect(execFileSync("unzip", ["-p", join(folder, "real.zip"), "run_autograder"]).includes("77")).toBe(
      true,
    );
    expect(fs.statSync(join(folder, "real.zip")).mode & 0o777).toBe(0o600);
    expect(fs.readdirSync(folder)).toEqual(["out.zip", "real.zip"]);

    fs.chmodSync(join(folder, "real.zip"), 0o444);
    expectRefusal(folder, ZIP, "read-only");
  });

  test("whose list has no hashes is replaced, and set aside", () => {
    const folder = earlierZip("setup.sh");
    const before = snapshot(folder)["out.zip"];
    expect(goodputIn(folder, ZIP)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("out-earlier.zip"),
    });
    expect(snapshot(folder)["out-earlier.zip"]).toBe(before);
  });

  test("is never written over a pipe, a folder or a link to nothing", () => {
    const folder = fill(scratchFolder(), { "folder/": "" });
    execFileSync("mkfifo", [join(folder, "pipe")]);
    fs.symlinkSync("nothing", join(folder, "link"));
    for (const name of ["pipe", "folder", "link"])
      expectRefusal(folder, ["export", "gradescope", name], "already there");
  });

  test("is whole after Ctrl+C or a kill, and the next export tidies up", () => {
    const folder = exported(ZIP);
    const before = snapshot(folder);
    expect(withMishap(folder, ZIP, "writeFileSync", 1, signal("SIGINT")).signal).toBe("SIGINT");
    expect(snapshot(folder)).toEqual(before);
    expect(withMishap(folder, ZIP, "renameSync", 1, signal("SIGKILL")).signal).toBe("SIGKILL");
    expect(snapshot(folder)).toMatchObject(before);
    expect(fs.readdirSync(exportInto(folder, ZIP))).toEqual(["out.zip"]);
  });
});

test("a starter that was killed half-way can be exported again, and a whole one cannot", () => {
  const folder = scratchFolder();
  expect(withMishap(folder, STARTER, "renameSync", 6, signal("SIGKILL")).signal).toBe("SIGKILL");
  expect(snapshot(exportInto(folder, STARTER))).toEqual(snapshot(exported(STARTER)));
  expectRefusal(folder, STARTER, "limiter.rs is already there");
});

test.each([
  [SITE, OTHER_SITE],
  [ZIP, ZIP],
  [undefined, ["export", "site", "new/course"]],
  [undefined, STARTER],
])("after %j, a disk with no room for %j is named, and nothing changes", (first, second) => {
  const folder = first ? exported(first) : scratchFolder();
  const before = snapshot(folder);
  expect(goodputAfter("ulimit -f 8", folder, second)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("the disk is full"),
  });
  expect(snapshot(folder)).toEqual(before);
});
