import { spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { findChallenge } from "../../www/src/challenge/catalogue.ts";
import { COMMAND, goodput } from "./grade/command.ts";
import { scratchFolder } from "./grade/folder.ts";
import { MODEL } from "./grade/model.ts";
import { CALL_LINE, onCall } from "./grade/rust.ts";
import { modelWith } from "./grade/wrong.ts";
import { solutionIn, starterIn } from "./languages/sources.ts";

const exportTo = (folder: string, ...options: string[]) => goodput(["export", "starter", ...options, folder]);

test.each([
  ["token-bucket", "en", 5],
  ["token-bucket", "pt-BR", 5],
  ["retry", "en", 5],
  ["bounded-queue", "pt-BR", 4],
])(
  "the tests of the crate of %s tell the grader's stories in %s, and pass once it is repaired",
  { timeout: 300_000 },
  (id, language, failing) => {
    const cwd = scratchFolder();
    const { fileNames, requirements } = findChallenge(id);
    const file = `src/${fileNames.rust}`;
    const env = { ...process.env, LANG: language, CARGO_TARGET_DIR: resolve("target/starter") };
    const run = (program: string, ...args: string[]) =>
      spawnSync(program, args, { cwd, env, encoding: "utf8" });
    const testWith = (source: string) => {
      writeFileSync(join(cwd, file), source);
      return run("cargo", "test");
    };
    expect(
      run(process.execPath, COMMAND, "export", "starter", "--lang", "rust", "--challenge", id, ".").status,
    ).toBe(0);

    const { stdout, stderr } = run("cargo", "test");
    expect(stdout, stderr).toContain(`FAILED. ${requirements.length - failing} passed; ${failing} failed`);
    expect(stderr).not.toMatch(/^warning: .*generated/m);
    // The command words its reports in JavaScript, with another Fluent and another way to print numbers.
    const graded = run(process.execPath, COMMAND, "grade", "--challenge", id, file).stdout;
    const stories = [...graded.matchAll(/✗ ([\w-]+):.*\n((?: {6}.*\n)+)/g)];
    expect(stories).toHaveLength(failing);
    for (const [, requirement, story] of stories) {
      const told = stdout
        .split(/\n---- (?:r#)?/)
        .find((part) => part.startsWith(requirement.replace("-", "_")));
      expect(told).toContain(story.replace(/^ {6}/gm, ""));
    }
    if (id === "token-bucket" && language !== "en") {
      const panicked = testWith(onCall('assert!(key.is_empty(), "no {key}");')).stdout;
      expect(panicked).toContain(`Linha ${CALL_LINE}: Seu código deu panic: no alice`);
      expect(panicked).toContain("0 passed; 6 failed");
    } else {
      const repaired = testWith(solutionIn("rust", id));
      expect(repaired).toMatchObject({
        status: 0,
        stdout: expect.stringContaining(`ok. ${requirements.length} passed`),
      });
    }
  },
);

test.each(
  readdirSync("www/challenges").flatMap((id) => [
    [id, "ts", "typescript"],
    [id, "python", "python"],
  ]),
)("the starter of %s in %s fails as its README grades it", (id, option, code) => {
  const folder = join(scratchFolder(), "new", "my work");
  expect(exportTo(folder, "--lang", option, "--challenge", id).status).toBe(0);
  const readme = readFileSync(join(folder, "README.md"), "utf8");
  const [, options, file] = /^goodput (.*) --watch (.*)$/m.exec(readme);
  expect(readFileSync(join(folder, file), "utf8")).toBe(starterIn(code, id));
  expect(goodput([...options.split(" "), join(folder, file)]).status).toBe(1);
});

test.each([
  [["--lang", "rust"], "", /README.md is already there/],
  [["--lang", "ts"], "README.md", /cannot be written/],
  [["--lang", "go"], "", /rust, ts/],
  [["--lang", "ts", "--challenge", "other"], "", /token-bucket/],
  [[], "", /--lang/],
])("export starter %j %s writes nothing, and says why", (options, inside, reason) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "README.md"), "mine");
  expect(exportTo(join(folder, inside), ...options)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(reason),
  });
  expect(readdirSync(folder)).toEqual(["README.md"]);
  expect(readFileSync(join(folder, "README.md"), "utf8")).toBe("mine");
});

test("--watch grades a file when it appears, is replaced by renaming, or is written", async () => {
  const folder = scratchFolder();
  const [file, draft] = ["a.ts", "a.ts~"].map((name) => join(folder, name));
  const watcher = spawn(process.execPath, [COMMAND, "grade", "--watch", "--format", "json", file]);
  onTestFinished(() => void watcher.kill());
  const reports = createInterface(watcher.stdout)[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await reports.next()).value);
  expect((await next()).message).toMatch(/no such file/);

  for (const bug of ["no-cap", "wrong-wait"]) {
    writeFileSync(draft, modelWith([bug]));
    renameSync(draft, file);
    expect((await next()).mistakes).toEqual([bug]);
  }
  writeFileSync(file, MODEL);
  // The file is empty for a moment, and may be graded so.
  let report = await next();
  if (report.status === "error") report = await next();
  expect(report.status).toBe("pass");
});

test.each(readdirSync("www", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".rs")))(
  "%s, which is in no crate of ours, is formatted too",
  (file) => {
    const input = readFileSync(join("www", file), "utf8");
    expect(spawnSync("rustfmt", ["--edition", "2024"], { input, encoding: "utf8" }).stdout).toBe(input);
  },
);
