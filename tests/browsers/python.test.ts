import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { testIn } from "./fixtures.ts";
import { CHALLENGE, openWhole, submit } from "./learner.ts";

const test = testIn("python", "light");

test("a learner repairs the bucket in Python by keyboard", async ({ tab }) => {
  const { driver } = tab;
  const chord = (modifier: string, key: string) =>
    driver.actions().keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
  const rewrite = async (linesFromEnd: number, code: string) => {
    await chord(Key.CONTROL, Key.END);
    await driver.actions().sendKeys(Key.ARROW_UP.repeat(linesFromEnd), Key.END).perform();
    await chord(Key.SHIFT, Key.HOME);
    await driver.actions().sendKeys(code).perform();
  };
  await tab.open("rate-limiters.html");
  await tab.press(`${CHALLENGE} >>> [type=radio]:checked`, Key.ARROW_RIGHT);
  await tab.expectText(`${CHALLENGE} >>> .cm-content`).toContain("import math");
  await driver.actions().sendKeys(Key.TAB.repeat(4)).perform();
  await chord(Key.CONTROL, Key.ENTER);
  await tab.expectText(`${CHALLENGE} >>> .verdict strong`).toBe("1 of 6 requirements holds");

  await rewrite(2, "bucket.tokens = min(self.capacity, bucket.tokens + earned)");
  await rewrite(3, "earned = seconds * self.refill_per_second");
  await rewrite(8, "return self.bucket.setdefault(key, Bucket(self.capacity, self.now()))");
  await rewrite(9, "self.bucket = {}");
  await chord(Key.CONTROL, Key.ENTER);
  await tab.expectText(`${CHALLENGE} >>> .verdict strong`).toBe("5 of 6 requirements hold");
  await tab.look("python-fail", CHALLENGE);
  await rewrite(15, "missing = 1 - bucket.tokens");
  await chord(Key.CONTROL, Key.ENTER);
  await tab.expectText(`${CHALLENGE} >>> .verdict strong`).toBe("All 6 requirements hold");
  await tab.expectText(`${CHALLENGE} >>> dd.load-own`).toMatch(/^0 of the polite/);
  await tab.look("python-under-load", `${CHALLENGE} >>> goodput-load`);
});

test.for(["rate-limiters", "retries", "queues"])(
  "the switch stays where it was pressed, in %s",
  async (lesson, { tab }) => {
    await openWhole(tab, `${lesson}.html`);
    const options = [
      ["last", ".py"],
      ["first", ".ts"],
    ];
    for (const [option, extension] of options) {
      const radio = await tab.reach(`${CHALLENGE} >>> .segments label:${option}-child input`);
      const top = () => tab.driver.executeScript<number>((it) => it.getBoundingClientRect().top, radio);
      const before = await top();
      await radio.sendKeys(Key.SPACE);
      await tab.expectText(`${CHALLENGE} >>> .file`).toContain(extension);
      await tab.find(`${CHALLENGE} >>> .cm-content`);
      expect(await top()).toBeCloseTo(before, -1);
    }
  },
);

test("Python that runs away is stopped at its line", async ({ tab }) => {
  await tab.open("rate-limiters.html");
  await tab.click(`${CHALLENGE} >>> .segments label:last-child input`);
  await tab.expectText(`${CHALLENGE} >>> .file`).toBe("rate_limiter.py");
  for (const [code, told] of [
    ["while True: pass", /limit of [\d,]+ steps/],
    ["hoard = [[n] for n in range(10**8)]", /out of memory/],
    ["again = lambda: list(map(lambda _: again(), [1])); again()", /too deep/],
  ]) {
    await submit(tab, `# A runaway.\n${code}\n`);
    await tab.expectText(`${CHALLENGE} >>> .verdict [role=status]`).toMatch(/^Stopped at line 2/);
    await tab.expectText(`${CHALLENGE} >>> .verdict [role=status]`).toMatch(told);
  }
});
