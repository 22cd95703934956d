import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readlinkSync, rmSync, truncateSync } from "node:fs";
import { request, type IncomingMessage, type RequestOptions } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, test, vi } from "vitest";
import { fill } from "./grade/command.ts";

const folder = mkdtempSync(join(tmpdir(), "goodput-"));
const site = fill(join(folder, "site"), {
  "index.html": "0123456789abcdef",
  "pt-BR/index.html": "olá",
  "retries.html": "retries",
  "app.webmanifest": "{}",
  "engine.wasm": "",
  "large.bin": "",
});
truncateSync(join(site, "large.bin"), 2 ** 28);
cpSync("dist/cli", join(folder, "cli"), { recursive: true });
fill(folder, { "package.json": '{"type":"module"}' });
const server = spawn(process.execPath, [join(folder, "cli/goodput.js"), "serve", "--port", "0"]);
const [origin] = /http:\S+/.exec(String(await once(server.stdout, "data")));
afterAll(() => {
  server.kill();
  rmSync(folder, { recursive: true });
});

/** The path goes as it is written, which `fetch` would not allow. */
async function open(path: string, options: RequestOptions = {}): Promise<IncomingMessage> {
  return (await once(request(origin, { path, agent: false, ...options }).end(), "response"))[0];
}

async function get(path: string, options?: RequestOptions) {
  const response = await open(path, options);
  return { status: response.statusCode, ...response.headers, body: await text(response) };
}

test.each([
  ["bytes=10-5", { status: 416, "content-range": "bytes */16" }],
  ["bytes=16-", { status: 416 }],
  ["bytes=2-4", { status: 206, body: "234" }],
  ["bytes=0-0", { status: 206, body: "0" }],
  ["bytes=-3", { status: 206, body: "def" }],
  ["bytes=14-99", { status: 206, body: "ef" }],
  ["bytes=0-1,5-6", { status: 200, body: "0123456789abcdef" }],
  ["nonsense", { status: 200 }],
])("Range: %s", async (range, answer) => {
  expect(await get("/", { headers: { range } })).toMatchObject(answer);
});

test.each([
  ["/%", 400],
  ["/%E0%A4%A", 400],
  ["/a%00", 400],
  ["/../package.json", 404],
  ["/..%2fpackage.json", 403],
  ["/index.html/more", 404],
  [`/${"a".repeat(300)}`, 404],
  ["//", 200],
  ["/retries", 200],
])("%s is answered with %i, under the usual headers", async (path, status) => {
  expect(await get(path)).toMatchObject({ status, "access-control-allow-origin": "*" });
});

test("HEAD has no body, and nothing can be posted", async () => {
  expect(await get("/", { method: "HEAD" })).toMatchObject({ status: 200, "content-length": "16", body: "" });
  expect(await get("/", { method: "POST" })).toMatchObject({ status: 405 });
});

test.each([
  ["/pt-BR?path=core", "pt-BR/?path=core"],
  ["//pt-BR", "/pt-BR/"],
  ["//other.invalid/..%2fpt-BR", "/other.invalid/..%2fpt-BR/"],
])("the folder %s leads to its slash, on this host", async (path, rest) => {
  const { status, location } = await get(path);
  expect([status, new URL(location, origin + path.slice(1)).href]).toEqual([301, origin + rest]);
});

test("a manifest and Wasm have their types", async () => {
  expect((await get("/app.webmanifest"))["content-type"]).toMatch(/^application\/manifest\+json/);
  expect((await get("/engine.wasm"))["content-type"]).toBe("application/wasm");
});

test("a rebuilt file shows at once, and one that has gone is not found", async () => {
  fill(site, { "new.js": "first" });
  const { etag, ...first } = await get("/new.js");
  expect(first).toMatchObject({ body: "first", "cache-control": "no-cache" });
  const ifChanged = { headers: { "if-none-match": etag } };
  expect(await get("/new.js", ifChanged)).toMatchObject({ status: 304 });
  fill(site, { "new.js": "second" });
  expect(await get("/new.js", ifChanged)).toMatchObject({ body: "second" });
  rmSync(join(site, "new.js"));
  expect(await get("/new.js")).toMatchObject({ status: 404 });
});

test("a file that comes and goes while it is asked for does not end the server", async () => {
  const statuses = new Set<number>();
  for (let round = 0; round < 100; round++) {
    fill(site, { "brief.js": "here" });
    const answer = get("/brief.js");
    for (let turn = 0; turn < round; turn++) await new Promise(setImmediate);
    rmSync(join(site, "brief.js"));
    statuses.add((await answer).status);
  }
  expect([200, 404]).toEqual(expect.arrayContaining([...statuses]));
});

test.runIf(process.platform === "linux")("an aborted download closes its file", async () => {
  const descriptors = `/proc/${server.pid}/fd`;
  const held = () =>
    readdirSync(descriptors).filter((fd) => readlinkSync(join(descriptors, fd)).endsWith("large.bin")).length;
  const downloads = await Promise.all([1, 2, 3].map(() => open("/large.bin")));
  await vi.waitFor(() => expect(held()).toBe(3), { timeout: 30_000 });
  for (const download of downloads) download.destroy();
  await vi.waitFor(() => expect(held()).toBe(0), { timeout: 30_000 });
});
