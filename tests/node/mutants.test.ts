import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CHALLENGES, loadStarter } from "../../www/src/challenge/catalogue.ts";
import { grade } from "./mutants/in-process.ts";
import { mutants } from "./mutants/mutate.ts";

/** A challenge's `equivalent.ts` gives, for each mutant that the contract allows, the reason. */
const equivalents = import.meta.glob("./*/equivalent.ts", { import: "EQUIVALENT", eager: true });

describe.each([...CHALLENGES])("%s", (id, { requirements }) => {
  test("the starter fails, on the requirements that the page lists, and has hints for its mistakes", async () => {
    const report = await grade(id, await loadStarter(id));
    expect(report.status).toBe("fail");
    expect(report.requirements.map((requirement) => requirement.id)).toEqual(requirements);
    expect(report.mistakes.length).toBeGreaterThanOrEqual(4);
    const strings = ["en.ftl", "last-hints/en.ftl"]
      .map((file) => `\n${readFileSync(`www/challenges/${id}/${file}`, "utf8")}`)
      .join("");
    for (const mistake of [...report.mistakes, "other"]) {
      for (const step of ["where", "idea", "line"]) expect(strings).toContain(`\nhint-${mistake}-${step} =`);
    }
  });

  test("every mutant of the model solution is caught, or is equivalent", async () => {
    const all = Object.entries(mutants(readFileSync(`www/challenges/${id}/solution.ts`, "utf8")));
    const survivors = [];
    for (const [name, source] of all) if ((await grade(id, source)).status === "pass") survivors.push(name);
    expect(survivors).toEqual(Object.keys(equivalents[`./${id}/equivalent.ts`] ?? {}));

    const row = [`\`${id}\``, all.length, all.length - survivors.length, survivors.length].join(" | ");
    expect(readFileSync("docs/testing.md", "utf8").replace(/ +/g, " ")).toContain(`| ${row} |`);
  });
});
