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

export default defineConfig({
  // The default leaves a core idle, which on two is half of them.
  test: { maxWorkers: "100%", projects: [project("node", 2), project("firefox", 5), project("install", 40)] },
});
