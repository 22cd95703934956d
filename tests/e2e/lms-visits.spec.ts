// What a learner's work goes through in an LMS: second tabs, reloads, failed commits and cleared storage.

import { expect } from "./fixtures.ts";
import { answer } from "./learner.ts";
import { KINDS, Tab, test } from "./platform/platform.ts";

test.use({ reducedMotion: "reduce" });

const solve = async (tab: Tab, ...names: string[]) => {
  for (const name of names) await answer(tab.card(name), "en");
};
const miss = async (tab: Tab) => {
  await tab.field("window-edge").fill("1");
  await tab.page.keyboard.press("Enter");
};
/** Too long for the suspend data. */
const LONG = Buffer.from(crypto.getRandomValues(new Uint8Array(6000))).toString("base64");

for (const kind of KINDS) {
  test.describe(kind, () => {
    test.beforeEach(({ platform }) => {
      platform.kind = kind;
    });

    test("tabs show each other's work, and closing an idle one takes nothing back", async ({
      platform,
      anotherComputer,
    }) => {
      platform.upload("content", "--pass-mark", "20");
      const busy = await platform.open();
      await miss(busy);
      const idle = await platform.open();
      await solve(busy, "window-edge", "cap-refill", "whole-token");
      await expect.poll(platform.grade).toBe("23 passed");
      await expect(idle.bar).toHaveText("3 of 13 solved");
      await expect(idle.card("window-edge").getByRole("status")).toContainText("Right");
      await platform.close(busy);
      await platform.close(idle);
      expect(platform.grade()).toBe("23 passed");
      expect(platform.scores).toEqual(platform.scores.toSorted((a, b) => a - b));
      await expect((await platform.open({}, anotherComputer)).bar).toHaveText("3 of 13 solved");
    });

    test("a reload of the launcher or the player, and Back, come back connected with the work", async ({
      platform,
    }) => {
      platform.upload();
      const tab = await platform.open();
      await solve(tab, "window-edge");
      await tab.field("cap-refill").fill("mi");
      await tab.reloadLauncher();
      await expect(tab.bar).toHaveText("1 of 13 solved");
      await expect(tab.field("cap-refill")).toHaveValue("mi");
      await solve(tab, "cap-refill");
      await expect.poll(platform.grade).toBe("15 incomplete");

      await tab.reloadPlayer();
      await tab.page.goto(`${platform.origin}/home.html`);
      await tab.page.goBack();
      await solve(await tab.ready(), "whole-token");
      await expect.poll(platform.grade).toBe("23 incomplete");
      await expect(tab.alert).toBeEmpty();
    });

    test("F5 in a launcher that has a window of its own stays connected", async ({ platform }) => {
      platform.upload();
      const { page } = await platform.player({ waits: "" });
      const [popup] = await Promise.all([
        page.waitForEvent("popup"),
        page.evaluate(() => void open(launcher)),
      ]);
      const tab = await new Tab(popup, true).ready();
      await solve(tab, "window-edge");
      await popup.reload();
      await solve(await tab.ready(), "cap-refill");
      await expect.poll(platform.grade).toBe("15 incomplete");
      await popup.goto(`${platform.origin}/home.html`);
      await expect.poll(() => platform.finishes).toBe(1);
    });
  });
}

test("after a visit has been ended for good, work is kept for the next", async ({ platform }) => {
  platform.kind = "whole state";
  platform.upload();
  const tab = await platform.open();
  await solve(tab, "window-edge");
  await tab.navigateLauncher(() => location.assign("../home.html"));
  await tab.page.evaluate(() => history.back());
  await expect((await tab.ready()).alert).toContainText("has ended this visit");
  await solve(tab, "cap-refill");
  await tab.reloadPlayer();
  await expect.poll(platform.grade).toBe("15 incomplete");
});

test("a first visit that never arrived is found again, by that learner in that package, until it is reset", async ({
  platform,
}) => {
  platform.upload();
  platform.upload("other");
  platform.isDown = true;
  const first = await platform.open();
  await solve(first, "window-edge");
  await expect(first.alert).toContainText("has not taken");
  await platform.close(first);
  platform.isDown = false;

  for (const options of [{ learner: "bo" }, { package: "other" }]) {
    const tab = await platform.open(options);
    await expect(tab.bar).toHaveText("0 of 13 solved");
    await platform.close(tab);
  }
  const second = await platform.open();
  await expect(second.card("window-edge").getByRole("status")).toContainText("Right");
  expect(platform.grade()).toBe("7 incomplete");
  await platform.close(second);

  platform.reset();
  await expect((await platform.open()).bar).toHaveText("0 of 13 solved");
  expect(platform.grade()).toBe("0 incomplete");
});

test("a first visit that never arrived joins the attempt that began on another computer", async ({
  platform,
  anotherComputer,
}) => {
  platform.upload();
  platform.isDown = true;
  const first = await platform.open();
  await solve(first, "window-edge");
  await platform.close(first);
  platform.isDown = false;
  const elsewhere = await platform.open({}, anotherComputer);
  await solve(elsewhere, "cap-refill");
  await platform.close(elsewhere);
  await expect((await platform.open()).bar).toHaveText("2 of 13 solved");
  expect(platform.grade()).toBe("15 incomplete");
});

test("tabs that were opened before any commit are one attempt", async ({ platform }) => {
  platform.upload();
  const [one, two, late] = await Promise.all([1, 2, 3].map(() => platform.player({ waits: "" })));
  const launch = (tab: Tab) => tab.page.evaluate(() => window.launch()).then(() => tab.ready());
  await Promise.all([one, two].map(launch));
  await solve(one, "window-edge");
  await solve(two, "cap-refill");
  await platform.close(two);
  await platform.close(one);
  await expect((await launch(late)).bar).toHaveText("2 of 13 solved");
  expect(platform.grade()).toBe("15 incomplete");
});

test("every value of a failed commit reaches Moodle: by a retry, after F5, or as the tab closes", async ({
  platform,
  anotherComputer,
}) => {
  platform.upload("content", "--pass-mark", "15%");
  platform.isDown = true;
  const tab = await platform.open();
  await expect(tab.alert).toContainText("has not taken");
  platform.isDown = false;
  await expect(tab.alert).toBeEmpty();
  expect(platform.record()).toMatchObject({
    "cmi.core.lesson_status": "incomplete",
    "cmi.core.score.raw": "0",
    "cmi.core.score.min": "0",
    "cmi.core.score.max": "100",
    "cmi.core.exit": "suspend",
    "cmi.core.lesson_location": expect.stringMatching(/^rate-limiters\.html\S*$/),
  });

  const failing = async (name: string) => {
    platform.isDown = true;
    await solve(tab, name);
    await expect(tab.alert).toContainText("has not taken");
    platform.isDown = false;
  };
  await failing("window-edge");
  await tab.reloadLauncher();
  expect(platform.grade()).toBe("7 incomplete");
  await failing("cap-refill");
  await expect(tab.alert).toBeEmpty();
  expect(platform.grade()).toBe("15 passed");
  await failing("whole-token");
  await platform.close(tab);
  expect(platform.grade()).toBe("23 passed");
  await expect((await platform.open({}, anotherComputer)).bar).toHaveText("3 of 13 solved");
});

test("nothing is committed while the learner types, and it is at a pause", async ({
  platform,
  context,
  anotherComputer,
}) => {
  platform.upload();
  await context.clock.install();
  const tab = await platform.open();
  await context.clock.pauseAt(Date.now() + 600_000);
  const requests = () => tab.page.evaluate(() => window.requests);
  const type = async (text: string) => {
    for (const key of text) {
      await tab.page.keyboard.press(key);
      await context.clock.runFor(2000);
    }
  };
  await tab.field("window-edge").focus();
  await type("1");
  const before = await requests();
  await type("234567890");
  expect(await requests()).toBe(before);

  // Nor is a failed commit tried again, even if what is typed is not saved anywhere.
  platform.isDown = true;
  await context.clock.runFor(2000);
  expect(await requests()).toBe(before + 1);
  platform.isDown = false;
  await tab.field("window-edge").blur();
  await type("abcdefghij");
  expect(await requests()).toBe(before + 1);
  await context.clock.runFor(2000);
  await expect((await platform.open({}, anotherComputer)).field("window-edge")).toHaveValue("1234567890");
});

test("the browser's copy outlasts Moodle's clearing of local storage, and a full one", async ({
  platform,
}) => {
  platform.upload();
  const tab = await platform.open();
  const other = await platform.open();
  await tab.field("window-edge").fill(LONG);
  await tab.field("cap-refill").fill("old");
  await expect(other.field("cap-refill")).toHaveValue("old");
  await tab.page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; count += 1) {
      try {
        localStorage.setItem(`moodle/${count}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await tab.field("cap-refill").fill(LONG);
  await expect(other.field("cap-refill")).toHaveValue(LONG);
  await tab.page.evaluate(() => localStorage.clear());
  await solve(tab, "whole-token");
  await expect(other.bar).toHaveText("1 of 13 solved");
  await expect(other.field("window-edge")).toHaveValue(LONG);
  await expect(tab.alert).toBeEmpty();
  await platform.close(tab);
  await platform.close(other);

  const next = await platform.player({ waits: "" });
  await next.page.evaluate(() => (localStorage.clear(), window.launch()));
  for (const name of ["window-edge", "cap-refill"]) await expect(next.field(name)).toHaveValue(LONG);
});

test("a pass mark turns Moodle's `failed` back to incomplete, then to a pass that practice keeps", async ({
  platform,
}) => {
  platform.upload("content", "--pass-mark", "15");
  const first = await platform.open();
  await expect(first.launcher.getByText("Pass mark: 15%")).toBeVisible();
  await solve(first, "window-edge");
  await platform.close(first);
  expect(platform.grade()).toBe("7 failed");

  const second = await platform.open();
  expect(platform.grade()).toBe("7 incomplete");
  await solve(second, "cap-refill");
  await expect.poll(platform.grade).toBe("15 passed");
  await miss(second);
  await expect(second.bar).toHaveText("1 of 13 solved");
  await expect(second.launcher.getByText("Passed")).toBeVisible();
  await platform.close(second);
  expect(platform.grade()).toBe("15 passed");
});
