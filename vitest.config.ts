import { defineConfig } from "vitest/config";

/** The limit only catches a hang: a slow machine must not fail a test. */
const project = (name: string, minutes: number) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    testTimeout: minutes * 60_000,
    hookTimeout: minutes * 60_000,
  },
});

/** One suite, run once in each. */
const browsers = ["webkit", "firefox"].map((engine) => ({
  test: { ...project("browsers", 5).test, name: engine, provide: { engine } },
}));

export default defineConfig({
  // The default leaves a core idle, which on two is half of them.
  test: { maxWorkers: "100%", projects: [project("node", 2), ...browsers, project("install", 40)] },
});
