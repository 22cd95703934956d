import { spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND, goodput } from "./grade/command.ts";
import { scratchFolder } from "./grade/folder.ts";
import { MODEL } from "./grade/model.ts";
import { CALL_LINE, onCall, SOLUTION } from "./grade/rust.ts";
import { modelWith } from "./grade/wrong.ts";

const exportTo = (folder: string, ...options: string[]) => goodput(["export", "starter", ...options, folder]);

test.each(readdirSync("www/strings"))(
  "the crate's tests tell the grader's stories in %s, and pass once it is repaired",
  { timeout: 300_000 },
  (language) => {
    const cwd = scratchFolder();
    const env = { ...process.env, LANG: language, CARGO_TARGET_DIR: resolve("target/starter") };
    const run = (program: string, ...args: string[]) =>
      spawnSync(program, args, { cwd, env, encoding: "utf8" });
    const testWith = (source: string) => {
      writeFileSync(join(cwd, "src/limiter.rs"), source);
      return run("cargo", "test");
    };
    expect(run(process.execPath, COMMAND, "export", "starter", "--lang", "rust", ".").status).toBe(0);

    const { stdout, stderr } = run("cargo", "test");
    expect(stdout, stderr).toMatch(/FAILED\. 1 passed; 5 failed/);
    expect(stderr).not.toMatch(/^warning: .*generated/m);
    // The command words its reports in JavaScript, with another Fluent and another way to print numbers.
    const graded = run(process.execPath, COMMAND, "grade", "src/limiter.rs").stdout;
    const stories = [...graded.matchAll(/✗ ([\w-]+):.*\n((?: {6}.*\n)+)/g)];
    expect(stories).toHaveLength(5);
    for (const [, id, story] of stories) {
      const told = stdout.split("\n---- ").find((part) => part.startsWith(id.replace("-", "_")));
      expect(told).toContain(story.replace(/^ {6}/gm, ""));
    }
    if (language !== "en") return;

    expect(testWith(SOLUTION)).toMatchObject({ status: 0, stdout: expect.stringContaining("ok. 6 passed") });
    const panicked = testWith(onCall('assert!(key.is_empty(), "no {key}");')).stdout;
    expect(panicked).toContain(`Line ${CALL_LINE}: Your code panicked: no alice`);
    expect(panicked).toContain("0 passed; 6 failed");
  },
);

test.each(readdirSync("www/challenges"))(
  "the TypeScript starter of %s fails as its README grades it",
  (id) => {
    const folder = join(scratchFolder(), "new", "my work");
    expect(exportTo(folder, "--lang", "ts", "--challenge", id).status).toBe(0);
    const readme = readFileSync(join(folder, "README.md"), "utf8");
    const [, options, file] = /^goodput (.*) --watch (.*)$/m.exec(readme);
    expect(readFileSync(join(folder, file))).toEqual(readFileSync(`www/challenges/${id}/starter.ts`));
    expect(goodput([...options.split(" "), join(folder, file)]).status).toBe(1);
  },
);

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

test.each(
  readdirSync("www/challenges", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".rs")),
)("%s, which is in no crate of ours, is formatted too", (file) => {
  const input = readFileSync(join("www/challenges", file), "utf8");
  expect(spawnSync("rustfmt", ["--edition", "2024"], { input, encoding: "utf8" }).stdout).toBe(input);
});
