// Tabs of one learner answer, type, reload and close in a seeded order, while the LMS comes and goes.

import { expect } from "./fixtures.ts";
import { answer } from "./learner.ts";
import { KINDS, test, type Tab } from "./platform/platform.ts";

const STEPS = 24;
const MOST_TABS = 3;
const PASS_MARK = 15;
const ANSWERED = ["window-edge", "counter-room", "bucket-wait"];
const TYPED = ["cap-refill", "whole-token"];
/** `LMS_SEEDS=20` tries more orders. */
const SEEDS = Array.from({ length: Number(process.env.LMS_SEEDS ?? 1) }, (_, index) => index + 1);

/** Park and Miller's generator. */
function picker(seed: number) {
  let state = seed * 7919;
  return <T>(list: T[]) => list[(state = (state * 48271) % 0x7fffffff) % list.length];
}

test.use({ reducedMotion: "reduce" });

for (const [index, kind] of KINDS.entries()) {
  for (const seed of SEEDS.map((seed) => seed * KINDS.length + index)) {
    test(`${kind}, seed ${seed}: the gradebook and the next visit have all the work`, async ({
      platform,
      anotherComputer,
    }) => {
      test.slow();
      platform.kind = kind;
      platform.upload("content", "--pass-mark", String(PASS_MARK));
      const pick = picker(seed);
      const solved = new Set<string>();
      const typed = new Map<string, string>();
      let best = 0;
      const shown = () => `${solved.size} of 13 solved`;
      platform.isDown = pick([true, false]);
      const tabs = [await platform.open()];

      const solve = async (tab: Tab) => {
        const name = pick(ANSWERED);
        if (!solved.has(name)) await answer(tab.card(name), "en");
        solved.add(name);
      };
      const miss = async (tab: Tab) => {
        const name = pick(ANSWERED);
        await tab.field(name).fill("77777");
        await tab.page.keyboard.press("Enter");
        solved.delete(name);
      };
      const type = async (tab: Tab) => {
        const name = pick(TYPED);
        typed.set(name, `${typed.get(name) ?? ""}${pick([..."abc"])}`);
        await tab.field(name).fill(typed.get(name));
      };
      const open = async () => tabs.length < MOST_TABS && tabs.push(await platform.open());
      const close = async (tab: Tab) => {
        await platform.close(...tabs.splice(tabs.indexOf(tab), 1));
        if (tabs.length === 0) await open();
      };
      const reloadLauncher = (tab: Tab) => tab.reloadLauncher();
      const reloadPlayer = (tab: Tab) => tab.reloadPlayer();
      const clearStorage = (tab: Tab) => tab.page.evaluate(() => localStorage.clear());
      const switchServer = () => (platform.isDown = !platform.isDown);
      const failOnce = () => (platform.failures = 1);
      const learner = [
        solve,
        solve,
        solve,
        miss,
        type,
        type,
        open,
        open,
        close,
        reloadLauncher,
        reloadPlayer,
      ];
      const actions = [...learner, clearStorage, switchServer, failOnce];

      for (let step = 0; step < STEPS; step += 1) {
        const action = pick(actions);
        await test.step(action.name, async () => {
          await action(pick(tabs));
          best = Math.max(best, Math.floor((100 * solved.size) / 13));
          for (const tab of tabs) await expect(tab.bar).toHaveText(shown());
          for (const [name, text] of typed) await expect(pick(tabs).field(name)).toHaveValue(text);
        });
      }

      platform.isDown = false;
      platform.failures = 0;
      while (tabs.length > 0) await platform.close(...tabs.splice(tabs.indexOf(pick(tabs)), 1));
      const below = kind === "Moodle" ? "failed" : "incomplete";
      expect(platform.grade()).toBe(`${best} ${best >= PASS_MARK ? "passed" : below}`);
      const next = await platform.open({}, anotherComputer);
      await expect(next.bar).toHaveText(shown());
      for (const [name, text] of typed) await expect(next.field(name)).toHaveValue(text);
    });
  }
}
