// The course in pages that are not its own.

import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import send from "send";
import { expect, onTestFinished } from "vitest";
import { fill, goodputIn } from "../node/grade/command.ts";
import { MODEL } from "../node/grade/model.ts";
import { POLLING } from "./engines.ts";
import { addWitness, testIn } from "./fixtures.ts";
import { CHALLENGE, answer, finishLab, submit } from "./learner.ts";

const test = testIn("elsewhere", "light");
const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Elsewhere</title>';

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "goodput-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Serves these files on an origin of their own. */
async function host(files) {
  const folder = fill(newFolder(), files);
  addWitness(folder);
  const server = createServer((request, response) => {
    send(request, request.url.split("?")[0], { root: folder }).pipe(response);
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

test("the elements work in a page on another origin", async ({ tab, site }) => {
  const blog = await host({
    "post.html": `${HEAD}<script type="module" src="${site}assets/goodput.js"></script>
      <goodput-lab name="bucket"></goodput-lab>
      <goodput-question name="window-edge"></goodput-question>
      <goodput-challenge name="token-bucket"></goodput-challenge>`,
  });
  await tab.open(`${blog}post.html`);
  await finishLab(tab, "bucket");
  await answer(tab, "en", "window-edge");
  await tab.find("goodput-question >>> [data-verdict=right]");
  await submit(tab, MODEL);
  await tab.find(`${CHALLENGE} >>> .verdict.pass`);
  await tab.look("embedded");
});

test("an LMS package opens, and reports an answer", async ({ tab }) => {
  const folder = newFolder();
  expect(goodputIn(folder, ["export", "scorm", "course.zip", "--lessons", "3"]).status).toBe(0);
  const lms = await host({
    ...unzipSync(readFileSync(join(folder, "course.zip"))),
    "scorm12.js": readFileSync("node_modules/scorm-again/dist/esm/scorm12.js"),
    "lms.html": `${HEAD}<script type="module">
      import { Scorm12API } from "./scorm12.js";
      window.API = new Scorm12API({ logLevel: 5 });
      document.body.innerHTML = '<iframe src="launch.html" width="1200" height="900"></iframe>';
    </script><body>`,
  });
  const { driver } = tab;
  await tab.open(`${lms}lms.html`);
  await driver.switchTo().frame(await tab.find("iframe"));
  await tab.click(".standing a");
  await driver.switchTo().frame(await tab.find("iframe"));
  await answer(tab, "en", "window-edge");
  const score = () => driver.executeScript(() => Number(top.API.cmi.core.score.raw));
  await expect.poll(score, POLLING).toBeGreaterThan(0);
  await tab.look("lms", "goodput-question[name=window-edge]");
});
