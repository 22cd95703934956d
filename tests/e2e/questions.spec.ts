import type { BrowserContext, Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures.ts";

const option = (id: string, text: string, explanation: string) => ({
  id,
  text,
  right: id === "bucket",
  explanation: `<p>${explanation}</p>`,
});

const surroundings = { before: "", after: "", arithmetic: false, words: "" };
const SECONDS = { dimension: { kind: "time", ms: 1000 }, words: "", each: "" };

const QUESTIONS = {
  limiter: {
    prompt: "<p>Which limiter lets an idle client send 20 at once, and 10 a second on average?</p>",
    explanation: "<p>Capacity is the burst, and refill the lasting rate.</p>",
    key: {
      kind: "choice",
      options: [
        option("bucket", "A token bucket of capacity 20 that refills at 10 a second", "It saves up."),
        option(
          "window",
          "A fixed window of 10 a second",
          'It has <a href="rate-limiters.html#edge">an edge</a>.',
        ),
        option("queue", "A leaky bucket of 20 places", "It spaces the burst out."),
      ],
    },
  },
  denial: {
    prompt: `<p>Complete the denial.</p><pre><code>if (!decision.allowed) {
  response.statusCode = <span data-blank="0"></span>;
  response.headers.set("<span data-blank="1"></span>", Math.ceil(decision.waitMs / 1000));
}</code></pre>`,
    explanation: "<p>The header is in whole seconds.</p>",
    key: {
      kind: "blank",
      blanks: [
        {
          accept: ["429"],
          caseSensitive: true,
          surroundings,
          mistakes: [{ answers: ["503"], explanation: "<p>That blames the server.</p>" }],
        },
        { accept: ["Retry-After"], caseSensitive: false, surroundings, mistakes: [] },
      ],
    },
  },
  wait: {
    prompt: "<p>A bucket holds 0.3 tokens and gains 1 a second. How long until it has a whole one?</p>",
    explanation: "<p>It lacks 0.7 of a token.</p>",
    key: { kind: "predict", number: { value: 0.7, unit: "s", measure: SECONDS, tolerance: 0.05, slips: [] } },
  },
};

/** A page of our own questions, in a folder, so that these tests do not depend on what a lesson asks. */
async function open(context: BrowserContext) {
  const page = await context.newPage();
  const cards = Object.keys(QUESTIONS).map((name) => `<goodput-question name="${name}"></goodput-question>`);
  await page.route("**/embedded/page.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark">
        <title>Questions</title><link rel="icon" href="data:,">
        <script type="module" src="../assets/goodput.js"></script><main><h1>Questions</h1>${cards.join("")}</main>`,
    }),
  );
  for (const [id, question] of Object.entries(QUESTIONS)) {
    await page.route(`**/data/en/questions/${id}.json`, (route) =>
      route.fulfill({ json: { id, ...question } }),
    );
  }
  await page.goto("embedded/page.html");
  await expect(page.locator("goodput-question[ready]")).toHaveCount(cards.length);
  return page;
}

function card(page: Page, name: keyof typeof QUESTIONS) {
  const root = page.locator(`goodput-question[name=${name}]`);
  return {
    root,
    status: root.getByRole("status"),
    fields: root.getByRole("textbox"),
    reveal: root.getByRole("button", { name: "Show the answer" }),
    async answer(...texts: string[]) {
      for (const [index, text] of texts.entries()) await this.fields.nth(index).fill(text);
      await page.keyboard.press("Enter");
    },
    async choose(name: string) {
      await root.getByRole("radio", { name }).check();
      await page.keyboard.press("Enter");
    },
  };
}

const stored = (page: Page, key: string) =>
  page.evaluate((key) => localStorage.getItem(`goodput.progress/${key}`), key);

test("each option explains itself, with links that start at the site's root", async ({ context, site }) => {
  const choice = card(await open(context), "limiter");
  await expect(choice.reveal).toBeHidden();
  await choice.choose("leaky");
  await expect(choice.status).toContainText("It spaces the burst out.");
  await choice.choose("fixed window");
  await expect(choice.status.getByRole("link")).toHaveAttribute("href", `${site}rate-limiters.html#edge`);
  await choice.choose("token bucket");
  await expect(choice.status).toHaveText(/Right\s+It saves up\.\s+Capacity is the burst/);
});

test("blanks are marked one by one, and read as people type them", async ({ context }) => {
  const blanks = card(await open(context), "denial");
  await blanks.answer("503");
  await expect(blanks.status).toContainText("Fill in every blank");
  await expect(blanks.fields.nth(1)).toBeFocused();
  await blanks.answer("503", " retry-after: ");
  await expect(blanks.status).toContainText("That blames the server.");
  await expect(blanks.fields.nth(0)).toHaveAttribute("aria-invalid", "true");
  await expect(blanks.fields.nth(1)).toHaveAttribute("aria-invalid", "false");
  await blanks.answer("429", "<b>Wait</b>");
  await expect(blanks.status).toContainText("“<b>Wait</b>” is not what goes here.");
  await blanks.answer("429", "Retry-After");
  await expect(blanks.status).toContainText("The header is in whole seconds.");
});

test("an answer that cannot be read costs no attempt", async ({ context }) => {
  const page = await open(context);
  const number = card(page, "wait");
  await expect(number.root).toContainText("Within 5% counts as right.");
  await number.answer("700 m");
  await expect(number.status).toContainText("could mean minutes");
  await expect(number.reveal).toBeHidden();
  await number.answer("700 milliseconds");
  await expect(number.status).toContainText("It lacks 0.7 of a token.");
  expect(await stored(page, "first/question/wait")).toContain('"right":true');
});

test("a rate is marked in its prompt's words, and still is in the other language", async ({ page }) => {
  await page.goto("overload.html#question-goodput-count");
  const question = page.locator("goodput-question[name=goodput-count]");
  const answer = async (text: string) => {
    await question.getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
  };
  await answer("120 ms");
  await expect(question.getByRole("status")).toContainText("This needs a rate");
  expect(await stored(page, "first/question/goodput-count")).toBeNull();
  await answer("120/min");
  await expect(question.getByRole("status")).toContainText("2 requests a second is too low");
  await expect(question.locator("#unit")).toBeHidden();
  await answer("7,200 requests a minute");
  await expect(question.getByRole("status")).toContainText("Right");
  await page.goto("pt-BR/overload.html#question-goodput-count");
  await expect(question.getByRole("status")).toContainText("Certo");
});

test("after a wrong try the learner may ask for the answer", async ({ context }) => {
  const number = card(await open(context), "wait");
  await number.answer("300 ms");
  await expect(number.status).toContainText("0.3 s is too low.");
  await expect(number.root).not.toContainText("0.7");
  await number.reveal.click();
  await expect(number.root.locator(":focus")).toHaveText(/The answer\s+0\.7 s\s+It lacks/);
});

test("answers, drafts and the order of options survive a reload", async ({ context }) => {
  const page = await open(context);
  const [choice, blanks] = [card(page, "limiter"), card(page, "denial")];
  const order = await choice.root.locator("label").allInnerTexts();
  await choice.choose("token bucket");
  await blanks.fields.nth(1).pressSequentially("Retry-Af");
  await page.reload();
  await expect(choice.status).toContainText("Right");
  await expect(choice.root.getByRole("radio", { name: "token bucket" })).toBeChecked();
  expect(await choice.root.locator("label").allInnerTexts()).toEqual(order);
  await expect(blanks.fields.nth(0)).toHaveValue("");
  await expect(blanks.fields.nth(1)).toHaveValue("Retry-Af");
});

test("two tabs show each other's answers", async ({ context }) => {
  const [one, other] = [await open(context), await open(context)];
  await card(one, "wait").answer("0,7 s");
  await card(other, "limiter").choose("token bucket");
  await expect(card(one, "limiter").status).toContainText("Right");
  await expect(card(other, "wait").status).toContainText("Right");
});

test("with storage denied a question works, and says that it cannot save", async ({ context }) => {
  await context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  const number = card(await open(context), "wait");
  await number.answer("0.7");
  await expect(number.status).toContainText("Right");
  await expect(number.root.getByRole("alert")).toContainText("cannot save");
});

test("an entry from a newer version is kept and reported", async ({ context }) => {
  const page = await open(context);
  await page.evaluate(() => localStorage.setItem("goodput.progress/latest/question/wait", '{"version":2}'));
  const number = card(page, "wait");
  await number.answer("0.7");
  await expect(number.status).toContainText("Right");
  await expect(number.root.getByRole("alert")).toContainText("newer version");
  expect(await stored(page, "latest/question/wait")).toBe('{"version":2}');
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`every state is accessible and fits 360 px, in ${colorScheme}`, async ({ context }) => {
    const page = await open(context);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 360, height: 640 });
    await expectAccessible(page);
    await card(page, "limiter").choose("fixed window");
    await card(page, "limiter").reveal.click();
    await card(page, "denial").answer("429", "X".repeat(90));
    await card(page, "wait").answer("0.7");
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}
