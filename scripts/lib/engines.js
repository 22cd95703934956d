// All the labs together are too heavy for a page, so each page gets a copy of the `lesson` module from
// which the exports of other labs, and all that only they reach, have been cut.

import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { elementNames, engineOf, hasCard, isLesson, pagesOf } from "./pages.js";
import { output, root, run, say } from "./shell.js";
import { unlessFresh } from "./stamp.js";
import { WASM_FEATURES } from "./wasm.js";

/** The labs in which a guess is a curve. */
const WITH_CURVES = ["play_goodput", "play_backlog"];
const WORTH_OPTIMISING = 197_000;

/** @param {string} site */
export function cutEngines(site) {
  const whole = join(root, "build", "wasm", "lesson", "lesson_bg.wasm");
  const [cuts, published] = [join(root, "build", "engines"), join(site, "engines")];
  const bytes = readFileSync(whole);
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) => name);
  say("Cutting each page's engine");
  rmSync(published, { recursive: true, force: true });
  for (const folder of [cuts, published]) mkdirSync(folder, { recursive: true });

  for (const page of pagesOf(site)) {
    const html = readFileSync(join(site, page), "utf8");
    const played = elementNames(html, "lab").map((lab) => `play_${lab.replaceAll("-", "_")}`);
    const kept = exported
      .filter((name) => !name.startsWith("play_") || played.includes(name))
      .filter((name) => !name.startsWith("storedprogress_list") || html.includes("<goodput-progress"))
      .filter(
        (name) => name !== "judgeCurve" || !isLesson(html) || played.some((lab) => WITH_CURVES.includes(lab)),
      )
      .filter((name) => !name.startsWith("argument") || !isLesson(html) || hasCard(html, "argument"));
    const graph = JSON.stringify(kept.map((name) => ({ name, export: name, root: true })));
    const cut = join(cuts, engineOf(html));
    unlessFresh(`${cut}.stamp`, [bytes, graph], () => {
      writeFileSync(`${cut}.json`, graph);
      // It lists all that it removes, which is of no interest.
      const listed = output(
        "wasm-metadce",
        whole,
        "--graph-file",
        `${cut}.json`,
        ...WASM_FEATURES,
        "-o",
        cut,
      );
      if (listed === undefined) throw new Error(`wasm-metadce could not cut the engine of ${page}`);
      // With fewer callers there is more to fold, which matters only where the simulator makes a page heavy.
      if (statSync(cut).size > WORTH_OPTIMISING)
        run("wasm-opt", [cut, "-Oz", "--gufa", "-Oz", "--converge", ...WASM_FEATURES, "-o", cut]);
    });
    copyFileSync(cut, join(published, engineOf(html)));
  }
}
