// Both ends of the job runner in one thread, joined by a channel as a page and its Worker are.

import { expect, test, vi } from "vitest";
import { Jobs } from "../../www/src/base/jobs.ts";
import { serveSliced } from "../../www/src/base/serve-jobs.ts";

const { startWorker } = vi.hoisted(() => ({ startWorker: vi.fn() }));
vi.mock("../../www/src/base/workers.ts", () => ({ startWorker }));

/** A job is a number of slices, and its result is that number. */
function open() {
  const heard = [];
  const freed = [];
  function* run(slices: number) {
    try {
      if (slices < 0) throw { id: "negative" };
      for (let done = 0; done < slices; done++) yield 0.5;
      return slices;
    } finally {
      freed.push(slices);
    }
  }
  const { port1: page, port2: worker } = new MessageChannel();
  vi.stubGlobal("postMessage", (reply) => worker.postMessage(reply));
  vi.stubGlobal("onmessage", null);
  vi.stubGlobal("reportError", console.error);
  serveSliced({ run, answer: (question) => `about ${question}` });
  worker.onmessage = onmessage;
  startWorker.mockReturnValue(Object.assign(page, { terminate: () => page.close() }));
  const jobs = new Jobs({ addController() {}, requestUpdate() {} }, "", {
    done: (result) => heard.push(result),
    failed: () => heard.push(jobs.state),
  });
  const until = (state: string) => vi.waitFor(() => expect(jobs.state).toBe(state));
  return { jobs, heard, freed, until, page };
}

test("a newer job takes the place of an endless one, which frees what it holds", async () => {
  const { jobs, heard, freed, until } = open();
  jobs.run(Infinity);
  await vi.waitFor(() => expect(jobs.progress).toBe(0.5));
  jobs.run(3);
  await until("done");
  expect({ heard, freed }).toEqual({ heard: [3], freed: [Infinity, 3] });
});

test("a cancelled job stops, and only the latest question is answered", async () => {
  const { jobs, heard, freed } = open();
  jobs.run(Infinity);
  await vi.waitFor(() => expect(jobs.progress).toBe(0.5));
  jobs.stop("cancelled");
  for (const question of ["one", "two"]) jobs.ask(question, (answer) => heard.push(answer));
  await vi.waitFor(() => expect(heard).toEqual(["about two"]));
  expect([jobs.state, jobs.progress, freed]).toEqual(["cancelled", 0, [Infinity]]);
});

test("a refusal stands until a later job is taken on", async () => {
  const { jobs, heard, until } = open();
  jobs.run(-1);
  await until("refused");
  jobs.run(0);
  expect(jobs.refusal).toEqual({ id: "negative" });
  await until("done");
  expect([jobs.refusal, heard]).toEqual([undefined, ["refused", 0]]);
});

test("after a crash, the next job starts another Worker", () => {
  const { jobs, heard, page } = open();
  startWorker.mockClear();
  jobs.run(0);
  page.onerror();
  jobs.run(0);
  expect(heard).toEqual(["crashed"]);
  expect(startWorker).toHaveBeenCalledTimes(2);
});
