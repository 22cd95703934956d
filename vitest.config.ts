import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limits only catch a hang: a slow machine must not fail a test.
  test: { include: ["tests/node/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
