import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { fill } from "../node/grade/command.ts";
import { scratchFolder } from "../node/grade/folder.ts";
import { MODEL } from "../node/grade/model.ts";
import { ENV, published, run } from "./outside.ts";

const SCENARIO = {
  version: 1,
  seed: 1,
  seconds: 2000,
  arrivals: { kind: "poisson", per_second: 50 },
  server: { workers: 1, service: { kind: "exponential", mean_ms: 10 } },
};

const newProject = () =>
  fill(scratchFolder(), {
    "package.json": "{}",
    "ana/rate-limiter.ts": MODEL,
    "ben/rate_limiter.py": readFileSync("www/challenges/token-bucket/python/solution.py"),
    "queue.json": JSON.stringify(SCENARIO),
  });

/** Serves, grades, simulates and exports, with nothing on PATH but Node. */
async function expectWorking(project: string) {
  const PATH = scratchFolder();
  symlinkSync(process.execPath, join(PATH, "node"));
  const command = join(project, "node_modules/.bin/goodput");
  const goodput = (...args) => run(project, command, args, { PATH });

  expect(goodput("grade", "ana")).toContain("rate-limiter.ts: pass");
  expect(goodput("grade", "ben")).toContain("rate_limiter.py: pass");
  // M/M/1: W = 1 / (100 − 50) s.
  expect(JSON.parse(goodput("simulate", "queue.json", "--format", "json")).latency_ms.mean / 20).toBeCloseTo(
    1,
    1,
  );
  expect(goodput("export", "scorm", "course.zip", "--lessons", "3")).toContain("course.zip");

  const server = spawn(command, ["serve", "--port", "0"], { env: { PATH } });
  onTestFinished(() => void server.kill());
  const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")));
  const page = await (await fetch(`${url}pt-BR/retries.html`)).text();
  const needed = [...page.matchAll(/(?:src|href)="\.\.\/(assets[^"]+)"/g)].map(([, path]) => path);
  expect(needed).toContain("assets/goodput.js");
  for (const path of needed) expect((await fetch(url + path)).status, path).toBe(200);
}

test("the tarball needs Node alone, and holds only the product and its licences", async () => {
  const project = newProject();
  run(".", "npm", ["pack", "--pack-destination", project]);
  const tarball = readdirSync(project).find((file) => file.endsWith(".tgz"));
  run(project, "npm", ["install", "--offline", "--no-audit", `./${tarball}`]);
  expect(readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
    "goodput",
  ]);
  await expectWorking(project);

  const installed = join(project, "node_modules/goodput");
  expect(readdirSync(installed).sort()).toEqual([
    "LICENSE",
    "README.md",
    "dist",
    "examples",
    "package.json",
    "schema",
  ]);
  const files = readdirSync(installed, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  for (const { parentPath, name } of files) {
    expect(name).not.toMatch(/\.(ts|rs|map)$|^manifest\.json$/);
    const bytes = readFileSync(join(parentPath, name));
    const isRuntime = name.startsWith("runtime-");
    const content = (isRuntime ? gunzipSync(bytes) : bytes).toString("latin1");
    // The run-time's Rust comes compiled, with the paths of its makers' machine.
    for (const local of [`${resolve(".")}/`, ...(isRuntime ? [] : [`${homedir()}/.cargo`, "registry/src"])])
      expect(content.includes(local), `${local} in ${name}`).toBe(false);
  }
  const licences = readFileSync(join(installed, "dist/site/licences.txt"), "utf8");
  const bundled = [
    "lit-html",
    "@codemirror/view",
    "typescript",
    "quickjs-wasi",
    "commander",
    "@fontsource-variable/figtree",
    "hdrhistogram",
  ];
  for (const name of bundled) expect(licences).toMatch(new RegExp(`^${name} \\d`, "m"));
  expect(licences).toContain("SIL OPEN FONT LICENSE");
  expect(licences).not.toMatch(/^(vitest|eslint|minijinja) \d/m);
});

test("an install from a git URL builds itself", async () => {
  const project = newProject();
  run(project, "npm", ["install", "--no-audit", `git+${published()}`], ENV);
  await expectWorking(project);
});
